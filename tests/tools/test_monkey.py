"""A short, seeded run of the monkey."""

from tools.monkey import Monkey


def test_the_monkey_finds_no_fault(tmp_path):
    monkey = Monkey(tmp_path, seed=1)
    monkey.run(1000, events_per_launch=200)
    assert monkey.finished
    assert len(monkey.screens) > 8
    assert min(len(monkey.seats), len(monkey.languages)) > 1
