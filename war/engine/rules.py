"""The house rules."""

from enum import Enum
from typing import NamedTuple

from war.engine.cards import ACE, Suit

NO_LIMIT = 0
LONGEST_LIMIT = 999


class Pickup(Enum):
    """The order in which won cards go under the pile."""

    WINNER_FIRST = "winner-first"
    PLAYER_FIRST = "player-first"
    SHUFFLED = "shuffled"


class Short(Enum):
    """What a seat does with too few cards for a war."""

    LAST_CARD = "last-card"
    FORFEIT = "forfeit"


class War(Enum):
    """Who fights a war."""

    TIED = "tied"
    EVERYONE = "everyone"


class Rules(NamedTuple):
    """A value for each house rule. The defaults are the standard game."""

    stake: int = 3
    pickup: Pickup = Pickup.WINNER_FIRST
    short: Short = Short.LAST_CARD
    deck: int = 52
    jokers: bool = False
    underdog: bool = False
    war: War = War.TIED
    limit: int = NO_LIMIT
    # How many cards each seat has face up, to choose from. With any, the game is Tactics.
    hand: int = 0
    # The seat that is dealt every Ace, counted from 1.
    head_start: int = 0
    # Only rivals play by these two. A court rank that beats the rank above it:
    upstart: int = 0
    # And how many of seat 2's best cards are swapped for seat 1's worst, after the deal.
    tilt: int = 0

    @property
    def lowest_rank(self) -> int:
        ranks = self.deck // len(Suit)
        return ACE - ranks + 1

    @property
    def needed_to_fight(self) -> int:
        """The fewest cards with which a seat can go to war."""
        return self.stake + 1 if self.short is Short.FORFEIT else 1

    def upset_of(self, rank: int) -> int | None:
        """The lower rank that beats this one, if a house rule makes one."""
        if rank == ACE and self.underdog:
            return self.lowest_rank
        return self.upstart if rank == self.upstart + 1 else None

    def beats(self, rank: int, other: int) -> bool:
        """Between two cards. A tie is no win."""
        return rank == self.upset_of(other) or (rank > other and other != self.upset_of(rank))


STANDARD = Rules()
