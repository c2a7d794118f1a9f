"""A replay's scrubber: the game's chart as a strip, with its wars marked and a knob to drag."""

from war.engine.game import Game
from war.screens.chart import draw_plot, draw_war_marks
from war.screens.table.scene_layout import scene_layout
from war.ui.drawing import shapes
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import Canvas

_MARGIN, _TALLEST = 18, 32
_MARK, _KNOB, _KNOB_RIM = 14, 28, 3
_STILL_TO_COME = 0.45


def scrubber_box(size: Size) -> Box:
    """Where other scenes have their small print."""
    scene = scene_layout(size)
    box = scene.lines[0]._replace(height=scene.lines[-1].bottom - scene.lines[0].y)
    return box.inset(_MARGIN, 0).at_most(box.width, _TALLEST)


def draw_scrubber(canvas: Canvas, game: Game, cursor: int) -> None:
    theme, strip = canvas.theme, scrubber_box(canvas.size).inset(0, 2)
    draw_plot(canvas, strip, game, theme.liveries, game.rounds, game.rounds)
    x = strip.x + strip.width * cursor / max(1, game.rounds)
    if x < strip.right:
        canvas.fill(strip._replace(x=x, width=strip.right - x), theme.night, _STILL_TO_COME)
    canvas.part(draw_war_marks, strip.at_most(strip.width, _MARK), game)
    knob = Box.around(x, strip.centre_y, _KNOB, _KNOB)
    canvas.picture(shapes.DISC, knob, theme.night)
    canvas.picture(shapes.DISC, knob.inset(_KNOB_RIM, _KNOB_RIM), theme.paper)
