"""Games with several people, or several computers, at the table."""

import random
import re

import pytest

from tests.labels import words_on
from tests.screens.games import (
    FAMILY,
    QUICK_LOSS,
    QUICK_WIN,
    TWO_PEOPLE,
    WAR_FIRST,
    click,
    current_game,
    default_label,
    is_on_board,
    lanes,
    listen,
    stats,
)
from tests.sweeps import sampled
from tools.tour.stops import sit_down
from war.animation.cues import Cue
from war.animation.frame import Place, Score
from war.game.tables import Table, seated
from war.screens.table.score_bar import spans_held
from war.ui.commands import Command, Confirmed, TurnCard

FOUR_SEATS = ("", None, None, None)
# With four seats, the first is out by round 6 of this deal.
FIRST_SEAT_OUT = 12
TABLES = {
    "Blue 26, Red 26": TWO_PEOPLE,
    "CPU 26, CPU 26": (None, None),
    "Ann 26, Bob 26": ("Ann", "Bob"),
    "you 26, CPU 26": (None, "Ann"),
    "You 17, CPU 18, CPU 17": ("", None, None),
    "<&%{ 17, {0}%s 18, CPU 17": ("<&%{", "{0}%s", None),
    "Zoë 13, Миша 13, Green 13, CPU 13": FAMILY,
}


def face_up(game):
    """The seats whose cards in the middle can be read."""
    sprites = game.table.frame().sprites
    return sorted(card.owner for card in sprites if card.target.place is Place.DUEL and card.turn)


def by_key(game, seat):
    game.press("qlvy"[seat])


def by_pile(game, seat):
    click(game, TurnCard(seat))


def by_pad(game, seat):
    game.press_on_pad("A", pad=seat)


@pytest.mark.parametrize("turn", [by_key, by_pile, by_pad])
def test_each_turns_their_own_card_and_the_round_waits_for_people_only(dealt, turn):
    game = dealt(3, players=FAMILY)
    for seat, (shown, awaited) in enumerate([([0, 3], (1, 2)), ([0, 1, 3], (2,))]):
        turn(game, seat)
        turn(game, seat)
        game.wait(3)
        assert (face_up(game), game.table.frame().awaited) == (shown, awaited)
        assert "round 0," in game.title
    turn(game, 2)
    game.settle()
    assert game.round == 1


@pytest.mark.parametrize("speed", [1, 4])
def test_the_last_verdict_does_not_stay_under_a_card_that_waits_for_its_match(dealt, speed):
    game = dealt(1, players=TWO_PEOPLE, speed=speed)
    game.press("q", "l")
    game.settle()
    assert "beats" in game.table.frame().caption.text()
    game.press("q")
    game.settle()
    assert (face_up(game), game.table.frame().caption.text()) == ([0], "")


def test_the_key_of_a_computers_seat_or_of_no_seat_does_nothing(dealt):
    game = dealt(1, players=("", None, ""))
    game.press("l", "y")
    game.wait(1)
    assert (game.round, face_up(game)) == (0, [])


def test_the_deciding_card_waits_face_down_for_its_owner(dealt):
    game = dealt(WAR_FIRST, players=TWO_PEOPLE)
    # The second pair of presses comes before anyone can know that there is a war.
    game.press("q", "l", "q", "l")
    game.settle()
    assert (face_up(game), game.table.frame().awaited) == ([], (0, 1))
    game.press("l")
    game.settle()
    assert (face_up(game), game.table.frame().awaited) == ([1], (0,))
    game.press("q")
    game.settle()
    assert "round 1," in game.title


def test_a_click_on_your_own_deciding_card_turns_only_that_one(dealt):
    game = dealt(WAR_FIRST, players=TWO_PEOPLE)
    game.press("q", "l")
    game.settle()
    card = lanes(game)[1].duel
    game.click_at((card.x, card.y))
    game.settle()
    assert (face_up(game), game.table.frame().awaited) == ([1], (0,))


def test_among_four_lanes_a_computers_pile_is_not_the_middle(dealt):
    game = dealt(3, players=("", None, None, ""))
    lane = lanes(game)[2]
    for rounds, spot in enumerate((lane.pile, lane.duel)):
        game.click_at((spot.x, spot.y))
        game.settle()
        assert (game.round, game.table.frame().awaited) == (rounds, ())


