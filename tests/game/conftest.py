import pytest

from tests.save.helpers import opened


@pytest.fixture
def session(tmp_path):
    return opened(tmp_path)
