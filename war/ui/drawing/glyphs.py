"""The shape of each display character: drawn in `glyphs.svg`, or made of a letter and an accent."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from war.asset_files import asset_path

CAPITAL_HEIGHT = 100
UNKNOWN = "?"

_GLYPH = re.compile(r'<path id="u(\w+)(-narrow|)" data-width="(\d+)" transform="[^"]*" d="([^"]*)"')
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
            "\N{FIGURE SPACE}": " ",
            "\N{THIN SPACE}": "\N{NARROW NO-BREAK SPACE}",
            "\N{HYPHEN}": "-",
            "\N{NON-BREAKING HYPHEN}": "-",
        }
    )
)
# Unicode gives these Latvian letters a cedilla, but they are written with a comma.
_WITH_COMMA_BELOW = "ĢĶĻŅŖ"
# Its caron fills the space that the next letter tucks into after a bare L.
_UNKERNED = "Ľ"


class Shape(NamedTuple):
    """One drawing in the sheet."""

    width: int
    path: str

    @property
    def top(self) -> float:
        return _span(self.path)[0]

    @property
    def bottom(self) -> float:
        return _span(self.path)[1]


class Glyph(NamedTuple):
    """A character's shapes, and the bare letter whose kerning it takes."""

    kerned_as: str
    body: Shape
    accent: Shape | None = None

    @property
    def is_tall(self) -> bool:
        """Whether any of it is above the capitals."""
        return any(shape.top < 0 for shape in (self.body, self.accent) if shape)

    @property
    def overhang(self) -> float:
        """How far the accent sticks out on each side. On a wide letter this is negative."""
        return (self.accent.width - self.body.width) / 2 if self.accent else 0


@cache
def _sheet() -> tuple[dict[str, Shape], dict[str, int]]:
    svg = asset_path("glyphs.svg").read_text(encoding="utf-8")
    shapes = {
        chr(int(code, 16)) + variant: Shape(int(width), path)
        for code, variant, width, path in _GLYPH.findall(svg)
    }
    return shapes, {pair: int(kern) for pair, kern in _KERN.findall(svg)}


def glyphs_of(text: str) -> list[Glyph]:
    """`text` in capitals, with a question mark for whatever cannot be drawn."""
    # Left to `upper`, Weiß would become another name.
    capitals = text.replace("ß", "ẞ").upper()
    return [_glyph(capital) for capital in unicodedata.normalize("NFC", capitals)]


def kerning(left: Glyph, right: Glyph) -> int:
    _, pairs = _sheet()
    return pairs.get(left.kerned_as + right.kerned_as, 0)


@cache
def _span(path: str) -> tuple[float, float]:
    heights = [float(y) for y in _CORNER_Y.findall(path)]
    return min(heights, default=0), max(heights, default=0)


@lru_cache(maxsize=512)
def _glyph(capital: str) -> Glyph:
    shapes, _ = _sheet()
    capital = capital.translate(_TWINS)
    parts = unicodedata.normalize("NFD", capital).translate(_TWINS)
    letter, accent = parts[0], parts[1:]
    if capital in _WITH_COMMA_BELOW:
        accent = "\N{COMBINING COMMA BELOW}"
    if letter == "I" and f"{accent}-narrow" in shapes:
        accent += "-narrow"

    if capital in shapes:
        return Glyph(capital if capital == _UNKERNED else letter, shapes[capital])
    if letter in shapes and accent in shapes:
        return Glyph(letter, shapes[letter], shapes[accent])
    return Glyph(UNKNOWN, shapes[UNKNOWN])
