"""Seeded runs of the monkey."""

import pytest

from tools.ledger import Ledger
from tools.monkey import Monkey


@pytest.mark.parametrize(
    ("seed", "events"), [(1, 600), pytest.param(2, 20_000, marks=pytest.mark.slow)]
)
def test_the_monkey_finds_no_fault(tmp_path, seed, events):
    monkey = Monkey(tmp_path, seed)
    monkey.run(events, events_per_sitting=200)
    assert monkey.audits
    assert len(monkey.screens) > 5
    assert min(len(monkey.seats), len(monkey.languages)) > 1


@pytest.mark.parametrize(
    ("keys", "complaint"), [("e", "finished game is lost"), ("space", "moves are lost")]
)
def test_the_ledger_notices_a_save_that_has_gone_back(dealt, tmp_path, keys, complaint):
    game = dealt(1)
    game.saved()
    ledger, earlier = Ledger(tmp_path), (tmp_path / "save.json").read_bytes()
    game.press(keys)
    ledger.note(game.session)
    dealt(None).saved()
    ledger.audit()

    for copy in tmp_path.glob("save*json*"):
        copy.write_bytes(earlier)
    with pytest.raises(AssertionError, match=complaint):
        ledger.audit()
