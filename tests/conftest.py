import json

import pytest

from tools.puppet import Puppet, go_headless
from war.engine.notation import parse_position

go_headless()


@pytest.fixture
def launch(tmp_path):
    """Starts the application on a deal number, typed cards or the title. All share one save."""
    running = []

    def start(start=None, **options):
        while running:
            running.pop().close()
        start = parse_position(start) if isinstance(start, str) else start
        running.append(Puppet(tmp_path, start, **options))
        return running[-1]

    yield start
    while running:
        running.pop().close()


@pytest.fixture
def saved(tmp_path):
    """Reads the save file as it is on the disk."""
    return lambda: json.loads((tmp_path / "save.json").read_bytes())
