"""A line of text that is being typed."""

from dataclasses import dataclass

from war.drawing import shapes
from war.drawing.box import Box
from war.drawing.canvas import Canvas
from war.drawing.running_text import width_of
from war.text.names import NAME_CHARACTERS

_TEXT_SIZE = 36
_PADDING = 20
_CARET_WIDTH, _CARET_INSET, _UNDERLINE = 3, 13, 2
_UNSHOWABLE = "?"


@dataclass
class TextField:
    text: str = ""
    # What an input method is still putting together, after the text.
    composing: str = ""

    def draw(self, canvas: Canvas, box: Box) -> None:
        ink = canvas.theme.ink
        shapes.panel(canvas, box, canvas.theme.paper)
        shown = "".join(
            character if character in NAME_CHARACTERS else _UNSHOWABLE
            for character in self.text + self.composing
        )
        typed = canvas.text(shown, box.inset(_PADDING, 0), _TEXT_SIZE, ink)
        if self.composing:
            width = width_of(shown[len(self.text) :], typed.height)
            canvas.fill(Box(typed.right - width, typed.bottom, width, _UNDERLINE), ink)
        caret = Box(typed.right + _CARET_WIDTH, box.y, _CARET_WIDTH, box.height)
        canvas.fill(caret.inset(0, _CARET_INSET), ink)
