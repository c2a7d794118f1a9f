"""Setting the table."""

import re

import pygame
import pytest

from tests.screens.games import TWO_PEOPLE, click, default_label, pixels, rounds_played
from war.engine.rules import STANDARD, Pickup, Rules
from war.game.house_rules import HOUSE_RULES
from war.game.presets import PRESETS
from war.game.tables import CLASSIC
from war.screens.book import TurnTo
from war.screens.set_up.players_page import (
    AddSeat,
    EditName,
    NextColour,
    NextFace,
    RemoveSeat,
    SwitchKind,
    UsePreset,
)
from war.screens.set_up.set_up import SetUp
from war.screens.title.title import BackToClassic, Title
from war.screens.typing_panel import Accept, Press
from war.ui.commands import Command, Cycle


@pytest.fixture
def set_up(launch):
    game = launch()
    game.press("t")
    return game


def table(game):
    return game.session.settings.table


def offers(game, action):
    return any(item.action == action for item in game.buttons)


def test_there_are_two_to_four_seats_and_nobody_has_to_type(set_up):
    assert not offers(set_up, RemoveSeat(1))
    click(set_up, AddSeat(), AddSeat(), SwitchKind(1), SwitchKind(3))
    assert not offers(set_up, AddSeat())
    click(set_up, RemoveSeat(0), Command.PLAY)
    assert re.fullmatch(r"War - round 0, Red 1., CPU 1., Purple 1.", set_up.title)


def test_no_two_seats_share_a_colour_or_a_face(set_up):
    click(set_up, AddSeat(), NextFace(1))
    for _ in range(14):
        click(set_up, NextColour(0), NextFace(0), NextFace(2))
        faces = [player.face for player in table(set_up).players if player.face]
        assert len({player.colour for player in table(set_up).players}) == 3
        assert len(set(faces)) == len(faces)


@pytest.mark.parametrize("name", ["<&%{", "{0}%s\"'</b>", "Åsa Märta", "Миша"])
def test_a_name_stays_text_everywhere(launch, set_up, name):
    click(set_up, SwitchKind(1), EditName(0))
    set_up.type(name)
    set_up.press("return")
    assert isinstance(set_up.top, SetUp)
    game = launch(29778)
    assert game.title == f"War - round 0, {name} 26, Red 26"
    game.picture()
    game.press("e", "e")
    assert (game.title, game.top.report.verdict) == (f"War - {name} won", f"{name} wins!")
    game.picture()


@pytest.mark.parametrize(
    ("typed", "kept", "cause"),
    [("Zoë名", "Zoë", "U+540D"), ("Aλ", "A", "“λ”"), ("W" * 13, "W" * 12, "12 characters")],
)
def test_a_refused_character_is_named_and_costs_nothing_else(set_up, typed, kept, cause):
    click(set_up, EditName(0))
    set_up.type(typed)
    assert cause in set_up.top.problem
    set_up.press("return")
    assert table(set_up).players[0].name == kept


def test_letters_in_a_name_are_not_commands_and_escape_keeps_the_old_one(set_up):
    click(set_up, EditName(0))
    set_up.press("n", "t", "space", "m")
    set_up.type("Nt")
    set_up.press("escape")
    assert (type(set_up.top), table(set_up), set_up.session.games.current) == (SetUp, CLASSIC, None)


def test_a_name_can_be_entered_with_the_mouse_alone(set_up):
    click(set_up, EditName(0), Press("A"), Press("X"), Command.ERASE, Press("L"), Accept())
    assert table(set_up).players[0].name == "Al"


def test_text_that_is_being_composed_shows_and_is_not_kept(set_up):
    click(set_up, EditName(0))
    set_up.settle()
    before = pixels(set_up)
    set_up.send(pygame.TEXTEDITING, text="e", start=0, length=1)
    assert pixels(set_up) != before
    set_up.type("é")
    set_up.press("return")
    assert table(set_up).players[0].name == "é"


def test_the_focus_comes_back_to_the_name_that_was_edited(set_up):
    set_up.focus_on(EditName(1))
    set_up.press("return", "escape")
    assert set_up.app.controls.focus == EditName(1)


@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: preset.name())
def test_one_press_picks_a_ready_made_table(launch, preset):
    game = launch(stake=1, pickup=Pickup.SHUFFLED)
    game.press("t")
    click(game, UsePreset(preset))
    game.press("space")
    assert game.table.game.rules == preset.rules


def test_every_value_of_every_rule_can_be_chosen_and_is_remembered(launch, set_up):
    for rule in HOUSE_RULES.values():
        click(set_up, TurnTo(2 if rule.rare else 1))
        seen = set()
        for _ in rule.choices:
            click(set_up, Cycle(rule.name))
            seen.add(getattr(table(set_up).rules, rule.name))
        assert seen == set(rule.choices)
        click(set_up, Cycle(rule.name, -1))
    chosen = table(set_up)
    assert all(value != usual for value, usual in zip(chosen.rules, STANDARD, strict=True))
    assert table(launch()) == chosen


