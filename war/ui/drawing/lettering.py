"""Display lettering: words set in the project's own glyphs, as SVG. A capital is 100 units tall."""

import math
from functools import lru_cache
from typing import NamedTuple

from war.ui.drawing.box import Box
from war.ui.drawing.colour import NIGHT, WHITE, Colour, blend, css
from war.ui.drawing.glyphs import CAPITAL_HEIGHT, Shape, glyphs_of, kerning

SLANT_DEGREES = 10
SLANT = math.tan(math.radians(SLANT_DEGREES))
# How much further right the top of a letter is than its foot.
_LEAN = CAPITAL_HEIGHT * SLANT

_PLAIN_TRACKING = 8
_PLAIN_MARGIN = 16
# What is kept clear beyond an accent or a tail, so that its edge is smoothed and not cut.
_CLEARANCE = 1

_RAISED_TRACKING = 11
_RAISED_MARGIN = 22
# A raised accent has a flank, which would fill the gap between it and its letter.
_RAISED_ACCENT_LIFT = 8
_INK_WIDTH = 15
_INK_DROP = 11
_FLANK = (96, 16, 24)


class Lettering(NamedTuple):
    """An SVG document with `margin` clear units around letters that are `width` units wide."""

    svg: str
    width: float
    margin: float

    def placed(self, box: Box, size: float, align: float) -> tuple[Box, Box]:
        """Where the letters go in `box`, shrunk to fit if need be, and where the whole SVG goes."""
        unit = min(size / CAPITAL_HEIGHT, box.width / self.width)
        width, height = self.width * unit, CAPITAL_HEIGHT * unit
        place = Box(box.x + (box.width - width) * align, box.centre_y - height / 2, width, height)
        return place, place.inset(-self.margin * unit, -self.margin * unit)


class _Line(NamedTuple):
    """Shapes, each with how far it is moved right and down."""

    shapes: list[tuple[float, float, Shape]]
    width: float

    def paths(self) -> str:
        return "".join(
            f'<path fill-rule="evenodd" transform="translate({x} {y})" d="{shape.path}"/>'
            for x, y, shape in self.shapes
        )

    def reach(self) -> float:
        """How far it goes above the capitals or below the baseline, whichever is more."""
        top = min((y + shape.top for _, y, shape in self.shapes), default=0)
        bottom = max((y + shape.bottom for _, y, shape in self.shapes), default=0)
        return max(0, -top, bottom - CAPITAL_HEIGHT)


@lru_cache(maxsize=256)
def plain(text: str) -> Lettering:
    """White capitals, to be tinted."""
    line = _set(text, _PLAIN_TRACKING)
    margin = max(_PLAIN_MARGIN, line.reach() + _CLEARANCE)
    return _slanted(f'<g fill="#fff">{line.paths()}</g>', line.width, margin)


@lru_cache(maxsize=32)
def headline(text: str, colour: Colour) -> Lettering:
    """Raised capitals with a lit top edge and an ink outline."""
    line = _set(text, _RAISED_TRACKING, _RAISED_ACCENT_LIFT)
    paths = line.paths()
    stroke = f'stroke="{css(NIGHT)}" stroke-width="{_INK_WIDTH}" stroke-linejoin="round"'
    ink = f'fill="{css(NIGHT)}" {stroke}'
    layers = [
        (ink, _INK_DROP),
        (ink, -1),
        (f'fill="{css(blend(colour, _FLANK, 0.5))}"', 8),
        (f'fill="{css(blend(colour, WHITE, 0.75))}"', -2.5),
        (f'fill="{css(colour)}"', 0),
    ]
    body = "".join(f'<g {paint} transform="translate(0 {y})">{paths}</g>' for paint, y in layers)
    return _slanted(body, line.width, _RAISED_MARGIN + line.reach())


@lru_cache(maxsize=1024)
def width_of(text: str, size: float, raised: bool = False) -> float:
    """The width of `plain` letters, or of a raised `headline`, whose capitals are `size` tall."""
    line = _set(text, _RAISED_TRACKING if raised else _PLAIN_TRACKING)
    return (line.width + _LEAN) * size / CAPITAL_HEIGHT


def outline(text: str, tracking: float = _PLAIN_TRACKING) -> tuple[str, float]:
    """Upright paths that take their fill from the group around them, and their width."""
    line = _set(text, tracking)
    return line.paths(), line.width


# A new text is measured, and then drawn.
@lru_cache(maxsize=4)
def _set(text: str, tracking: float, accent_lift: float = 0) -> _Line:
    shapes: list[tuple[float, float, Shape]] = []
    x = 0.0
    previous = None
    for glyph in glyphs_of(text):
        if previous:
            gap: float = kerning(previous, glyph)
            if previous.is_tall and glyph.is_tall:
                # Accents that are wider than their letters would touch, as in ЇЇ or (Î).
                gap = max(gap, previous.overhang + glyph.overhang)
            x += tracking + gap
        shapes.append((x, 0, glyph.body))
        for right, down, accent in glyph.accents:
            lift = accent_lift if down + accent.bottom < 0 else 0
            shapes.append((x + right, down - lift, accent))
        x += glyph.width
        previous = glyph
    return _Line(shapes, x)


def _slanted(body: str, width: float, margin: float) -> Lettering:
    width += _LEAN
    return Lettering(
        f'<svg width="{width + 2 * margin}" height="{CAPITAL_HEIGHT + 2 * margin}">'
        f'<g transform="translate({margin + _LEAN} {margin}) skewX(-{SLANT_DEGREES})">'
        f"{body}</g></svg>",
        width,
        margin,
    )
