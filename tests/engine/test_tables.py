"""Worked cases for every table. A rule that a case leaves out has its standard value."""

import json
from pathlib import Path

import pytest

from war.engine.dealing import deal
from war.engine.game import Game, play_out
from war.engine.notation import format_position, parse_position
from war.engine.rules import STANDARD, Rules

CASES = json.loads(Path(__file__).with_name("tables.json").read_text(encoding="utf-8"))


def rules_from(written):
    return Rules(**{name: type(getattr(STANDARD, name))(value) for name, value in written.items()})


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_a_worked_case(case):
    start, rules = parse_position(case["cards"]), rules_from(case["rules"])
    if "deal" in case:
        assert deal(case["deal"], len(start), rules) == start

    outcome, rounds, wars, piles = play_out(start, rules)
    assert case["result"] == {
        "winning_seat": None if outcome.winner is None else outcome.winner + 1,
        "ending": outcome.ending.value,
        "rounds": rounds,
        "wars": wars,
        "piles": format_position(piles),
    }

    game = Game(start, rules)
    assert game.finish() == outcome
    assert (len(game.rounds), game.wars, game.position(rounds)) == (rounds, wars, piles)
