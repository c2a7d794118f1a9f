"""The few shapes that the interface is made of, as white SVG to be tinted."""

from collections.abc import Sequence
from functools import cache, lru_cache

from war.asset_files import asset_path
from war.drawing.box import Box
from war.drawing.canvas import Canvas
from war.drawing.lettering import SLANT
from war.drawing.palette import Colour


def _svg(width: float, height: float, body: str) -> str:
    return f'<svg width="{width}" height="{height}"><g fill="#fff">{body}</g></svg>'


DIAMOND = _svg(20, 20, '<path d="M10 1L19 10L10 19L1 10Z"/>')
# These two point right and left.
CHEVRONS = (
    _svg(30, 40, '<path d="M2 2H14L28 20L14 38H2L16 20Z"/>'),
    _svg(30, 40, '<path d="M28 2H16L2 20L16 38H28L14 20Z"/>'),
)
CARD_SILHOUETTE = _svg(250, 350, '<rect x="2" y="2" width="246" height="346" rx="16"/>')
CARD_OUTLINE = _svg(
    250,
    350,
    '<rect x="5" y="5" width="240" height="340" rx="15" '
    'fill="none" stroke="#fff" stroke-width="4"/>',
)
# These two are wider and taller than the card by a fifth of its width.
CARD_SHADOW = _svg(
    300,
    400,
    "".join(
        f'<rect x="{inset}" y="{inset}" width="{300 - 2 * inset}" height="{400 - 2 * inset}" '
        f'rx="{42 - inset}" fill-opacity="0.2"/>'
        for inset in range(12, 34, 3)
    ),
)
CARD_HALO = _svg(
    300,
    400,
    '<rect x="10" y="10" width="280" height="380" rx="32" '
    'fill="none" stroke="#fff" stroke-width="2.5"/>'
    '<rect x="18" y="18" width="264" height="364" rx="24"/>',
)


@cache
def artwork(name: str) -> str:
    return asset_path(name).read_text(encoding="utf-8")


@lru_cache(maxsize=256)
def _plate(width: float, height: float) -> str:
    lean = height * SLANT
    return _svg(width, height, f'<path d="M{lean} 0H{width}L{width - lean} {height}H0Z"/>')


def plate(canvas: Canvas, box: Box, colour: Colour) -> None:
    """A parallelogram that leans as the lettering does."""
    canvas.picture(_plate(round(box.width, 1), round(box.height, 1)), box, colour)


def plates(canvas: Canvas, boxes: Sequence[Box], colour: Colour) -> None:
    """Many plates of one size."""
    if boxes:
        canvas.repeat(_plate(round(boxes[0].width, 1), round(boxes[0].height, 1)), boxes, colour)


def panel(canvas: Canvas, box: Box, colour: Colour, alpha: float = 1, cut: float = 10) -> None:
    """A rectangle with its top left and bottom right corners cut off."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    upper = ((left, top + cut), (left + cut, top), (right, top), (right, bottom - cut))
    lower = ((left, top + cut), (right, bottom - cut), (right - cut, bottom), (left, bottom))
    canvas.quads((upper, lower), colour, alpha)
