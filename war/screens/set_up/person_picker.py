"""Who takes a seat at a shared table: one of the profiles, or a guest."""

import math
from dataclasses import dataclass

from war.engine.cards import Seat
from war.game.profile import Profile
from war.screens.context import Context
from war.screens.destinations import Destination, Go
from war.screens.overlay import Overlay
from war.screens.profiles.roster import character_of, draw_icon_tile, draw_person_tile
from war.screens.set_up.name_entry import NameEntry
from war.screens.set_up.seating import named
from war.screens.tiles import GAP
from war.text import controls
from war.text.language import Phrase
from war.text.names import BadName, is_same_name
from war.ui.commands import Action, Request
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas, is_tall
from war.ui.widgets.buttons import Button, Style

_WHO_SITS_HERE = Phrase("Who sits here?")
# Translators: a player who has no profile.
_GUEST = Phrase("Guest")

_MOST_COLUMNS, _MOST_TALL_COLUMNS = 5, 3
_TILE_WIDTH, _TILE_HEIGHT, _NARROWEST = 160, 165, 560
# The panel's head, foot and padding.
_FRAME = (52, 142)


@dataclass(eq=False, repr=False)
class Sit(Request):
    """A guest has no name here."""

    name: str = ""


def name_entry(context: Context, seat: Seat, text: str) -> NameEntry:
    session = context.session
    return NameEntry(
        context, text, lambda name: session.set_table(named(session.settings.table, seat, name))
    )


class PersonPicker(Overlay):
    heading = _WHO_SITS_HERE
    colour = "green"

    def __init__(self, context: Context, seat: Seat) -> None:
        super().__init__(context)
        self._seat = seat
        self._profiles = [profile for profile in self.session.contents.profiles if profile.name]
        self.sizes = (self._panel_size(tall=False), self._panel_size(tall=True))

    def _grid(self, tall: bool) -> tuple[int, int]:
        count = len(self._profiles) + 1
        columns = min(count, _MOST_TALL_COLUMNS if tall else _MOST_COLUMNS)
        return columns, math.ceil(count / columns)

    def _panel_size(self, tall: bool) -> tuple[float, float]:
        (columns, rows), (across, down) = self._grid(tall), _FRAME
        return max(columns * _TILE_WIDTH + across, _NARROWEST), rows * _TILE_HEIGHT + down

    def _tiles(self, body: Box, tall: bool) -> list[Box]:
        columns, rows = self._grid(tall)
        tiles = body.at_most(columns * _TILE_WIDTH).grid(columns, rows, GAP)
        return tiles[: len(self._profiles) + 1]

    @property
    def _name(self) -> str:
        return self.session.settings.table.players[self._seat].name

    def _sits_here(self, profile: Profile) -> bool:
        return is_same_name(profile.name, self._name)

    def handle(self, action: Action) -> Destination | None:
        if not isinstance(action, Sit):
            return super().handle(action)
        if not action.name:
            self.context.stack.pop()
            guest = "" if any(map(self._sits_here, self._profiles)) else self._name
            return name_entry(self.context, self._seat, guest)
        try:
            table = named(self.session.settings.table, self._seat, action.name)
        except BadName as refusal:
            self.context.notices.tell(str(refusal))
            return None
        # The profile's own face comes with it.
        self.session.set_table(table.with_player(self._seat, face=""))
        return Go.CLOSE

    def body_buttons(self, body: Box, tall: bool) -> list[Button]:
        *tiles, last = self._tiles(body, tall)
        buttons = []
        for profile, tile in zip(self._profiles, tiles, strict=True):
            said = controls.CHOSEN(label=profile.name) if self._sits_here(profile) else profile.name
            buttons.append(Button(Sit(profile.name), style=Style.DRAWN, box=tile, spoken=said))
        return [*buttons, Button(Sit(), style=Style.DRAWN, box=last, spoken=_GUEST())]

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        *tiles, last = self._tiles(body, is_tall(canvas.size))
        for profile, tile in zip(self._profiles, tiles, strict=True):
            canvas.part(draw_person_tile, tile, character_of(profile), self._sits_here(profile))
        canvas.part(draw_icon_tile, last, "person", _GUEST())
