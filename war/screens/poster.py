"""An overlay that fills the window with a colour of its own, above a dark foot."""

from war.screens.overlay import Areas, Overlay
from war.screens.table.backdrop import Ground, Mood, draw_backdrop
from war.screens.table.scene_layout import MARGIN, SLIDE
from war.screens.tiles import GAP
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import Canvas, is_tall
from war.ui.drawing.theme import livery_named

_HEAD_HEIGHT, _FOOT_HEIGHT, _BUTTON_HEIGHT = 56, 64, 44
_HEADING_SIZE = 34
# Enough for the quieter text to be read on the palest ray.
_GLOOM = 0.1


class Poster(Overlay):
    sizes = ((1140, 760), (760, 1140))
    hides_scene = True

    def areas(self, size: Size) -> Areas:
        whole = Box(0, 0, *size)
        above, foot = whole.inset(MARGIN, 0).rows([None, _FOOT_HEIGHT])
        head, body = (
            above.at_most(*self.sizes[is_tall(size)]).inset(0, GAP).rows([_HEAD_HEIGHT, None])
        )
        return Areas(whole, head, body, foot.at_most(body.width, _BUTTON_HEIGHT))

    def notice_area(self, size: Size) -> Box:
        return self.areas(size).head.moved(0, -GAP / 2)

    def mood(self, canvas: Canvas) -> Mood:
        return Mood((Ground(livery_named(self.colour), _GLOOM),), (), canvas.whole.centre_y)

    def draw_ground(self, canvas: Canvas, areas: Areas) -> None:
        canvas.part(draw_backdrop, self.mood(canvas))
        canvas.part(_draw_head_and_foot, areas.head, self.heading())


def _draw_head_and_foot(canvas: Canvas, head: Box, heading: str) -> None:
    _, foot = canvas.whole.rows([None, _FOOT_HEIGHT])
    canvas.fill(foot._replace(height=foot.height + SLIDE), canvas.theme.night)
    canvas.headline(heading, head.moved(0, -GAP / 4), _HEADING_SIZE, canvas.theme.gold)
