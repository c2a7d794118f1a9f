"""How a game ends."""

from enum import Enum
from typing import NamedTuple

from war.engine.cards import RANK_OF, Seat
from war.engine.referee import DIVIDER, Referee
from war.engine.rules import NO_LIMIT, Pickup


class Ending(Enum):
    ALL_CARDS = "all-cards"
    MOST_CARDS = "most-cards"
    EXHAUSTED = "exhausted"
    LOOP = "loop"


class Outcome(NamedTuple):
    winner: Seat | None
    ending: Ending


class Judge:
    """Says between rounds whether a referee's game is over. It sees no loop before `watch_from`."""

    def __init__(self, referee: Referee, watch_from: int = 0) -> None:
        self._referee = referee
        self._limit = referee.rules.limit
        self._can_loop = referee.rules.pickup is not Pickup.SHUFFLED
        self._watch_from = max(watch_from, self._limit)
        self._seen: set[bytes] = set()

    def outcome(self) -> Outcome | None:
        """Ask once at the deal, and once after each round that had a winner."""
        referee = self._referee
        if len(referee.seats_in) == 1:
            return Outcome(referee.seats_in[0], Ending.ALL_CARDS)
        if self._limit != NO_LIMIT and referee.rounds >= self._limit:
            leader = referee.sole_leader(referee.seats_in)
            if leader is not None:
                return Outcome(leader, Ending.MOST_CARDS)
        if referee.rounds >= self._watch_from and self._can_loop:
            ranks = DIVIDER.join(referee.piles).translate(RANK_OF)
            if ranks in self._seen:
                self._seen.clear()
                return Outcome(None, Ending.LOOP)
            self._seen.add(ranks)
        return None
