"""A title with a few quieter lines beneath it."""

from war.ui.drawing.box import Box
from war.ui.drawing.canvas import LEFT, LINE_SPACING, Canvas
from war.ui.drawing.colour import Colour
from war.ui.drawing.running_text import wrapped


def draw_titled(
    canvas: Canvas,
    box: Box,
    title: str,
    text: str,
    title_size: float,
    text_size: float,
    align: float = LEFT,
    colour: Colour | None = None,
) -> None:
    """The two together lie midway down `box`."""
    heights = [
        title_size * LINE_SPACING,
        len(wrapped(text, text_size, box.width)) * text_size * LINE_SPACING,
    ]
    upper, lower = Box.around(box.centre_x, box.centre_y, box.width, sum(heights)).rows(heights)
    canvas.text(title, upper, title_size, colour, align)
    canvas.paragraph(text, lower, text_size, canvas.theme.mist, align)
