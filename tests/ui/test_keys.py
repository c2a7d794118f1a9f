import pygame
import pytest

from war.ui.commands import ACTION_FOR_KEY, COMMAND_FOR_PAD_BUTTON, SEAT_KEYS, Command, TurnCard
from war.ui.input.keys import key_name, types_a_character

SHIFT, CTRL, ALT = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT
LEFT_OF_Z = pygame.KSCAN_NONUSBACKSLASH


def key_down(key, scancode, mod=0, typed=None):
    """`key` is the character on the key, or its code."""
    if isinstance(key, str):
        key, typed = ord(key), key if typed is None else typed
    return pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod, unicode=typed or "")


LAYOUTS = {
    "caps lock": (("n", pygame.KSCAN_N, pygame.KMOD_CAPS, "N"), Command.NEW_GAME),
    "num lock": (("n", pygame.KSCAN_N, pygame.KMOD_NUM), Command.NEW_GAME),
    "russian": (("т", pygame.KSCAN_N), Command.NEW_GAME),
    "russian seat": (("д", pygame.KSCAN_L), TurnCard(1)),
    "russian full stop": (("ю", pygame.KSCAN_PERIOD), Command.STEP_FORWARD),
    "greek": (("π", pygame.KSCAN_P), Command.PLAY),
    "greek ctrl q": ((";", pygame.KSCAN_Q, CTRL), Command.QUIT),
    "azerty a": (("a", pygame.KSCAN_Q), Command.AUTOPLAY),
    "azerty m": (("m", pygame.KSCAN_SEMICOLON), Command.MUTE),
    "azerty comma is not m": ((",", pygame.KSCAN_M), Command.STEP_BACK),
    "azerty full stop": ((";", pygame.KSCAN_COMMA, SHIFT), Command.STEP_FORWARD),
    "azerty, right of 0": ((")", pygame.KSCAN_MINUS), Command.SLOWER),
    "german and french <": (("<", LEFT_OF_Z), Command.STEP_BACK),
    "german and french >": (("<", LEFT_OF_Z, SHIFT), Command.STEP_FORWARD),
    "german plus": (("+", pygame.KSCAN_RIGHTBRACKET), Command.FASTER),
    "german @ is not ctrl q": (("q", pygame.KSCAN_Q, CTRL | pygame.KMOD_RALT), None),
    "dvorak": (("e", pygame.KSCAN_D), Command.PLAY_TO_END),
    "dvorak, right of 0": (("[", pygame.KSCAN_MINUS), Command.PREVIOUS_WAR),
    "ctrl n is not n": (("n", pygame.KSCAN_N, CTRL), None),
    "alt e is not e": (("e", pygame.KSCAN_E, ALT), None),
    "cmd q": (("q", pygame.KSCAN_Q, pygame.KMOD_LGUI), Command.QUIT),
    "alt enter": (("\r", pygame.KSCAN_RETURN, ALT), Command.FULL_SCREEN),
    "keypad home": ((pygame.K_KP_7, pygame.KSCAN_KP_7), Command.FIRST_ROUND),
    "keypad end": ((pygame.K_KP_1, pygame.KSCAN_KP_1), Command.LAST_ROUND),
    "keypad 1": ((pygame.K_KP_1, pygame.KSCAN_KP_1, pygame.KMOD_NUM, "1"), None),
    "keypad plus": ((pygame.K_KP_PLUS, pygame.KSCAN_KP_PLUS), Command.FASTER),
    "keypad enter": ((pygame.K_KP_ENTER, pygame.KSCAN_KP_ENTER), Command.SELECT),
}


@pytest.mark.parametrize(("key", "expected"), LAYOUTS.values(), ids=LAYOUTS)
def test_keys_under_other_layouts_and_modifiers(key, expected):
    assert ACTION_FOR_KEY.get(key_name(key_down(*key))) == expected


@pytest.mark.parametrize("typed", ["", "4"])
def test_in_a_field_a_keypad_key_that_types_is_not_also_an_arrow(typed):
    assert types_a_character(key_down(pygame.K_KP_4, pygame.KSCAN_KP_4, 0, typed)) == bool(typed)


def test_no_key_or_button_has_two_meanings():
    assert len(ACTION_FOR_KEY) == sum(len(command.keys) for command in Command) + len(SEAT_KEYS)
    assert len(COMMAND_FOR_PAD_BUTTON) == sum(bool(command.pad) for command in Command)
