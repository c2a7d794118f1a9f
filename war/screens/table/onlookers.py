"""The seats that have gone out. Each keeps its face at the edge, with its placing, and watches."""

from war.animation.frame import Frame
from war.animation.moods import Expression
from war.engine.cards import Seat
from war.game.seats import Cast, Character
from war.screens.table.places import TableLayout
from war.ui.drawing import shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.portraits import draw_portrait

# Shares of the portrait.
_BADGE, _FIGURE = 0.46, 0.26


def draw_onlookers(canvas: Canvas, layout: TableLayout, frame: Frame, cast: Cast) -> None:
    gone = [seat for seat in range(len(cast)) if seat not in layout.lanes]
    # The first to go keeps its place when another joins it.
    gone.sort(key=lambda seat: -frame.placings[seat])
    expression = Expression.AFRAID if frame.heat >= 1 else Expression.CALM
    for side, (seat, box) in enumerate(zip(gone, layout.gallery, strict=False)):
        canvas.part(
            _draw_onlooker, box, seat, cast[seat], frame.placings[seat], expression, side == 1
        )


def _draw_onlooker(
    canvas: Canvas,
    box: Box,
    seat: Seat,
    player: Character,
    placing: int,
    expression: Expression,
    looks_left: bool,
) -> None:
    theme, side = canvas.theme, box.width * _BADGE
    draw_portrait(canvas, player.face, theme.liveries[seat], box, expression, looks_left)
    badge = Box.around(box.x if looks_left else box.right, box.bottom - side / 2, side, side)
    canvas.picture(shapes.DISC, badge, theme.paper)
    canvas.letters(str(placing), badge, box.width * _FIGURE, theme.ink)
