"""A panel for typing into, with keys of its own for the mouse and the gamepad."""

from abc import abstractmethod
from dataclasses import dataclass

from war.screens import words
from war.screens.context import Context
from war.screens.destinations import Destination
from war.screens.overlay import GAP, Overlay
from war.text import controls
from war.text.aloud import spoken, with_key
from war.text.language import Phrase
from war.ui.commands import Action, Command, Compose, Request, Type
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas
from war.ui.widgets.buttons import Button, Style, in_grid, in_row
from war.ui.widgets.text_field import TextField

_NOTHING_TO_PASTE = Phrase("There is no text to paste.")


_FIELD_HEIGHT, _MESSAGE_HEIGHT, _EDITING_HEIGHT = 62, 64, 42
_MESSAGE_SIZE = 17
_KEY_GAP, _EDITOR_PADDING = 4, 70


@dataclass(frozen=True)
class Press(Request):
    """One of the keys on the screen."""

    character: str


class Accept(Request):
    pass


class TypingPanel(Overlay):
    takes_text = True
    accept_label: Phrase
    keys_per_row: int
    has_space_bar = False

    def __init__(self, context: Context, text: str = "") -> None:
        super().__init__(context)
        self.field = TextField(text)
        self.problem = ""

    @abstractmethod
    def keys(self) -> str: ...

    @abstractmethod
    def hint(self) -> str: ...

    @abstractmethod
    def change_to(self, text: str) -> None:
        """Take that as the text so far, or set `problem` to say why not."""

    @abstractmethod
    def paste(self, text: str) -> None: ...

    @abstractmethod
    def accept(self) -> Destination | None: ...

    def announcement(self) -> str:
        accept, *_ = self.foot_buttons()
        return spoken(self.heading(), self.hint(), with_key(accept.label, accept.key))

    def status(self) -> str:
        return self.problem or self.field.text.strip()

    def handle(self, action: Action) -> Destination | None:
        field = self.field
        match action:
            case Compose(text):
                field.composing = text
            case Type(text):
                field.composing = self.problem = ""
                self.change_to(field.text + text)
            case Press(character):
                self.problem = ""
                begins_a_word = not field.text or field.text.endswith(" ")
                self.change_to(field.text + (character if begins_a_word else character.lower()))
            case Command.ERASE:
                field.text, self.problem = field.text[:-1], ""
            case Command.PASTE:
                text = self.context.display.paste()
                self.problem = "" if text.strip() else _NOTHING_TO_PASTE()
                if text.strip():
                    self.paste(text)
            case Accept():
                return self.accept()
        return super().handle(action)

    def body_buttons(self, body: Box, tall: bool) -> list[Button]:
        _, _, keys, editing = _areas(body)
        letters = [Button(Press(character), character) for character in self.keys()]
        editors = [
            self.context.prompts.button(command) for command in (Command.ERASE, Command.PASTE)
        ]
        if self.has_space_bar:
            editors.insert(0, Button(Press(" "), controls.key_cap("Space")))
        return [
            *in_grid(letters, keys, self.keys_per_row, _KEY_GAP),
            *in_row(editors, editing, _KEY_GAP, _EDITOR_PADDING),
        ]

    def foot_buttons(self) -> list[Button]:
        prompts = self.context.prompts
        return [
            Button(
                Accept(), self.accept_label(), prompts.key(Command.SELECT), "check", Style.PRIMARY
            ),
            prompts.button(Command.BACK, label=words.CANCEL()),
        ]

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        field, message, _, _ = _areas(body)
        self.field.draw(canvas, field)
        colour = canvas.theme.alarm if self.problem else canvas.theme.mist
        canvas.paragraph(self.problem or self.hint(), message, _MESSAGE_SIZE, colour)


def _areas(body: Box) -> list[Box]:
    return body.rows([_FIELD_HEIGHT, _MESSAGE_HEIGHT, None, _EDITING_HEIGHT], GAP / 2)
