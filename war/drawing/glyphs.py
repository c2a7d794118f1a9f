"""The shape of each display character: drawn in `glyphs.svg`, or made of a letter and an accent."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from war.asset_files import asset_path

CAPITAL_HEIGHT = 100
UNKNOWN = "?"

_GLYPH = re.compile(r'<path id="u(\w+)" data-width="(\d+)" transform="[^"]*" d="([^"]*)"')
_KERN = re.compile(r'data-pair="(..)" data-kern="(-?\d+)"')
_CORNER_Y = re.compile(r" (-?[\d.]+)")

# Characters that are drawn as another one is.
_TWINS = (
    str.maketrans("АВЕЅІЈКМНОРСТХҮ", "ABESIJKMHOPCTXY")  # Cyrillic, as Latin.
    | str.maketrans("’ʼ”‚", "''\",")
    | str.maketrans(
        {
            "\N{LATIN CAPITAL LETTER ETH}": "\N{LATIN CAPITAL LETTER D WITH STROKE}",
            "\N{NO-BREAK SPACE}": " ",
            "\N{THIN SPACE}": "\N{NARROW NO-BREAK SPACE}",
            "\N{HYPHEN}": "-",
            "\N{NON-BREAKING HYPHEN}": "-",
        }
    )
)
# Unicode gives these Latvian letters a cedilla, but they are written with a comma.
_WITH_COMMA_BELOW = "ĢĶĻŅŖ"


class Shape(NamedTuple):
    """One drawing in the sheet."""

    width: int
    path: str


class Glyph(NamedTuple):
    """A character's shapes, and the bare letter whose kerning it takes."""

    kerned_as: str
    body: Shape
    accent: Shape | None = None

    @property
    def overhang(self) -> float:
        """How far the accent sticks out on each side. On a wide letter this is negative."""
        return (self.accent.width - self.body.width) / 2 if self.accent else 0


@cache
def _sheet() -> tuple[dict[str, Shape], dict[str, int]]:
    svg = asset_path("glyphs.svg").read_text(encoding="utf-8")
    shapes = {chr(int(code, 16)): Shape(int(width), d) for code, width, d in _GLYPH.findall(svg)}
    return shapes, {pair: int(kern) for pair, kern in _KERN.findall(svg)}


def glyphs_of(text: str) -> list[Glyph]:
    """`text` in capitals, with a question mark for whatever cannot be drawn."""
    return [_glyph(capital) for capital in unicodedata.normalize("NFC", text.upper())]


def kerning(left: Glyph, right: Glyph) -> int:
    _, pairs = _sheet()
    return pairs.get(left.kerned_as + right.kerned_as, 0)


@cache
def reach(shape: Shape) -> float:
    """How far a shape goes above the capitals or below the baseline, whichever is more."""
    heights = [float(y) for y in _CORNER_Y.findall(shape.path)]
    return max((max(-y, y - CAPITAL_HEIGHT) for y in heights), default=0)


@lru_cache(maxsize=512)
def _glyph(capital: str) -> Glyph:
    shapes, _ = _sheet()
    capital = capital.translate(_TWINS)
    parts = unicodedata.normalize("NFD", capital).translate(_TWINS)
    letter, accent = parts[0], parts[1:]
    if capital in _WITH_COMMA_BELOW:
        accent = "\N{COMBINING COMMA BELOW}"

    if capital in shapes:
        return Glyph(letter, shapes[capital])
    if letter in shapes and accent in shapes:
        return Glyph(letter, shapes[letter], shapes[accent])
    return Glyph(UNKNOWN, shapes[UNKNOWN])
