"""A panel above the scene, which stands still beneath it."""

from abc import abstractmethod
from collections.abc import Sequence

from war.drawing import shapes
from war.drawing.box import Box, Size
from war.drawing.canvas import Canvas, is_tall
from war.drawing.palette import GOLD, INK, NIGHT, SIDE
from war.play.commands import Action, Command
from war.scenes.screen import Go, Screen
from war.widgets.buttons import Button, Style, button, in_row


class Overlay(Screen):
    heading: str
    # The panel's size in a wide window and in a tall one.
    sizes: tuple[Size, Size]

    @abstractmethod
    def draw_body(self, canvas: Canvas, body: Box) -> None: ...

    def body_buttons(self, body: Box, tall: bool) -> Sequence[Button]:
        return ()

    def closing_buttons(self) -> Sequence[Button]:
        return [button(Command.BACK, Style.PRIMARY)]

    def handle(self, action: Action) -> Go | None:
        return Go.CLOSE if action is Command.BACK else None

    def buttons(self, size: Size) -> list[Button]:
        _, _, body, foot = self._areas(size)
        return [
            *self.body_buttons(body, is_tall(size)),
            *in_row(self.closing_buttons(), foot, gap=8),
        ]

    def notice_area(self, size: Size) -> Box:
        return self._areas(size)[1]

    def draw(self, canvas: Canvas, ahead: float) -> None:
        panel, head, body, _ = self._areas(canvas.size)
        canvas.fill(Box(0, 0, *canvas.size).inset(0, -60), NIGHT, 0.78)
        # A rim in the two sides' colours.
        for colour, shift in zip(SIDE, (-4, 4), strict=True):
            shapes.panel(canvas, panel.moved(shift, shift), colour, cut=24)
        shapes.panel(canvas, panel, INK, cut=24)
        if not self.stage.notices.current:
            canvas.headline(self.heading, head.moved(0, -3), 34, GOLD)
        self.draw_body(canvas, body)

    def _areas(self, size: Size) -> tuple[Box, Box, Box, Box]:
        panel = Box(0, 0, *size).at_most(*self.sizes[is_tall(size)])
        head, body, foot = panel.inset(28, 20).rows([50, None, 44], gap=14)
        return panel, head, body, foot
