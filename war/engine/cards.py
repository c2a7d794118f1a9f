"""Cards, seats, and the piles that the seats hold."""

from __future__ import annotations

import random
from collections.abc import Iterable
from enum import IntEnum

LOWEST_RANK = 2
JACK, QUEEN, KING, ACE, JOKER = 11, 12, 13, 14, 15
RANK_SYMBOLS = dict(enumerate(["2", "3", "4", "5", "6", "7", "8", "9", "10", *"JQKA"], start=2))
FEWEST_SEATS, MOST_SEATS = 2, 4
LAST_DEAL = 999_999_999

# A place at the table, counted from 0.
Seat = int
# Each seat's pile, top card first, one byte a card.
Piles = tuple[bytes, ...]
# No card has this code, so it can stand between piles.
DIVIDER = b"\xff"


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3


SUITS = len(Suit)


class Card(int):
    """A card, as its place in the order 2C 2D 2H 2S 3C … AS XB XR, so a pile fits in `bytes`."""

    __slots__ = ()

    @classmethod
    def of(cls, rank: int, suit: Suit) -> Card:
        return cls((rank - LOWEST_RANK) * SUITS + suit)

    @property
    def rank(self) -> int:
        return self // SUITS + LOWEST_RANK

    @property
    def suit(self) -> Suit:
        """A Joker has no suit of its own: the black one gives clubs, and the red one diamonds."""
        return Suit(self % SUITS)

    def __repr__(self) -> str:
        if self.rank == JOKER:
            return "XB" if self == BLACK_JOKER else "XR"
        return RANK_SYMBOLS[self.rank] + self.suit.name[0]


DECK = tuple(Card.of(rank, suit) for rank in RANK_SYMBOLS for suit in Suit)
BLACK_JOKER, RED_JOKER = Card.of(JOKER, Suit.CLUBS), Card.of(JOKER, Suit.DIAMONDS)
JOKERS = (BLACK_JOKER, RED_JOKER)
EVERY_CARD = DECK + JOKERS
# The rank of each byte in a pile. It has all 256, so that `bytes.translate` can use it.
RANK_OF = bytes(Card(code).rank for code in range(256))


def cards_in(pile: Iterable[int]) -> tuple[Card, ...]:
    return tuple(map(EVERY_CARD.__getitem__, pile))


def mixed(pile: Iterable[int], generator: random.Random) -> bytes:
    """Shuffle with `random()` alone: Python keeps its sequence stable, but not `shuffle()`'s."""
    return bytes(sorted(pile, key=lambda _: generator.random()))


def random_deal_number(last: int = LAST_DEAL) -> int:
    return random.randint(1, last)
