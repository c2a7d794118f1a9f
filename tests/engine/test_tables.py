"""Worked cases for every table. A rule that a case leaves out has its standard value."""

import json
from pathlib import Path

import pytest

from war.engine.dealing import deal
from war.engine.game import Game, play_out
from war.engine.notation import format_piles, parse_piles
from war.engine.rules import STANDARD, Pickup, Rules


def cases_in(name):
    return json.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))


def played(case):
    start = parse_piles(case["cards"])
    rules = Rules(
        **{name: type(getattr(STANDARD, name))(value) for name, value in case["rules"].items()}
    )
    if "deal" in case:
        assert deal(case["deal"], len(start), rules) == start
    return play_out(start, rules)


@pytest.mark.parametrize("case", cases_in("tables.json"), ids=lambda case: case["why"])
def test_a_worked_case(case):
    outcome, rounds, wars, piles = played(case)
    assert case["result"] == {
        "winning_seat": None if outcome.winner is None else outcome.winner + 1,
        "ending": outcome.ending.value,
        "rounds": rounds,
        "wars": wars,
        "piles": format_piles(piles),
    }


@pytest.mark.parametrize("case", cases_in("deals.json"), ids=lambda case: case["why"])
def test_a_worked_case_for_two(case):
    outcome, rounds, wars, piles = played(case)
    player, opponent = format_piles(piles).split(" / ")
    assert case["result"] == {
        "winner": {0: "player", 1: "opponent", None: None}[outcome.winner],
        "ending": outcome.ending.value,
        "rounds": rounds,
        "wars": wars,
        "player": player,
        "opponent": opponent,
    }


@pytest.mark.parametrize(
    ("seats", "rounds", "wars", "after_round_20"),
    [
        (
            3,
            346,
            23,
            "4S 8D 9C 5H 3D 9D 3C 10D 4H AC KH 5S 5C KD QD 7H 2D KC 2H JS 5D 6H 7C AH 6D 8S QS 4D "
            "8H 6C KS / 2C 4C QH QC 8C 3S / 10H 2S 9H 7D JD AS JH 3H AD 10S 10C JC 6S 7S 9S",
        ),
        (
            4,
            596,
            48,
            "AS 9D 10C 6H QD KH 4H 4S 8D JD QC 7C 10D / 2C 5C KS 5S 7S / "
            "8H 4C KC AC 8S 7H JS JH KD / "
            "6C 9S 3D QS 7D AD 2S 3H 10H 3S 2H 6S 5H JC 2D 9C QH AH 6D 10S 3C 9H 4D 5D 8C",
        ),
    ],
    ids=["three seats", "four seats"],
)
def test_shuffled_games_are_pinned_because_saved_games_depend_on_them(
    seats, rounds, wars, after_round_20
):
    game = Game(deal(1, seats), Rules(pickup=Pickup.SHUFFLED))
    game.finish()
    assert (len(game.rounds), game.wars) == (rounds, wars)
    assert format_piles(game.position(20)) == after_round_20
