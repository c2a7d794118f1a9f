"""Names a key as the table of commands spells it, on any keyboard layout."""

import sys
from functools import lru_cache
from string import ascii_uppercase

import pygame

from war.system import sdl
from war.ui.commands import ACTION_FOR_KEY

_NAMED_KEYS = {
    pygame.K_SPACE: "Space",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_INSERT: "Insert",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_F1: "F1",
    pygame.K_F10: "F10",
    pygame.K_F11: "F11",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
}
_KEYPAD_WITHOUT_NUM_LOCK = {
    pygame.K_KP_0: "Insert",
    pygame.K_KP_1: "End",
    pygame.K_KP_2: "Down",
    pygame.K_KP_3: "PgDn",
    pygame.K_KP_4: "Left",
    pygame.K_KP_6: "Right",
    pygame.K_KP_7: "Home",
    pygame.K_KP_8: "Up",
    pygame.K_KP_9: "PgUp",
    pygame.K_KP_PERIOD: "Delete",
}
_US_KEYS = {pygame.KSCAN_A + index: letter for index, letter in enumerate(ascii_uppercase)} | {
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "+",
}
# These commands have other keys too, so they never take a key that has another use.
_SPARE_US_KEYS = {
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
}
# The two keys to the right of 0 set the speed on any layout, unless they have another use.
_SPEED_KEYS = (pygame.KSCAN_MINUS, pygame.KSCAN_EQUALS)
_US_PLACES = {name: place for place, name in _US_KEYS.items()}
_ALSO_CALLED = {"=": "+", "_": "-", "−": "-"}
# With text input off SDL does not apply Shift, which most of Europe needs for ">", and France
# for a full stop.
_SHIFTED = {"<": ">", ";": "."}


def key_name(event: pygame.Event) -> str:
    """Such as "N", "Shift+Tab" or "Ctrl+Q"."""
    name = _bare_name(event)
    # Alt comes first: on Windows, Ctrl with Alt types a character, such as the German @ on Q.
    if event.mod & pygame.KMOD_ALT:
        return f"Alt+{name}"
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return f"Ctrl+{name}"
    if event.mod & pygame.KMOD_SHIFT and f"Shift+{name}" in ACTION_FOR_KEY:
        return f"Shift+{name}"
    return name


def types_a_character(event: pygame.Event) -> bool:
    """Whether, in a text field, this key is text and no command."""
    name = key_name(event)
    # A Mac has no Num Lock, and its keypad always types.
    types_a_digit = event.key in _KEYPAD_WITHOUT_NUM_LOCK and event.unicode.isprintable()
    return len(name) == 1 or name == "Space" or bool(types_a_digit and event.unicode)


def _bare_name(event: pygame.Event) -> str:
    if event.key in _NAMED_KEYS:
        return _NAMED_KEYS[event.key]
    if event.key in _KEYPAD_WITHOUT_NUM_LOCK:
        return "" if event.mod & pygame.KMOD_NUM else _KEYPAD_WITHOUT_NUM_LOCK[event.key]
    if event.mod & pygame.KMOD_SHIFT:
        if event.unicode in _SHIFTED and event.key == ord(event.unicode):
            return _SHIFTED[event.unicode]
        if event.unicode in ACTION_FOR_KEY and event.unicode not in ascii_uppercase:
            return str(event.unicode)
    if (name := _own_name(event.key)) in _US_PLACES:
        return name  # It keeps its own command, so the layout need not be asked for.
    layout = sdl.keyboard_layout() | {event.scancode: event.key}
    return _names_on(tuple(layout.items())).get(event.scancode, "")


@lru_cache(maxsize=2)
def _names_on(layout: tuple[tuple[int, int], ...]) -> dict[int, str]:
    """By scancode. Where no key gives a command's character, the key in its US place does."""
    names = {place: name for place, key in layout if (name := _own_name(key))}
    for name, place in _US_PLACES.items():
        if name not in names.values():
            # A key that is marked with a command keeps it, and lends its own US place instead.
            for _ in _US_PLACES:
                place = _US_PLACES.get(names.get(place, ""), place)
            names[place] = name
    return _SPARE_US_KEYS | {place: _US_KEYS[place] for place in _SPEED_KEYS} | names


def _own_name(key: int) -> str:
    name = chr(key).upper() if key <= sys.maxunicode else ""
    name = _ALSO_CALLED.get(name, name)
    return name if len(name) == 1 and (name in _US_PLACES or name in ACTION_FOR_KEY) else ""
