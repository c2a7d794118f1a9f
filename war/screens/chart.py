"""The chart of a game: each seat's share of the cards as a band, with the first seat on top."""

from functools import lru_cache

from war.engine.game import Game
from war.ui.drawing import shapes
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import RIGHT, Canvas
from war.ui.drawing.colour import NIGHT, css
from war.ui.drawing.fitting import shortened
from war.ui.drawing.theme import Livery

# In a long game one point stands for many rounds.
_LEAST_STEP = 6
_DIVIDER = 2.5
_NAME_SIZE = 12
# A mark gives way to the one before if it is nearer than this many of its own widths.
_LEAST_MARK_GAP = 0.7
_MARK_RIM = 1.45


def draw_plot(
    canvas: Canvas, box: Box, game: Game, liveries: tuple[Livery, ...], rounds: int, span: int
) -> None:
    """The first `rounds` rounds, on an axis that is `span` rounds long."""
    canvas.picture(_bands_svg(game, liveries, rounds, max(1, span), box.size), box)


def draw_band_names(canvas: Canvas, box: Box, names: tuple[str, ...]) -> None:
    """To the left of a plot, where the bands are still as they were dealt."""
    rows = box.rows([None] * len(names))
    for name, livery, row in zip(names, canvas.theme.liveries, rows, strict=True):
        canvas.letters(shortened(name, _NAME_SIZE, row.width), row, _NAME_SIZE, livery.text, RIGHT)


def draw_war_marks(canvas: Canvas, box: Box, game: Game) -> None:
    """A row of diamonds, each at its round of a plot that is as wide as `box`."""
    side, rounds, free_from = box.height, game.rounds, box.x
    marks: list[Box] = []
    for number in game.war_rounds:
        if (x := box.x + box.width * number / rounds) >= free_from:
            marks.append(Box.around(x, box.centre_y, side, side))
            free_from = x + side * _LEAST_MARK_GAP
    if marks:
        canvas.repeat(shapes.DIAMOND, [mark.scaled(_MARK_RIM) for mark in marks], NIGHT)
        canvas.repeat(shapes.DIAMOND, marks, canvas.theme.gold)


@lru_cache(maxsize=16)
def _bands_svg(game: Game, liveries: tuple[Livery, ...], rounds: int, span: int, size: Size) -> str:
    (width, height), cards = size, sum(game.counts[0])
    steps = max(1, min(rounds, int(width / _LEAST_STEP)))
    numbers = [round(rounds * step / steps) for step in range(steps + 1)]

    def edge_above(seat: int) -> list[str]:
        return [
            f"{width * number / span:.1f} {height * sum(game.counts[number][:seat]) / cards:.1f}"
            for number in numbers
        ]

    edges = [edge_above(seat) for seat in range(game.seats + 1)]
    bands = "".join(
        f'<path d="M{"L".join(upper + lower[::-1])}Z" fill="{css(livery.bright)}"/>'
        for livery, upper, lower in zip(liveries, edges, edges[1:], strict=False)
    )
    # Neighbours whose colours look alike to some eyes are still told apart.
    dividers = "".join(f'<path d="M{"L".join(edge)}"/>' for edge in edges[1:-1])
    stroke = f'fill="none" stroke="{css(NIGHT)}" stroke-width="{_DIVIDER}" stroke-linejoin="round"'
    return f'<svg width="{width}" height="{height}">{bands}<g {stroke}>{dividers}</g></svg>'
