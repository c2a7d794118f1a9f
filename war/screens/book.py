"""A poster with several pages, and a tab for each."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from war.screens.context import Context
from war.screens.destinations import Destination
from war.screens.overlay import Areas
from war.screens.poster import Poster
from war.screens.tiles import GAP
from war.text.language import Phrase
from war.ui.commands import Action, Request
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import Canvas
from war.ui.widgets.buttons import Button, Style, in_row

_TABS_HEIGHT = 38


class Page(ABC):
    """Its methods are those of a screen, for its own part of the panel."""

    title: Phrase
    icon: str

    def __init__(self, context: Context) -> None:
        self.context = context
        self.session = context.session

    def status(self) -> str:
        return ""

    def buttons(self, body: Box, tall: bool) -> Sequence[Button]:
        return ()

    @abstractmethod
    def draw(self, canvas: Canvas, body: Box) -> None: ...

    def handle(self, action: Action) -> Destination | None:
        return None


@dataclass(eq=False, repr=False)
class TurnTo(Request):
    page: int


class Book(Poster):
    def __init__(self, context: Context, pages: Sequence[Page], open_at: int = 0) -> None:
        super().__init__(context)
        self.pages = pages
        self.page = pages[open_at]

    def status(self) -> str:
        return self.page.status()

    def handle(self, action: Action) -> Destination | None:
        if isinstance(action, TurnTo):
            self.page = self.pages[action.page]
            return None
        return self.page.handle(action) or super().handle(action)

    def areas(self, size: Size) -> Areas:
        areas = super().areas(size)
        _, body = areas.body.rows([_TABS_HEIGHT, None], GAP)
        return areas._replace(body=body)

    def make_buttons(self, size: Size) -> list[Button]:
        row, _ = super().areas(size).body.rows([_TABS_HEIGHT, None])
        tabs = [
            Button(
                TurnTo(index),
                page.title(),
                "",
                page.icon,
                Style.ON if page is self.page else Style.NORMAL,
            )
            for index, page in enumerate(self.pages)
        ]
        return [*in_row(tabs, row), *super().make_buttons(size)]

    def body_buttons(self, body: Box, tall: bool) -> Sequence[Button]:
        return self.page.buttons(body, tall)

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        self.page.draw(canvas, body)
