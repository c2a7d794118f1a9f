"""The first page of the table's set-up: the ready-made games, and the seats."""

from dataclasses import dataclass
from typing import NamedTuple

from war.engine.cards import FEWEST_SEATS, MOST_SEATS, Seat
from war.game.presets import TACTICS
from war.game.rivals import RIVAL_BY_FACE
from war.game.seats import COLOUR_NAMES, Character
from war.game.skill_words import SKILL_WORDS
from war.game.tables import COLOURS, FACES, Table
from war.screens import figures, words
from war.screens.book import Page
from war.screens.destinations import Destination
from war.screens.set_up import presets_row, seating
from war.screens.set_up.person_picker import PersonPicker, name_entry
from war.screens.set_up.presets_row import NextSkill, UsePreset
from war.screens.tiles import GAP, draw_badge, draw_face, draw_tile
from war.text.language import Phrase
from war.ui.commands import SEAT_KEYS, Action, Request
from war.ui.drawing import artwork, shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas, is_tall
from war.ui.drawing.fitting import shortened_text
from war.ui.drawing.theme import livery_named
from war.ui.widgets.buttons import Button, Style, draw_key
from war.ui.widgets.stepper import cycled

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


_BUTTON_HEIGHT, _BUTTON_GAP, _CORNER, _WIDEST_BUTTON = 36, 4, 32, 270
_NAME_SIZE, _NAME_MARGIN = 17, 46
_HINT_SIZE, _UNKNOWN_SIZE, _PAD_ICON, _RIM = 16, 64, 26, 3
_UNKNOWN_FACE = "?"


@dataclass(eq=False, repr=False)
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


class _SeatBoxes(NamedTuple):
    face: Box
    kind: Box
    name: Box
    colour: Box
    key: Box
    remove: Box


class PlayersPage(Page):
    title = words.THE_GAME
    icon = "person"

    @property
    def table(self) -> Table:
        return self.session.settings.table

    def handle(self, action: Action) -> Destination | None:
        table, controls = self.table, self.context.controls
        match action:
            case EditName(seat):
                return self._ask_who_sits(seat)
            case NextFace(seat):
                own = table.players[seat].face
                taken = [player.face for player in table.players if player.face != own]
                free = ["", *(face for face in FACES if face not in taken)]
                table = table.with_player(seat, face=cycled(free, own, 1))
            case NextColour(seat):
                table = seating.coloured(
                    table, seat, cycled(COLOURS, table.players[seat].colour, 1)
                )
            case SwitchKind(seat):
                table = table.with_player(seat, computer=not table.players[seat].computer)
                controls.pads.unseat(seat)
            case RemoveSeat(seat):
                table = seating.without_seat(table, seat)
                self.context.narrator.say(figures.PLAYERS(table.seats))
            case AddSeat():
                table = table.with_seats(table.seats + 1)
                controls.focus = SwitchKind(table.seats - 1) if controls.focus else None
            case UsePreset(preset):
                table = table._replace(rules=preset.rules)
            case NextSkill():
                table = table._replace(skill=cycled(list(SKILL_WORDS), table.skill, 1))
                # A skill is for a hand, and to take up Tactics here costs nobody their seat.
                if table.duel and not table.rules.hand:
                    table = table._replace(rules=TACTICS)
        if table != self.table:
            seating.reseat(self.session, table)
        if isinstance(action, SwitchKind) and self._is_for_a_profile(action.seat):
            return PersonPicker(self.context, action.seat)
        return None

    def _ask_who_sits(self, seat: Seat) -> Destination:
        if self._is_for_a_profile(seat):
            return PersonPicker(self.context, seat)
        return name_entry(self.context, seat, self.table.players[seat].name)

    def _is_for_a_profile(self, seat: Seat) -> bool:
        has_profiles = any(profile.name for profile in self.session.contents.profiles)
        return has_profiles and self.table.has_company and seat in self.table.people

    def buttons(self, body: Box, tall: bool) -> list[Button]:
        table, (presets, seats) = self.table, _cells(body, tall, self.table)
        buttons = presets_row.preset_buttons(presets, tall, table)
        for seat, character in enumerate(self.session.cast(table)):
            buttons += _seat_buttons(table, seat, character, seats[seat])
        if table.seats < MOST_SEATS:
            upper, _ = seats[table.seats].inset(GAP, GAP).rows([None, None])
            box = upper._replace(y=upper.bottom - _BUTTON_HEIGHT, height=_BUTTON_HEIGHT).at_most(
                _WIDEST_BUTTON
            )
            buttons.append(Button(AddSeat(), _ADD_PLAYER(), icon="plus", box=box))
        return buttons

    def draw(self, canvas: Canvas, body: Box) -> None:
        table, (presets, seats) = self.table, _cells(body, is_tall(canvas.size), self.table)
        with_pads = self.context.controls.pads.seats.values()
        canvas.part(presets_row.draw_presets, presets, table)
        for seat, player in enumerate(self.session.cast(table)):
            is_unknown = player.computer and not table.players[seat].face
            # In Tactics, everyone plays with the number keys.
            key = "" if player.computer or table.rules.hand else SEAT_KEYS[seat]
            canvas.part(_draw_seat, seats[seat], key, player, is_unknown, seat in with_pads)
        if table.seats < MOST_SEATS:
            canvas.part(_draw_empty_seat, seats[-1])


