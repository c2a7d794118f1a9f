"""The layout at one instant, which may be on its way from more lanes to fewer."""

from functools import lru_cache

from war.animation.easing import lerp
from war.animation.frame import Lanes, Shape, Slot
from war.engine.cards import Seat
from war.screens.table.layout import table_layout
from war.screens.table.places import TableLayout
from war.ui.drawing.box import Size
from war.ui.drawing.card_painter import Spot


class Seating:
    """Made by `seating_for`, so that equal ones are one object and are quick to compare."""

    def __init__(
        self, size: Size, shape: Shape, old_lanes: Lanes, new_lanes: Lanes, change: float
    ) -> None:
        self.size = size
        self.old_lanes, self.old = old_lanes, table_layout(size, shape, old_lanes)
        self.new_lanes, self.new = new_lanes, table_layout(size, shape, new_lanes)
        self.change = change

    def spot(self, slot: Slot, pile_count: int = 0) -> Spot:
        """A lane that is closing stays where it was."""
        if self.change == 1:
            return self.new.spot(slot, pile_count)
        return self.old.spot(slot, pile_count).towards(
            self.last_spot(slot, pile_count), self.change
        )

    def last_spot(self, slot: Slot, pile_count: int = 0) -> Spot:
        return self._last_layout(slot.seat).spot(slot, pile_count)

    def forwards(self, seat: Seat) -> int:
        return self._last_layout(seat).lanes[seat].forwards

    def edges(self, ground_width: float, front: float) -> tuple[float, ...]:
        """One between each two of the old lanes. Those of a closing lane meet."""
        old_edges, new_edges = (
            layout.edges(ground_width, front) for layout in (self.old, self.new)
        )
        beyond = self.size[0] / 10
        bounds = (-beyond, *new_edges, self.size[0] + beyond)
        return tuple(
            lerp(edge, bounds[sum(other <= seat for other in self.new_lanes)], self.change)
            for seat, edge in zip(self.old_lanes, old_edges, strict=False)
        )

    def _last_layout(self, seat: Seat) -> TableLayout:
        return self.new if seat in self.new_lanes else self.old


seating_for = lru_cache(maxsize=4)(Seating)
