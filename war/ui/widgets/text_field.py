"""A line of text that is being typed: its caret and selection, and how it looks."""

import re
import unicodedata
from itertools import accumulate
from typing import NamedTuple

from war.text.names import letters_of
from war.ui.drawing import shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import LEFT, Canvas
from war.ui.drawing.running_text import width_of
from war.ui.input.editing import Reach

_TEXT_SIZE = 36
_PADDING = 20
_CARET_WIDTH, _CARET_INSET, _UNDERLINE = 3, 11, 2
# Letters and digits, with their accents and any apostrophe among them.
_WORD = re.compile(r"[\w\u0300-\u036f'’]+")


class TextField(NamedTuple):
    """An edit makes a new one, so that it can be refused or undone."""

    text: str = ""
    # Places in the text. All between the two is selected.
    caret: int = 0
    anchor: int = 0

    @property
    def span(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    @property
    def before(self) -> str:
        return self.text[: self.span[0]]

    @property
    def selected(self) -> str:
        return self.text[slice(*self.span)]

    @property
    def after(self) -> str:
        return self.text[self.span[1] :]

    def typing(self, text: str) -> "TextField":
        """In place of the selection. An accent joins the letter before it."""
        before = unicodedata.normalize("NFC", self.before + text)
        return TextField(before + self.after, len(before), len(before))

    def moving(self, way: int, reach: Reach, selects: bool) -> "TextField":
        if self.selected and reach is Reach.LETTER and not selects:
            return self.placing(self.span[way > 0])
        stops = self._stops(way, reach)
        if way > 0:
            place = min((stop for stop in stops if stop > self.caret), default=len(self.text))
        else:
            place = max((stop for stop in stops if stop < self.caret), default=0)
        return self.placing(place, selects)

    def erasing(self, way: int, reach: Reach) -> "TextField":
        return (self if self.selected else self.moving(way, reach, selects=True)).typing("")

    def placing(self, caret: int, selects: bool = False) -> "TextField":
        return self._replace(caret=caret, anchor=self.anchor if selects else caret)

    def selecting_all(self) -> "TextField":
        return self._replace(anchor=0, caret=len(self.text))

    def selecting_word(self) -> "TextField":
        for word in _WORD.finditer(self.text):
            if word.start() <= self.caret <= word.end():
                return self._replace(anchor=word.start(), caret=word.end())
        return self

    def place_at(self, x: float, box: Box) -> int:
        """The place in the text that is drawn nearest to `x`."""
        places = self._stops(1, Reach.LETTER)
        return min(places, key=lambda place: abs(_x_of(self.text, place, box) - x))

    def draw(self, canvas: Canvas, box: Box, composing: str) -> None:
        """`composing` is what an input method is still putting together."""
        theme, shown = canvas.theme, self.typing(composing) if composing else self
        start, end = (len(self.before), shown.caret) if composing else self.span
        left, right, caret = (_x_of(shown.text, place, box) for place in (start, end, shown.caret))
        marked = Box(left, box.y, right - left, box.height).inset(0, _CARET_INSET)
        shapes.panel(canvas, box, theme.paper)
        if composing:
            canvas.fill(marked._replace(y=marked.bottom, height=_UNDERLINE), theme.ink)
        elif self.selected:
            canvas.fill(marked, theme.gold)
        canvas.text(shown.text, box.inset(_PADDING, 0), _TEXT_SIZE, theme.ink, LEFT)
        canvas.fill(marked._replace(x=caret - _CARET_WIDTH / 2, width=_CARET_WIDTH), theme.ink)

    def _stops(self, way: int, reach: Reach) -> list[int]:
        if reach is Reach.LETTER:
            return list(accumulate(map(len, letters_of(self.text)), initial=0))
        if reach is Reach.WORD:
            return [word.end() if way > 0 else word.start() for word in _WORD.finditer(self.text)]
        return []


def _x_of(text: str, place: int, box: Box) -> float:
    room = box.inset(_PADDING, 0)
    shrink = room.width / max(room.width, width_of(text, _TEXT_SIZE))
    return room.x + width_of(text[:place], _TEXT_SIZE) * shrink