def _cells(body: Box, tall: bool, table: Table) -> tuple[Box, list[Box]]:
    """The presets' room, and a cell for each seat and for one more."""
    rows = 2 if tall else 1
    presets, seats = body.rows([rows * presets_row.ROW_HEIGHT, None], 2 * GAP)
    count = min(table.seats + 1, MOST_SEATS)
    if not tall:
        return presets, seats.grid(count, 1, GAP)
    upper, lower = seats.grid(1, rows, GAP)
    return presets, [*upper.grid(FEWEST_SEATS, 1, GAP), *lower.grid(count - FEWEST_SEATS, 1, GAP)]


def _seat_boxes(cell: Box) -> _SeatBoxes:
    inner = cell.inset(_BUTTON_GAP * 2, _BUTTON_GAP * 2)
    face, kind, name, colour = inner.rows([None, *[_BUTTON_HEIGHT] * 3], _BUTTON_GAP)
    key = Box(inner.x, inner.y, _CORNER, _CORNER)
    return _SeatBoxes(
        face.inset(_CORNER + 2, 2).fitting(1), kind, name, colour, key, key.mirrored(inner.centre_x)
    )


def _seat_buttons(table: Table, seat: Seat, character: Character, cell: Box) -> list[Button]:
    boxes, player, number = _seat_boxes(cell), table.players[seat], seat + 1
    kind = words.COMPUTER() if player.computer else _PERSON()
    is_unknown = player.computer and not (player.face or player.name)
    name = words.NAME() if is_unknown else character.name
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
    canvas: Canvas, cell: Box, key: str, player: Character, is_unknown: bool, has_pad: bool
) -> None:
    boxes, livery = _seat_boxes(cell), livery_named(player.colour)
    shapes.panel(canvas, cell, livery.bright)
    shapes.panel(canvas, cell.inset(_RIM, _RIM), livery.ground)
    if is_unknown:
        canvas.picture(shapes.DISC, boxes.face, livery.disc)
        canvas.letters(
            _UNKNOWN_FACE, boxes.face, min(_UNKNOWN_SIZE, boxes.face.height / 2), canvas.theme.ink
        )
    else:
        draw_face(canvas, player, boxes.face)
    badge = Box(boxes.face.right - _PAD_ICON, boxes.face.bottom - _PAD_ICON, _PAD_ICON, _PAD_ICON)
    draw_badge(canvas, "right", badge)
    if has_pad:
        canvas.picture(artwork.icon("pad"), boxes.key.at_most(_PAD_ICON, _PAD_ICON))
    elif key:
        draw_key(canvas, key, boxes.key.x, boxes.key.centre_y)


def _draw_empty_seat(canvas: Canvas, cell: Box) -> None:
    _, lower = cell.inset(GAP, 2 * GAP).rows([None, None])
    draw_tile(canvas, cell)
    canvas.paragraph(_PAD_JOINS(), lower, _HINT_SIZE, canvas.theme.mist)
