"""Typing or pasting the number of a deal to play."""

from war.drawing import shapes
from war.drawing.box import Box
from war.drawing.canvas import Canvas
from war.drawing.palette import GOLD, INK, MIST, PAPER
from war.drawing.running_text import wrapped
from war.engine.cards import LAST_DEAL
from war.engine.notation import NotationError, parse_deal_number
from war.play.commands import Action, Command, Type
from war.scenes.overlays.overlay import Overlay
from war.scenes.screen import Go, Stage
from war.widgets.buttons import Button, Style, button

_LONGEST_ENTRY = 20
_HINT = f"Any number from 1 to {LAST_DEAL:,}. The same number always deals the same cards."


class DealEntry(Overlay):
    heading = "PLAY A DEAL"
    sizes = ((600, 490), (600, 490))
    takes_text = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.entry = ""
        self.problem = ""

    def handle(self, action: Action) -> Go | None:
        match action:
            case Type(text):
                self._enter(self.entry + "".join(c if c.isprintable() else " " for c in text))
            case Command.ERASE:
                self._enter(self.entry[:-1])
            case Command.PASTE:
                if number := self._read(self.stage.display.paste(), "There is no text to paste."):
                    self._enter(f"{number:,}")
            case Command.PLAY_TYPED_DEAL:
                if number := self._read(self.entry, "Type a number first."):
                    self.session.deal(number)
                    return Go.BOARD
        return super().handle(action)

    def _enter(self, entry: str) -> None:
        if len(entry) > _LONGEST_ENTRY:
            self.problem = f"That is too long: a deal number is at most {LAST_DEAL:,}."
        else:
            self.entry, self.problem = entry, ""

    def _read(self, text: str, if_empty: str) -> int | None:
        try:
            return parse_deal_number(text)
        except NotationError as error:
            cause = str(error)
            self.problem = f"{cause[0].upper()}{cause[1:]}." if text.strip() else if_empty
            return None

    def body_buttons(self, body: Box, tall: bool) -> list[Button]:
        """A keypad, for the mouse and the gamepad."""
        digits, editing = _areas(body)[2:]
        keypad = zip("1234567890", digits.grid(5, 2, gap=5), strict=True)
        erase, paste = editing.columns([None, None], gap=5)
        return [
            *(Button(Type(digit), digit, box=box) for digit, box in keypad),
            button(Command.ERASE)._replace(box=erase),
            button(Command.PASTE)._replace(box=paste),
        ]

    def closing_buttons(self) -> list[Button]:
        return [
            Button(Command.PLAY_TYPED_DEAL, "Play", Command.SELECT.keys[0], Style.PRIMARY),
            button(Command.BACK, label="Cancel"),
        ]

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        field, message, _, _ = _areas(body)
        shapes.panel(canvas, field, PAPER)
        typed = canvas.text(self.entry, field.inset(20, 0), 38, INK)
        canvas.fill(Box(typed.right + 3, field.y + 13, 3, field.height - 26), INK)
        lines = wrapped(self.problem or _HINT, 17, message.width)
        canvas.lines(lines, message, 17, GOLD if self.problem else MIST)


def _areas(body: Box) -> list[Box]:
    """The field, the message, the digits and the editing buttons."""
    return body.at_most(480).rows([66, None, 96, 44], gap=12)
