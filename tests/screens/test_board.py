"""One person against the computer, played through the application's own events."""

import pygame
import pytest

from tests.labels import words_on
from tests.screens.games import (
    LONG_GAME,
    QUICK_LOSS,
    QUICK_WIN,
    WAR_FIRST,
    click,
    current_game,
    lanes,
    listen,
    stats,
)
from war.animation.cues import Cue
from war.engine.rules import Pickup
from war.screens.book import TurnTo
from war.ui.commands import Command, TurnCard


def test_from_the_title_to_the_results_and_round_again(launch):
    game = launch()
    assert game.title == "War"
    game.press("space")
    assert game.title == "War - round 0, you 26, CPU 26"
    # The save names every way in which a table is not the classic one.
    assert set(current_game(game)) == {"id", "when", "deal", "round", "seconds"}
    game.press("e")
    game.settle()
    assert game.shows_results
    game.press("n")
    assert game.round == 0
    game.press("escape")
    assert game.title == "War"


@pytest.mark.parametrize("key", ["space", "p", "return", "q"])
def test_a_press_plays_a_round_and_the_title_waits_for_the_cards_to_show_it(dealt, key):
    game = dealt(1)
    game.press(key)
    game.wait(0.3)
    assert game.title == "War - round 0, you 26, CPU 26"
    game.settle()
    assert game.title == "War - round 1, you 25, CPU 27"


def test_a_click_on_your_pile_or_the_middle_plays_a_round_and_on_the_other_pile_does_not(dealt):
    game = dealt(1)
    yours, theirs = lanes(game)[0], lanes(game)[1]
    places = (theirs.pile_box, yours.pile_box, yours.duel.box, theirs.duel.box)
    for rounds, box in enumerate(places):
        game.click_at((box.centre_x, box.centre_y))
        game.settle()
        assert game.round == rounds


def test_four_presses_a_second_play_four_rounds_a_second(launch):
    game = launch(1)
    for _ in range(7):
        game.press("space")
        game.wait(0.25)
    game.settle()
    assert game.round == 7


@pytest.mark.parametrize("key", ["space", "q"])
def test_presses_never_pile_up(dealt, key):
    game = dealt(1)
    game.press(*[key] * 20)
    game.settle()
    assert game.round == 2


def test_a_press_only_speeds_up_a_war(dealt):
    game = dealt(WAR_FIRST)
    game.press("space", "space", "space")
    game.wait(0.5)
    assert game.table.frame().banner
    game.wait(1.6)
    assert game.round == 1
    game.settle()
    assert game.round == 1


def test_one_person_who_clicks_the_pile_turns_the_deciding_card_too(dealt):
    game = dealt(WAR_FIRST)
    click(game, TurnCard(0))
    game.wait(10)
    assert (game.table.frame().awaited, game.round) == ((0,), 0)
    click(game, TurnCard(0))
    game.settle()
    assert game.round == 1


def hold_key(game):
    game.key(pygame.KEYDOWN, "p")
    return lambda: game.key(pygame.KEYUP, "p")


def hold_key_and_leave(game):
    game.key(pygame.KEYDOWN, "space")
    return lambda: game.send(pygame.WINDOWFOCUSLOST)


def hold_mouse(game):
    box = game.box_of(Command.PLAY)
    game.mouse(pygame.MOUSEBUTTONDOWN, (box.centre_x, box.centre_y))
    return lambda: game.mouse(pygame.MOUSEBUTTONUP, (box.centre_x, box.centre_y))


def hold_pad(game):
    button = {"instance_id": 0, "button": pygame.CONTROLLER_BUTTON_A}
    game.send(pygame.CONTROLLERBUTTONDOWN, **button)
    return lambda: game.send(pygame.CONTROLLERBUTTONUP, **button)


@pytest.mark.parametrize("hold", [hold_key, hold_key_and_leave, hold_mouse, hold_pad])
def test_holding_plays_on_until_it_is_let_go(dealt, hold):
    game = dealt(1)
    let_go = hold(game)
    game.wait(5)
    let_go()
    shown = game.round
    game.wait(8)
    assert 3 <= game.round <= shown + 1


