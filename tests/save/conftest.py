import pytest


@pytest.fixture
def save(tmp_path):
    return tmp_path / "save.json"


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "save.backup.json"
