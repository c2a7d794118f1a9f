"""Whole games, played through the application's own events."""

import random

import pygame
import pytest

from war.app import STEP
from war.engine.rules import Pickup
from war.motion.cues import Cue
from war.play.commands import Command
from war.scenes.board import Board
from war.scenes.results import Results
from war.scenes.title import Title
from war.table.layout import table_layout
from war.text.side import Side

WAR_FIRST, QUICK_WIN, QUICK_LOSS, LONG_GAME = 34, 29778, 22844, 35628


def dealt(launch, deal, **options):
    game = launch(deal, **options)
    game.settle()
    return game


def rounds_played(game):
    return game.session.current.cursor


def test_from_the_title_to_the_results_and_round_again(launch):
    game = launch()
    assert isinstance(game.director.scene, Title)
    game.press("space")
    assert game.title == "War - round 0, you 26, CPU 26"
    game.press("e")
    game.wait(1)
    assert isinstance(game.director.scene, Results)
    game.press("return")
    assert isinstance(game.director.scene, Board)
    game.press("escape")
    assert isinstance(game.director.scene, Title)


@pytest.mark.parametrize("key", ["space", "p", "return"])
def test_a_press_plays_a_round_and_the_title_waits_for_the_cards_to_land(launch, key):
    game = dealt(launch, 1)
    game.press(key)
    game.wait(0.8)
    assert "round 0, you 26, CPU 26" in game.title
    game.settle()
    assert "round 1, you 25, CPU 27" in game.title
    assert game.table.frame().caption.text == "Ten beats Five: CPU takes 2 cards"


def test_a_click_on_the_players_pile_plays_a_round_and_on_the_opponents_does_not(launch):
    game = dealt(launch, 1)
    piles = table_layout(game.app.canvas.size).piles
    game.click_at(piles[Side.OPPONENT][:2])
    assert rounds_played(game) == 0
    game.click_at(piles[Side.PLAYER][:2])
    assert rounds_played(game) == 1


def test_four_presses_a_second_play_four_rounds_a_second(launch):
    game = launch(1)
    for _ in range(7):
        game.press("space")
        game.wait(0.25)
    game.settle()
    assert "round 7," in game.title


def test_presses_never_pile_up(launch):
    game = dealt(launch, 1)
    game.press(*["space"] * 20)
    game.wait(0.1)
    assert rounds_played(game) == 2
    game.settle()
    assert rounds_played(game) == 2


def test_a_press_only_speeds_up_a_war(launch):
    game = dealt(launch, WAR_FIRST)
    game.press("space", "space", "space")
    game.wait(0.5)
    assert game.table.frame().banner
    game.wait(1.2)
    assert "round 1," in game.title
    assert rounds_played(game) == 1


@pytest.mark.parametrize("release", ["key up", "focus lost"])
def test_holding_the_key_plays_on_until_it_is_let_go(launch, release):
    game = dealt(launch, 1)
    game.key(pygame.KEYDOWN, "p")
    game.wait(3.5)
    game.key(pygame.KEYUP, "p") if release == "key up" else game.send(pygame.WINDOWFOCUSLOST)
    game.wait(3)
    assert rounds_played(game) == 4


def test_a_slow_tap_at_top_speed_is_still_one_round(launch):
    game = dealt(launch, 1, speed=8)
    game.key(pygame.KEYDOWN, "space")
    game.wait(0.25)
    game.key(pygame.KEYUP, "space")
    assert rounds_played(game) == 1


def test_nobody_taps_past_the_ending_and_the_win_counts_once(launch, saved):
    game = launch(QUICK_WIN)
    for _ in range(300):
        game.press("space", "p")
        game.wait(0.05)
    assert game.title == "War - You won"
    assert (saved()["stats"]["played"], saved()["stats"]["won"]) == (1, 1)


@pytest.mark.parametrize("way", ["return", Command.PLAY, Command.PLAY_TO_END])
def test_a_run_of_enters_or_clicks_stops_at_the_results_too(launch, way):
    game = launch(QUICK_WIN)
    box = next((item.box for item in game.app.router.buttons if item.action is way), None)
    for _ in range(60):
        game.click_at((box.right - 5, box.centre_y)) if box else game.press(way)
        game.wait(0.4)
    assert (game.title, game.session.stats.played) == ("War - You won", 1)
    game.wait(1)
    game.press("return")
    assert "round 0" in game.title


