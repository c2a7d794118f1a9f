"""The chart of the lead: a bar a round, up for the player and down for the opponent."""

import math
from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from war.drawing import shapes
from war.drawing.box import Box
from war.drawing.canvas import LEFT, RIGHT, Canvas
from war.drawing.palette import GOLD, INK, MIST, PAPER, SIDE, SIDE_TEXT, SLATE, SLATE_LIT
from war.engine.game import Game
from war.text import words
from war.text.side import Side

_LEAST_BAR_WIDTH = 5
_LEAST_LIVE_SPAN = 50
_LABEL_SIZE = 15


class _Marks(NamedTuple):
    bars: tuple[list[Box], list[Box]]
    wars: list[Box]
    war_ticks: list[Box]


def live_span(rounds: int) -> int:
    """How many rounds a live chart spans. It grows in steps, so it never hints at the end."""
    span = _LEAST_LIVE_SPAN
    while span < rounds:
        span *= 2
    return span


def plot_area(box: Box) -> Box:
    return Box(box.x + 56, box.y + 4, box.width - 56 - 104, box.height - 12)


def draw_chart(
    canvas: Canvas, box: Box, game: Game, rounds: int, span: int, cursor: int | None = None
) -> None:
    """The first `rounds` rounds, on an axis that is `span` rounds long."""
    plot = plot_area(box)
    shapes.panel(canvas, box, INK)
    _draw_labels(canvas, box, rounds)
    marks = _marks(game, rounds, span, plot)
    canvas.fill_all(marks.wars, SLATE)
    canvas.fill(Box(plot.x, plot.centre_y - 0.5, plot.width, 1), SLATE_LIT)
    for side in Side:
        canvas.fill_all(marks.bars[side], SIDE[side])
    canvas.fill_all(marks.war_ticks, GOLD)
    if cursor is not None:
        x = plot.x + plot.width * cursor / span
        canvas.fill(Box(x - 1, box.y, 2, box.height), PAPER)
        canvas.picture(shapes.DIAMOND, Box.around(x, box.y, 14, 14), PAPER)


def _draw_labels(canvas: Canvas, box: Box, rounds: int) -> None:
    plot = plot_area(box)
    for side, y in zip(Side, (-0.25, 0.25), strict=True):
        name = Box(box.x + 6, plot.centre_y + y * plot.height - 8, 42, 16)
        canvas.letters(words.SIDE_NAMES[side], name, 12, SIDE_TEXT[side], RIGHT)
    line = Box(plot.right + 10, box.centre_y - 8, 88, 16)
    what, when = (
        ("Lead over", words.counted(rounds, "round")) if rounds else ("The lead,", "by round")
    )
    canvas.text(what, line.moved(0, -16), _LABEL_SIZE, MIST, LEFT)
    canvas.text(when, line, _LABEL_SIZE, MIST, LEFT)
    canvas.fill(Box(line.x + 1, line.bottom + 6, 10, 4), GOLD)
    canvas.text("war", line.moved(16, 16), _LABEL_SIZE, GOLD, LEFT)


@lru_cache(maxsize=2)
def _marks(game: Game, rounds: int, span: int, plot: Box) -> _Marks:
    # In a long game a bar stands for several rounds, and shows the widest lead among them.
    per_bar = math.ceil(span / (plot.width // _LEAST_BAR_WIDTH))
    pitch = plot.width * per_bar / span
    # Until a side has held three quarters of the cards, half the scale is enough.
    cards = sum(game.counts[0])
    lopsided = max(map(abs, _leads(game, 0, rounds))) > cards / 2
    unit = plot.height / cards / (2 if lopsided else 1)
    marks = _Marks(([], []), [], [])
    for bar, first in enumerate(range(0, rounds, per_bar)):
        last = min(first + per_bar, rounds)
        x = plot.x + bar * pitch
        width = min(pitch - min(2, pitch / 5), plot.right - x)
        leads = _leads(game, first + 1, last)
        if (high := max(leads) * unit) > 0:
            marks.bars[Side.PLAYER].append(Box(x, plot.centre_y - high, width, high))
        if (low := min(leads) * unit) < 0:
            marks.bars[Side.OPPONENT].append(Box(x, plot.centre_y, width, -low))
        if bisect_right(game.war_rounds, last) > bisect_right(game.war_rounds, first):
            marks.wars.append(Box(x, plot.y, width, plot.height))
            marks.war_ticks.append(Box(x, plot.bottom + 1, width, 4))
    return marks


def _leads(game: Game, first: int, last: int) -> list[int]:
    return [player - opponent for player, opponent in game.counts[first : last + 1]]
