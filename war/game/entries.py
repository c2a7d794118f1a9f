"""A game as the save knows it. A deal number and a table stand for all its rounds.

Typed cards have no deal number, so only they are kept as `cards`. `when` is in seconds from 1970.
"""

from __future__ import annotations

from typing import NamedTuple

from war.engine.cards import Position, Seat
from war.game.tables import Table


class Entry(NamedTuple):
    """A finished game. A draw has no winner."""

    id: str
    when: int
    deal: int | None
    cards: Position | None
    table: Table
    winner: Seat | None
    rounds: int
    seconds: float

    def repeats(self, other: Entry) -> bool:
        """Whether the same seats held the same cards by the same rules, whatever their names."""
        return (
            self.deal == other.deal
            and self.cards == other.cards
            and self.table.rules == other.table.rules
            and self.table.seats == other.table.seats
            and self.table.people == other.table.people
        )


class Bookmark(NamedTuple):
    """An unfinished game, with the number of rounds played and when the last one was."""

    id: str
    when: int
    deal: int | None
    cards: Position | None
    table: Table
    round: int
    seconds: float
