"""The record of a game: a deal number, a table and the chosen cards stand for all its rounds.

Typed cards have no deal number, so only they are kept as `cards`. `when` is in seconds from 1970.
"""

from __future__ import annotations

from typing import NamedTuple

from war.engine.cards import Piles, Seat
from war.game.tables import Table


class Entry(NamedTuple):
    """A finished game. A draw has no winner."""

    id: str
    when: int
    deal: int | None
    cards: Piles | None
    table: Table
    winner: Seat | None
    rounds: int
    seconds: float
    moves: bytes = b""


class Bookmark(NamedTuple):
    """An unfinished game: `round` whole rounds, and then `ties` layers of the next."""

    id: str
    when: int
    deal: int | None
    cards: Piles | None
    table: Table
    round: int
    seconds: float
    moves: bytes = b""
    ties: int = 0
    # Whether its one person was losing. To leave such a game ends their streak, but only once.
    behind: bool = False
    ended_streak: bool = False
    # Whether its cards had been played from before, so that it cannot count.
    second_try: bool = False

    @property
    def progress(self) -> tuple[int, int, int]:
        """It grows with every move."""
        return self.round, self.ties, len(self.moves)

    @property
    def round_on_table(self) -> int:
        """The last round in which a card has been played."""
        has_led = len(self.moves) % 2
        return self.round + bool(self.ties or has_led)

    @property
    def has_begun(self) -> bool:
        return bool(self.round or self.ties or self.moves)


Listed = Entry | Bookmark


def is_same_deal(first: Listed, second: Listed) -> bool:
    """Whether the same seats held the same cards by the same rules, whatever their names."""
    return (
        first.deal == second.deal
        and first.cards == second.cards
        and first.table.rules == second.table.rules
        and first.table.seats == second.table.seats
        and first.table.people == second.table.people
    )
