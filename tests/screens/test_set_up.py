"""Setting the table."""

import re

import pygame
import pytest

from tests.screens.games import TWO_PEOPLE, click, pixels, rounds_played
from tests.screens.reading import read
from tests.sweeps import sampled
from war.engine.rules import STANDARD, Pickup, Rules
from war.game.house_rules import HOUSE_RULES
from war.game.presets import PRESETS, TACTICS
from war.game.tables import CLASSIC
from war.screens.book import TurnTo
from war.screens.set_up.players_page import (
    AddSeat,
    EditName,
    NextColour,
    NextFace,
    RemoveSeat,
    SwitchKind,
)
from war.screens.set_up.presets_row import NextSkill, UsePreset
from war.screens.set_up.set_up import SetUp
from war.screens.title.title import BackToClassic, Title
from war.screens.typing_panel import Accept, Press
from war.ui.commands import Command, Cycle
from war.ui.input.editing import Erase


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


@pytest.mark.slow
def test_no_two_seats_share_a_colour_or_a_face(set_up):
    click(set_up, AddSeat(), NextFace(1))
    for _ in range(14):
        click(set_up, NextColour(0), NextFace(0), NextFace(2))
        faces = [player.face for player in table(set_up).players if player.face]
        assert len({player.colour for player in table(set_up).players}) == 3
        assert len(set(faces)) == len(faces)


@pytest.mark.parametrize("name", sampled(["<&%{", "{0}%s\"'</b>", "Åsa Märta", "Миша"], 1))
def test_a_name_stays_text_everywhere(launch, set_up, name):
    click(set_up, SwitchKind(1), EditName(0))
    set_up.type(name)
    set_up.press("return")
    assert isinstance(set_up.top, SetUp)
    game = launch(29778)
    assert game.title == f"War - round 0, {name} 26, Red 26"
    game.picture()
    game.press("e", "e")
    game.wait(3)
    assert (game.title, f"{name} wins!" in read(game)) == (f"War - {name} won", True)


@pytest.mark.parametrize(
    ("typed", "kept", "cause"),
    [("Zoë名", "Zoë", "U+540D"), ("W" * 13, "W" * 12, "12 characters")],
)
def test_a_refused_character_is_named_and_costs_nothing_else(set_up, typed, kept, cause):
    click(set_up, EditName(0))
    set_up.type(typed)
    assert cause in set_up.top.refusal
    set_up.press("return", "return")
    assert table(set_up).players[0].name == kept


def test_letters_in_a_name_are_not_commands_and_escape_keeps_the_old_one(set_up):
    click(set_up, EditName(0))
    set_up.press("n", "t", "space", "m")
    set_up.type("Nt")
    set_up.press("escape")
    assert (type(set_up.top), table(set_up), set_up.session.games.current) == (SetUp, CLASSIC, None)


def test_a_name_can_be_entered_with_the_mouse_alone(set_up):
    click(set_up, EditName(0), "A", "x", Erase(-1), "l", Accept())
    assert table(set_up).players[0].name == "Al"


@pytest.mark.slow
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


@pytest.mark.slow
def test_every_value_of_every_rule_can_be_chosen_and_is_remembered(launch, set_up):
    for rule in HOUSE_RULES.values():
        click(set_up, TurnTo(2 if rule.rare else 1))
        seen = set()
        # The table has two seats to give a head start to.
        offered = range(3) if rule.name == "head_start" else rule.offered
        for _ in offered:
            click(set_up, Cycle(rule.name))
            seen.add(getattr(table(set_up).rules, rule.name))
        assert seen == set(offered)
        click(set_up, Cycle(rule.name, -1))
    chosen = table(set_up)
    assert all(getattr(chosen.rules, name) != rule.standard for name, rule in HOUSE_RULES.items())
    assert table(launch()) == chosen


def test_a_change_applies_at_once_before_the_first_round_and_else_from_the_next_deal(launch):
    game = launch(1)
    game.press("t")
    click(game, AddSeat(), UsePreset(PRESETS[3]))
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


def test_the_skill_takes_up_tactics_and_is_what_the_computer_plays_at(set_up):
    click(set_up, NextSkill(), Command.PLAY)
    dealt = set_up.session.games.current.table
    assert (dealt.rules, dealt.skill) == (TACTICS, "sharp")


def test_a_hand_needs_two_seats_and_the_screen_says_what_gave_way(set_up):
    click(set_up, AddSeat(), UsePreset(PRESETS[1]))
    assert (table(set_up).seats, "two seats" in set_up.notice) == (2, True)
    click(set_up, AddSeat())
    assert (table(set_up).rules.hand, "top card" in set_up.notice) == (0, True)


def test_the_head_start_goes_by_name_and_stays_with_its_player(launch):
    game = launch(players=("Ann", None, "Bob"))
    game.press("t")
    click(game, TurnTo(1), Cycle("head_start", -1))
    assert "Bob is dealt all four Aces." in read(game)
    click(game, TurnTo(0), RemoveSeat(1), TurnTo(1))
    assert "Bob is dealt all four Aces." in read(game)


def test_two_people_cannot_have_one_name_in_any_letter_case(launch):
    game = launch(players=("Bob", ""))
    game.press("t")
    click(game, EditName(1))
    game.type("bOB")
    game.press("return")
    assert "Bob is already at this table" in read(game)
    game.press("escape")
    assert [player.name for player in table(game).players] == ["Bob", ""]


def test_company_is_picked_from_the_profiles_or_sits_as_a_guest(launch):
    game = launch(profile="Ann")
    game.session.profiles.add("Bob")
    game.press("t")
    click(game, SwitchKind(1), "Ann")
    assert "Ann is already at this table" in game.notice
    click(game, "Bob", AddSeat(), SwitchKind(2), "Guest")
    game.type("Cy")
    game.press("return")
    assert [player.name for player in table(game).players] == ["Ann", "Bob", "Cy"]
    click(game, RemoveSeat(2), SwitchKind(1))
    assert table(game) == CLASSIC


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


def test_a_name_of_two_words_can_be_clicked_in(launch):
    game = launch()
    click(game, Command.SET_TABLE, EditName(0), *map(Press, "JO AN"), Accept())
    assert game.session.settings.table.players[0].name == "Jo An"
