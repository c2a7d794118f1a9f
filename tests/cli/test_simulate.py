import json

import pytest

from tests.cli.running import CHECKOUT, MAIN, python
from war.cli import main

HANDS = ["--hand", "3", "--cards", "9C KH KD 5S / AS 4H 9D 2C"]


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
        (["--games", "1", "--head-start", "2"], "(head-start 2)"),
        (["--cards", "A / K", "--hand", "3"], "Moves:    AC KC\n"),
        (["--games", "1", "--rival", "1"], "Clover Jack wins"),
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
        (["--head-start", "3"], "The seats are 1, 2,"),
        (["--skill", "flip,flip,flip"], "3 names, but the table has 2 seats"),
        (["--skill", "flip,"], "'' is not one of flip"),
        (["--deal", "1", "--moves", "5D"], "needs a hand"),
        (["--hand", "3", "--moves", "5D"], "one game"),
        (["--hand", "3", "--deal", "1", "--games", "1", "--moves", "5D"], "one game"),
        ([*HANDS, "--moves", "KH ZZ"], "move 2: unknown card 'ZZ'"),
        ([*HANDS, "--moves", "5S"], "move 1, 5S, cannot be played: it is seat 1's move, and its"),
        ([*HANDS, "--moves", "KH queen"], "move 2, Q, cannot be played: it is seat 2's move"),
        ([*HANDS, "--moves", "9C AS"], "move 2, AS, cannot be played: seat 2 holds the rank"),
        ([*HANDS, "--limit=1", "--moves=K A 9"], "move 3, 9, cannot be played: the game is over"),
        (["--rival", "13"], "from 1 to 12"),
        (["--rival", "1", "--limit", "0"], "--limit cannot go with --rival"),
        (["--rival", "1", "--no-jokers"], "--jokers cannot go with --rival"),
        (["--rival", "1", "--players", "3"], "two seats"),
        (["--rival", "1", "--skill", "flip,flip"], "seat 1's"),
    ],
)
def test_a_bad_argument_exits_2_and_names_the_cause(capsys, arguments, cause):
    assert main(["simulate", *arguments]) == 2
    assert cause in capsys.readouterr().err


def test_a_move_without_a_suit_is_the_first_card_of_that_rank_in_the_hand(simulated):
    game = simulated(*HANDS, "--moves", "king, 4 of hearts; a k", "--json")
    assert game["moves"][:4] == ["KH", "4H", "AS", "KD"]


def test_the_moves_that_are_printed_play_the_same_game_again(simulated):
    table = ["--deal", "3", "--hand", "5", "--pickup", "shuffled", "--json"]
    game = simulated(*table, "--skill", "sharp,flip")
    assert simulated(*table, "--moves", json.dumps(game["moves"])) == game


def test_each_seat_has_its_own_skill_and_without_a_hand_that_changes_nothing(simulated):
    many = ["--deal", "1", "--games", "20", "--limit", "20", "--json"]
    assert simulated(*many, "--hand", "3", "--skill", "steady,flip")["player_wins"] >= 15
    assert simulated(*many, "--hand", "3", "--skill", "flip,steady")["player_wins"] <= 5
    assert simulated(*many, "--skill", "master,flip") == simulated(*many)


def test_a_rival_takes_seat_2_at_its_own_table(simulated):
    by_hand = simulated("--deal=5", "--hand=3", "--limit=25", "--skill=sharp,flip", "--json")
    assert simulated("--deal=5", "--rival=1", "--skill=sharp", "--json") == by_hand


def test_rule_flags_may_come_before_simulate(capsys):
    main(["--stake", "1", "simulate", "--deal", "1", "--json"])
    assert json.loads(capsys.readouterr().out)["rounds"] == 269


@pytest.mark.parametrize("program", [[MAIN], ["-m", "war"]], ids=["main.py", "-m war"])
def test_it_needs_no_pygame(program):
    done = python("-S", *program, "simulate", "--games", "2,000", "--limit", "1", cwd=CHECKOUT)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("2,000 games")
