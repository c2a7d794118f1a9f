"""Buttons: what they are, how they line up, and how they look."""

import math
from collections.abc import Sequence
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from war.text.controls import PAD_SYMBOLS
from war.ui.commands import Action
from war.ui.drawing import artwork, shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import LEFT, Canvas
from war.ui.drawing.colour import WHITE, Colour, blend
from war.ui.drawing.running_text import width_of
from war.ui.drawing.theme import Theme

KEY_SIZE, _SYMBOL_SIZE = 15, 13
_KEY_HEIGHT, _LEAST_KEY_WIDTH, _KEY_PADDING = 21, 22, 13
# Between an icon, a label and a key; and the least room on either side of them.
_GAP, _LEAST_PADDING = 8, 10
_ICON_SCALE = 1.1
# The label's size on a button of at least that height.
_LABEL_SIZES = ((58, 28), (42, 19), (0, 17))
_PRESS_DEPTH, _HOVER_RISE = 3, 2
# The white ring of the focus and the dark one inside it: how far each stands out, across and down.
_FOCUS_RING, _FOCUS_GAP = (-5.5, -4.5), (-2, -1.5)
_FOCUS_FRAME, _HOVER_FRAME = 3, 2


class Style(IntEnum):
    NORMAL = auto()
    # The one that Enter presses while no button has the focus.
    PRIMARY = auto()
    # A toggle that is on, or the chosen one of several.
    ON = auto()
    QUIET = auto()
    # Something that the screen draws itself, such as a rival's portrait.
    DRAWN = auto()
    # The same, with no frame when the mouse is over it, such as a pile.
    UNSEEN = auto()


class Button(NamedTuple):
    action: Action
    label: str = ""
    key: str = ""
    icon: str = ""
    style: Style = Style.NORMAL
    box: Box = Box(0, 0, 0, 0)
    # A label that changes names its widest form, so that its neighbours never shift.
    widest_label: str = ""
    # What speech calls it, where the label is not enough.
    spoken: str = ""
    # Whether the focus passes it by, since a key or another button does the same.
    mouse_only: bool = False

    @property
    def is_default(self) -> bool:
        return self.style is Style.PRIMARY

    @property
    def takes_focus(self) -> bool:
        return not self.mouse_only and self.style is not Style.UNSEEN

    def at(self, box: Box) -> "Button":
        return self._replace(box=box)


class _Paint(NamedTuple):
    plate: Colour
    lit_plate: Colour
    label: Colour
    key_cap: Colour
    key_name: Colour


def _paint(theme: Theme, style: Style) -> _Paint:
    if style is Style.PRIMARY:
        return _Paint(theme.gold, theme.gold_lit, theme.ink, theme.ink, theme.paper)
    if style is Style.ON:
        return _Paint(theme.chosen, theme.chosen_lit, theme.ink, theme.ink, theme.paper)
    if style is Style.QUIET:
        return _Paint(theme.night, theme.slate, theme.mist, theme.slate_lit, theme.paper)
    return _Paint(theme.slate, theme.slate_lit, theme.paper, theme.mist, theme.ink)


def in_row(
    buttons: Sequence[Button], row: Box, gap: float = 4, padding: float = 22
) -> list[Button]:
    """Centre the buttons in `row`, each as wide as its words, with less padding if they must."""
    return list(_in_row(tuple(buttons), row, gap, padding))


# Every frame asks for its buttons, and they seldom change.
@lru_cache(maxsize=16)
def _in_row(buttons: tuple[Button, ...], row: Box, gap: float, padding: float) -> list[Button]:
    contents = [
        content_width(item._replace(label=item.widest_label or item.label), row.height)
        for item in buttons
    ]
    gaps = gap * (len(buttons) - 1)
    padding = min(padding, (row.width - gaps - sum(contents)) / len(buttons) / 2)
    widths = [content + 2 * padding for content in contents]
    boxes = row.at_most(sum(widths) + gaps).columns(widths, gap)
    return [item.at(box) for item, box in zip(buttons, boxes, strict=True)]


def in_grid(buttons: Sequence[Button], area: Box, columns: int, gap: float = 4) -> list[Button]:
    """Buttons of one size, row by row."""
    rows = math.ceil(len(buttons) / columns)
    return [item.at(box) for item, box in zip(buttons, area.grid(columns, rows, gap), strict=False)]


def key_width(key: str) -> float:
    return max(_LEAST_KEY_WIDTH, width_of(key, KEY_SIZE) + _KEY_PADDING)


def draw_key(canvas: Canvas, key: str, x: float, y: float, style: Style = Style.NORMAL) -> None:
    """A key cap with its left edge at `x` and its middle at `y`, as on a button of that style."""
    paint = _paint(canvas.theme, style)
    box = Box(x, y - _KEY_HEIGHT / 2, key_width(key), _KEY_HEIGHT)
    shapes.plate(canvas, box, paint.key_cap)
    if key in PAD_SYMBOLS:
        # They are too thin in the running font.
        canvas.letters(key, box, _SYMBOL_SIZE, paint.key_name)
    else:
        canvas.text(key, box, KEY_SIZE, paint.key_name)


def draw_button(canvas: Canvas, item: Button, hover: float, press: float, focused: bool) -> None:
    box, theme = item.box, canvas.theme
    if item.style is Style.DRAWN:
        if focused:
            shapes.frame(canvas, box, WHITE, _FOCUS_FRAME)
        elif hover:
            shapes.frame(canvas, box, theme.mist, _HOVER_FRAME)
        return
    paint = _paint(theme, item.style)
    if focused:
        shapes.plate(canvas, box.inset(*_FOCUS_RING), WHITE)
        shapes.plate(canvas, box.inset(*_FOCUS_GAP), theme.night)
    if hover or press or item.style is not Style.QUIET:
        box = box.moved(0, _PRESS_DEPTH * press - (0 if focused else _HOVER_RISE * hover))
        shapes.plate(canvas, box, blend(paint.plate, paint.lit_plate, max(hover, press)))
    draw_content(canvas, item.at(box), paint.label)


def draw_content(canvas: Canvas, item: Button, colour: Colour) -> None:
    """The icon, the label and the key, side by side. The label gives way if room is short."""
    box, size = item.box, _label_size(item.box.height)
    wanted = content_width(item, box.height)
    width = min(wanted, box.width - _LEAST_PADDING)
    x = box.centre_x - width / 2
    if item.icon:
        side = size * _ICON_SCALE
        canvas.picture(artwork.icon(item.icon), Box(x, box.centre_y - side / 2, side, side), colour)
        x += side + _GAP
    if item.label:
        room = width_of(item.label, size) - (wanted - width)
        canvas.text(item.label, Box(x, box.y, room, box.height), size, colour, LEFT)
        x += room + _GAP
    if item.key:
        draw_key(canvas, item.key, x, box.centre_y, item.style)


def _label_size(height: float) -> float:
    return next(size for least_height, size in _LABEL_SIZES if height >= least_height)


def content_width(item: Button, height: float) -> float:
    size, widths = _label_size(height), []
    if item.icon:
        widths.append(size * _ICON_SCALE)
    if item.label:
        widths.append(width_of(item.label, size))
    if item.key:
        widths.append(key_width(item.key))
    return sum(widths) + _GAP * (len(widths) - 1)