@pytest.mark.parametrize("key", ["space", "p", "a"])
def test_a_round_that_waits_can_be_played_for_everyone(dealt, key):
    game = dealt(WAR_FIRST, players=TWO_PEOPLE)
    game.press("q")
    game.settle()
    game.press(key)
    game.wait(7)
    assert "round 0," not in game.title


def test_keys_pressed_together_as_fast_as_space_play_as_many_rounds(dealt):
    game = dealt(1, players=TWO_PEOPLE)
    for _ in range(7):
        game.press("l", "q")
        game.wait(0.25)
    game.settle()
    assert "round 7," in game.title


def test_a_press_during_the_last_rounds_flourish_is_kept_for_the_next(dealt):
    game = dealt(1, players=TWO_PEOPLE)
    game.press("q", "l")
    game.wait(0.5)
    game.press("l")
    game.settle()
    assert (game.round, face_up(game), game.table.frame().awaited) == (1, [1], (0,))


@pytest.mark.parametrize("players", [("", None), TWO_PEOPLE, ("", "", "", "")])
def test_mashed_keys_play_the_same_game_to_its_end(launch, players):
    game, generator = launch(52, players=players, limit=12, speed=4), random.Random(1)
    shown = [0]
    while not game.shows_results:
        if game.round != shown[-1]:
            shown.append(game.round)
        game.press(*generator.choices("qlvy", k=3))
        game.wait(1 / 60)
    assert shown[:12] == list(range(12))


def test_a_nudge_of_the_stick_does_not_make_a_pad_play_for_everyone(dealt):
    game = dealt(1, players=TWO_PEOPLE)
    game.press_on_pad("Down", "A")
    game.settle()
    assert game.table.frame().awaited == (1,)
    assert next(item.key for item in game.buttons if item.action is Command.PLAY) == "X"


@pytest.mark.parametrize(("key", "command"), [("e", Command.PLAY_TO_END), ("n", Command.NEW_GAME)])
@pytest.mark.parametrize("rounds", [2, 9], ids=["second round", "last round"])
def test_e_and_n_ask_before_they_end_a_game_under_way(launch, key, command, rounds):
    game = launch(QUICK_WIN, players=TWO_PEOPLE)
    game.skip_to_round(rounds - 1)
    game.press("q")
    game.settle()
    for decline in ("return", "escape"):
        game.press(key, key, "space")
        assert default_label(game) == "Keep playing"
        game.press(decline)
        assert (is_on_board(game), game.round, face_up(game)) == (True, rounds - 1, [0])
    game.press(key)
    click(game, Confirmed(command))
    game.settle()
    assert game.title == ("War - Blue won" if key == "e" else "War - round 0, Blue 26, Red 26")


def test_nothing_is_asked_before_the_first_round_or_once_the_end_is_agreed(launch):
    game = launch(QUICK_WIN, players=TWO_PEOPLE)
    game.press("e", "e")
    assert game.title == "War - Blue won"
    game.press("n", "n")
    assert (is_on_board(game), game.round) == (True, 0)


def test_a_limit_counts_down_and_level_scores_go_to_sudden_death(launch, monkeypatch):
    game = launch(1, limit=4)
    heard = listen(game, monkeypatch)
    game.skip_to_round(1)
    assert "3 rounds left" in words_on(game)
    game.skip_to_round(3)
    game.press("space")
    game.settle()
    assert (game.title, Cue.SUDDEN_DEATH in heard) == ("War - round 4, you 26, CPU 26", True)
    game.press("space")
    game.settle()
    assert (game.shows_results, game.saved()["history"][0]["rounds"]) == (True, 5)


@pytest.mark.parametrize("way", ["e", "return", "pad"])
def test_once_every_person_is_out_the_game_offers_to_skip(launch, monkeypatch, way):
    game = launch(FIRST_SEAT_OUT, players=FOUR_SEATS)
    heard = listen(game, monkeypatch)
    assert default_label(game) == "Play round"
    game.skip_to_round(6)
    assert (Cue.OUT in heard, default_label(game)) == (True, "To the end")
    assert "Only computers" in words_on(game)
    game.press("q")
    game.settle()
    assert game.round == 6
    game.press_on_pad("A") if way == "pad" else game.press(way)
    game.settle()
    assert game.title == "War - CPU won"


