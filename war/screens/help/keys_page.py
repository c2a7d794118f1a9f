"""The page of the help that lists the keys: the five that matter, and the rest by group."""

import math

from war.screens import words
from war.screens.book import Page
from war.screens.tiles import GAP, draw_tile
from war.text import controls
from war.text.aloud import spoken
from war.text.language import Phrase
from war.ui.commands import SEAT_KEYS, Command
from war.ui.drawing import shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import LEFT, Canvas, is_tall
from war.ui.drawing.running_text import width_of
from war.ui.widgets.buttons import draw_key, key_width

_PLAY_OR_HOLD = Phrase("Play a round; hold to play on")
_OWN_CARD = Phrase("Turn your own card")
_PICK_AND_PRESS = Phrase("Pick and press a button")
_CLOSE_OR_BACK = Phrase("Close, or go back")
# Translators: heads a group of keys.
_AT_THE_TABLE = Phrase("At the table")
# Translators: each name in braces is a button, such as A.
_GAMEPAD = Phrase(
    "Gamepad: {play} plays, {back} goes back, {auto} is autoplay, the shoulders set the speed, "
    "and a press on the right stick opens the menu."
)

_Row = tuple[tuple[str, ...], Phrase]


def _rows(*commands: Command) -> tuple[_Row, ...]:
    return tuple((command.keys[:1], command.label) for command in commands)


_MAIN_KEYS = (
    (Command.PLAY.keys[:1], _PLAY_OR_HOLD),
    *_rows(Command.PLAY_TO_END, Command.NEW_GAME, Command.MENU),
    (Command.BACK.keys, _CLOSE_OR_BACK),
)
_GROUPS: dict[Phrase, tuple[_Row, ...]] = {
    _AT_THE_TABLE: (
        (SEAT_KEYS, _OWN_CARD),
        (Command.AUTOPLAY.keys, words.AUTOPLAY),
        *_rows(Command.SLOWER, Command.FASTER, Command.SAY_SCORE, Command.COPY_DEAL),
        *_rows(Command.REPLAY, Command.SAME_DEAL),
    ),
    words.WAYS_TO_PLAY: (
        *_rows(Command.TACTICS, Command.RIVALS, Command.CHILDREN, Command.SET_TABLE),
        *_rows(Command.CHOOSE_DEAL, Command.EARLIER_GAME, Command.NEXT_PROFILE, Command.STATISTICS),
    ),
    words.MORE: (
        *_rows(Command.OPTIONS, Command.HELP, Command.FULL_SCREEN, Command.MUTE, Command.SPEECH),
        (Command.FOCUS_NEXT.keys + Command.SELECT.keys, _PICK_AND_PRESS),
        *_rows(Command.QUIT),
    ),
}
_MOST_ROWS = max(map(len, _GROUPS.values()))

_MAIN_HEIGHT, _TALL_MAIN_HEIGHT, _GAMEPAD_HEIGHT, _GROUP_HEAD = 150, 250, 52, 30
_CAP_HEIGHT, _CAP_SIZE, _CAP_PADDING, _CAP_DEPTH = 52, 28, 44, 5
_MAIN_SIZE, _GROUP_SIZE, _TEXT_SIZE, _KEY_GAP = 19, 18, 16, 3


class KeysPage(Page):
    title = words.KEYS
    icon = "keyboard"

    def status(self) -> str:
        rows = (
            controls.LABELLED(label=meaning(), value=", ".join(map(controls.key_cap, keys)))
            for group in (_MAIN_KEYS, *_GROUPS.values())
            for keys, meaning in group
        )
        return spoken(*rows, self._gamepad())

    def _gamepad(self) -> str:
        commands = (Command.SELECT, Command.BACK, Command.AUTOPLAY)
        play, back, auto = (self.context.prompts.pad_button(command.pad) for command in commands)
        return _GAMEPAD(play=play, back=back, auto=auto)

    def draw(self, canvas: Canvas, body: Box) -> None:
        canvas.part(_draw_keys, body, self._gamepad())


def _draw_keys(canvas: Canvas, body: Box, about_the_pad: str) -> None:
    tall = is_tall(canvas.size)
    main, groups, gamepad = body.rows(
        [_TALL_MAIN_HEIGHT if tall else _MAIN_HEIGHT, None, _GAMEPAD_HEIGHT], GAP
    )
    if tall:
        upper, lower = main.grid(1, 2)
        cells = [*upper.grid(2, 1, GAP), *lower.grid(3, 1, GAP)]
    else:
        cells = main.grid(len(_MAIN_KEYS), 1, GAP)
    for ((key,), meaning), cell in zip(_MAIN_KEYS, cells, strict=True):
        _draw_main_key(canvas, cell, controls.key_cap(key), meaning())
    tiles = groups.grid(*((1, len(_GROUPS)) if tall else (len(_GROUPS), 1)), GAP)
    for (title, rows), tile in zip(_GROUPS.items(), tiles, strict=True):
        _draw_group(canvas, tile, title(), rows, columns=2 if tall else 1)
    canvas.paragraph(about_the_pad, gamepad, _TEXT_SIZE)


def _draw_main_key(canvas: Canvas, cell: Box, key: str, meaning: str) -> None:
    theme = canvas.theme
    row, label = cell.inset(0, GAP / 2).rows([_CAP_HEIGHT + 2 * GAP, None])
    cap = row.at_most(width_of(key, _CAP_SIZE) + _CAP_PADDING, _CAP_HEIGHT)
    shapes.plate(canvas, cap.moved(0, _CAP_DEPTH), theme.night)
    shapes.plate(canvas, cap, theme.paper)
    canvas.text(key, cap, _CAP_SIZE, theme.ink)
    canvas.paragraph(meaning, label, _MAIN_SIZE)


def _draw_group(
    canvas: Canvas, tile: Box, title: str, rows: tuple[_Row, ...], columns: int
) -> None:
    draw_tile(canvas, tile)
    head, table = tile.inset(GAP, GAP / 2).rows([_GROUP_HEAD, None])
    canvas.text(title, head, _GROUP_SIZE, canvas.theme.chosen_lit)
    cells = table.grid(columns, math.ceil(_MOST_ROWS / columns))
    for (keys, meaning), cell in zip(rows, cells, strict=False):
        x = cell.x
        for cap in map(controls.key_cap, keys):
            draw_key(canvas, cap, x, cell.centre_y)
            x += key_width(cap) + _KEY_GAP
        _, label = cell.columns([x - cell.x, None], GAP / 2)
        canvas.paragraph(meaning(), label, _TEXT_SIZE, align=LEFT)