def test_a_slow_tap_at_top_speed_is_still_one_round(dealt):
    game = dealt(1, speed=8)
    game.key(pygame.KEYDOWN, "space")
    game.wait(0.25)
    game.key(pygame.KEYUP, "space")
    game.settle()
    assert game.round == 1


TAPS = ["space", "q", "return", "pad", Command.PLAY, TurnCard(0)]


@pytest.mark.parametrize(("way", "gap"), [*((way, 0.9) for way in TAPS), ("space", 0.2)])
def test_a_run_of_taps_stops_at_the_results_and_the_win_counts_once(launch, way, gap):
    game = launch(QUICK_WIN, speed=8)
    box = None if isinstance(way, str) else game.box_of(way)
    for _ in range(round(20 / gap)):
        if box:
            game.click_at((box.right - 5, box.centre_y))
        else:
            game.press_on_pad("A") if way == "pad" else game.press(way)
        game.wait(gap)
    assert (game.title, stats(game, "played", "won")) == ("War - You won", (1, 1))


def test_a_war_and_a_victory_are_heard(dealt, monkeypatch):
    game = dealt(QUICK_WIN, speed=2)
    heard = listen(game, monkeypatch)
    game.press("a")
    game.settle()
    assert Cue.FLIP in heard
    assert heard.index(Cue.TIE) < heard.index(Cue.WAR_WON) < heard.index(Cue.VICTORY)


def decide_the_game(game):
    """Play the last round of the quick win, up to the moment at which its last card turns."""
    game.skip_to_round(8)
    game.press("space")
    game.wait_until(lambda: game.saved()["history"], gap=0.25)
    assert game.round == 8


def test_a_game_is_saved_when_it_is_decided_and_shown_when_the_cards_have_shown_it(launch):
    game = launch(QUICK_WIN)
    decide_the_game(game)
    game.press("escape")
    game.settle()
    assert "Won 0" in words_on(game)
    game.press("space")
    game.settle()
    assert game.title == "War - You won"
    game = launch()
    game.settle()
    assert "Won 1" in words_on(game)


def test_the_records_do_not_give_away_a_last_round_that_is_still_on_the_table(launch):
    def records(game):
        game.press("s")
        for page in range(3):
            click(game, TurnTo(page))
            yield words_on(game)
        game.press("escape")

    game = launch(QUICK_WIN)
    decide_the_game(game)
    before = list(records(game))
    game.settle()
    game.wait(10)
    assert all(early != late for early, late in zip(before, records(game), strict=True))


def test_leaving_during_the_last_round_keeps_the_ending_for_later(launch):
    game = launch(QUICK_LOSS)
    game.skip_to_round(7)
    game.press("space", "escape")
    assert game.title == "War"
    game.press("space")
    assert game.round == 7
    game.settle()
    assert (game.title, stats(game, "played")) == ("War - CPU won", (1,))


def test_continue_goes_on_with_the_war_that_escape_broke_off(dealt):
    game = dealt(WAR_FIRST)
    game.press("space")
    game.wait(1.9)
    broken_off = game.table.frame()
    assert broken_off.heat
    game.press("escape")
    game.wait(5)
    game.press("space")
    assert game.table.frame() == broken_off


def test_e_fast_forwards_for_about_a_second_even_at_half_speed(dealt):
    game = dealt(LONG_GAME, speed=0.5)
    game.press("e")
    game.wait(0.1)
    assert game.table.frame().banner
    game.wait(1)
    assert game.title == "War - CPU won"
    assert game.saved()["stats"]["longest_game"] == 1531


@pytest.mark.parametrize("key", ["space", "e"])
def test_the_fast_forward_can_be_skipped(launch, key):
    game = launch(QUICK_WIN)
    game.press("e", key)
    assert game.title == "War - You won"


@pytest.mark.parametrize("key", ["n", "ctrl q", "escape"])
def test_a_fast_forwarded_game_counts_whatever_comes_next(launch, key):
    launch(QUICK_WIN).press("e", key)
    assert stats(launch(), "played", "won") == (1, 1)


