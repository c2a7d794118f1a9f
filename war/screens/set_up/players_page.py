"""The first page of the table's set-up: its seats, and the ready-made rules."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from war.engine.cards import FEWEST_SEATS, MOST_SEATS, Seat
from war.game.presets import PRESETS, Preset
from war.game.rivals import RIVAL_BY_FACE
from war.game.seats import COLOUR_NAMES, Character, cast_of
from war.game.tables import COLOURS, FACES, Table
from war.screens import figures, words
from war.screens.book import Page
from war.screens.destinations import Destination
from war.screens.overlay import GAP
from war.screens.set_up.name_entry import NameEntry
from war.text import controls
from war.text.aloud import spoken
from war.text.language import Phrase
from war.ui.commands import SEAT_KEYS, Action, Request
from war.ui.drawing import artwork, shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas, is_tall
from war.ui.drawing.fitting import shortened_text
from war.ui.drawing.portraits import draw_portrait
from war.ui.drawing.theme import livery_named
from war.ui.widgets.buttons import Button, Style, draw_key
from war.ui.widgets.stepper import cycled

_PLAYERS = Phrase("Players")
_PERSON = Phrase("Person")
_ADD_PLAYER = Phrase("Add a player")
_PAD_JOINS = Phrase("A gamepad joins by pressing a button")
# Translators: the next six are spoken, for the buttons of a seat.
_SEAT_IS = Phrase("Seat {number}: {kind}")
_SEAT_NAME = Phrase("Name of seat {number}: {name}")
_SEAT_COLOUR = Phrase("Colour of seat {number}: {colour}")
_SEAT_FACE = Phrase("Face of seat {number}: {face}")
_REMOVE_SEAT = Phrase("Remove seat {number}")
_ANY_FACE = Phrase("Picked by the deal")


_PRESET_HEIGHT, _PRESET_LABEL_HEIGHT, _PRESET_SIZE = 122, 28, 18
_BUTTON_HEIGHT, _BUTTON_GAP, _CORNER = 36, 4, 32
_NAME_SIZE, _NAME_MARGIN = 17, 46
_HINT_SIZE, _UNKNOWN_SIZE, _PAD_ICON = 16, 64, 26
_UNKNOWN_FACE = "?"


@dataclass(frozen=True)
class SeatRequest(Request):
    seat: Seat


class NextFace(SeatRequest):
    pass


class NextColour(SeatRequest):
    pass


class EditName(SeatRequest):
    pass


class SwitchKind(SeatRequest):
    """From a person to the computer, or back."""


class RemoveSeat(SeatRequest):
    pass


class AddSeat(Request):
    pass


@dataclass(frozen=True)
class UsePreset(Request):
    preset: Preset


class _SeatBoxes(NamedTuple):
    face: Box
    kind: Box
    name: Box
    colour: Box
    key: Box
    remove: Box


class PlayersPage(Page):
    title = _PLAYERS
    icon = "person"

    @property
    def table(self) -> Table:
        return self.session.settings.table

    def handle(self, action: Action) -> Destination | None:
        table = self.table
        match action:
            case EditName(seat):
                return NameEntry(self.context, seat)
            case NextFace(seat):
                taken = [
                    player.face for player in table.players if player is not table.players[seat]
                ]
                free = ["", *(face for face in FACES if face not in taken)]
                table = table.with_player(seat, face=cycled(free, table.players[seat].face, 1))
            case NextColour(seat):
                table = _with_colour(table, seat, cycled(COLOURS, table.players[seat].colour, 1))
            case SwitchKind(seat):
                table = table.with_player(seat, computer=not table.players[seat].computer)
                self.context.controls.pads.unseat(seat)
            case RemoveSeat(seat):
                table = table._replace(players=table.players[:seat] + table.players[seat + 1 :])
                self.context.controls.pads.remove_seat(seat)
                self.context.narrator.say(figures.PLAYERS(table.seats))
            case AddSeat():
                table = table.with_seats(table.seats + 1)
                self.context.controls.focus = (
                    SwitchKind(table.seats - 1) if self.context.controls.focus else None
                )
            case UsePreset(preset):
                table = table._replace(rules=preset.rules)
        if table != self.table:
            self.session.set_table(table)
        return None

    def buttons(self, body: Box, tall: bool) -> list[Button]:
        table, (seats, presets) = self.table, _cells(body, tall)
        buttons = [
            item for seat in range(table.seats) for item in _seat_buttons(table, seat, seats[seat])
        ]
        if table.seats < MOST_SEATS:
            upper, _ = seats[table.seats].inset(GAP, GAP).rows([None, None])
            box = upper._replace(y=upper.bottom - _BUTTON_HEIGHT, height=_BUTTON_HEIGHT)
            buttons.append(Button(AddSeat(), _ADD_PLAYER(), icon="plus", box=box))
        for preset, box in zip(PRESETS, presets, strict=True):
            said = (
                controls.CHOSEN(label=preset.name())
                if preset.rules == table.rules
                else preset.name()
            )
            said = spoken(said, figures.house_rules(preset.rules))
            buttons.append(Button(UsePreset(preset), style=Style.DRAWN, box=box, spoken=said))
        return buttons

    def draw(self, canvas: Canvas, body: Box) -> None:
        table, (seats, presets) = self.table, _cells(body, is_tall(canvas.size))
        with_pads = self.context.controls.pads.seats.values()
        for seat, player in enumerate(cast_of(table, None)):
            is_unknown = player.computer and not table.players[seat].face
            canvas.part(_draw_seat, seats[seat], seat, player, is_unknown, seat in with_pads)
        for seat in range(table.seats, MOST_SEATS):
            canvas.part(_draw_empty_seat, seats[seat], seat == table.seats)
        for preset, box in zip(PRESETS, presets, strict=True):
            canvas.part(_draw_preset, box, preset, preset.rules == table.rules)


def _with_colour(table: Table, seat: Seat, colour: str) -> Table:
    """Whoever had that colour gets this seat's old one."""
    old = table.players[seat].colour
    for other, player in enumerate(table.players):
        if player.colour == colour:
            table = table.with_player(other, colour=old)
    return table.with_player(seat, colour=colour)


