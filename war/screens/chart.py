"""The chart of a game. Two seats get their lead, up and down; more get their shares, stacked."""

import math
from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from war.animation.frame import Counts
from war.engine.cards import FEWEST_SEATS
from war.engine.game import Game
from war.text.language import Phrase
from war.ui.drawing import running_text, shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import LEFT, RIGHT, Canvas
from war.ui.drawing.fitting import shortened
from war.ui.drawing.theme import Livery

# Translators: these four label the chart, and must be short.
_CHART_LEAD = Phrase("Lead", "chart")
_CHART_SHARES = Phrase("Cards", "chart")
_CHART_WAR = Phrase("war", "chart")


_LEAST_BAR_WIDTH, _LEAST_STACK_WIDTH, _WIDEST_GAP = 5, 8, 2
_LEAST_LIVE_SPAN = 50
# In a long game a bar stands for many rounds, of which at most this many are looked at.
_MOST_SAMPLES = 12
_NAMES_WIDTH, _KEY_WIDTH, _GAP = 104, 76, 8
_NAME_SIZE, _LABEL_SIZE, _LABEL_HEIGHT = 12, 15, 17
_TICK_HEIGHT, _TICK_ROOM = 4, 11
_AXIS_ALPHA = 0.45
# The lead that fills the chart, as a share of the cards: the least of these that holds every bar.
_LEAD_SCALES = (0.3, 0.6, 1)
_MARKER = 14


class _Column(NamedTuple):
    """The place of one bar, and the counts in some of its rounds, the latest first."""

    box: Box
    counts: list[Counts]


class _Marks(NamedTuple):
    # By seat.
    bars: list[list[Box]]
    war_ticks: list[Box]


def live_span(rounds: int) -> int:
    """How many rounds a live chart spans. It grows in steps, so it never hints at the end."""
    span = _LEAST_LIVE_SPAN
    while span < rounds:
        span *= 2
    return span


def plot_area(box: Box) -> Box:
    _, plot, _ = box.columns([_NAMES_WIDTH, None, _KEY_WIDTH], _GAP)
    return Box(plot.x, plot.y + 3, plot.width, plot.height - 3 - _TICK_ROOM)


def draw_chart(
    canvas: Canvas, box: Box, game: Game, names: tuple[str, ...], rounds: int, span: int
) -> None:
    """The first `rounds` rounds, on an axis that is `span` rounds long. A name may be ""."""
    plot = plot_area(box)
    canvas.part(_draw_labels, box, names)
    draw_plot(canvas, plot, game, canvas.theme.liveries, rounds, span)
    canvas.fill_all(_marks(game, rounds, span, plot).war_ticks, canvas.theme.gold)


def draw_plot(
    canvas: Canvas, plot: Box, game: Game, liveries: tuple[Livery, ...], rounds: int, span: int
) -> None:
    """The bars alone."""
    axis = plot.centre_y if game.seats == FEWEST_SEATS else plot.bottom
    canvas.fill(Box(plot.x, axis - 0.5, plot.width, 1), canvas.theme.paper, _AXIS_ALPHA)
    for bars, livery in zip(_marks(game, rounds, span, plot).bars, liveries, strict=True):
        canvas.fill_all(bars, livery.bright)


def draw_cursor(canvas: Canvas, box: Box, share: float, label: str = "") -> None:
    """A line through the chart, `share` of the way along it, with its label above."""
    plot, paper = plot_area(box), canvas.theme.paper
    x = plot.x + plot.width * share
    canvas.fill(Box(x - 1, box.y, 2, box.height), paper)
    canvas.picture(shapes.DIAMOND, Box.around(x, box.y, _MARKER, _MARKER), paper)
    width = running_text.width_of(label, _LABEL_SIZE)
    left = min(max(x - width / 2, box.x), box.right - width)
    canvas.text(label, Box(left, box.y - _LABEL_HEIGHT - _GAP, width, _LABEL_HEIGHT), _LABEL_SIZE)


def _draw_labels(canvas: Canvas, box: Box, names: tuple[str, ...]) -> None:
    theme, plot = canvas.theme, plot_area(box)
    named = [(name, livery) for name, livery in zip(names, theme.liveries, strict=True) if name]
    rows = Box(box.x, plot.y, _NAMES_WIDTH, plot.height).rows([None] * len(named))
    for (name, livery), row in zip(named, rows, strict=True):
        canvas.letters(shortened(name, _NAME_SIZE, row.width), row, _NAME_SIZE, livery.text, RIGHT)
    key = Box(plot.right + _GAP, box.y, _KEY_WIDTH, box.height)
    what, wars = key.at_most(key.width, 2 * _LABEL_HEIGHT + 4).rows([None, None])
    title = _CHART_LEAD if len(names) == FEWEST_SEATS else _CHART_SHARES
    canvas.text(title(), what, _LABEL_SIZE, theme.paper, LEFT)
    swatch, word = wars.columns([_GAP + 2, None], gap=5)
    canvas.fill(swatch.at_most(swatch.width, _TICK_HEIGHT), theme.gold)
    canvas.text(_CHART_WAR(), word, _LABEL_SIZE, theme.gold_lit, LEFT)


@lru_cache(maxsize=16)
def _marks(game: Game, rounds: int, span: int, plot: Box) -> _Marks:
    is_pair = game.seats == FEWEST_SEATS
    least_width = _LEAST_BAR_WIDTH if is_pair else _LEAST_STACK_WIDTH
    per_bar = math.ceil(span / (plot.width // least_width))
    pitch, stride = plot.width * per_bar / span, math.ceil(per_bar / _MOST_SAMPLES)
    width = pitch - min(_WIDEST_GAP, pitch / 5)
    columns, war_ticks = [], []
    for bar, first in enumerate(range(0, rounds, per_bar)):
        last, x = min(first + per_bar, rounds), plot.x + bar * pitch
        box = Box(x, plot.y, min(width, plot.right - x), plot.height)
        columns.append(_Column(box, game.counts[last:first:-stride]))
        if bisect_right(game.war_rounds, last) > bisect_right(game.war_rounds, first):
            war_ticks.append(Box(x, plot.bottom + 2, box.width, _TICK_HEIGHT))
    bars = _lead_bars if is_pair else _share_bars
    return _Marks(bars(columns, game.counts[0]), war_ticks)


def _lead_bars(columns: list[_Column], dealt: Counts) -> list[list[Box]]:
    """Each seat's widest lead in each column's rounds."""
    leads = [[first - second for first, second in column.counts] for column in columns]
    extremes = [(max(lead), min(lead)) for lead in leads]
    widest = max((max(high, -low) for high, low in extremes), default=0)
    full_scale = sum(dealt) * next(share for share in _LEAD_SCALES if share * sum(dealt) >= widest)
    upward, downward = [], []
    for ((x, top, width, height), _), (high, low) in zip(columns, extremes, strict=True):
        middle, unit = top + height / 2, height / 2 / full_scale
        if high > 0:
            upward.append(Box(x, middle - high * unit, width, high * unit))
        if low < 0:
            downward.append(Box(x, middle, width, -low * unit))
    return [upward, downward]


def _share_bars(columns: list[_Column], dealt: Counts) -> list[list[Box]]:
    by_seat: list[list[Box]] = [[] for _ in dealt]
    for (x, top, width, height), (latest, *_) in columns:
        for bars, count in zip(by_seat, latest, strict=True):
            if count:
                bars.append(Box(x, top, width, height * count / sum(dealt)))
                top = bars[-1].bottom
    return by_seat
