"""Buttons: what they are, how they line up, and how they look."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from war.drawing import shapes
from war.drawing.box import Box
from war.drawing.canvas import Canvas
from war.drawing.palette import (
    GOLD,
    GOLD_LIT,
    INK,
    MIST,
    NIGHT,
    PAPER,
    SIDE,
    SIDE_TEXT,
    SLATE,
    SLATE_LIT,
    WHITE,
    Colour,
    blend,
)
from war.drawing.running_text import width_of
from war.play.commands import Action, Command

KEY_SIZE = 15
_KEY_GAP = 8
_QUIET_BELOW = 34


class Style(Enum):
    NORMAL = auto()
    # The one that Enter presses while no button has the focus.
    PRIMARY = auto()
    # A toggle that is on, or the chosen one of several.
    ON = auto()
    QUIET = auto()
    # Something that the scene draws itself, such as the player's pile.
    UNSEEN = auto()


class Button(NamedTuple):
    action: Action
    label: str
    key: str = ""
    style: Style = Style.NORMAL
    box: Box = Box(0, 0, 0, 0)
    # A label that changes names its widest form, so that its neighbours never shift.
    widest_label: str = ""


# The plate, the plate under the mouse, the label, the key's cap and the key's name.
_COLOURS = {
    Style.NORMAL: (SLATE, SLATE_LIT, PAPER, MIST, INK),
    Style.PRIMARY: (GOLD, GOLD_LIT, INK, INK, PAPER),
    Style.ON: (SIDE[0], SIDE_TEXT[0], INK, INK, PAPER),
    Style.QUIET: (NIGHT, SLATE, MIST, SLATE_LIT, PAPER),
}


def button(command: Command, style: Style = Style.NORMAL, label: str | None = None) -> Button:
    """A command's button, showing its key. It has no place until it is put in a row."""
    key = command.keys[0] if command.keys else ""
    return Button(command, command.label if label is None else label, key, style)


def toggle(command: Command, on: bool, labels: tuple[str, str], style: Style) -> Button:
    """A button that reads `labels[on]`."""
    return button(command, style, labels[on])._replace(widest_label=max(labels, key=len))


def in_row(
    buttons: Sequence[Button], row: Box, gap: float = 4, padding: float = 26
) -> list[Button]:
    """Centre the buttons in `row`, each as wide as its words, with less padding if they must."""
    contents = [
        _content_width(item.key, item.widest_label or item.label, row.height) for item in buttons
    ]
    gaps = gap * (len(buttons) - 1)
    padding = min(padding, (row.width - gaps - sum(contents)) / len(buttons) / 2)
    # A button with only a key or a figure on it needs little room around that.
    widths = [content + 2 * (min(padding, 13) if content < 30 else padding) for content in contents]
    boxes = row.at_most(sum(widths) + gaps).columns(widths, gap)
    return [item._replace(box=box) for item, box in zip(buttons, boxes, strict=True)]


def key_width(key: str) -> float:
    return max(22, width_of(key, KEY_SIZE) + 13) if key else 0


def draw_key(
    canvas: Canvas, key: str, x: float, y: float, cap: Colour = MIST, letters: Colour = INK
) -> None:
    """A key cap with its left edge at `x` and its middle at `y`."""
    box = Box(x, y - 10.5, key_width(key), 21)
    shapes.plate(canvas, box, cap)
    canvas.text(key, box, KEY_SIZE, letters)


def draw_keys(canvas: Canvas, heading: str, commands: Sequence[Command], row: Box) -> None:
    """A line of keys with what they do: a reminder, not buttons."""
    line = [Button(Command.HELP, heading)] * bool(heading) + list(map(button, commands))
    for item in in_row(line, row.at_most(row.width, 30), padding=14):
        _draw_content(canvas, item, item.box, MIST, INK, PAPER if item.key else GOLD)


def draw_button(canvas: Canvas, item: Button, hover: float, press: float, focused: bool) -> None:
    box = item.box
    if item.style is Style.UNSEEN:
        if focused:
            _draw_frame(canvas, box)
        return
    plate, lit, ink, cap, key = _COLOURS[item.style]
    if focused:
        shapes.plate(canvas, box.inset(-5.5, -4.5), WHITE)
        shapes.plate(canvas, box.inset(-2, -1.5), NIGHT)
    if hover or press:
        plate = blend(plate, lit, max(hover, press))
        box = box.moved(0, 3 * press - 2 * hover * (not focused))
    if hover or press or item.style is not Style.QUIET:
        shapes.plate(canvas, box, plate)

    _draw_content(canvas, item, box, cap, key, ink)


def _draw_content(
    canvas: Canvas, item: Button, box: Box, cap: Colour, key: Colour, ink: Colour
) -> None:
    x = box.centre_x - _content_width(item.key, item.label, box.height) / 2
    if item.key:
        draw_key(canvas, item.key, x, box.centre_y, cap, key)
        x += key_width(item.key) + _KEY_GAP
    if item.label:
        canvas.text(item.label, Box(x, box.y, box.right - x, box.height), _size(box.height), ink, 0)


def _draw_frame(canvas: Canvas, box: Box) -> None:
    top, _, bottom = box.inset(-3, -3).rows([3, None, 3])
    left, _, right = box.inset(-3, -3).columns([3, None, 3])
    canvas.fill_all((top, bottom, left, right), WHITE)


def _size(height: float) -> float:
    return 16 if height < _QUIET_BELOW else 19 if height < 52 else 24


def _content_width(key: str, label: str, height: float) -> float:
    gap = _KEY_GAP if key and label else 0
    return key_width(key) + gap + width_of(label, _size(height))
