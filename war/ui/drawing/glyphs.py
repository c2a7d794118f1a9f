"""The shape of each display character: a letter from `glyphs.svg`, with any accents."""

import re
import unicodedata
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from war.asset_files import asset_path
from war.text.names import NAME_CHARACTERS, letters_of
from war.ui.drawing.tracing import traced

CAPITAL_HEIGHT = 100
UNKNOWN = "?"

_GLYPH = re.compile(r'<path id="u(\w+)(-narrow|)" data-width="(\d+)" transform="[^"]*" d="([^"]*)"')
_KERN = re.compile(r'data-pair="(..)" data-kern="(-?\d+)"')
_CORNER_Y = re.compile(r" (-?[\d.]+)")

# Characters that are drawn as another one is.
_TWINS = (
    str.maketrans("АВЕЅІЈКМНОРСТХҮ", "ABESIJKMHOPCTXY")  # Cyrillic, as Latin.
    | str.maketrans("ӀӔԚԜӠ", "IÆQWƷ")
    | str.maketrans("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧΓΠΦ", "ABEZHIKMNOPTYXГПФ")  # Greek.
    | str.maketrans("ƏƉƟƩɅƂ", "ӘĐӨΣΛБ")  # Rarer Latin.
    | str.maketrans({"Ҙ": "З\N{COMBINING CEDILLA}", "Ҫ": "C\N{COMBINING CEDILLA}"})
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

# A dot, two dots, a ring, a caron, a circumflex, a breve, a tilde, a bar and a tick below a
# letter are drawn as those above it are.
_SAME_AS_ABOVE = str.maketrans(
    "\u0323\u0324\u0325\u032c\u032d\u032e\u0330\u0331\u0332\u0329",
    "\u0307\u0308\u030a\u030c\u0302\u0306\u0303\u0304\u0304\u030d",
)
_HORN, _CIRCUMFLEX = "\N{COMBINING HORN}", "\N{COMBINING CIRCUMFLEX ACCENT}"
_DIAERESIS = "\N{COMBINING DIAERESIS}"
# Vietnamese sets these beside a circumflex, and not on top of it: grave, acute and hook.
_TONES = "\u0300\u0301\u0309"
_TONE_SHIFT = (33, -9)
# Unicode's combining classes, which say where an accent goes.
_THROUGH, _JOINED_BELOW, _BELOW = (1,), (202,), (218, 220, 222, 233, 240)
_ACCENT_GAP, _STACKING_GAP, _HORN_OVERLAP = 8, 4, 8


class Shape:
    """One drawing in the sheet."""

    def __init__(self, width: int, path: str) -> None:
        self.width, self.path = width, path

    @cached_property
    def top(self) -> float:
        return min(map(float, _CORNER_Y.findall(self.path)), default=0)

    @cached_property
    def bottom(self) -> float:
        return max(map(float, _CORNER_Y.findall(self.path)), default=0)


class Accent(NamedTuple):
    """A shape, and how far it is moved from its letter's corner."""

    right: float
    down: float
    shape: Shape


class Glyph:
    """A character's shapes, and the bare letter whose kerning it takes."""

    def __init__(
        self, kerned_as: str, body: Shape, width: float, accents: tuple[Accent, ...] = ()
    ) -> None:
        self.kerned_as, self.body, self.width, self.accents = kerned_as, body, width, accents
        # Whether any of it is above the capitals.
        self.is_tall = body.top < 0 or any(down + shape.top < 0 for _, down, shape in accents)
        # How far its accents stick out on either side. On a wide letter this is negative.
        self.overhang = max(
            (max(-right, right + shape.width - width) for right, _, shape in accents), default=0
        )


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
    return [_glyph(capital) for letter in letters_of(text) for capital in _capitals(letter)]


def kerning(left: Glyph, right: Glyph) -> int:
    _, pairs = _sheet()
    return pairs.get(left.kerned_as + right.kerned_as, 0)


@lru_cache(maxsize=512)
def _capitals(letter: str) -> list[str]:
    bare, *accents = list(unicodedata.normalize("NFD", letter))
    if unicodedata.name(bare, "").startswith("GREEK"):
        # A word in Greek capitals keeps no accent but this one.
        accents = [accent for accent in accents if accent == _DIAERESIS]
    # Left to `upper`, Weiß would become another name. And the font lacks a few rare capitals.
    capital = "ẞ" if bare == "ß" else bare.upper()
    if bare in NAME_CHARACTERS and not set(capital) <= NAME_CHARACTERS:
        capital = bare
    return letters_of(unicodedata.normalize("NFC", capital + "".join(accents)))


@lru_cache(maxsize=512)
def _glyph(capital: str) -> Glyph:
    shapes, _ = _sheet()
    capital = capital.translate(_TWINS)
    letter, *accents = list(unicodedata.normalize("NFD", capital).translate(_TWINS))
    if capital in shapes:
        drawn = shapes[capital]
        return Glyph(capital if capital == _UNKERNED else letter, drawn, drawn.width)
    if not all(part in shapes or part in NAME_CHARACTERS for part in (letter, *accents)):
        return _glyph(UNKNOWN)
    if capital in _WITH_COMMA_BELOW:
        accents = ["\N{COMBINING COMMA BELOW}"]
    return _accented(letter, accents)


def _accented(letter: str, accents: list[str]) -> Glyph:
    """Each accent goes outside those before it."""
    shapes, _ = _sheet()
    body, placed = _shape(letter), []
    width: float = body.width
    ceiling = min(body.top, 0) - _ACCENT_GAP
    floor = max(body.bottom, CAPITAL_HEIGHT) + _ACCENT_GAP
    for index, accent in enumerate(accents):
        drawn_as = accent.translate(_SAME_AS_ABOVE)
        shape = (letter == "I" and shapes.get(f"{drawn_as}-narrow")) or _shape(drawn_as)
        right, where = (body.width - shape.width) / 2, unicodedata.combining(accent)
        down: float
        if accent == _HORN:
            right, down = body.width - _HORN_OVERLAP, 0
            width = right + shape.width - _HORN_OVERLAP
        elif accent in _TONES and accents[:index][-1:] == [_CIRCUMFLEX]:
            right, down = right + _TONE_SHIFT[0], _TONE_SHIFT[1]
        elif where in _THROUGH:
            down = (CAPITAL_HEIGHT - shape.top - shape.bottom) / 2
        elif where in _BELOW or where in _JOINED_BELOW:
            down = floor - shape.top if where in _BELOW else 0
            floor = down + shape.bottom + _STACKING_GAP
        else:
            down = ceiling - shape.bottom
            ceiling = down + shape.top - _STACKING_GAP
        placed.append(Accent(right, down, shape))
    return Glyph(letter, body, width, tuple(placed))


@cache
def _shape(character: str) -> Shape:
    shapes, _ = _sheet()
    if character in shapes:
        return shapes[character]
    rings = traced(character)
    path = "".join("M" + "L".join(f"{x:.1f} {y}" for x, y in ring) + "Z" for ring in rings)
    return Shape(round(max((x for ring in rings for x, _ in ring), default=0)), path)