def test_people_who_are_out_are_neither_awaited_nor_asked(dealt):
    game = dealt("2 / 3 5 / A K Q J / 4 6 7 8", players=("", "", None, None))
    game.press("q", "l")
    game.settle()
    game.press("l")
    game.settle()
    assert "round 2, Blue 0, Red 0," in game.title
    game.press("e", "e")
    assert game.title == "War - CPU won"


@pytest.mark.parametrize("score", sampled(TABLES, 3))
def test_every_table_resumes_autoplays_ends_and_replays(launch, score):
    game = launch(7, players=TABLES[score], limit=8)
    assert game.title == f"War - round 0, {score}"
    game.skip_to_round(3)
    left_at = game.title

    game = launch(speed=8)
    game.press("space")
    assert game.title == left_at
    game.press("a")
    game.settle()
    results = game.title
    assert results.endswith(" won")
    assert " win" in words_on(game)

    game.press("r")
    assert game.title == f"War - replay, round 0, {score}"
    game.settle()
    assert game.round == game.saved()["history"][0]["rounds"]
    game.press("escape")
    assert game.title == results
    is_solo = sum(name is not None for name in TABLES[score]) == 1
    assert stats(game, "played") == (is_solo,)


def test_the_second_persons_win_is_a_victory(launch, monkeypatch):
    game = launch(QUICK_LOSS, players=TWO_PEOPLE)
    heard = listen(game, monkeypatch)
    game.finish()
    game.settle()
    assert (game.title, "Red wins!" in words_on(game)) == ("War - Red won", True)
    assert (Cue.VICTORY in heard, Cue.DEFEAT in heard) == (True, False)


@pytest.mark.parametrize(("first", "second"), [("", ""), ("Ann", "Bob")])
def test_the_same_people_keep_a_tally_and_n_is_a_rematch(launch, first, second):
    for deal in (QUICK_WIN, QUICK_LOSS, 1):
        game = launch(deal, players=(first, second))
        game.finish()
    game.settle()
    first, second = first or "Blue", second or "Red"
    assert re.search(f"{first} 2 .*{second} 1", words_on(game))
    assert default_label(game) == "Rematch"
    game.press("n")
    assert game.title == f"War - round 0, {first} 26, {second} 26"
    assert stats(game, "played") == (0,)


@pytest.mark.parametrize(("flags", "people"), [({}, 2), ({"players": ("", None)}, 1)])
def test_n_is_a_rematch_of_a_continued_game_unless_another_table_is_asked_for(
    launch, flags, people
):
    launch(QUICK_WIN, players=TWO_PEOPLE).skip_to_round(1)
    game = launch(**flags)
    game.press("space")
    game.finish()
    assert (default_label(game) == "Rematch") == (people == 2)
    game.press("n")
    assert ("CPU" in game.title) == (people == 1)


def test_n_deals_at_a_table_that_was_set_during_the_game(launch):
    game = launch(QUICK_WIN, players=TWO_PEOPLE)
    game.finish()
    game.session.choose("limit", 20)
    game.press("n")
    assert current_game(game)["limit"] == 20


@pytest.mark.parametrize(
    ("held", "staked", "spans"),
    [
        ((20, 22), (5, 5), ((0, 20), (30, 52))),
        ((0, 20, 22, 0), (0, 5, 5, 0), ((0, 0), (0, 20), (30, 52), (52, 52))),
    ],
)
def test_the_last_two_seats_stakes_meet_on_the_bar(held, staked, spans):
    assert spans_held(Score(held, staked)) == spans


def test_a_computers_wins_are_not_shown_under_the_name_of_the_next_deals_computer(launch):
    game = launch(2, players=("Ann", "Bob", None, None))
    game.finish()
    game.press("n")
    game.settle()
    assert "Ann 0  ·  Bob 0  ·  Green 0  ·  Purple 1" in words_on(game)


def test_a_saved_game_whose_computer_has_a_rivals_colours_has_its_tally(launch):
    """No set-up makes this table, but the save's reader accepts it."""
    table = Table(seated(["Ann", "Bob", None]))
    game = launch()
    sit_down(game, 1, table.with_player(2, colour="jack-clubs", face="jack-clubs"))
    game.skip_to_round(1)
    game = launch()
    game.press("space")
    game.settle()
    assert "Ann 0  ·  Bob 0  ·  Clover Jack 0" in words_on(game)