def test_a_war_and_a_victory_are_heard(launch, monkeypatch):
    game = dealt(launch, QUICK_WIN)
    heard = []
    monkeypatch.setattr(game.app.speaker, "_next_take", lambda cue, _: heard.append(cue) or silence)
    game.app.open_devices()
    silence = pygame.Sound(buffer=bytes(2))
    game.press("a")
    game.wait(40)
    assert Cue.FLIP in heard
    assert heard.index(Cue.TIE) < heard.index(Cue.WAR_WON) < heard.index(Cue.VICTORY)


def test_a_game_is_saved_when_it_is_decided_and_shown_when_the_cards_have_shown_it(launch, saved):
    game = launch(QUICK_WIN)
    game.skip_to_round(8)
    game.press("space")
    assert saved()["stats"]["won"] == 1
    while isinstance(game.director.scene, Board):
        assert game.session.stats.played == 0
        game.wait(STEP)
    assert game.session.stats.played == 1


def test_leaving_during_the_last_round_keeps_the_ending_for_later(launch):
    game = launch(QUICK_LOSS)
    game.skip_to_round(7)
    game.press("space", "escape")
    assert (game.title, game.session.stats.played) == ("War", 0)
    game.press("space")
    assert ("round 7," in game.title, game.session.stats.played) == (True, 0)
    game.settle()
    assert (game.title, game.session.stats.played) == ("War - CPU won", 1)


def test_continue_goes_on_with_the_war_that_escape_broke_off(launch):
    game = dealt(launch, WAR_FIRST)
    game.press("space")
    game.wait(1.9)
    broken_off = game.table.frame()
    assert broken_off.caption.detail == "10 cards at stake"
    game.press("escape")
    game.wait(5)
    game.press("space")
    assert game.table.frame() == broken_off


def test_e_fast_forwards_for_under_a_second_even_at_half_speed(launch, saved):
    game = dealt(launch, LONG_GAME, speed=0.5)
    game.press("e")
    game.wait(STEP)
    assert game.table.frame().banner.text.startswith("FAST FORWARD")
    drawn = sum(game.app.frame(0.1) for _ in range(9))
    game.wait(0.08)
    assert (game.title, drawn) == ("War - CPU won", 9)
    assert saved()["stats"]["longest_game"] == 1531


@pytest.mark.parametrize("key", ["space", "e"])
def test_the_fast_forward_can_be_skipped(launch, key):
    game = launch(QUICK_WIN)
    game.press("e", key)
    assert game.title == "War - You won"


@pytest.mark.parametrize("key", ["n", "ctrl q", "escape"])
def test_a_fast_forwarded_game_counts_whatever_comes_next(launch, saved, key):
    launch(QUICK_WIN).press("e", key)
    assert launch().session.stats.played == saved()["stats"]["won"] == 1


def test_a_loop_is_a_draw_that_counts_and_ends_the_streak(launch):
    launch(QUICK_WIN).press("e")
    game = launch(18, pickup=Pickup.PLAYER_FIRST)
    game.press("e", "e")
    assert game.title == "War - Draw"
    assert game.session.stats[:4] == (2, 1, 0, 1)


def test_typed_cards_and_abandoned_games_do_not_count(launch):
    game = launch("AS 4D / KD")
    assert "you 2, CPU 1" in game.title
    game.press("e", "e")
    assert game.title == "War - You won"
    game.press("n", "space", "n")
    assert launch().session.stats.played == 0


def test_the_clock_runs_from_the_first_round_and_only_while_the_game_is_watched(launch):
    game = launch(LONG_GAME)

    def ticks():
        before = game.session.current.seconds
        game.wait(1)
        return round(game.session.current.seconds - before, 3)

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
    game.press("a")
    assert ticks() == 1


def test_each_skipped_round_adds_a_second(launch, saved):
    game = dealt(launch, QUICK_WIN)
    game.press("space")
    game.wait(2)
    game.press("e")
    assert saved()["stats"]["best_time"] == 2 + 8


@pytest.mark.parametrize(
    "way_in", [[], ["space"], ["space", "e", "e"], ["space", "e", "e", "r"], ["o"]]
)
def test_n_and_f_work_from_anywhere(launch, way_in):
    game = launch()
    game.press(*way_in)
    before = game.session.current
    game.press("f")
    assert game.app.display.full_screen
    game.press("n")
    assert game.session.current is not before
    assert isinstance(game.director.top, Board)
    assert "round 0" in game.title


def test_escape_closes_an_overlay_then_leaves_full_screen_then_goes_to_the_title(launch):
    game = launch(1)
    game.press("alt return", "f1", "escape")
    assert (game.director.overlays, game.app.display.full_screen) == ([], True)
    game.press("escape")
    assert (game.app.display.full_screen, type(game.director.scene)) == (False, Board)
    game.press("escape", "escape")
    assert (game.title, game.app.running, game.session.can_continue) == ("War", True, True)


