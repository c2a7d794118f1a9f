"""A question, asked before something that cannot be undone."""

from collections.abc import Callable
from typing import NamedTuple

from war.screens import words
from war.screens.context import Context
from war.screens.destinations import Destination
from war.screens.overlay import Overlay
from war.text.aloud import spoken, with_key
from war.text.language import Phrase
from war.ui.commands import Action, Command, Confirmed
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas
from war.ui.widgets.buttons import Button, Style

_TEXT_SIZE = 20


class Ask(NamedTuple):
    """Each answer is a label and what it does; declining does nothing."""

    heading: Phrase
    explanation: Callable[[], str]
    decline: Phrase
    answers: tuple[tuple[Phrase, Action], ...]


class Question(Overlay):
    sizes = ((720, 320), (600, 380))
    colour = "red"

    def __init__(self, context: Context, ask: Ask) -> None:
        super().__init__(context)
        self.ask = ask
        self.heading = ask.heading

    def handle(self, action: Action) -> Destination | None:
        """An answer is for the screen beneath."""
        if not any(action == answer for _, answer in self.ask.answers):
            return super().handle(action)
        self.context.stack.pop()
        return self.context.stack.top.handle(action)

    def announcement(self) -> str:
        decline, *_ = self.foot_buttons()
        way_out = with_key(decline.label, decline.key)
        return spoken(self.heading(), self.ask.explanation(), way_out, words.HOW_TO_MOVE())

    def foot_buttons(self) -> list[Button]:
        decline = self.context.prompts.button(Command.BACK, Style.PRIMARY, self.ask.decline())
        return [decline, *(Button(action, label()) for label, action in self.ask.answers)]

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        canvas.paragraph(self.ask.explanation(), body, _TEXT_SIZE)


def confirm(
    context: Context, command: Command, heading: Phrase, explanation: Phrase, decline: Phrase
) -> Question:
    """Its one answer is `Confirmed(command)`."""
    answer = (command.label, Confirmed(command))
    return Question(context, Ask(heading, explanation, decline, (answer,)))
