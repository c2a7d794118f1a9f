"""The commands that work on every screen."""

from unittest.mock import Mock

import pygame
import pytest

from tests.labels import words_on
from tests.screens.games import QUICK_WIN, click, current_game, is_on_board, pixels
from war.screens.typing_panel import Accept, Press
from war.ui.commands import Command


@pytest.mark.parametrize("key", ["h", "f1", "o", "s", "b", "t", "g"])
def test_an_overlay_opens_freezes_the_board_and_closes_by_its_own_key(launch, key):
    game = launch(1)
    game.wait(0.5)
    frozen = game.table.frame()
    game.press(key, "e", "q", "a")
    game.wait(0.3)
    assert not is_on_board(game)
    game.press(key)
    assert (is_on_board(game), game.table.frame()) == (True, frozen)
    game.settle()
    assert game.round == 0


@pytest.mark.parametrize("way_in", ["", "escape", "e e", "e e r", "o", "t", "g", "s", "b"])
def test_n_and_f_work_from_anywhere(launch, way_in):
    game = launch(1)
    game.press(*way_in.split())
    game.press("f")
    assert game.is_full_screen
    game.press("n")
    assert (is_on_board(game), game.round) == (True, 0)
    assert current_game(game)["deal"] != 1


@pytest.mark.parametrize("key", ["f", "f11", "alt return"])
def test_escape_closes_an_overlay_then_leaves_full_screen_then_goes_to_the_title(launch, key):
    game = launch(1)
    game.press(key, "f1", "escape")
    assert (is_on_board(game), game.is_full_screen) == (True, True)
    game.press("escape")
    assert (is_on_board(game), game.is_full_screen) == (True, False)
    game.press("escape", "escape")
    assert (game.title, current_game(game)["deal"]) == ("War", 1)
    assert not game.has_quit


def test_quitting(launch):
    for leave in (
        lambda game: game.press("ctrl q"),
        lambda game: click(game, Command.MENU, "More", Command.QUIT),
        lambda game: game.send(pygame.QUIT),
    ):
        game = launch()
        game.press("q")
        assert not game.has_quit
        leave(game)
        assert game.has_quit


def test_speed_runs_from_a_half_to_eight_and_is_remembered(launch):
    game = launch(1)
    game.press(*"---")
    assert game.saved()["settings"]["speed"] == 0.5
    game.press(*"+=+++++")
    assert launch().saved()["settings"]["speed"] == 8


def test_flags_hold_for_one_run_and_are_not_saved(launch):
    game = launch(1, stake=1, muted=True)
    game.press("+", "n")
    assert current_game(game)["stake"] == 1
    settings = launch().saved()["settings"]
    assert [settings[name] for name in ("speed", "stake", "muted")] == [2, 3, False]


def test_m_mutes_and_is_remembered(launch, monkeypatch):
    game = launch(1)
    volumes = []
    monkeypatch.setattr(game.app.speaker, "set_volume", volumes.append)
    game.press("m", "m", "m")
    assert volumes == [0, 0.8, 0]
    assert launch().saved()["settings"]["muted"]


def test_a_typed_deal_number_is_played(launch):
    game = launch()
    game.press("d", "n")
    assert game.title == "War"
    game.type("# 29,7789")
    game.press("backspace", "return")
    assert current_game(game)["deal"] == QUICK_WIN


def test_a_deal_number_can_be_entered_with_the_mouse_alone(launch):
    game = launch()
    click(game, Command.MENU, "More", Command.CHOOSE_DEAL, Press("3"), Press("4"), Accept())
    assert current_game(game)["deal"] == 34


@pytest.mark.parametrize("key", ["c", "ctrl c"])
def test_a_deal_number_can_be_copied_and_pasted(launch, key):
    game = launch(1234567)
    pygame.scrap.put_text("")
    game.press(key)
    assert pygame.scrap.get_text() == "1234567"
    game.press("n", "ctrl v", "return")
    assert current_game(game)["deal"] == 1234567


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("", "no text"),
        ("0", "no such deal"),
        ("<b>\U0001f0cf</b>", "whole number"),
        ("9" * 10**6, "too long"),
    ],
    ids=["empty", "zero", "text", "huge"],
)
def test_a_bad_paste_names_the_cause_and_starts_nothing(launch, pasted, cause):
    game = launch()
    pygame.scrap.put_text(pasted)
    game.press("ctrl v")
    game.settle()
    assert cause in words_on(game)
    assert game.title == "War"


@pytest.mark.parametrize(
    "fault", [pygame.error("busy"), UnicodeDecodeError("utf-8", b"", 0, 1, "")]
)
def test_a_clipboard_that_cannot_be_read_is_no_crash(launch, monkeypatch, fault):
    monkeypatch.setattr(pygame.scrap, "get_text", Mock(side_effect=fault))
    game = launch()
    game.press("ctrl v")
    game.settle()
    assert "no text" in words_on(game)


def test_a_clipboard_that_cannot_be_written_says_so(launch, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "put_text", Mock(side_effect=pygame.error("busy")))
    game = launch(1)
    game.press("c")
    assert "busy" in game.notice


def test_the_player_is_told_of_a_damaged_save_even_if_other_news_interrupts(launch, tmp_path):
    (tmp_path / "save.json").write_text("{")
    game = launch(1)
    game.saved()
    game.wait(0.1)
    game.press("c")
    game.wait(3)
    assert "save.json is damaged" in game.notice


def test_a_notice_shows_above_an_overlay_and_then_goes(launch):
    game = launch(1)
    game.press("h")
    game.settle()
    plain = pixels(game)
    game.press("c")
    game.wait(1)
    assert pixels(game) != plain
    game.wait(2)
    assert pixels(game) == plain


def test_a_notice_that_is_told_again_does_not_blink(launch):
    game = launch(1)
    game.settle()
    game.press("c")
    game.wait(1)
    shown = pixels(game)
    game.press("c")
    assert pixels(game) == shown


def test_a_click_beside_the_menu_closes_it(launch):
    game = launch(1)
    game.press("b")
    game.click_at((5, 300))
    assert is_on_board(game)
