"""The frame that every scene shares, and where everything on the table goes."""

import math
from functools import lru_cache
from typing import NamedTuple

from war.drawing.box import Box, Size
from war.drawing.canvas import is_tall
from war.drawing.card_painter import ASPECT, THICKNESS, Spot
from war.motion.easing import scatter
from war.motion.frame import Place, Slot
from war.text.side import Side

MARGIN = 22
WIDEST = 1480
HUD_HEIGHT = 86
CAPTION_HEIGHT = 50
# How much of a fanned card must show, across and down, for its index to be read.
_INDEX_WIDTH, _INDEX_HEIGHT = 0.33, 0.5
# Above and below the cards in play, for the winner to swell and glow.
_HALO_ROOM = 50


class Page(NamedTuple):
    """A scene's room: its body, then a dark console with rows for its buttons and the footer."""

    tall: bool
    body: Box
    console: Box
    button_rows: list[Box]
    footer_rows: list[Box]


@lru_cache(maxsize=8)
def page(size: Size, button_rows: int = 1) -> Page:
    width, height = size
    tall = is_tall(size)
    footer_rows = 2 if tall else 1
    heights = [44.0] * button_rows + [27.0] * footer_rows
    console_height = sum(heights) + 7 * (len(heights) - 1) + (18 if button_rows else 12)
    console = Box(0, height - console_height, width, console_height)
    column = Box(0, 0, width, height).inset(MARGIN, 0).at_most(WIDEST)
    rows = column._replace(y=console.y + (12 if button_rows else 6)).rows(heights, gap=7)
    body = column._replace(height=console.y)
    return Page(tall, body, console, rows[:button_rows], rows[button_rows:])


def table_page(size: Size) -> Page:
    return page(size, button_rows=2 if is_tall(size) else 1)


class TableLayout(NamedTuple):
    """Pairs are indexed by side."""

    hud: Box
    banner: Box
    duel: tuple[Spot, Spot]
    piles: tuple[Spot, Spot]
    stakes: tuple[Box, Box]
    caption: Box
    chart: Box
    # The line of statistics, and the house rules.
    footnotes: Box

    @property
    def centre(self) -> tuple[float, float]:
        return (self.duel[0].x + self.duel[1].x) / 2, self.duel[0].y

    def pile_top(self, side: Side, count: int) -> Spot:
        base = self.piles[side]
        return base._replace(y=base.y - max(0, count - 1) * THICKNESS * base.width)

    def pile_box(self, side: Side) -> Box:
        """Room for the pile at any thickness."""
        base, top = self.piles[side].box, self.pile_top(side, 40).box
        return top._replace(height=base.bottom - top.y)

    def spot(self, slot: Slot, pile_count: int) -> Spot:
        if slot.place is Place.DUEL:
            return self.duel[slot.side]
        if slot.place is Place.STAKES:
            return _fan(self.stakes[slot.side], slot.room, self.piles[0].width)[slot.number]
        if slot.place is Place.PILE:
            return self.pile_top(slot.side, pile_count)
        if slot.place is Place.UNDER_PILE:
            return self.piles[slot.side]
        towards = -1 if slot.side is Side.PLAYER else 1
        x, y = self.centre
        return Spot(x + towards * self.piles[0].width * 0.3, y, self.piles[0].width, towards * 9)


@lru_cache(maxsize=4)
def table_layout(size: Size) -> TableLayout:
    tall = is_tall(size)
    body = table_page(size).body
    chart_height = min(110, 54 + max(0, body.height - (860 if tall else 620)) / 4)
    hud, arena, caption, _, chart, footnotes = body.rows(
        [HUD_HEIGHT, None, CAPTION_HEIGHT, 14, chart_height, 50 if tall else 26]
    )
    banner, duel, pile, stakes = _stacked(arena) if tall else _side_by_side(arena)
    axis = body.centre_x
    return TableLayout(
        hud,
        banner,
        (duel, duel._replace(x=2 * axis - duel.x)),
        (pile, pile._replace(x=2 * axis - pile.x)),
        (stakes, stakes.mirrored(axis)),
        caption,
        chart.at_most(1100),
        footnotes.at_most(1100).moved(0, 5),
    )


def _side_by_side(arena: Box) -> tuple[Box, Spot, Spot, Box]:
    """The player's half of a wide or square table: pile, stakes, then the card in play."""
    width = min((arena.height - 86 - _HALO_ROOM) / ASPECT, arena.width * 0.215)
    arena = arena.at_most(arena.width, width * ASPECT + 190)
    banner_height = min(116, arena.height - width * ASPECT - _HALO_ROOM)
    stage = arena.at_most(arena.width, banner_height + width * ASPECT + _HALO_ROOM)
    banner, row = stage.rows([banner_height, None])
    duel = Spot(arena.centre_x - width * 0.57, row.centre_y, width)
    flank = Box(arena.x, arena.y + 12, duel.box.x - width * 0.14 - arena.x, arena.height - 12)
    pile_width = width * 0.66
    if flank.width - pile_width >= 190:
        pile = Spot(flank.x + pile_width / 2, duel.y + 18, pile_width)
        _, stakes = flank.columns([pile_width, None], gap=20)
        stakes = Box.around(stakes.centre_x, duel.y - 4, stakes.width, row.height + 4)
    else:
        pile_width = width * 0.52
        pile = Spot(flank.x + pile_width / 2, flank.bottom - pile_width * 0.7 - 12, pile_width)
        stakes, _ = flank.rows([None, pile_width * 1.7 + 12])
    return banner.at_most(width * 2.3), duel, pile, stakes


def _stacked(arena: Box) -> tuple[Box, Spot, Spot, Box]:
    """The player's half of a tall table: the card in play above the pile and the stakes."""
    width = min(arena.width * 0.38, (arena.height - 150) / 2.5)
    lower_height = min(300, arena.height - width * ASPECT - 150)
    stage = arena.at_most(arena.width, width * ASPECT + lower_height + 150)
    banner, row, lower = stage.rows([96, width * ASPECT + _HALO_ROOM + 8, None])
    duel = Spot(arena.centre_x - width * 0.57, row.centre_y, width)
    pile_width = min(width * 0.5, lower.height / 1.85)
    half, _ = lower.inset(0, 4).moved(0, -5).columns([None, None], gap=20)
    pile = Spot(half.x + pile_width / 2, half.centre_y + pile_width * 0.1, pile_width)
    _, stakes = half.columns([pile_width, None], gap=12)
    return banner, duel, pile, stakes


@lru_cache(maxsize=32)
def _fan(zone: Box, count: int, widest: float) -> list[Spot]:
    """Rows of overlapping cards, as large as will fit with every index showing."""

    def card_width(columns: int) -> float:
        across = 1 + (columns - 1) * _INDEX_WIDTH
        down = ASPECT + (math.ceil(count / columns) - 1) * _INDEX_HEIGHT
        return min(zone.width / across, zone.height / down, widest)

    columns = max((4, 6, 8), key=card_width)
    rows, width = math.ceil(count / columns), card_width(columns)
    step_x = min(width * 0.62, (zone.width - width) / (columns - 1))
    step_y = min(width * (ASPECT + 0.06), (zone.height - width * ASPECT) / max(1, rows - 1))
    return [
        Spot(
            zone.centre_x + (number % columns - (columns - 1) / 2) * step_x,
            zone.centre_y + (number // columns - (rows - 1) / 2) * step_y,
            width,
            (scatter(number) - 0.5) * 4,
        )
        for number in range(count)
    ]
