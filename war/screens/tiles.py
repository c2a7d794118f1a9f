"""The pieces that posters are made of: dark tiles, the mark of a chosen one, and faces."""

from war.animation.moods import Expression
from war.game.seats import Character
from war.ui.drawing import artwork, shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.portraits import draw_portrait
from war.ui.drawing.theme import livery_named

GAP = 10

_CORNER, _RIM, _TICK = 14, 4, 30
_ICON_SHARE = 0.62


def draw_tile(canvas: Canvas, box: Box, is_chosen: bool = False) -> None:
    """The chosen one of several has a rim. Add `draw_tick`, so that colour is not the only sign."""
    theme = canvas.theme
    if is_chosen:
        shapes.panel(canvas, box, theme.chosen, cut=_CORNER)
        shapes.panel(canvas, box.inset(_RIM, _RIM), theme.slate, cut=_CORNER - _RIM / 2)
    else:
        shapes.panel(canvas, box, theme.ink, cut=_CORNER)


def draw_tick(canvas: Canvas, tile: Box) -> None:
    corner = Box(tile.right - _TICK, tile.y, _TICK, _TICK)
    canvas.fill(corner, canvas.theme.chosen)
    canvas.picture(artwork.icon("check"), corner.scaled(_ICON_SHARE), canvas.theme.ink)


def draw_badge(canvas: Canvas, icon: str, box: Box) -> None:
    """An icon on a disc."""
    canvas.picture(shapes.DISC, box, canvas.theme.slate_lit)
    canvas.picture(artwork.icon(icon), box.scaled(_ICON_SHARE))


def draw_rule_picture(canvas: Canvas, name: str, box: Box) -> None:
    canvas.picture(artwork.rule(name), box.fitting(artwork.RULE_ASPECT))


def draw_face(
    canvas: Canvas,
    player: Character,
    box: Box,
    expression: Expression = Expression.CALM,
    looks_left: bool = False,
) -> None:
    livery = livery_named(player.colour)
    draw_portrait(canvas, player.face, livery, box, expression, looks_left, crowned=player.crowned)
