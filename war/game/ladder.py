"""How far the player has climbed the ladder of rivals."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from war.game.limits import one_more


class Ladder(NamedTuple):
    # The index of the rival to play next in this climb.
    next: int = 0
    # The faces of the rivals ever beaten.
    beaten: tuple[str, ...] = ()
    # How many times the last rival has been beaten.
    climbs: int = 0

    def after_beating(self, face: str, rungs: Sequence[str]) -> Ladder:
        """`rungs` are the rivals' faces, in order. Only beating the next one moves the ladder."""
        if face not in rungs or rungs.index(face) != self.next:
            return self
        beaten = self.beaten if face in self.beaten else (*self.beaten, face)
        if self.next + 1 == len(rungs):
            return Ladder(0, beaten, one_more(self.climbs))
        return Ladder(self.next + 1, beaten, self.climbs)
