"""The page of the help that lists the keys."""

import math

from war.screens import words
from war.screens.book import Page
from war.screens.overlay import GAP
from war.text import controls
from war.text.aloud import spoken
from war.text.language import Phrase
from war.ui.commands import LISTED_COMMANDS, SEAT_KEYS, Command
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import LEFT, Canvas, is_tall
from war.ui.widgets.buttons import draw_key, key_width

_PLAY_OR_HOLD = Phrase("Play a round; hold to play on")
_OWN_CARD = Phrase("Turn your own card")
_PICK_AND_PRESS = Phrase("Pick and press a button")
_CLOSE_OR_BACK = Phrase("Close, or go back")
_GAMEPAD = Phrase(
    "Gamepad: A plays, B goes back, Y is autoplay, the shoulders set the speed, "
    "and a press on the right stick opens the menu."
)


_KEY_COLUMN, _KEY_GAP, _GAMEPAD_HEIGHT = 124, 3, 62
_TEXT_SIZE, _GAMEPAD_SIZE = 18, 16


def _row(command: Command) -> tuple[tuple[str, ...], Phrase]:
    return command.keys[:1], command.label


_KEYS = (
    (Command.PLAY.keys, _PLAY_OR_HOLD),
    (SEAT_KEYS, _OWN_CARD),
    _row(Command.PLAY_TO_END),
    (Command.AUTOPLAY.keys, words.AUTOPLAY),
    _row(Command.REPLAY),
    _row(Command.MENU),
    *(_row(command) for command in LISTED_COMMANDS if command.keys),
    (Command.FOCUS_NEXT.keys + Command.SELECT.keys, _PICK_AND_PRESS),
    (Command.BACK.keys, _CLOSE_OR_BACK),
    _row(Command.QUIT),
)


class KeysPage(Page):
    title = words.KEYS
    icon = "keyboard"

    def status(self) -> str:
        rows = (
            controls.LABELLED(label=meaning(), value=", ".join(map(controls.key_cap, keys)))
            for keys, meaning in _KEYS
        )
        return spoken(*rows, _GAMEPAD())

    def draw(self, canvas: Canvas, body: Box) -> None:
        canvas.part(_draw_keys, body)


def _draw_keys(canvas: Canvas, body: Box) -> None:
    table, gamepad = body.rows([None, _GAMEPAD_HEIGHT], GAP)
    columns = table.columns([None] * (1 if is_tall(canvas.size) else 2), GAP)
    cells = [
        row
        for column in columns
        for row in column.rows([None] * math.ceil(len(_KEYS) / len(columns)))
    ]
    for (keys, meaning), cell in zip(_KEYS, cells, strict=False):
        caps, label = cell.columns([_KEY_COLUMN, None], GAP)
        x = caps.right
        for cap in map(controls.key_cap, reversed(keys)):
            x -= key_width(cap) + _KEY_GAP
            draw_key(canvas, cap, x, cell.centre_y)
        canvas.text(meaning(), label, _TEXT_SIZE, align=LEFT)
    canvas.paragraph(_GAMEPAD(), gamepad, _GAMEPAD_SIZE, canvas.theme.mist)
