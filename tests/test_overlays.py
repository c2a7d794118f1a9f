from unittest.mock import Mock

import pygame
import pytest

from war.engine.rules import STANDARD, Pickup, Rules, Short
from war.play.commands import Choose, Command, Type
from war.save.settings import CHOICES, Settings
from war.scenes.overlays.deal_entry import DealEntry
from war.scenes.overlays.help import Help
from war.scenes.overlays.options import Options
from war.scenes.overlays.statistics import Statistics
from war.widgets.buttons import Style


@pytest.mark.parametrize(
    ("key", "kind"), [("h", Help), ("f1", Help), ("o", Options), ("s", Statistics)]
)
def test_an_overlay_opens_freezes_the_board_and_closes_by_its_own_key(launch, key, kind):
    game = launch(1)
    game.wait(0.5)
    frozen = game.table.frame()
    game.press(key, "space", "e")
    game.wait(1)
    assert isinstance(game.director.top, kind)
    assert (game.table.frame(), game.session.current.cursor) == (frozen, 0)
    game.press(key)
    assert not game.director.overlays


def test_every_option_can_be_clicked_and_is_remembered(launch):
    game = launch()
    game.click(Command.OPTIONS)
    for setting in CHOICES.keys() - {"muted"}:
        for value in CHOICES[setting]:
            game.click(Choose(setting, value))
            assert getattr(game.session.settings, setting) == value
    expected = Settings(8, 100, False, True, True, 1, Pickup.SHUFFLED, Short.FORFEIT)
    assert launch().session.settings == expected


def test_rules_apply_from_the_next_deal(launch):
    game = launch(1)
    game.press("o")
    game.click(Choose("stake", 1))
    game.press("escape")
    assert game.table.game.rules == STANDARD
    game.press("n")
    assert game.table.game.rules == Rules(stake=1)


def test_flags_hold_for_one_run_and_are_not_saved(launch):
    game = launch(1, stake=1, muted=True)
    game.press("+", "n")
    assert game.table.game.rules == Rules(stake=1)
    assert launch().session.settings == Settings(speed=2)


def test_m_mutes_and_is_remembered(launch, monkeypatch):
    game = launch(1)
    volumes = []
    monkeypatch.setattr(game.app.speaker, "set_volume", volumes.append)
    game.press("m", "m", "m")
    assert volumes == [0, 0.8, 0]
    assert launch().session.settings.muted


def test_the_four_colour_deck_changes_the_cards_on_the_table(launch):
    def green_pixels(game):
        game.skip_to_round(1)
        return pygame.mask.from_threshold(game.picture(), (20, 115, 60), (25, 25, 25)).count()

    assert (
        green_pixels(launch("9C 2D / 8C 2H"))
        < 50
        < green_pixels(launch("9C 2D / 8C 2H", four_colour=True))
    )


def test_reset_asks_first_and_enter_keeps_the_statistics(launch):
    game = launch(29778)
    game.press("e", "e", "+", "s")
    game.click(Command.ASK_TO_RESET)
    game.press("return")
    assert (type(game.director.top), game.session.stats.played) == (Statistics, 1)
    game.click(Command.ASK_TO_RESET)
    game.click(Command.RESET)
    assert game.session.stats.played == 0
    game = launch()
    assert (game.session.stats.played, game.session.settings.speed) == (0, 2)


def test_a_typed_deal_number_is_played(launch):
    game = launch()
    game.press("d", "n")
    assert isinstance(game.director.top, DealEntry)
    game.type("# 29,7789")
    game.press("backspace", "return")
    assert (game.session.current.deal_number, game.director.overlays) == (29778, [])


def test_a_deal_number_can_be_entered_with_the_mouse_alone(launch):
    game = launch()
    for action in (Command.CHOOSE_DEAL, Type("3"), Type("4"), Command.PLAY_TYPED_DEAL):
        game.click(action)
    assert game.session.current.deal_number == 34


def test_a_deal_number_can_be_copied_and_pasted(launch):
    game = launch(1234567)
    game.click(Command.COPY_DEAL)
    assert game.app.display.paste() == "1234567"
    game.press("n", "ctrl v", "return")
    assert game.session.current.deal_number == 1234567


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("", "no text"),
        ("0", "out of range"),
        ("<b>\U0001f0cf</b>", "whole number"),
        ("9" * 10**6, "too long"),
    ],
    ids=["empty", "zero", "text", "huge"],
)
def test_a_bad_paste_names_the_cause_and_starts_nothing(launch, pasted, cause):
    game = launch()
    game.app.display.copy(pasted)
    game.press("ctrl v")
    game.picture()
    assert cause in game.director.top.problem
    assert game.session.current is None


def test_the_player_is_told_of_a_damaged_save_even_if_other_news_interrupts(launch, tmp_path):
    (tmp_path / "save.json").write_text("{")
    game = launch(1)
    game.wait(0.1)
    game.press("c")
    game.wait(3)
    assert "save.json is damaged" in game.director.stage.notices.current.text


@pytest.mark.parametrize(
    "fault", [pygame.error("busy"), UnicodeDecodeError("utf-8", b"", 0, 1, "")]
)
def test_a_clipboard_that_cannot_be_read_is_no_crash(launch, monkeypatch, fault):
    monkeypatch.setattr(pygame.scrap, "get_text", Mock(side_effect=fault))
    game = launch()
    game.press("ctrl v")
    assert "no text" in game.director.top.problem


def test_a_clipboard_that_cannot_be_written_says_so(launch, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "put_text", Mock(side_effect=pygame.error("busy")))
    game = launch(1)
    game.press("c")
    assert "busy" in game.director.stage.notices.current.text


def test_a_notice_shows_above_an_overlay_and_then_goes(launch):
    game = launch(1)
    game.press("h")
    game.settle()
    plain = pygame.image.tobytes(game.picture(), "RGB")
    game.press("c")
    game.wait(1)
    assert pygame.image.tobytes(game.picture(), "RGB") != plain
    game.wait(2)
    assert pygame.image.tobytes(game.picture(), "RGB") == plain


def test_reduced_motion_stills_a_war_that_has_already_begun(launch, monkeypatch):
    monkeypatch.setattr("war.table.particles.draw_sparks", sparks := Mock())
    game = launch(34)
    game.settle()
    game.press("space")
    game.wait(0.5)
    game.app.draw()
    assert sparks.call_count == 1
    game.press("o")
    game.click(Choose("reduced_motion", True))
    game.app.draw()
    assert sparks.call_count == 1


def test_an_edited_volume_lights_the_nearest_choice(launch):
    game = launch(volume=55)
    game.press("o")
    lit = [item.action for item in game.app.router.buttons if item.style is Style.ON]
    assert Choose("volume", 60) in lit
