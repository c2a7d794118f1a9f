"""One person against the computer, played through the application's own events."""

import pygame
import pytest

from tests.screens.games import (
    LONG_GAME,
    QUICK_LOSS,
    QUICK_WIN,
    WAR_FIRST,
    click,
    listen,
    rounds_played,
)
from war.animation.cues import Cue
from war.app import STEP
from war.engine.rules import STANDARD, Pickup
from war.game.tables import CLASSIC
from war.screens.board.board import Board
from war.screens.book import TurnTo
from war.screens.results.results import Results
from war.screens.table.layout import table_layout
from war.screens.title.title import Title
from war.ui.commands import Command, TurnCard


def test_from_the_title_to_the_results_and_round_again(launch):
    game = launch()
    assert (type(game.top), game.title) == (Title, "War")
    game.press("space")
    assert (type(game.top), game.title) == (Board, "War - round 0, you 26, CPU 26")
    assert (game.table.playthrough.table, game.table.game.rules) == (CLASSIC, STANDARD)
    game.press("e")
    game.settle()
    assert isinstance(game.top, Results)
    game.press("return")
    assert isinstance(game.top, Board)
    game.press("escape")
    assert isinstance(game.top, Title)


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
    lanes = table_layout(game.app.canvas.size, (0, 1)).lanes
    places = (lanes[1].pile_box, lanes[0].pile_box, lanes[0].duel.box, lanes[1].duel.box)
    for rounds, box in enumerate(places):
        game.click_at((box.centre_x, box.centre_y))
        game.settle()
        assert rounds_played(game) == rounds


def test_four_presses_a_second_play_four_rounds_a_second(launch):
    game = launch(1)
    for _ in range(7):
        game.press("space")
        game.wait(0.25)
    game.settle()
    assert "round 7," in game.title


@pytest.mark.parametrize("key", ["space", "q"])
def test_presses_never_pile_up(dealt, key):
    game = dealt(1)
    game.press(*[key] * 20)
    game.wait(0.1)
    assert rounds_played(game) == 2
    game.settle()
    assert rounds_played(game) == 2


def test_a_press_only_speeds_up_a_war(dealt):
    game = dealt(WAR_FIRST)
    game.press("space", "space", "space")
    game.wait(0.5)
    assert game.table.frame().banner
    game.wait(1.6)
    assert "round 1," in game.title
    assert rounds_played(game) == 1


def test_one_person_who_clicks_the_pile_turns_the_deciding_card_too(dealt):
    game = dealt(WAR_FIRST)
    click(game, TurnCard(0))
    game.wait(10)
    assert (game.table.frame().awaited, "round 0," in game.title) == ((0,), True)
    click(game, TurnCard(0))
    game.settle()
    assert ("round 1," in game.title, rounds_played(game)) == (True, 1)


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
    played = rounds_played(game)
    game.wait(4)
    assert rounds_played(game) == played >= 3


def test_a_slow_tap_at_top_speed_is_still_one_round(dealt):
    game = dealt(1, speed=8)
    game.key(pygame.KEYDOWN, "space")
    game.wait(0.25)
    game.key(pygame.KEYUP, "space")
    assert rounds_played(game) == 1


def test_nobody_taps_past_the_ending_and_the_win_counts_once(launch, saved):
    game = launch(QUICK_WIN)
    for _ in range(300):
        game.press("space", "p", "q")
        game.wait(0.05)
    assert game.title == "War - You won"
    assert (saved(game)["stats"]["played"], saved(game)["stats"]["won"]) == (1, 1)


@pytest.mark.parametrize("way", ["return", "pad", Command.PLAY, Command.PLAY_TO_END, TurnCard(0)])
@pytest.mark.parametrize("gap", [0.4, 0.9])
def test_a_run_of_enters_or_clicks_stops_at_the_results_too(launch, way, gap):
    game = launch(QUICK_WIN, speed=8)
    box = None if isinstance(way, str) else game.box_of(way)
    for _ in range(30):
        if box:
            game.click_at((box.right - 5, box.centre_y))
        else:
            game.press_on_pad("A") if way == "pad" else game.press(way)
        game.wait(gap)
    assert (game.title, game.session.profile.stats.played) == ("War - You won", 1)
    game.wait(1)
    game.press("return")
    assert "round 0" in game.title


def test_a_war_and_a_victory_are_heard(dealt, monkeypatch):
    game = dealt(QUICK_WIN, speed=2)
    heard = listen(game, monkeypatch)
    game.press("a")
    game.settle()
    assert Cue.FLIP in heard
    assert heard.index(Cue.TIE) < heard.index(Cue.WAR_WON) < heard.index(Cue.VICTORY)


