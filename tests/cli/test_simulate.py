import json

import pytest

from tests.cli.running import CHECKOUT, MAIN, python
from war.cli import main


@pytest.fixture
def simulated(capsys):
    def simulate(*arguments):
        assert main(["simulate", *arguments]) == 0
        printed = capsys.readouterr()
        assert printed.err == ""
        return json.loads(printed.out) if "--json" in arguments else printed.out

    return simulate


def test_one_game_of_three_has_a_winning_seat_and_piles(simulated):
    assert simulated("--cards", "KC 2C / AC / 3C XR", "--limit", "1", "--json") == {
        "winning_seat": 2,
        "ending": "most-cards",
        "rounds": 1,
        "wars": 0,
        "piles": [["2C"], ["AC", "3C", "KC"], ["XR"]],
    }
    assert simulated("--cards", "AC / AD / 2C", "--json")["winning_seat"] is None


def test_the_seats_and_the_rules_decide_the_deal(simulated):
    game = simulated("--deal", "7", "--players", "3", "--deck", "32", "--stake", "1", "--json")
    assert (game["winning_seat"], game["rounds"], game["wars"]) == (3, 62, 12)


def test_many_games_are_dealt_at_that_table_too(simulated):
    many = simulated("--deal=3", "--games=1", "--players=Ann,Bob,cpu,cpu", "--jokers", "--json")
    assert (many["wins"], many["max_rounds"], many["mean_wars"]) == ([0, 0, 1, 0], 134, 8)


def test_names_and_languages_leave_the_json_alone(simulated):
    plain = simulated("--deal", "1", "--json")
    assert simulated("--deal", "1", "--json", "--players", "Ann,Bob", "--lang", "de") == plain


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--deal", "18", "--pickup", "player-first"], "never end) after 195 rounds and 3 wars."),
        (["--cards", "A / A"], "to finish a war) after 1 round and 1 war."),
        (["--cards", "A / K"], "Player:   AC KC\nOpponent: no cards\n"),
        (["--cards", "2 / K / 3", "--players", "cpu,{Zoë},cpu"], "{Zoë} wins after"),
        (["--cards", "2 / 3 / K 4"], "Seat 3 wins after"),
        (["--deal", "9", "--limit", "25"], "Player wins with the most cards after 25 rounds"),
        (["--deal", "5", "--games", "2", "--jokers"], "2 games, deals 5 to 6 (jokers on)"),
        (["--deal", "18", "--games", "1", "--pickup", "player-first"], "1  100.0%"),
        (["--games", "3"], "3 games, deals "),
    ],
)
def test_results_in_words(simulated, arguments, words):
    assert words in simulated(*arguments)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--games", "1000001"], "from 1 to 1,000,000"),
        (["--games", "0"], "from 1 to 1,000,000"),
        (["--cards", "A / K", "--games", "2"], "cannot go with --cards"),
        (["--deal", "999999999", "--games", "2"], "past the last deal"),
    ],
)
def test_a_bad_number_of_games_exits_2_and_names_the_cause(capsys, arguments, cause):
    assert main(["simulate", *arguments]) == 2
    assert cause in capsys.readouterr().err


def test_rule_flags_may_come_before_simulate(capsys):
    main(["--stake", "1", "simulate", "--deal", "1", "--json"])
    assert json.loads(capsys.readouterr().out)["rounds"] == 269


@pytest.mark.parametrize("program", [[MAIN], ["-m", "war"]], ids=["main.py", "-m war"])
def test_it_needs_no_pygame(program):
    done = python("-S", *program, "simulate", "--games", "2,000", "--limit", "1", cwd=CHECKOUT)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("2,000 games")
