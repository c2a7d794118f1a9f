"""Text fields, by keyboard, mouse and pad."""

import sys
import unicodedata

import pygame
import pytest

from tests.labels import labels_on, words_on
from war.screens.set_up.name_entry import MoreKeys, NameEntry, ShowKeys
from war.screens.typing_panel import Accept, Press
from war.text import alphabets
from war.text.names import NAME_CHARACTERS, BadName
from war.ui.commands import Seek

MODIFIERS = {
    "shift": pygame.KMOD_LSHIFT,
    "ctrl": pygame.KMOD_LCTRL,
    "alt": pygame.KMOD_LALT,
    "cmd": pygame.KMOD_LGUI,
}
KEY_SETS = (
    alphabets.LATIN,
    alphabets.ACCENTS,
    alphabets.CYRILLIC,
    alphabets.GREEK,
    alphabets.SIGNS,
)


@pytest.fixture
def naming(launch):
    game = launch()
    game.names = []

    def accept(name):
        if name == "Bob":
            raise BadName("That name is taken.")
        game.names.append(name)

    game.stack.push(NameEntry(game.app.context, "", accept))
    game.settle()
    return game


def perform(game, script):
    """Its steps are keys, such as ctrl+left, and text in quotes."""
    for step in script.split(", "):
        if step.startswith("'"):
            game.type(step.strip("'"))
            continue
        *held, name = step.split("+")
        key = {
            "key": pygame.key.key_code(name),
            "scancode": getattr(pygame, f"KSCAN_{name.upper()}"),
            "mod": sum(MODIFIERS[modifier] for modifier in held),
        }
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            game.send(kind, unicode="", **key)


@pytest.mark.parametrize(
    ("platform", "script", "name"),
    [
        ("linux", "'Nguyễn', ' Əli'", "Nguyễn Əli"),
        ("linux", "'Mria', left, left, left, 'a'", "Maria"),
        ("linux", "'xAnn', home, delete, end, 'a'", "Anna"),
        ("linux", "'Ann Lee', ctrl+left, 'B ', ctrl+right, 's'", "Ann B Lees"),
        ("linux", "'Ann Lee', ctrl+backspace, home, right, ctrl+delete", "A"),
        ("linux", "'Ann Lee', ctrl+shift+left, shift+left, 'a'", "Anna"),
        ("linux", "'Ann', ctrl+a, 'Jo', shift+home, left, 'Di', ctrl+a, right, 'n'", "DiJon"),
        ("linux", "'Lee Ann', ctrl+shift+left, ctrl+x, home, ctrl+v, ' '", "Ann Lee"),
        ("linux", "'Jo', shift+home, ctrl+c, end, shift+insert", "JoJo"),
        ("linux", "'Ann', ctrl+a, backspace, ctrl+z, ctrl+z, ctrl+y", "Ann"),
        ("linux", "'Aẹ\u0301o', left, left, 'd', right, backspace", "Ado"),
        ("darwin", "'Ann Lee', alt+left, 'B ', cmd+left, 'J', cmd+right, alt+backspace", "JAnn B"),
    ],
    ids=ascii,
)
def test_a_name_is_edited_as_on_the_desktop(naming, monkeypatch, platform, script, name):
    with monkeypatch.context() as desktop:
        desktop.setattr(sys, "platform", platform)
        perform(naming, script)
    naming.press("return")
    assert naming.names == [name]


def test_a_deal_is_edited_in_the_same_way(launch):
    game = launch()
    perform(game, "d, '1778', home, delete, '29', return")
    assert game.session.games.current.deal_number == 29778


def test_the_mouse_places_the_caret_and_selects(naming):
    naming.type("Ann Lee")
    text = next(label.box for label in labels_on(naming) if label.text == "Ann Lee")
    y = text.centre_y
    naming.click_at((text.x + 1, y))
    naming.type("J")
    naming.wait(1)
    for _ in range(2):
        naming.click_at((text.right - 5, y))
    naming.type("Fox")
    assert "JAnn Fox" in words_on(naming)
    naming.wait(1)
    naming.mouse(pygame.MOUSEBUTTONDOWN, (text.x + 20, y))
    for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
        naming.mouse(kind, (naming.box_of(Seek()).right + 20, y))
    perform(naming, "'o', return")
    assert naming.names == ["Jo"]


def test_keys_repeat_in_a_field_and_a_held_enter_goes_no_further(naming):
    assert all(pygame.key.get_repeat())
    naming.type("Annabel")
    for _ in range(4):
        naming.key(pygame.KEYDOWN, "backspace")
    for _ in range(2):
        naming.key(pygame.KEYDOWN, "return")
    assert (naming.names, naming.title, pygame.key.get_repeat()) == (["Ann"], "War", (0, 0))


@pytest.mark.parametrize(
    ("typed", "cause", "kept"),
    [("Li李na", "U+674E", "Lina"), ("Bartholomewson", "up to 12", "Bartholomews")],
    ids=ascii,
)
def test_a_refusal_stays_until_it_is_dismissed(naming, typed, cause, kept):
    perform(naming, f"'{typed}', left, home")
    naming.wait(2)
    assert cause in words_on(naming)
    naming.press("return")
    assert (cause in words_on(naming), naming.names) == (False, [])
    naming.press("return")
    assert naming.names == [kept]


def test_a_name_that_is_turned_down_can_be_mended(naming):
    perform(naming, "'Bob', return")
    assert "is taken" in words_on(naming)
    perform(naming, "'by', return")
    assert naming.names == ["Bobby"]


def test_a_pad_types_accents_other_alphabets_and_capitals(naming):
    def press(*actions):
        for action in actions:
            naming.app.controls.focus = action
            naming.press_on_pad("A")

    press(Press("Ə"), Press("E"), ShowKeys(alphabets.ACCENTS), Press("\u0302"), Press("\u0303"))
    press(ShowKeys(alphabets.CYRILLIC), MoreKeys(), Press("Ђ"), Press("Љ"))
    naming.press_on_pad("LB", "X", "Y")
    press(ShowKeys(alphabets.GREEK), Press("Ω"), Accept())
    assert naming.names == ["ƏễΩљ"]


def test_the_keys_on_the_screen_spell_all_that_a_name_can_hold():
    keys = "".join(map(alphabets.keys_of, KEY_SETS))
    typed = {" ", *keys, *map(alphabets.in_lower_case, keys)}
    assert typed >= set(unicodedata.normalize("NFD", "".join(NAME_CHARACTERS)))
    assert typed <= NAME_CHARACTERS
