"""What keys and the states of switches are called."""

from war.text.language import Phrase

_KEY_CAPS = {
    # Translators: these are printed on small key caps. Keep them as short as a keyboard does.
    "Space": Phrase("Space", "key"),
    "Enter": Phrase("Enter", "key"),
    "Home": Phrase("Home", "key"),
    "End": Phrase("End", "key"),
    "PgUp": Phrase("PgUp", "key"),
    "PgDn": Phrase("PgDn", "key"),
    "Backspace": Phrase("Backspace", "key"),
    "Esc": Phrase("Esc", "key"),
    "Ctrl": Phrase("Ctrl", "key"),
}
CROSS, CIRCLE, SQUARE, TRIANGLE = "×○□∆"
PAD_SYMBOLS = {
    # Translators: spoken, for the four buttons of a PlayStation pad.
    CROSS: Phrase("Cross", "pad button"),
    CIRCLE: Phrase("Circle", "pad button"),
    SQUARE: Phrase("Square", "pad button"),
    TRIANGLE: Phrase("Triangle", "pad button"),
}
ON, OFF = Phrase("On"), Phrase("Off")
# Translators: a setting or a switch, and its value, such as "Speed: 2×".
LABELLED = Phrase("{label}: {value}")
# Translators: spoken for a button, such as "New game, key N".
WITH_KEY = Phrase("{label}, key {key}")
# Translators: spoken for the page that is open, or the choice in force.
CHOSEN = Phrase("{label}, chosen")


def key_cap(key: str) -> str:
    modifier, plus, rest = key.partition("+")
    return _KEY_CAPS[modifier]() + plus + rest if modifier in _KEY_CAPS else key


def on_or_off(is_on: bool) -> str:
    return ON() if is_on else OFF()
