"""A panel above the scene, which stands still beneath it."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from war.drawing import shapes
from war.drawing.box import Box, Size
from war.drawing.canvas import Canvas, is_tall
from war.drawing.theme import livery_named
from war.play.commands import Action, Command
from war.scenes.destinations import Destination, Go
from war.scenes.screen import Screen
from war.table.scene_layout import SLIDE
from war.text import scenes
from war.text.aloud import spoken
from war.text.language import Phrase
from war.widgets.buttons import Button, Style, in_row

LARGE = ((930, 696), (616, 1016))
GAP = 10

_VEIL_ALPHA = 0.78
_RIM, _CORNER = 4, 24
_PADDING = (26, 14)
_HEAD_HEIGHT, _FOOT_HEIGHT = 50, 44
_HEADING_SIZE = 31


class Areas(NamedTuple):
    panel: Box
    head: Box
    body: Box
    foot: Box


class Overlay(Screen):
    heading: Phrase
    # The panel's size in a wide window and in a tall one.
    sizes: tuple[Size, Size] = LARGE

    @abstractmethod
    def draw_body(self, canvas: Canvas, body: Box) -> None: ...

    def body_buttons(self, body: Box, tall: bool) -> Sequence[Button]:
        return ()

    def foot_buttons(self) -> Sequence[Button]:
        return [self.stage.prompts.button(Command.BACK, Style.PRIMARY)]

    def announcement(self) -> str:
        return spoken(self.heading(), "" if self.status() else scenes.HOW_TO_MOVE())

    def handle(self, action: Action) -> Destination | None:
        return Go.CLOSE if action is Command.BACK else None

    def buttons(self, size: Size) -> list[Button]:
        _, _, body, foot = self.areas(size)
        return [*self.body_buttons(body, is_tall(size)), *in_row(self.foot_buttons(), foot, GAP)]

    def notice_area(self, size: Size) -> Box:
        return self.areas(size).head.moved(0, GAP - 2)

    def draw(self, canvas: Canvas, ahead: float) -> None:
        panel, head, body, _ = self.areas(canvas.size)
        canvas.part(_draw_panel, panel, head, self.heading())
        self.draw_body(canvas, body)

    def areas(self, size: Size) -> Areas:
        panel = Box(0, 0, *size).at_most(*self.sizes[is_tall(size)])
        head, body, foot = panel.inset(*_PADDING).rows([_HEAD_HEIGHT, None, _FOOT_HEIGHT], GAP)
        return Areas(panel, head, body, foot)


def _draw_panel(canvas: Canvas, panel: Box, head: Box, heading: str) -> None:
    theme = canvas.theme
    canvas.fill(canvas.whole.inset(0, -SLIDE), theme.night, _VEIL_ALPHA)
    for colour, shift in (("blue", -_RIM), ("red", _RIM)):
        shapes.panel(canvas, panel.moved(shift, shift), livery_named(colour).bright, cut=_CORNER)
    shapes.panel(canvas, panel, theme.ink, cut=_CORNER)
    canvas.headline(heading, head, _HEADING_SIZE, theme.gold)
