"""Which names a player may have: those that both the lettering and the running font can show."""

import unicodedata

from war.text.language import Phrase, Plural

LONGEST_NAME = 12
# Unicode spells no character with more code points than this.
_MOST_PARTS = 4


def _span(first: str, last: str) -> set[str]:
    return {chr(code) for code in range(ord(first), ord(last) + 1)}


_ASCII = _span(" ", "~")
# Left out are a sign that lies among the letters, and two old letters that have no capital.
_ACCENTED_LATIN = (_span("À", "ž") | set("ȘșȚț")) - set("÷ĸŉ")
_CYRILLIC = _span("Ѐ", "џ") | set("ҐґӘәҒғҚқҢңӨөҰұҮүҺһ")
_PUNCTUATION = set("‘’‚“”„«»‹›–—−¡¿·…ºª½")
NAME_CHARACTERS = frozenset(_ASCII | _ACCENTED_LATIN | _CYRILLIC | _PUNCTUATION)

# The running font has these too, so a message can quote them.
_GREEK = _span("Α", "Ρ") | _span("Σ", "ώ") | set("ΆΈΉΊΌΎΏ")
QUOTABLE_CHARACTERS = frozenset(_GREEK | _span("¢", "¬") | _span("®", "ž") | set("†‡•‰€™"))

# Keyboards type these, and each stands for a character that a name can have.
_TWINS = str.maketrans(
    {
        "\N{LATIN CAPITAL LETTER SHARP S}": "ß",
        "\N{MODIFIER LETTER APOSTROPHE}": "’",
        "\N{MODIFIER LETTER TURNED COMMA}": "‘",
        "\N{ACUTE ACCENT}": "’",
        "\N{HYPHEN}": "-",
        "\N{NON-BREAKING HYPHEN}": "-",
    }
)
_ACCENTS = _span("\N{COMBINING GRAVE ACCENT}", "\N{COMBINING LATIN SMALL LETTER X}")
_CONTROL_CATEGORIES = ("Cc", "Cf")
_BLANK_MARKS = _span("\N{VARIATION SELECTOR-1}", "\N{VARIATION SELECTOR-16}") | {
    "\N{COMBINING GRAPHEME JOINER}",
    "\N{HANGUL FILLER}",
}

_TOO_LONG = Plural(
    "A name can have up to {count} character.", "A name can have up to {count} characters."
)
_CANNOT_SHOW = Phrase("A name cannot have “{character}”. Use Latin or Cyrillic letters.")
# Translators: {code} is like U+4E00, and {description} is Unicode's English name for it.
_CANNOT_SHOW_NAMED = Phrase(
    "A name cannot have {code} ({description}). Use Latin or Cyrillic letters."
)
# Translators: {code} is like U+1EC5, and {description} is Unicode's English name for it.
_CANNOT_SHOW_ACCENT = Phrase("A name cannot have {code} ({description}). Leave out the accent.")
# Translators: {code} is like U+E000.
_CANNOT_SHOW_UNNAMED = Phrase("A name cannot have {code}. Use Latin or Cyrillic letters.")


class BadName(ValueError):  # noqa: N818
    """Its message gives the cause, in the player's language."""


def clean_name(text: str) -> str:
    """`text` as it is kept and shown, which may be empty. Raises `BadName`."""
    visible = "".join(character for character in text if not _is_invisible(character))
    typed = " ".join(visible.split())
    if len(typed) > LONGEST_NAME * _MOST_PARTS:
        # Composing a long run of accents takes quadratic time.
        raise BadName(_TOO_LONG(LONGEST_NAME))
    name = unicodedata.normalize("NFC", typed).translate(_TWINS)
    for character in name:
        if character not in NAME_CHARACTERS:
            raise BadName(_refusal(character))
    if len(name) > LONGEST_NAME:
        raise BadName(_TOO_LONG(LONGEST_NAME))
    return name


def is_same_name(first: str, second: str) -> bool:
    """Whatever the letter case."""
    return first.casefold() == second.casefold()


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
    if _is_for_its_accent(character):
        return _CANNOT_SHOW_ACCENT(code=code, description=description)
    return _CANNOT_SHOW_NAMED(code=code, description=description)


def _is_for_its_accent(refused: str) -> bool:
    """Someone who typed Nguyễn has used Latin letters already."""
    bare = unicodedata.normalize("NFD", refused)[0]
    return bare in _ACCENTS or (bare.isalpha() and bare in NAME_CHARACTERS)
