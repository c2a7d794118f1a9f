"""The few shapes that the interface is made of, as white SVG to be tinted."""

from collections.abc import Sequence
from functools import lru_cache

from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.colour import Colour
from war.ui.drawing.lettering import SLANT


def _svg(width: float, height: float, body: str) -> str:
    return f'<svg width="{width}" height="{height}"><g fill="#fff">{body}</g></svg>'


DIAMOND = _svg(20, 20, '<path d="M10 1L19 10L10 19L1 10Z"/>')
DISC = _svg(200, 200, '<path d="M100 2a98 98 0 0 1 0 196a98 98 0 0 1 0-196"/>')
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
    '<rect x="14" y="14" width="272" height="372" rx="28"/>',
)
# The pieces of either that a card lying on it leaves showing.
RIM = (
    Box(0, 0, 1, 0.09),
    Box(0, 0.09, 0.12, 0.78),
    Box(0.83, 0.09, 0.17, 0.78),
    Box(0, 0.87, 1, 0.13),
)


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


def panel(canvas: Canvas, box: Box, colour: Colour, cut: float = 10) -> None:
    """A rectangle with its top left and bottom right corners cut off."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    upper = ((left, top + cut), (left + cut, top), (right, top), (right, bottom - cut))
    lower = ((left, top + cut), (right, bottom - cut), (right - cut, bottom), (left, bottom))
    canvas.quads((upper, lower), colour)


def frame(canvas: Canvas, box: Box, colour: Colour, thickness: float = 3) -> None:
    """A border just outside `box`."""
    outer = box.inset(-thickness, -thickness)
    top, _, bottom = outer.rows([thickness, None, thickness])
    left, _, right = outer.columns([thickness, None, thickness])
    canvas.fill_all((top, bottom, left, right), colour)