def test_a_change_applies_at_once_before_the_first_round_and_else_from_the_next_deal(launch):
    game = launch(1)
    game.press("t")
    click(game, AddSeat(), UsePreset(PRESETS[2]))
    game.press("escape")
    assert (game.table.game.seats, game.table.game.rules) == (3, Rules(jokers=True))
    assert game.table.playthrough.deal_number == 1
    game.skip_to_round(1)
    game.press("t")
    click(game, UsePreset(PRESETS[0]))
    game.press("escape")
    assert (game.table.game.rules, rounds_played(game)) == (Rules(jokers=True), 1)
    game.press("n")
    assert game.table.game.rules == STANDARD


def test_a_saved_game_that_has_not_begun_takes_this_runs_flags(launch):
    launch(1)
    game = launch(players=TWO_PEOPLE, jokers=True)
    game.press("space")
    assert (game.title, game.notice) == ("War - round 0, Blue 27, Red 27", "")


def test_the_screen_says_how_long_a_game_takes_and_warns_of_loops(launch):
    game = launch(limit=20)
    game.press("t")
    game.settle()
    assert ("minute" in game.top.status(), game.top.forecast.warning()) == (True, "")
    game = launch(deck=32, pickup=Pickup.PLAYER_FIRST)
    game.press("t")
    game.settle()
    assert game.top.forecast.warning() in game.top.status()
    assert game.top.forecast.warning()


def test_the_title_names_a_table_that_is_not_classic_and_offers_the_way_back(launch, set_up):
    click(set_up, SwitchKind(1), UsePreset(PRESETS[1]))
    game = launch()
    assert "Blue, Red" in game.top.status()
    click(game, BackToClassic())
    assert (game.top.status(), offers(game, BackToClassic())) == ("", False)
    assert table(launch()) == CLASSIC


def test_the_way_back_brings_up_no_old_news(launch):
    game = launch(1, limit=100)
    game.skip_to_round(1)
    game.press("n", "escape")
    click(game, BackToClassic())
    assert (game.notice, default_label(game)) == ("", "Continue")
    game.press("space")
    assert game.table.game.rules == STANDARD


def test_each_pad_joins_by_pressing_a_button_until_the_table_is_full(set_up):
    for pad in range(4):
        set_up.press_on_pad("A", pad=pad)
        assert "gamepad connected" in set_up.notice
    set_up.press_on_pad("A", pad=4)
    assert (table(set_up).people, "already" in set_up.notice) == ((0, 1, 2, 3), True)
    set_up.press("space")
    set_up.settle()
    set_up.press_on_pad("A", pad=0)
    set_up.settle()
    assert set_up.table.frame().awaited == (0, 2, 3)


def test_a_pad_that_only_looks_round_and_leaves_takes_no_seat(set_up):
    set_up.press_on_pad("Down", "Up", "B")
    assert (type(set_up.top), table(set_up)) == (Title, CLASSIC)


def open_by_pad(game):
    game.focus_on(Command.SET_TABLE)
    game.press_on_pad("A")


def test_whoever_came_by_pad_is_seated_already(launch):
    game = launch()
    open_by_pad(game)
    game.press_on_pad("A")
    assert game.title == "War - round 0, you 26, CPU 26"


@pytest.mark.parametrize("action", [SwitchKind(0), RemoveSeat(0)])
def test_a_pad_can_give_up_its_own_seat(launch, action):
    game = launch(players=("", None, None))
    open_by_pad(game)
    game.focus_on(action)
    game.press_on_pad("A", "X")
    assert game.table.playthrough.table.people == ()


def test_a_pad_whose_seat_went_back_to_the_computer_can_join_again(launch):
    game = launch(players=TWO_PEOPLE)
    game.press("t")
    game.press_on_pad("A")
    game.press("escape")
    click(game, BackToClassic())
    game.press("t")
    game.press_on_pad("A")
    assert table(game).people == (0, 1)


def test_the_way_back_to_classic_asks_before_it_clears_names(launch):
    game = launch(players=("Ann", "Bob"))
    click(game, BackToClassic(), Command.BACK)
    assert game.session.settings.table.players[0].name == "Ann"
    click(game, BackToClassic(), BackToClassic(is_sure=True))
    assert (game.session.settings.table, type(game.top)) == (CLASSIC, Title)


def test_a_name_of_two_words_can_be_clicked_in(launch):
    game = launch()
    click(game, Command.SET_TABLE, EditName(0), *map(Press, "JO AN"), Accept())
    assert game.session.settings.table.players[0].name == "Jo An"
