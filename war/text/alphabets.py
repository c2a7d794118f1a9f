"""The keys of the keyboard on the screen. Between them they spell any name."""

import unicodedata
from functools import cache
from string import ascii_uppercase, digits

from war.text.language import Phrase
from war.text.names import NAME_CHARACTERS

# Translators: the capitals of your alphabet, with the accented ones that names need. At most 40.
_OWN_ALPHABET = Phrase("ABCDEFGHIJKLMNOPQRSTUVWXYZ")

LATIN, ACCENTS, CYRILLIC, GREEK, SIGNS = "LATIN", "COMBINING", "CYRILLIC", "GREEK", "SIGNS"
# The keys that are most wanted come first, and all the others after them.
_FIRST = {
    LATIN: ascii_uppercase + "-’ÆØŒẞŁĐÐÞƏİıŊ",
    ACCENTS: "\u0301\u0300\u0302\u0308\u0303\u030c\u0327\u0328\u030a\u0306"
    "\u0304\u0307\u030b\u0326\u0323\u0309\u031b",
    CYRILLIC: "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯҐЄІЇЎ-’ЂЈЉЊЋЏЅЃЌӘҒҚҢӨҰҮҺ",
    GREEK: "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣςΤΥΦΧΨΩΆΈΉΊΌΎΏΪΫ-",
    SIGNS: digits + "-’.,!?&_",
}


def own_set() -> str:
    """The set of keys that the language in force is written in."""
    return _set_of(_OWN_ALPHABET()[0])


def keys_of(key_set: str) -> str:
    own = _OWN_ALPHABET() if key_set == own_set() else ""
    return "".join(dict.fromkeys(own + _FIRST[key_set] + _all_keys()[key_set]))


def in_lower_case(key: str) -> str:
    """Turkish İ has no small letter of its own."""
    return key.lower() if len(key.lower()) == 1 else key


@cache
def _all_keys() -> dict[str, str]:
    """A small letter is on its capital's key, and an accented one is a letter and an accent."""
    bare = {key for key in NAME_CHARACTERS - {" "} if unicodedata.is_normalized("NFD", key)}
    small = {in_lower_case(key) for key in bare if in_lower_case(key) != key}
    keys = dict.fromkeys(_FIRST, "")
    for key in sorted(bare - small):
        keys[_set_of(key)] += key
    return keys


def _set_of(key: str) -> str:
    script = unicodedata.name(key).split()[0]
    return script if script in _FIRST else SIGNS
