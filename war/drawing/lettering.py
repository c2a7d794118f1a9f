"""Display lettering: words set in the project's own glyphs, as SVG. A capital is 100 units tall."""

import math
import re
from functools import cache, lru_cache
from typing import NamedTuple

from war.asset_files import asset_path
from war.drawing.box import Box
from war.drawing.palette import NIGHT, WHITE, Colour, blend, css

SLANT_DEGREES = 10
SLANT = math.tan(math.radians(SLANT_DEGREES))
_GLYPH = re.compile(r'<path id="u(\w+)" data-width="(\d+)" transform="[^"]*" d="([^"]*)"')
_KERN = re.compile(r'data-pair="(..)" data-kern="(-?\d+)"')


class Lettering(NamedTuple):
    """An SVG document with `margin` clear units around letters that are `width` units wide."""

    svg: str
    width: float
    margin: float

    def placed(self, box: Box, size: float, align: float) -> tuple[Box, Box]:
        """Where the letters go in `box`, shrunk to fit if need be, and where the whole SVG goes."""
        unit = min(size / 100, box.width / self.width)
        width, height = self.width * unit, 100 * unit
        place = Box(box.x + (box.width - width) * align, box.centre_y - height / 2, width, height)
        return place, place.inset(-self.margin * unit, -self.margin * unit)


@cache
def _glyph_set() -> tuple[dict[str, tuple[int, str]], dict[str, int]]:
    sheet = asset_path("glyphs.svg").read_text(encoding="utf-8")
    glyphs = {chr(int(code, 16)): (int(width), path) for code, width, path in _GLYPH.findall(sheet)}
    return glyphs, {pair: int(kern) for pair, kern in _KERN.findall(sheet)}


def outline(text: str, tracking: float = 8) -> tuple[str, float]:
    """Upright paths that take their fill from the group around them, and their width."""
    glyphs, kerning = _glyph_set()
    paths = []
    x = 0.0
    for index, character in enumerate(text):
        width, path = glyphs[character]
        paths.append(f'<path fill-rule="evenodd" transform="translate({x} 0)" d="{path}"/>')
        x += width + tracking + kerning.get(text[index : index + 2], 0)
    return "".join(paths), x - tracking


def _slanted(body: str, width: float, margin: float) -> Lettering:
    width += 100 * SLANT
    return Lettering(
        f'<svg width="{width + 2 * margin}" height="{100 + 2 * margin}">'
        f'<g transform="translate({margin + 100 * SLANT} {margin}) skewX(-{SLANT_DEGREES})">'
        f"{body}</g></svg>",
        width,
        margin,
    )


@lru_cache(maxsize=256)
def plain(text: str) -> Lettering:
    """White letters, to be tinted."""
    paths, width = outline(text)
    return _slanted(f'<g fill="#fff">{paths}</g>', width, margin=16)


@lru_cache(maxsize=32)
def headline(text: str, colour: Colour) -> Lettering:
    """Raised letters with a lit top edge and an ink outline."""
    paths, width = outline(text, tracking=11)
    ink = f'fill="{css(NIGHT)}" stroke="{css(NIGHT)}" stroke-width="15" stroke-linejoin="round"'
    flank = f'fill="{css(blend(colour, (96, 16, 24), 0.5))}"'
    layers = [
        (ink, 11),
        (ink, -1),
        (flank, 8),
        (f'fill="{css(blend(colour, WHITE, 0.75))}"', -2.5),
        (f'fill="{css(colour)}"', 0),
    ]
    body = "".join(f'<g {paint} transform="translate(0 {y})">{paths}</g>' for paint, y in layers)
    return _slanted(body, width, margin=22)
