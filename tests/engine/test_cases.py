"""Worked cases: the flags of `simulate`, and the JSON that it must print for them."""

import json
from pathlib import Path

import pytest

from war.cli import main
from war.engine.dealing import deal
from war.engine.game import Game, first_legal_move
from war.engine.notation import format_piles
from war.engine.rules import Pickup, Rules

FILES = sorted(Path(__file__).with_name("cases").glob("*.json"))
CASES = [case for file in FILES for case in json.loads(file.read_bytes())]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["about"])
def test_a_worked_case(capsys, case):
    assert main(["simulate", "--json", *case["flags"]]) == 0
    assert json.loads(capsys.readouterr().out) == case["result"]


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
    game.position.play_on(first_legal_move)
    assert (game.rounds, game.wars) == (rounds, wars)
    assert format_piles(game.piles_after(20)) == after_round_20
