"""A title with a few quieter lines beneath it."""

from war.ui.drawing.box import Box
from war.ui.drawing.canvas import LEFT, Canvas
from war.ui.drawing.colour import Colour
from war.ui.drawing.running_text import LINE_SPACING, height_of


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
        height_of(text, text_size, box.width),
    ]
    upper, lower = Box.around(box.centre_x, box.centre_y, box.width, sum(heights)).rows(heights)
    canvas.text(title, upper, title_size, colour, align)
    canvas.paragraph(text, lower, text_size, canvas.theme.mist, align)
