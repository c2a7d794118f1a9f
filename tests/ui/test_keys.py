import pygame
import pytest

from war.system import sdl
from war.ui.commands import ACTION_FOR_KEY, COMMAND_FOR_PAD_BUTTON, SEAT_KEYS, Command, TurnCard
from war.ui.input.keys import key_name, types_a_character

SHIFT, CTRL, ALT = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT
# What SDL reports under X11 for the same keys, in reading order.
LAYOUTS = {
    "US": "-=qwertyuiop[]asdfghjkl;'zxcvbnm,./\\",
    "Azerbaijani": "-=qüertyuiopöğasdfghjklıəzxcvbnmçş.\\",
    "Bulgarian": "-.,уеишщксдзц;ьяаожгтнвмчюйъэфхпрлбѝ",
    "Dvorak": "[]',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz<",
    "French": ")=azertyuiop^$qsdfghjklmùwxcvbn,;:!<",
    "German": "ß´qwertzuiopü+asdfghjklöäyxcvbnm,.-<",
    "Greek": "-=;ςερτυθιοπ[]ασδφγηξκλ´'ζχψωβνμ,./«",
    "Hebrew": "-=/'קראטוןםפ][שדגכעיחלךף,זסבהנמצתץ.<",
    "Latvian ergonomic": "-fūgjrmvnzēčžhšusildatec´ņbīkpoā,.ļģ",
    "Russian": "-=йцукенгшщзхъфывапролджэячсмитьбю./",
    "Turkish Q": "*-qwertyuıopğüasdfghjklşizxcvbnmöç.<",
    "Turkmen": "-=äwertyuiopňöasdfghjkl;'züçýbnm,./<",
}
SIGNS = "MINUS EQUALS LEFTBRACKET RIGHTBRACKET SEMICOLON APOSTROPHE COMMA PERIOD SLASH"
SPELLED = dict(zip("-=[];',./\\", [*SIGNS.split(), "NONUSBACKSLASH"], strict=True))
PLACES = {key: getattr(pygame, f"KSCAN_{SPELLED.get(key, key.upper())}") for key in LAYOUTS["US"]}


def key_down(key, scancode, mod=0, typed=""):
    return pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod, unicode=typed)


@pytest.fixture
def meaning(monkeypatch):
    def of(layout, us_key, mod=0):
        keys = dict(zip(PLACES.values(), map(ord, LAYOUTS[layout]), strict=True))
        monkeypatch.setattr(sdl, "keyboard_layout", lambda: keys)
        key = keys[PLACES[us_key]]
        return ACTION_FOR_KEY.get(key_name(key_down(key, PLACES[us_key], mod, chr(key))))

    return of


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_has_a_key_for_every_letter_and_for_the_speed(meaning, layout):
    letters = {action for key, action in ACTION_FOR_KEY.items() if len(key) == 1 and key.isupper()}
    assert {meaning(layout, key) for key in PLACES} >= letters | {Command.SLOWER, Command.FASTER}


@pytest.mark.parametrize(
    ("layout", "us_key", "mod", "expected"),
    [
        ("US", "n", pygame.KMOD_CAPS | pygame.KMOD_NUM, Command.NEW_GAME),
        ("US", "n", CTRL, None),
        ("US", "e", ALT, None),
        ("US", "q", pygame.KMOD_LGUI, Command.QUIT),
        ("Hebrew", "q", 0, TurnCard(0)),
        ("Hebrew", "w", 0, Command.SAY_SCORE),
        ("Bulgarian", "q", 0, TurnCard(0)),
        ("Bulgarian", ",", 0, Command.STEP_BACK),
        ("Bulgarian", "=", 0, Command.FASTER),
        ("Turkmen", "v", 0, TurnCard(2)),
        ("Turkmen", "x", 0, Command.TACTICS),
        ("Turkish Q", "=", 0, Command.SLOWER),
        ("Turkish Q", "-", 0, Command.FASTER),
        ("Russian", "l", 0, TurnCard(1)),
        ("Russian", ".", 0, Command.STEP_FORWARD),
        ("Greek", "q", CTRL, Command.QUIT),
        ("French", "q", 0, Command.AUTOPLAY),
        ("French", ";", 0, Command.MUTE),
        ("French", "m", 0, Command.STEP_BACK),
        ("French", ",", SHIFT, Command.STEP_FORWARD),
        ("French", "-", 0, Command.SLOWER),
        ("German", "\\", 0, Command.STEP_BACK),
        ("German", "\\", SHIFT, Command.STEP_FORWARD),
        ("German", "]", 0, Command.FASTER),
        ("German", "q", CTRL | pygame.KMOD_RALT, None),
        ("Dvorak", "d", 0, Command.PLAY_TO_END),
        ("Dvorak", "-", 0, Command.PREVIOUS_WAR),
    ],
)
def test_a_key_goes_by_its_mark_or_else_by_its_us_place(meaning, layout, us_key, mod, expected):
    assert meaning(layout, us_key, mod) == expected


@pytest.mark.parametrize(
    ("name", "mod", "expected"),
    [
        ("RETURN", ALT, Command.FULL_SCREEN),
        ("KP_7", 0, Command.FIRST_ROUND),
        ("KP_1", 0, Command.LAST_ROUND),
        ("KP_1", pygame.KMOD_NUM, None),
        ("KP_PLUS", 0, Command.FASTER),
        ("KP_ENTER", 0, Command.SELECT),
    ],
)
def test_keys_that_are_the_same_on_every_layout(name, mod, expected):
    event = key_down(getattr(pygame, f"K_{name}"), getattr(pygame, f"KSCAN_{name}"), mod)
    assert ACTION_FOR_KEY.get(key_name(event)) == expected


@pytest.mark.parametrize("typed", ["", "4"])
def test_in_a_field_a_keypad_key_that_types_is_not_also_an_arrow(typed):
    assert types_a_character(key_down(pygame.K_KP_4, pygame.KSCAN_KP_4, 0, typed)) == bool(typed)


def test_no_key_or_button_has_two_meanings():
    assert len(ACTION_FOR_KEY) == sum(len(command.keys) for command in Command) + len(SEAT_KEYS)
    assert len(COMMAND_FOR_PAD_BUTTON) == sum(bool(command.pad) for command in Command)
