"""A line of text that is being typed."""

from dataclasses import dataclass

from war.text.names import NAME_CHARACTERS
from war.ui.drawing import shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.running_text import width_of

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
