"""The chart of the lead: a bar a round, up for the player and down for the opponent."""

import math
from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from war import words
from war.engine.cards import Side
from war.engine.game import Game
from war.view import shapes
from war.view.box import Box
from war.view.canvas import LEFT, RIGHT, Canvas
from war.view.palette import GOLD, INK, MIST, PAPER, SIDE, SIDE_TEXT, SLATE, SLATE_LIT

_LEAST_BAR_WIDTH = 5
_LEAST_LIVE_SPAN = 50
_LABEL_SIZE = 15


class _Marks(NamedTuple):
    bars: tuple[list[Box], list[Box]]
    wars: list[Box]


def live_span(rounds: int) -> int:
    """How many rounds a live chart spans. It grows in steps, and never hints at the game's length."""
    span = _LEAST_LIVE_SPAN
    while span < rounds:
        span *= 2
    return span


def plot_area(box: Box) -> Box:
    return Box(box.x + 58, box.y + 7, box.width - 58 - 14, box.height - 7 - 22)


def draw_chart(
    canvas: Canvas, box: Box, game: Game, rounds: int, span: int, cursor: int | None = None
) -> None:
    """The first `rounds` rounds, on an axis that is `span` rounds long."""
    plot = plot_area(box)
    shapes.panel(canvas, box, INK)
    halves = Box(box.x + 6, plot.y, 44, plot.height).rows([None, None])
    for side in Side:
        canvas.letters(words.SIDE_NAMES[side], halves[side], 12, SIDE_TEXT[side], RIGHT)

    marks = _marks(game, rounds, span, plot)
    canvas.fill_all(marks.wars, SLATE)
    canvas.fill(Box(plot.x, plot.centre_y - 0.5, plot.width, 1), SLATE_LIT)
    for side in Side:
        canvas.fill_all(marks.bars[side], SIDE[side])
    canvas.fill_all((Box(x, plot.bottom - 3, width, 4) for x, _, width, _ in marks.wars), GOLD)
    if cursor is not None:
        x = plot.x + plot.width * cursor / span
        canvas.fill(Box(x - 1, plot.y, 2, plot.height), PAPER)
        canvas.picture(shapes.DIAMOND, Box.around(x, plot.y, 14, 14), PAPER)

    legend = Box(plot.x, plot.bottom + 3, plot.width, 17)
    title = canvas.text("The lead, round by round", legend, _LABEL_SIZE, MIST, LEFT)
    canvas.fill(Box(title.right + 18, legend.centre_y - 2, 9, 4), GOLD)
    canvas.text("war", legend._replace(x=title.right + 32), _LABEL_SIZE, GOLD, LEFT)
    canvas.text(f"round {span:,}", legend, _LABEL_SIZE, MIST, RIGHT)


@lru_cache(maxsize=2)
def _marks(game: Game, rounds: int, span: int, plot: Box) -> _Marks:
    # In a long game a bar stands for several rounds, and shows the widest lead among them.
    per_bar = math.ceil(span / (plot.width // _LEAST_BAR_WIDTH))
    pitch = plot.width * per_bar / span
    unit = plot.height / 2 / sum(game.start.counts)
    marks = _Marks(([], []), [])
    for bar, first in enumerate(range(0, rounds, per_bar)):
        last = min(first + per_bar, rounds)
        x = plot.x + bar * pitch
        width = min(pitch - min(2, pitch / 5), plot.right - x)
        leads = game.leads[first + 1 : last + 1]
        if (high := max(leads) * unit) > 0:
            marks.bars[Side.PLAYER].append(Box(x, plot.centre_y - high, width, high))
        if (low := min(leads) * unit) < 0:
            marks.bars[Side.OPPONENT].append(Box(x, plot.centre_y, width, -low))
        if bisect_right(game.war_rounds, last) > bisect_right(game.war_rounds, first):
            marks.wars.append(Box(x, plot.y, width, plot.height))
    return marks
