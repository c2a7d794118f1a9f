"""A panel above the scene, which stands still beneath it."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from war.screens import words
from war.screens.context import Context
from war.screens.destinations import Destination, Go
from war.screens.screen import Screen
from war.screens.table.scene_layout import SLIDE
from war.screens.tiles import GAP
from war.text.aloud import spoken
from war.text.language import Phrase
from war.ui.commands import Action, Command, Request
from war.ui.drawing import shapes
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import Canvas, is_tall
from war.ui.drawing.theme import livery_named
from war.ui.widgets.buttons import Button, Style, in_row

_VEIL_ALPHA = 0.78
_RIM, _CORNER = 4, 24
_PADDING = (26, 14)
_HEAD_HEIGHT, _FOOT_HEIGHT = 50, 44
_HEADING_SIZE = 31


class StrayKey(Request):
    """A key that a child's palm may have landed on. It does nothing."""


# The keys that work an overlay.
_WORKING_KEYS = (
    *(pygame.KSCAN_ESCAPE, pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER, pygame.KSCAN_SPACE),
    *(pygame.KSCAN_TAB, pygame.KSCAN_LEFT, pygame.KSCAN_RIGHT, pygame.KSCAN_UP, pygame.KSCAN_DOWN),
)
STRAY_KEYS = {
    place: StrayKey()
    for place in range(pygame.KSCAN_A, pygame.KSCAN_NONUSBACKSLASH + 1)
    if place not in _WORKING_KEYS
}


class Areas(NamedTuple):
    panel: Box
    head: Box
    body: Box
    foot: Box


class Overlay(Screen):
    heading: Phrase
    # The panel's size in a wide window and in a tall one.
    sizes: tuple[Size, Size] = ((930, 696), (616, 1016))
    # The name of the livery that it wears.
    colour = "blue"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        game = context.stack.scene.playthrough
        self.is_above_children = game is not None and game.table.for_children
        if self.is_above_children and not self.takes_text:
            self.keys_by_place = STRAY_KEYS

    @abstractmethod
    def draw_body(self, canvas: Canvas, body: Box) -> None: ...

    def body_buttons(self, body: Box, tall: bool) -> Sequence[Button]:
        return ()

    def foot_buttons(self) -> Sequence[Button]:
        return [self.context.prompts.button(Command.BACK, Style.PRIMARY)]

    def announcement(self) -> str:
        return spoken(self.heading(), "" if self.status() else words.HOW_TO_MOVE())

    def handle(self, action: Action) -> Destination | None:
        return Go.CLOSE if action is Command.BACK else None

    def make_buttons(self, size: Size) -> list[Button]:
        _, _, body, foot = self.areas(size)
        return [*self.body_buttons(body, is_tall(size)), *in_row(self.foot_buttons(), foot, GAP)]

    def notice_area(self, size: Size) -> Box:
        return self.areas(size).head.moved(0, GAP - 2)

    def draw(self, canvas: Canvas, ahead: float) -> None:
        areas = self.areas(canvas.size)
        self.draw_ground(canvas, areas)
        self.draw_body(canvas, areas.body)

    def draw_ground(self, canvas: Canvas, areas: Areas) -> None:
        """What the body lies on, with the heading."""
        canvas.part(_draw_panel, areas, self.heading(), self.colour)

    def areas(self, size: Size) -> Areas:
        panel = Box(0, 0, *size).at_most(*self.sizes[is_tall(size)])
        head, body, foot = panel.inset(*_PADDING).rows([_HEAD_HEIGHT, None, _FOOT_HEIGHT], GAP)
        return Areas(panel, head.moved(0, -GAP), body, foot)


def draw_veil(canvas: Canvas, alpha: float = _VEIL_ALPHA) -> None:
    canvas.fill(canvas.whole.inset(0, -SLIDE), canvas.theme.night, alpha)


def _draw_panel(canvas: Canvas, areas: Areas, heading: str, colour: str) -> None:
    theme, livery, panel = canvas.theme, livery_named(colour), areas.panel
    draw_veil(canvas)
    shapes.panel(canvas, panel.inset(-_RIM, -_RIM), livery.bright, cut=_CORNER + _RIM / 2)
    shapes.panel(canvas, panel, theme.ink, cut=_CORNER)
    band = panel._replace(height=2 * (areas.head.centre_y - panel.y))
    shapes.panel(canvas, band, livery.ground, cut=_CORNER)
    canvas.headline(heading, areas.head, _HEADING_SIZE, theme.gold)
