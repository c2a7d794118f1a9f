"""A scene that shows a reward under a heading, and then goes back to what it covered."""

from abc import abstractmethod

from war.animation.cues import Cue
from war.animation.easing import progress
from war.screens import words
from war.screens.console import console_buttons, draw_console
from war.screens.context import Context
from war.screens.destinations import Destination, Go
from war.screens.end_scene import EndScene
from war.screens.results.telling import VERDICT_POP, draw_verdict
from war.screens.table.scene_layout import scene_layout
from war.text.aloud import spoken
from war.ui.commands import Action, Command
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import Canvas
from war.ui.widgets.buttons import Button

_WIDEST, _TALLEST, _MARGIN, _HEADING = 1100, 900, 14, 106


class Unveiling(EndScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # So that a new game from here is the one that the results would have dealt.
        self.playthrough = context.stack.scene.playthrough

    @abstractmethod
    def heading(self) -> str: ...

    @abstractmethod
    def in_words(self) -> str: ...

    @abstractmethod
    def draw_reward(self, canvas: Canvas, area: Box, age: float) -> None: ...

    def announcement(self) -> str:
        return spoken(self.in_words(), self.way_on(self._continue_button()))

    def enter(self) -> None:
        self.context.sound(Cue.MEDAL)

    def go_on(self) -> Destination:
        return Go.CLOSE

    def handle(self, action: Action) -> Destination | None:
        return Go.CLOSE if action is Command.BACK else super().handle(action)

    def _continue_button(self) -> Button:
        return self.main_button(Command.BACK, words.CONTINUE(), "play")

    def make_buttons(self, size: Size) -> list[Button]:
        menu = self.context.prompts.button(Command.MENU)
        return console_buttons(size, [self._continue_button()], [menu])

    def draw(self, canvas: Canvas, ahead: float) -> None:
        (heading, area), age = areas(canvas.size), self.age_shown(ahead)
        self.draw_reward(canvas, area, age)
        arrived = progress(age, 0, VERDICT_POP)
        canvas.part(draw_verdict, heading, self.heading(), canvas.theme.gold, arrived)
        draw_console(canvas, ())


def areas(size: Size) -> list[Box]:
    """The heading's, and the reward's."""
    body = scene_layout(size).body.inset(0, _MARGIN).at_most(_WIDEST, _TALLEST)
    return body.rows([_HEADING, None], _MARGIN)
