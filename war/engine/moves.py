"""What a seat can do: play a card of its hand or, with no hand, flip."""

from enum import Enum, auto

from war.engine.cards import Card


class Flip(Enum):
    """The one move of classic War: every seat in the layer turns up its top card."""

    FLIP = auto()


FLIP = Flip.FLIP
Move = Card | Flip


class IllegalMoveError(ValueError):
    """The message gives the reason, in English."""
