"""Short, seeded runs of the monkey and the fuzzer."""

import pytest

from tools.fuzz import fuzz
from tools.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_the_monkey_finds_no_fault(tmp_path, seed):
    monkey = Monkey(tmp_path, seed)
    monkey.run(2500)
    assert monkey.finished


def test_the_fuzzer_finds_no_fault(tmp_path):
    good_texts, good_saves = fuzz(200, seed=1, folder=tmp_path)
    assert 0 < good_texts < 2000
    assert 0 < good_saves < 200
