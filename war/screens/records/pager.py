"""A long list, shown a page at a time."""

import math
from collections.abc import Sequence
from typing import TypeVar

from war.screens.tiles import GAP
from war.text.language import Phrase
from war.ui.commands import Action, Command, Scroll
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas
from war.ui.widgets.buttons import Button

T = TypeVar("T")

_PAGE = Phrase("Page {number} of {total}")

HEIGHT = 36
_WIDTH, _ARROW_WIDTH, _TEXT_SIZE = 540, 170, 17
_STEPS: dict[Action, int] = {
    **dict.fromkeys((Scroll(-1), Command.PREVIOUS_WAR), -1),
    **dict.fromkeys((Scroll(1), Command.NEXT_WAR), 1),
}


class Pager:
    """The list may change beneath it, so each method is given the list as it now is."""

    def __init__(self, per_page: int, back: Phrase, forward: Phrase) -> None:
        self._per_page = per_page
        self._back, self._forward = back, forward
        self._number = 0

    def shown(self, items: Sequence[T]) -> Sequence[T]:
        first = self._page(items) * self._per_page
        return items[first : first + self._per_page]

    def status(self, items: Sequence[T]) -> str:
        return _PAGE(number=self._page(items) + 1, total=self._pages(items))

    def handle(self, action: Action, items: Sequence[T]) -> None:
        self._number = max(self._page(items) + _STEPS.get(action, 0), 0)

    def buttons(self, row: Box, items: Sequence[T]) -> list[Button]:
        back, _, forward = _parts(row)
        arrows = [
            Button(Scroll(-1), self._back(), icon="left", box=back),
            Button(Scroll(1), self._forward(), icon="right", box=forward),
        ]
        return arrows if self._pages(items) > 1 else []

    def draw(self, canvas: Canvas, row: Box, items: Sequence[T]) -> None:
        if self._pages(items) > 1:
            _, label, _ = _parts(row)
            canvas.text(self.status(items), label, _TEXT_SIZE)

    def _pages(self, items: Sequence[T]) -> int:
        return max(1, math.ceil(len(items) / self._per_page))

    def _page(self, items: Sequence[T]) -> int:
        return min(self._number, self._pages(items) - 1)


def _parts(row: Box) -> list[Box]:
    return row.at_most(_WIDTH).columns([_ARROW_WIDTH, None, _ARROW_WIDTH], GAP)
