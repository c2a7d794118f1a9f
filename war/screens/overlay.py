"""A panel above the scene, which stands still beneath it."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from war.screens import words
from war.screens.destinations import Destination, Go
from war.screens.screen import Screen
from war.screens.table.scene_layout import SLIDE
from war.text.aloud import spoken
from war.text.language import Phrase
from war.ui.commands import Action, Command
from war.ui.drawing import shapes
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import Canvas, is_tall
from war.ui.drawing.theme import livery_named
from war.ui.widgets.buttons import Button, Style, in_row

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
        return [self.context.prompts.button(Command.BACK, Style.PRIMARY)]

    def announcement(self) -> str:
        return spoken(self.heading(), "" if self.status() else words.HOW_TO_MOVE())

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
