"""The house rules. Each default is the standard game."""

from enum import Enum
from typing import NamedTuple

STAKES = (3, 2, 1)


class Pickup(Enum):
    """The order in which won cards go under the pile."""

    WINNER_FIRST = "winner-first"
    PLAYER_FIRST = "player-first"
    SHUFFLED = "shuffled"


class Short(Enum):
    """What a side does with too few cards for a war."""

    LAST_CARD = "last-card"
    FORFEIT = "forfeit"


class Rules(NamedTuple):
    stake: int = 3
    pickup: Pickup = Pickup.WINNER_FIRST
    short: Short = Short.LAST_CARD


STANDARD = Rules()
