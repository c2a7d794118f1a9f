"""The places on a table, whatever its shape, and the spot that each slot stands for."""

import math
from functools import lru_cache
from typing import NamedTuple

from war.animation.frame import Place, Slot
from war.engine.cards import Seat
from war.ui.drawing.box import Box, Point
from war.ui.drawing.card_painter import ASPECT, THICKNESS, Spot

# In card widths: how much of a fanned card must show for its index to be read, and may at most.
_LEAST_STEP_ACROSS, _LEAST_STEP_DOWN = 0.33, 0.5
_MOST_STEP_ACROSS, _MOST_STEP_DOWN = 0.62, ASPECT + 0.06
_FAN_COLUMNS = (4, 2, 3, 6, 8, 12, 16)
# A fan keeps its rows of four, one for each war, unless other rows give cards this much larger.
_ROWS_OF_FOUR_BONUS = 1.15
_SPOTLIGHT_STEP, _SPOTLIGHT_TILT = 0.55, 7
_THICKEST_PILE = 54
# In a tray: the room beneath its cards, for their keys, and at either end.
KEY_ROOM, _TRAY_END = 34, 15


class Nameplate(NamedTuple):
    portrait: Box
    counter: Box
    name: Box
    aces: Box
    # Which way the counter, the name and the Aces are aligned.
    align: float
    looks_left: bool


class Lane(NamedTuple):
    """One seat's part of the table."""

    plate: Nameplate
    duel: Spot
    pile: Spot
    stakes: Box
    # Under the card in play, for who has won or who is awaited.
    tag: Box
    # 1 if the middle of the table is to its right, and -1 if to its left.
    forwards: int
    # Where its hand lies, in Tactics.
    tray: Box = Box(0, 0, 0, 0)

    def hand_spot(self, place: int, hand: int) -> Spot:
        """The cards overlap if they must, each leaving its index in view."""
        tray, width = self.tray, self.duel.width
        x = tray.x + _TRAY_END + width / 2 + place * self._hand_step(hand)
        return Spot(x, tray.bottom - KEY_ROOM - width * ASPECT / 2, width)

    def hand_box(self, place: int, hand: int) -> Box:
        """As much of that card as the next one leaves showing."""
        card = self.hand_spot(place, hand).box
        is_last = place == hand - 1
        return card if is_last else card._replace(width=min(card.width, self._hand_step(hand)))

    def _hand_step(self, hand: int) -> float:
        return (self.tray.width - 2 * _TRAY_END - self.duel.width) / (hand - 1)

    @property
    def pile_box(self) -> Box:
        """Room for the pile at any thickness."""
        base, top = self.pile.box, self.pile_top(_THICKEST_PILE).box
        return top._replace(height=base.bottom - top.y)

    def pile_top(self, count: int) -> Spot:
        return self.pile._replace(y=self.pile.y - max(0, count - 1) * THICKNESS * self.pile.width)


class TableLayout(NamedTuple):
    # The dark band along the top, with the bar and the round in it.
    band: Box
    bar: Box
    round: Box
    lanes: dict[Seat, Lane]
    centre: Point
    banner: Box
    spotlight: Spot
    caption: Box
    # Where the caption goes when stakes need its place.
    war_caption: Box
    widest_stake: float
    # How far the lines between lanes lean, and how far to each side a front line may go.
    slant: float
    front_reach: float
    # For the faces of the seats that have gone out.
    gallery: tuple[Box, ...] = ()

    @property
    def card_width(self) -> float:
        """Of a card in play."""
        return next(iter(self.lanes.values())).duel.width

    def spot(self, slot: Slot, pile_count: int = 0) -> Spot:
        lane = self.lanes[slot.seat]
        match slot.place:
            case Place.DUEL:
                return lane.duel
            case Place.HAND:
                return lane.hand_spot(slot.number, slot.room)
            case Place.STAKES:
                return _fan(lane.stakes, slot.room, self.widest_stake)[slot.number]
            case Place.PILE:
                return lane.pile_top(pile_count)
            case Place.UNDER_PILE:
                return lane.pile
            case Place.DECK:
                return Spot(*self.centre, lane.pile.width)
            case Place.MARKS:
                return Spot.filling(lane.plate.aces)
            case Place.SPOTLIGHT:
                x, y, width, _ = self.spotlight
                aside = slot.number - (slot.room - 1) / 2
                return Spot(x + aside * width * _SPOTLIGHT_STEP, y, width, aside * _SPOTLIGHT_TILT)

    def edges(self, width: float, front: float) -> tuple[float, ...]:
        """Where each lane's ground gives way to the next one's, level with the centre."""
        middle, inner_edges = self.centre[0], range(1, len(self.lanes))
        if len(inner_edges) == 1:
            return (middle + (2 * front - 1) * self.front_reach,)
        return tuple(middle + width * (edge / len(self.lanes) - 0.5) for edge in inner_edges)


def gallery_in(row: Box) -> tuple[Box, Box]:
    """A face at each end."""
    left, _, right = row.columns([row.height, None, row.height])
    return left, right


@lru_cache(maxsize=32)
def _fan(zone: Box, count: int, widest: float) -> list[Spot]:
    """Rows of overlapping cards, as large as will fit with every index showing."""

    def card_width(columns: int) -> float:
        across = 1 + (min(columns, count) - 1) * _LEAST_STEP_ACROSS
        down = ASPECT + (math.ceil(count / columns) - 1) * _LEAST_STEP_DOWN
        return min(zone.width / across, zone.height / down, widest)

    def appeal(columns: int) -> float:
        return card_width(columns) * (_ROWS_OF_FOUR_BONUS if columns == _FAN_COLUMNS[0] else 1)

    columns = min(max(_FAN_COLUMNS, key=appeal), count)
    rows, width = math.ceil(count / columns), card_width(columns)
    step_x = min(width * _MOST_STEP_ACROSS, (zone.width - width) / (columns - 1))
    step_y = min(width * _MOST_STEP_DOWN, (zone.height - width * ASPECT) / max(1, rows - 1))
    return [
        Spot(
            zone.centre_x + (number % columns - (columns - 1) / 2) * step_x,
            zone.centre_y + (number // columns - (rows - 1) / 2) * step_y,
            width,
        )
        for number in range(count)
    ]
