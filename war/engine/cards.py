"""Cards, the two sides, and the piles they hold."""

from __future__ import annotations

import random
from enum import IntEnum
from typing import NamedTuple

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
RANK_SYMBOLS = dict(enumerate(["2", "3", "4", "5", "6", "7", "8", "9", "10", *"JQKA"], start=2))
LAST_DEAL = 999_999_999


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3


class Side(IntEnum):
    """One of the two players. As an index, it picks that side's half of any pair."""

    PLAYER = 0
    OPPONENT = 1

    @property
    def other(self) -> Side:
        return Side(1 - self)


class Card(int):
    """A card, as its place in the order 2C 2D 2H 2S 3C … AS, so that a pile fits in `bytes`."""

    __slots__ = ()

    @classmethod
    def of(cls, rank: int, suit: Suit) -> Card:
        return cls((rank - 2) * 4 + suit)

    @property
    def rank(self) -> int:
        return self // 4 + 2

    @property
    def suit(self) -> Suit:
        return Suit(self % 4)

    def __repr__(self) -> str:
        return RANK_SYMBOLS[self.rank] + self.suit.name[0]


DECK = tuple(Card(code) for code in range(52))


def cards_in(pile: bytes) -> tuple[Card, ...]:
    return tuple(DECK[code] for code in pile)


class Position(NamedTuple):
    """Both piles, top card first, one byte a card."""

    player: bytes
    opponent: bytes

    @property
    def counts(self) -> tuple[int, int]:
        return len(self.player), len(self.opponent)


def mixed(pile: bytes, generator: random.Random) -> bytes:
    """Shuffle with `random()` alone: Python keeps its sequence stable, but not `shuffle()`'s."""
    return bytes(sorted(pile, key=lambda _: generator.random()))


def deal(number: int) -> Position:
    """The piles that a deal number stands for, on every system and for ever."""
    deck = mixed(bytes(DECK), random.Random(number))
    return Position(deck[0::2], deck[1::2])


def random_deal_number(last: int = LAST_DEAL) -> int:
    return random.randint(1, last)
