"""Which names a player may have: any in Latin, Greek or Cyrillic letters, with any accents."""

import re
import unicodedata
from functools import lru_cache

from war.text.language import Phrase, Plural

LONGEST_NAME = 12
# A letter and its accents. No language needs more.
_MOST_PARTS = 4


def _spans(*spans: str) -> set[str]:
    return {chr(code) for span in spans for code in range(ord(span[0]), ord(span[1]) + 1)}


# Unicode's blocks for the three alphabets and their accents, as far as the running font has them.
_BLOCKS = (
    *("\u00c0\u052f", "\u1d00\u1dbf", "\u1e00\u1ffc", "\u2c60\u2c7f"),
    *("\ua640\ua66d", "\ua680\ua69d", "\ua722\ua7ae", "\ua7b0\ua7b7", "\uab30\uab65"),
)
NAME_CHARACTERS = frozenset(
    _spans(" ~")
    | {part for part in _spans(*_BLOCKS) if part.isalpha() or unicodedata.combining(part)}
    | set("‘’‚“”„«»‹›–—−¡¿·…ºª½×")
)
# The running font has these too, so a message can quote them.
QUOTABLE_CHARACTERS = frozenset(_spans("¢¬", "®ž") | set("†‡•‰€™"))

# Keyboards type these, and each stands for a character that a name can have.
_TWINS = str.maketrans(
    {
        "\N{MODIFIER LETTER APOSTROPHE}": "’",
        "\N{MODIFIER LETTER TURNED COMMA}": "‘",
        "\N{ACUTE ACCENT}": "’",
        "\N{HYPHEN}": "-",
        "\N{NON-BREAKING HYPHEN}": "-",
    }
)
_CONTROL_CATEGORIES = ("Cc", "Cf")
_BLANK_MARKS = _spans("\N{VARIATION SELECTOR-1}\N{VARIATION SELECTOR-16}") | {
    "\N{COMBINING GRAPHEME JOINER}",
    "\N{HANGUL FILLER}",
}

_TOO_LONG = Plural(
    "A name can have up to {count} character.", "A name can have up to {count} characters."
)
_CANNOT_SHOW = Phrase("A name cannot have “{character}”. Use Latin, Greek or Cyrillic letters.")
# Translators: {code} is like U+4E00, and {description} is Unicode's English name for it.
_CANNOT_SHOW_NAMED = Phrase(
    "A name cannot have {code} ({description}). Use Latin, Greek or Cyrillic letters."
)
_STRAY_ACCENT = Phrase("An accent needs a letter, and a letter can have up to three.")
# Translators: {code} is like U+E000.
_CANNOT_SHOW_UNNAMED = Phrase("A name cannot have {code}. Use Latin, Greek or Cyrillic letters.")


class BadName(ValueError):  # noqa: N818
    """Its message gives the cause, in the player's language."""


def clean_name(text: str) -> str:
    """`text` as it is kept and shown, which may be empty. Raises `BadName`."""
    typed = " ".join(as_typed(text).split())
    if len(typed) > LONGEST_NAME * _MOST_PARTS:
        # Composing a long run of accents takes quadratic time.
        raise BadName(_TOO_LONG(LONGEST_NAME))
    name = unicodedata.normalize("NFC", typed)
    for character in name:
        if character not in NAME_CHARACTERS:
            raise BadName(_refusal(character))
    letters = letters_of(unicodedata.normalize("NFD", name))
    if len(letters) > LONGEST_NAME:
        raise BadName(_TOO_LONG(LONGEST_NAME))
    for letter in letters:
        bare, accents = letter[0], letter[1:]
        if unicodedata.combining(bare) or len(accents) >= (_MOST_PARTS if bare.isalpha() else 1):
            raise BadName(_STRAY_ACCENT())
    return name


def as_typed(text: str) -> str:
    """Without what is invisible, and with plain spaces, hyphens and apostrophes."""
    visible = "".join(character for character in text if not _is_invisible(character))
    return re.sub(r"\s+", " ", visible).translate(_TWINS)


def letters_of(text: str) -> list[str]:
    """Each character, together with the accents that follow it."""
    letters: list[str] = []
    for character in text:
        if letters and unicodedata.combining(character):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def is_same_name(first: str, second: str) -> bool:
    """Whatever the letter case."""
    return caseless(first) == caseless(second)


@lru_cache(maxsize=512)  # With company, every action looks its people up among the profiles.
def caseless(name: str) -> str:
    # By way of capitals, and with no dot on the i, so that Turkish ı and İ find their partners.
    folded = unicodedata.normalize("NFD", name).upper().casefold()
    return folded.replace("i\N{COMBINING DOT ABOVE}", "i")


def _is_invisible(character: str) -> bool:
    """Tabs and line breaks are controls too, but they part words."""
    if character.isspace():
        return False
    return unicodedata.category(character) in _CONTROL_CATEGORIES or character in _BLANK_MARKS


def _refusal(character: str) -> str:
    if character in QUOTABLE_CHARACTERS:
        return _CANNOT_SHOW(character=character)
    code = f"U+{ord(character):04X}"
    description = unicodedata.name(character, "")
    if not description:
        return _CANNOT_SHOW_UNNAMED(code=code)
    return _CANNOT_SHOW_NAMED(code=code, description=description)
