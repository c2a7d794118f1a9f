"""When the people at the table turn their cards, on a round's own clock."""

from __future__ import annotations

import math
from typing import NamedTuple

from war.engine.cards import Seat


class Turn(NamedTuple):
    # Face-up layers count from 0, so a war's deciding cards are layer 1.
    layer: int
    seat: Seat
    time: float


class Turns(NamedTuple):
    by_hand: tuple[Turn, ...] = ()
    # From this time on, every card turns without being asked.
    all_from: float = math.inf

    def time_of(self, layer: int, seat: Seat) -> float:
        """Infinite while that card is still awaited."""
        own = [turn.time for turn in self.by_hand if (turn.layer, turn.seat) == (layer, seat)]
        return min([*own, self.all_from])

    def with_turn(self, turn: Turn) -> Turns:
        return self._replace(by_hand=(*self.by_hand, turn))


EVERYONE_AT_ONCE = Turns(all_from=0)


def already_turned(layers: int, seats: int) -> Turns:
    """For a round that is taken up again after that many face-up layers."""
    return Turns(tuple(Turn(layer, seat, 0) for layer in range(layers) for seat in range(seats)))