def _cells(body: Box, tall: bool) -> tuple[list[Box], list[Box]]:
    """One for each seat, and one for each preset."""
    rows = 2 if tall else 1
    seats, presets = body.rows([None, rows * _PRESET_HEIGHT], 2 * GAP)
    return seats.grid(MOST_SEATS // rows, rows, GAP), presets.grid(
        math.ceil(len(PRESETS) / rows), rows, GAP
    )


def _seat_boxes(cell: Box) -> _SeatBoxes:
    inner = cell.inset(_BUTTON_GAP * 2, _BUTTON_GAP * 2)
    face, kind, name, colour = inner.rows([None, *[_BUTTON_HEIGHT] * 3], _BUTTON_GAP)
    key = Box(inner.x, inner.y, _CORNER, _CORNER)
    return _SeatBoxes(
        face.inset(_CORNER + 2, 2).fitting(1), kind, name, colour, key, key.mirrored(inner.centre_x)
    )


def _seat_buttons(table: Table, seat: Seat, cell: Box) -> list[Button]:
    boxes, player, number = _seat_boxes(cell), table.players[seat], seat + 1
    kind = words.COMPUTER() if player.computer else _PERSON()
    is_unknown = player.computer and not (player.face or player.name)
    name = words.NAME() if is_unknown else cast_of(table, None)[seat].name
    colour = COLOUR_NAMES[player.colour]()
    face = RIVAL_BY_FACE[player.face].name() if player.face else _ANY_FACE()
    buttons = [
        Button(
            SwitchKind(seat),
            kind,
            icon="computer" if player.computer else "person",
            box=boxes.kind,
            spoken=_SEAT_IS(number=number, kind=kind),
        ),
        Button(
            EditName(seat),
            shortened_text(name, _NAME_SIZE, boxes.name.width - _NAME_MARGIN),
            icon="pencil",
            box=boxes.name,
            spoken=_SEAT_NAME(number=number, name=kind if is_unknown else name),
        ),
        Button(
            NextColour(seat),
            colour,
            icon="cards",
            box=boxes.colour,
            spoken=_SEAT_COLOUR(number=number, colour=colour),
        ),
        Button(
            NextFace(seat),
            style=Style.DRAWN,
            box=boxes.face,
            spoken=_SEAT_FACE(number=number, face=face),
        ),
    ]
    if table.seats > FEWEST_SEATS:
        said = _REMOVE_SEAT(number=number)
        buttons.append(Button(RemoveSeat(seat), icon="close", box=boxes.remove, spoken=said))
    return buttons


def _draw_seat(
    canvas: Canvas, cell: Box, seat: Seat, player: Character, is_unknown: bool, has_pad: bool
) -> None:
    boxes, livery = _seat_boxes(cell), livery_named(player.colour)
    shapes.panel(canvas, cell, livery.ground)
    if is_unknown:
        canvas.picture(shapes.DISC, boxes.face, livery.disc)
        canvas.letters(
            _UNKNOWN_FACE, boxes.face, min(_UNKNOWN_SIZE, boxes.face.height / 2), canvas.theme.ink
        )
    else:
        draw_portrait(canvas, player.face, livery, boxes.face)
    badge = Box(boxes.face.right - _PAD_ICON, boxes.face.bottom - _PAD_ICON, _PAD_ICON, _PAD_ICON)
    canvas.picture(shapes.DISC, badge, canvas.theme.slate)
    canvas.picture(artwork.icon("right"), badge.scaled(0.6))
    if has_pad:
        canvas.picture(artwork.icon("pad"), boxes.key.at_most(_PAD_ICON, _PAD_ICON))
    elif not player.computer:
        draw_key(canvas, SEAT_KEYS[seat], boxes.key.x, boxes.key.centre_y)


def _draw_empty_seat(canvas: Canvas, cell: Box, is_next: bool) -> None:
    shapes.panel(canvas, cell, canvas.theme.night)
    if is_next:
        _, lower = cell.inset(GAP, 2 * GAP).rows([None, None])
        canvas.paragraph(_PAD_JOINS(), lower, _HINT_SIZE, canvas.theme.mist)


def _draw_preset(canvas: Canvas, box: Box, preset: Preset, is_chosen: bool) -> None:
    theme = canvas.theme
    picture, label = box.rows([None, _PRESET_LABEL_HEIGHT])
    shapes.panel(canvas, box, theme.slate)
    canvas.picture(artwork.rule(preset.picture), picture.inset(0, 4).fitting(artwork.RULE_ASPECT))
    if is_chosen:
        shapes.plate(canvas, label.inset(GAP, 1).moved(0, -3), theme.chosen)
        tick = Box(box.right - _CORNER, box.y + GAP / 2, _PAD_ICON, _PAD_ICON)
        canvas.picture(artwork.icon("check"), tick, theme.chosen_lit)
    canvas.text(
        preset.name(),
        label.inset(2 * GAP, 0).moved(0, -3),
        _PRESET_SIZE,
        theme.ink if is_chosen else theme.paper,
    )
