"""The frame that every scene shares: its body, above a dark console."""

from functools import lru_cache
from typing import NamedTuple

from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import is_tall

MARGIN = 22
WIDEST = 1480
_LINE_HEIGHT, _BUTTON_HEIGHT, _ROW_GAP = 24, 42, 6
_PADDING_ABOVE, _PADDING_BELOW = 3, 8

# How far a screen slides as it comes or goes. What spans the window overhangs it by this much.
SLIDE = 40


class SceneLayout(NamedTuple):
    tall: bool
    body: Box
    console: Box
    # In the console: small print, and then buttons. A tall window has two rows of each.
    lines: tuple[Box, ...]
    button_rows: tuple[Box, ...]


@lru_cache(maxsize=4)
def scene_layout(size: Size) -> SceneLayout:
    whole, tall = Box(0, 0, *size), is_tall(size)
    rows = 2 if tall else 1
    print_height, buttons_height = (
        rows * _LINE_HEIGHT,
        rows * (_BUTTON_HEIGHT + _ROW_GAP) - _ROW_GAP,
    )
    heights = [_PADDING_ABOVE, print_height, _PADDING_ABOVE, buttons_height, _PADDING_BELOW]
    above, console = whole.rows([None, sum(heights)])
    _, small_print, _, buttons, _ = _column(console).rows(heights)
    lines, button_rows = small_print.rows([None] * rows), buttons.rows([None] * rows, _ROW_GAP)
    return SceneLayout(tall, _column(above), console, tuple(lines), tuple(button_rows))


def _column(box: Box) -> Box:
    return box.inset(MARGIN, 0).at_most(WIDEST)
