"""The children's board: each half of the keyboard flips for a seat, and no key does harm."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import pygame

from war.animation.frame import Caption
from war.screens.board.buttons import table_buttons
from war.screens.board.classic import ClassicBoard
from war.screens.destinations import Destination
from war.screens.menu import Menu
from war.screens.table.scene_layout import SLIDE, scene_layout
from war.text.language import Phrase
from war.ui.commands import Action, Command, TurnCard
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import Canvas
from war.ui.widgets.buttons import Button, Style, content_width
from war.ui.widgets.prompts import Prompts

_ANY_KEY = Phrase("Press any key")
_OWN_SIDE = Phrase("Press any key on your side")

# Slow enough to count the pips, whatever the setting.
_SPEED = 0.6
_LEFT_HALF = {
    getattr(pygame, f"KSCAN_{name}")
    for name in (
        *"12345QWERTASDFGZXCVB",
        *("F1", "F2", "F3", "F4", "F5", "GRAVE", "TAB", "CAPSLOCK", "NONUSBACKSLASH"),
        *("LSHIFT", "LCTRL", "LGUI", "LALT"),
    )
}
_EVERY_SCANCODE = range(512)
CHILDRENS_KEYS: Mapping[int, Action] = {
    **{code: TurnCard(0 if code in _LEFT_HALF else 1) for code in _EVERY_SCANCODE},
    pygame.KSCAN_SPACE: Command.PLAY,
    pygame.KSCAN_ESCAPE: Command.BACK,
}

_KEY, _KEY_GAP, _KEY_ROWS, _KEYS_A_SIDE, _STAGGER = 17, 3, 3, 6, 5
_BUTTON_PADDING = 24


class ChildrensBoard(ClassicBoard):
    keys_by_place = CHILDRENS_KEYS

    @property
    def speed(self) -> float:
        return 1 if self.is_skipping else _SPEED

    @property
    def plays_itself(self) -> bool:
        """A palm that rests on Space plays one round."""
        return False

    def handle(self, action: Action) -> Destination | None:
        if action is Command.BACK:
            return Menu(self.context)
        return None if action is Command.AUTOPLAY else super().handle(action)

    def take(self, action: Action) -> None:
        """Every round is seen through: a drumming hand neither hurries it nor starts the next."""
        if not (self.playhead.finished or self.awaited):
            return
        if isinstance(action, TurnCard) and len(self.people) == 1:
            action = TurnCard(self.people[0])
        super().take(action)

    def seat_keys(self) -> Sequence[str]:
        return ("",) * self.game.seats

    def opening_caption(self) -> Caption:
        how = _OWN_SIDE if len(self.people) > 1 else _ANY_KEY
        return super().opening_caption()._replace(detail=how)

    def make_buttons(self, size: Size) -> Sequence[Button]:
        timeline, time = self.playhead.timeline, self.playhead.time
        return (
            _menu_button(size, self.context.prompts),
            *table_buttons(
                size,
                timeline.shape,
                timeline.lanes.value(time),
                self.people,
                timeline.awaited.value(time),
            ),
        )

    def draw_foot(self, canvas: Canvas) -> None:
        left, right = self.people[0], self.people[-1]
        canvas.part(_draw_keyboard, left, right)


@lru_cache(maxsize=1)
def _menu_button(size: Size, prompts: Prompts) -> Button:
    row, key = scene_layout(size).button_rows[-1], prompts.key(Command.BACK)
    menu = Button(Command.BACK, Command.MENU.label(), key, Command.MENU.icon, Style.QUIET)
    width = content_width(menu, row.height) + _BUTTON_PADDING
    return menu.at(row.columns([None, width])[1])


def _draw_keyboard(canvas: Canvas, left: int, right: int) -> None:
    """Each half has the colour of the seat that it flips for."""
    console, pitch = scene_layout(canvas.size).console, _KEY + _KEY_GAP
    canvas.fill(console.inset(-SLIDE, 0), canvas.theme.night)
    board = console.at_most(2 * _KEYS_A_SIDE * pitch, _KEY_ROWS * pitch)
    for half, seat in zip(board.columns([None, None]), (left, right), strict=True):
        keys = (
            Box(half.x + column * pitch + (row - 1) * _STAGGER, half.y + row * pitch, _KEY, _KEY)
            for row in range(_KEY_ROWS)
            for column in range(_KEYS_A_SIDE)
        )
        canvas.fill_all(keys, canvas.theme.liveries[seat].bright)