def test_a_loop_is_a_draw_that_counts_and_ends_the_streak(launch):
    launch(QUICK_WIN).press("e")
    game = launch(18, pickup=Pickup.PLAYER_FIRST)
    game.press("e", "e")
    game.settle()
    assert game.title == "War - Draw"
    assert stats(game, "played", "won", "streak", "best_streak") == (2, 1, 0, 1)


def test_typed_cards_and_abandoned_games_do_not_count(launch):
    game = launch("AS 4D / KD")
    assert "you 2, CPU 1" in game.title
    game.press("e", "e")
    assert game.title == "War - You won"
    game.press("n")
    game.skip_to_round(1)
    game.press("n")
    assert stats(launch(), "played") == (0,)


def test_a_deal_counts_only_the_first_time_and_the_results_say_so(launch):
    game = launch()
    for time in range(3):
        game.press("d")
        game.type(str(QUICK_WIN))
        game.press("return", "e", "e")
        game.settle()
        assert ("played before" in words_on(game)) == (time > 0)
    assert stats(game, "played", "streak") == (1, 1)


def test_the_clock_runs_from_the_first_round_and_only_while_the_game_is_watched(launch):
    game = launch(LONG_GAME)
    game.wait(3)
    game.press("space")
    game.wait(1)
    for away, back in [("h", "escape"), ("escape", "space")]:
        game.press(away)
        game.wait(3)
        game.press(back)
        game.wait(1)
    game.send(pygame.WINDOWFOCUSLOST)
    game.wait(3)
    assert current_game(launch())["seconds"] == 3


def test_each_skipped_round_adds_a_second(dealt):
    game = dealt(QUICK_WIN)
    game.press("space")
    game.wait(2)
    game.press("e")
    assert game.saved()["stats"]["best_time"] == 2 + 8


@pytest.mark.parametrize("speed", [0.5, 8])
@pytest.mark.parametrize("way", ["autoplay", "held key"])
def test_a_round_that_is_played_for_you_takes_a_second_at_any_speed(launch, speed, way):
    game = launch(QUICK_WIN, speed=speed)
    game.press("a") if way == "autoplay" else game.key(pygame.KEYDOWN, "space")
    game.wait_until(lambda: game.shows_results)
    # A held key's first round is a tap like any other, until the key has been down a while.
    slack = 0 if way == "autoplay" else 0.75
    assert game.saved()["stats"]["best_time"] == pytest.approx(9, abs=slack)


def test_a_resize_in_mid_flip_changes_only_the_layout(dealt):
    game = dealt(1)
    game.press("space")
    game.wait(0.2)
    before = game.table.frame()
    assert 0 < before.sprites[0].turn < 1
    game.resize((720, 1280))
    assert game.picture().size == (720, 1280)
    assert game.table.frame() == before
    game.click(Command.PLAY_TO_END)
    game.settle()
    assert game.shows_results


@pytest.mark.parametrize("speed", [0.5, 2])
def test_one_clock_drives_the_flip_and_everything_else(dealt, speed):
    def sprite_at(speed):
        game = dealt(1, speed=speed)
        game.press("space")
        game.wait(0.2 / speed)
        sprite = game.table.frame().sprites[0]
        return sprite.turn, sprite.travel

    assert sprite_at(speed) == pytest.approx(sprite_at(1))


def test_autoplay_plays_to_the_results_can_be_stopped_and_starts_off(dealt):
    game = dealt(QUICK_WIN, speed=8)
    game.press("a")
    game.wait(0.1)
    game.press("a")
    game.wait(3)
    assert game.round == 1
    game.press("a")
    game.settle()
    assert game.title == "War - You won"
    game.press("n")
    game.wait(2)
    assert game.round == 0


def test_space_while_the_last_card_is_about_to_turn_leaves_the_cards_on_the_table(dealt):
    game = dealt("K / 2 9 8 7")
    game.press("space")
    game.settle()
    game.press("q", "space")
    assert game.table.frame().time == 0
    game.wait(0.1)
    assert game.table.frame().sprites
