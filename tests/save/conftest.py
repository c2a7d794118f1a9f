import pytest

from tests.save.helpers import settle


@pytest.fixture(autouse=True)
def no_earlier_writes():
    """A write left running by an earlier test must not meet this one's stand-ins for the disk."""
    settle()


@pytest.fixture
def save(tmp_path):
    return tmp_path / "save.json"


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "save.backup.json"