def test_quitting(launch):
    for quit_ in (
        lambda g: g.press("ctrl q"),
        lambda g: g.click(Command.QUIT),
        lambda g: g.send(pygame.QUIT),
    ):
        game = launch()
        game.press("q")
        assert game.app.running
        quit_(game)
        assert not game.app.running


def test_a_resize_in_mid_flip_changes_only_the_layout(launch):
    game = dealt(launch, 1)
    game.press("space")
    game.wait(0.2)
    before = game.table.frame()
    assert 0 < before.sprites[0].turn < 1
    game.resize((720, 1280))
    assert game.picture().size == (720, 1280)
    assert game.table.frame() == before
    game.click(Command.PLAY_TO_END)
    assert game.session.current.outcome


@pytest.mark.parametrize("speed", [0.5, 1, 2])
def test_one_clock_drives_the_flip_and_everything_else(launch, speed):
    reference = dealt(launch, 1)
    reference.press("space")
    reference.wait(0.2)
    expected = reference.table.frame().sprites[0]
    game = dealt(launch, 1, speed=speed)
    game.press("space")
    game.wait(0.2 / speed)
    sprite = game.table.frame().sprites[0]
    assert (sprite.turn, sprite.travel) == pytest.approx((expected.turn, expected.travel))


def test_speed_runs_from_a_half_to_eight_and_is_remembered(launch):
    game = launch(1)
    game.press(*"---")
    assert game.session.settings.speed == 0.5
    game.press(*"+=+++++")
    assert launch().session.settings.speed == 8


def test_autoplay_plays_to_the_results_and_can_be_stopped(launch):
    game = launch(QUICK_WIN, speed=8)
    game.press("a")
    game.wait(0.3)
    game.press("a")
    game.wait(3)
    assert rounds_played(game) == 2
    game.press("a")
    game.wait(15)
    assert game.title == "War - You won"


def test_the_same_input_gives_the_same_state_at_any_frame_rate(launch):
    # One key, or none, every sixth of a second: a moment that all three rates share.
    keys = ["space", "", "space", "p", "", "+", "a", *[""] * 20, "h", "", "h", "-", "space", "", ""]

    def state_at(rate):
        game = launch(1665, speed=1)
        for key in keys:
            game.press(*filter(None, [key]))
            for _ in range(rate // 6):
                game.app.update(1 / rate)
        return game.table.frame(), game.session.current.seconds, rounds_played(game), game.app.now

    assert state_at(30) == state_at(60) == state_at(144)


def test_a_long_stall_is_not_caught_up(launch):
    game = launch(1)
    game.app.update(30)
    assert game.app.now == pytest.approx(0.25)


@pytest.mark.parametrize(
    "keys",
    [[], ["space"], ["space", "space"], ["n", "e"], ["h"], ["c"], ["n", "e", "e", "r", "space"]],
)
def test_nothing_is_drawn_at_rest(launch, keys):
    game = launch()
    game.press(*keys)
    game.wait(12)
    game.picture()
    assert not any(game.app.frame(STEP) for _ in range(120))
    game.send(pygame.WINDOWEXPOSED)
    assert game.app.frame(STEP)


def test_however_slow_the_frames_the_picture_at_rest_is_up_to_date(launch):
    game, generator = launch(1), random.Random(1)
    keys = ["space", "e", "n", "u", "h", "o", "c", "m", "tab", "escape", "escape"]
    for key in generator.choices(keys, k=25):
        game.press(key)
        while game.app.frame(0.25):
            game.app.canvas.gallery.wait()
        game.app.canvas.render()
        shown = pygame.image.tobytes(game.app.display.renderer.to_surface(), "RGB")
        assert shown == pygame.image.tobytes(game.picture(), "RGB"), key


def test_nothing_is_drawn_while_minimised_though_autoplay_goes_on(launch):
    game = launch(1)
    game.press("a")
    game.send(pygame.WINDOWMINIMIZED)
    assert not any(game.app.frame(0.1) for _ in range(40))
    assert rounds_played(game) > 1
    game.send(pygame.WINDOWRESTORED)
    assert game.app.frame(STEP)


def test_a_press_moves_the_cards_on_the_very_next_frame(launch):
    game = dealt(launch, 1)
    table = pygame.Rect(0, 70, 640, 230)
    before = pygame.image.tobytes(game.picture().subsurface(table), "RGB")
    game.press("space")
    assert game.app.frame(1 / 144)
    assert pygame.image.tobytes(game.picture().subsurface(table), "RGB") != before
