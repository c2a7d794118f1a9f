"""The ranks' names, in each form that a sentence needs."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from war.engine.cards import ACE, JACK, JOKER, KING, LOWEST_RANK, QUEEN, Card
from war.text.language import Phrase, Plural


class _Forms(NamedTuple):
    subject: Phrase
    beaten: Phrase
    tied: Phrase


_IN_ORDER = (
    # Translators: each rank has three forms. "card" is the subject of "{card} beats {beaten}", and
    # also stands alone. "beaten" is that sentence's object. "tied" goes in "{cards} tie".
    _Forms(Phrase("Two", "card"), Phrase("Two", "beaten"), Phrase("Twos", "tied")),
    _Forms(Phrase("Three", "card"), Phrase("Three", "beaten"), Phrase("Threes", "tied")),
    _Forms(Phrase("Four", "card"), Phrase("Four", "beaten"), Phrase("Fours", "tied")),
    _Forms(Phrase("Five", "card"), Phrase("Five", "beaten"), Phrase("Fives", "tied")),
    _Forms(Phrase("Six", "card"), Phrase("Six", "beaten"), Phrase("Sixes", "tied")),
    _Forms(Phrase("Seven", "card"), Phrase("Seven", "beaten"), Phrase("Sevens", "tied")),
    _Forms(Phrase("Eight", "card"), Phrase("Eight", "beaten"), Phrase("Eights", "tied")),
    _Forms(Phrase("Nine", "card"), Phrase("Nine", "beaten"), Phrase("Nines", "tied")),
    _Forms(Phrase("Ten", "card"), Phrase("Ten", "beaten"), Phrase("Tens", "tied")),
    _Forms(Phrase("Jack", "card"), Phrase("Jack", "beaten"), Phrase("Jacks", "tied")),
    _Forms(Phrase("Queen", "card"), Phrase("Queen", "beaten"), Phrase("Queens", "tied")),
    _Forms(Phrase("King", "card"), Phrase("King", "beaten"), Phrase("Kings", "tied")),
    _Forms(Phrase("Ace", "card"), Phrase("Ace", "beaten"), Phrase("Aces", "tied")),
    _Forms(Phrase("Joker", "card"), Phrase("Joker", "beaten"), Phrase("Jokers", "tied")),
)
_RANKS = dict(enumerate(_IN_ORDER, start=LOWEST_RANK))

_BEATS = Phrase("{card} beats {beaten}")
_TIE = Phrase("{cards} tie: this means war")
_TIE_AGAIN = Phrase("{cards} tie as well")
_CAPTURED = {
    # Translators: won from another player. There are at most four, so "one" may omit {count}.
    JACK: Plural("Jack captured!", "{count} Jacks captured!"),
    QUEEN: Plural("Queen captured!", "{count} Queens captured!"),
    KING: Plural("King captured!", "{count} Kings captured!"),
    ACE: Plural("Ace captured!", "{count} Aces captured!"),
    JOKER: Plural("Joker captured!", "{count} Jokers captured!"),
}


def name(card: Card) -> str:
    return _RANKS[card.rank].subject()


def beats(card: Card, beaten: Card) -> str:
    return _BEATS(card=name(card), beaten=_RANKS[beaten.rank].beaten())


def tie(card: Card, depth: int) -> str:
    return (_TIE if depth == 1 else _TIE_AGAIN)(cards=_RANKS[card.rank].tied())


def captured(cards: Iterable[Card]) -> str:
    """The best rank among them, with its count. Below a Jack there is nothing to say."""
    rank, count = max(Counter(card.rank for card in cards).items(), default=(LOWEST_RANK, 0))
    return _CAPTURED[rank](count) if rank in _CAPTURED else ""