def test_a_game_is_saved_when_it_is_decided_and_shown_when_the_cards_have_shown_it(launch, saved):
    game = launch(QUICK_WIN)
    game.skip_to_round(8)
    game.press("space")
    assert saved(game)["stats"]["won"] == 1
    while isinstance(game.top, Board):
        assert game.session.profile.stats.played == 0
        game.wait(STEP)
    assert game.session.profile.stats.played == 1


def test_the_records_do_not_give_away_a_last_round_that_is_still_on_the_table(launch):
    game = launch(QUICK_WIN)
    game.skip_to_round(8)
    game.press("space", "s")
    said = []
    for page in range(3):
        click(game, TurnTo(page))
        said.append(game.top.status())
    game.press("escape")
    game.settle()
    game.press("s")
    for page in range(3):
        click(game, TurnTo(page))
        assert game.top.status() != said[page]


def test_leaving_during_the_last_round_keeps_the_ending_for_later(launch):
    game = launch(QUICK_LOSS)
    game.skip_to_round(7)
    game.press("space", "escape")
    assert (game.title, game.session.profile.stats.played) == ("War", 0)
    game.press("space")
    assert ("round 7," in game.title, game.session.profile.stats.played) == (True, 0)
    game.settle()
    assert (game.title, game.session.profile.stats.played) == ("War - CPU won", 1)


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


def test_e_fast_forwards_for_about_a_second_even_at_half_speed(dealt, saved):
    game = dealt(LONG_GAME, speed=0.5)
    game.press("e")
    game.wait(0.1)
    assert game.table.frame().banner
    game.wait(1)
    assert game.title == "War - CPU won"
    assert saved(game)["stats"]["longest_game"] == 1531


@pytest.mark.parametrize("key", ["space", "e"])
def test_the_fast_forward_can_be_skipped(launch, key):
    game = launch(QUICK_WIN)
    game.press("e", key)
    assert game.title == "War - You won"


@pytest.mark.parametrize("key", ["n", "ctrl q", "escape"])
def test_a_fast_forwarded_game_counts_whatever_comes_next(launch, key):
    launch(QUICK_WIN).press("e", key)
    assert launch().session.profile.stats[:2] == (1, 1)


def test_a_loop_is_a_draw_that_counts_and_ends_the_streak(launch):
    launch(QUICK_WIN).press("e")
    game = launch(18, pickup=Pickup.PLAYER_FIRST)
    game.press("e", "e")
    game.settle()
    assert game.title == "War - Draw"
    assert game.session.profile.stats[:4] == (2, 1, 0, 1)


def test_typed_cards_and_abandoned_games_do_not_count(launch):
    game = launch("AS 4D / KD")
    assert "you 2, CPU 1" in game.title
    game.press("e", "e")
    assert game.title == "War - You won"
    game.press("n")
    game.skip_to_round(1)
    game.press("n")
    assert launch().session.profile.stats.played == 0


def test_a_deal_counts_only_the_first_time_and_the_results_say_so(launch):
    game = launch()
    for time in range(3):
        game.press("d")
        game.type(str(QUICK_WIN))
        game.press("return", "e", "e")
        assert any("played before" in note for note in game.top.report.notes) == (time > 0)
    assert (game.session.profile.stats.played, game.session.profile.stats.streak) == (1, 1)


def test_the_clock_runs_from_the_first_round_and_only_while_the_game_is_watched(launch):
    game = launch(LONG_GAME)

    def ticks():
        before = game.session.games.current.seconds
        game.wait(1)
        return round(game.session.games.current.seconds - before, 3)

    game.wait(2)
    assert ticks() == 0
    game.press("space")
    assert ticks() == 1
    for away, back in [("h", "escape"), ("escape", "space")]:
        game.press(away)
        assert ticks() == 0
        game.press(back)
    game.send(pygame.WINDOWFOCUSLOST)
    assert ticks() == 0


def test_each_skipped_round_adds_a_second(dealt, saved):
    game = dealt(QUICK_WIN)
    game.press("space")
    game.wait(2)
    game.press("e")
    assert saved(game)["stats"]["best_time"] == 2 + 8


@pytest.mark.parametrize("speed", [0.5, 8])
@pytest.mark.parametrize("way", ["autoplay", "held key"])
def test_a_round_that_is_played_for_you_takes_a_second_at_any_speed(launch, speed, way):
    game = launch(QUICK_WIN, speed=speed)
    game.press("a") if way == "autoplay" else game.key(pygame.KEYDOWN, "space")
    while game.session.games.can_continue:
        game.update(0.25)
    # A held key's first round is a tap like any other, until the key has been down a while.
    assert game.session.profile.stats.best_time == pytest.approx(
        9, abs=0 if way == "autoplay" else 0.75
    )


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
    assert game.session.games.current.outcome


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
    assert rounds_played(game) == 1
    game.press("a")
    game.settle()
    assert game.title == "War - You won"
    game.press("n")
    game.wait(2)
    assert rounds_played(game) == 0
