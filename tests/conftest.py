import json

import pytest

from tools.puppet import Puppet, go_headless
from war.engine.notation import parse_piles
from war.text.language import ENGLISH, use_language

go_headless()


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    use_language(ENGLISH)


@pytest.fixture
def launch(tmp_path):
    """Starts the application on a deal number, typed cards or the title. All share one save."""
    running = []

    def start(start=None, **options):
        while running:
            running.pop().close()
        start = parse_piles(start) if isinstance(start, str) else start
        running.append(Puppet(tmp_path, start, **options))
        return running[-1]

    yield start
    while running:
        running.pop().close()


@pytest.fixture
def dealt(launch):
    """As `launch`, and waits for the cards to be dealt."""

    def start(start, **options):
        game = launch(start, **options)
        game.settle()
        return game

    return start


@pytest.fixture
def saved(tmp_path):
    """Reads the save file, once all that a game has to write is on the disk."""

    def read(game):
        game.store.wait()
        return json.loads((tmp_path / "save.json").read_bytes())

    return read
