"""Names a key as the table of commands spells it, on any keyboard layout."""

import pygame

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
# What the keys say on a US keyboard, for layouts whose own letters are not Latin.
_US_KEYS = {pygame.KSCAN_A + index: chr(ord("A") + index) for index in range(26)} | {
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
}
# With text input off, SDL reports AZERTY's minus and the Swiss plus as the digits they share a
# key with. So the two keys to the right of 0 serve too, unless they have another use.
_SPEED_KEYS = {pygame.KSCAN_MINUS: "-", pygame.KSCAN_EQUALS: "+"}
# Nor does it apply Shift, which most of Europe needs for ">", and France for a full stop.
_SHIFTED = {"<": ">", ";": "."}
_BEYOND_LATIN = range(0x370, 0x110000)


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
    # Greek has a semicolon where Q would be.
    is_greek_q = event.key == pygame.K_SEMICOLON and event.scancode == pygame.KSCAN_Q
    if event.key in _NAMED_KEYS:
        return _NAMED_KEYS[event.key]
    if event.key in _KEYPAD_WITHOUT_NUM_LOCK:
        return "" if event.mod & pygame.KMOD_NUM else _KEYPAD_WITHOUT_NUM_LOCK[event.key]
    if event.key in _BEYOND_LATIN or is_greek_q:
        return _US_KEYS.get(event.scancode, "")
    if pygame.K_a <= event.key <= pygame.K_z:
        return chr(event.key).upper()
    if (
        event.mod & pygame.KMOD_SHIFT
        and event.unicode in _SHIFTED
        and event.key == ord(event.unicode)
    ):
        return _SHIFTED[event.unicode]
    if event.unicode in ACTION_FOR_KEY:
        return str(event.unicode)
    return _SPEED_KEYS.get(event.scancode, "")
