import pytest

from tools.puppet import Puppet, go_headless
from war.engine.notation import parse_piles
from war.text.language import ENGLISH, use_language

go_headless()


def pytest_xdist_auto_num_workers(config):
    """The whole suite uses every core. Tests that are named run in this process."""
    return 0 if config.args_source is pytest.Config.ArgsSource.ARGS else None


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
def saved():
    return Puppet.saved
