"""How a game can end."""

from enum import Enum
from typing import NamedTuple

from war.engine.cards import Seat


class Ending(Enum):
    ALL_CARDS = "all-cards"
    MOST_CARDS = "most-cards"
    EXHAUSTED = "exhausted"
    LOOP = "loop"


class Outcome(NamedTuple):
    winner: Seat | None
    ending: Ending


EXHAUSTED = Outcome(None, Ending.EXHAUSTED)
LOOP = Outcome(None, Ending.LOOP)
