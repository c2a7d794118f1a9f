import pytest


@pytest.fixture
def put_in_place_of_the_game(monkeypatch):
    """Has the command line call another function where it would open the window."""

    def put(play):
        monkeypatch.setattr("war.cli.play_command.launch", play)
        monkeypatch.setattr("war.cli.launch.launch", play)

    return put
