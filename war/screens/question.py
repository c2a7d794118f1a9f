"""A question, asked before something that cannot be undone."""

from war.screens import words
from war.screens.destinations import Ask
from war.screens.overlay import Overlay
from war.screens.stage import Stage
from war.text.aloud import spoken, with_key
from war.ui.commands import Action, Command
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas
from war.ui.widgets.buttons import Button, Style

_TEXT_SIZE = 20


class Question(Overlay):
    sizes = ((700, 290), (616, 330))

    def __init__(self, stage: Stage, ask: Ask) -> None:
        super().__init__(stage)
        self.ask = ask
        self.heading = ask.heading

    def is_answered_by(self, action: Action) -> bool:
        return any(action == answer for _, answer in self.ask.answers)

    def announcement(self) -> str:
        decline, *_ = self.foot_buttons()
        way_out = with_key(decline.label, decline.key)
        return spoken(self.heading(), self.ask.explanation(), way_out, words.HOW_TO_MOVE())

    def foot_buttons(self) -> list[Button]:
        decline = self.stage.prompts.button(Command.BACK, Style.PRIMARY, self.ask.decline())
        return [decline, *(Button(action, label()) for label, action in self.ask.answers)]

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        canvas.paragraph(self.ask.explanation(), body, _TEXT_SIZE)
