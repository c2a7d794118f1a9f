import sys
from types import SimpleNamespace

import pytest

import war


@pytest.fixture
def put_in_place_of_the_game(monkeypatch):
    """Has the command line call another function where it would open the window."""

    def put(play):
        app = SimpleNamespace(play=play)
        monkeypatch.setitem(sys.modules, "war.app", app)
        monkeypatch.setattr(war, "app", app, raising=False)

    return put
