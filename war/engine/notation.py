"""Piles and numbers as text, read the way people type them and programs print them."""

import re
import unicodedata
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from war.engine.cards import (
    ACE,
    BLACK_JOKER,
    EVERY_CARD,
    FEWEST_SEATS,
    JOKER,
    LAST_DEAL,
    LOWEST_RANK,
    MOST_SEATS,
    RANK_SYMBOLS,
    RED_JOKER,
    Card,
    Piles,
    Suit,
    cards_in,
)

MAX_TEXT_LENGTH = 2000
# Room for the moves of the longest game.
MAX_MOVES_LENGTH = 100_000
LONGEST_QUOTE = 20

_RANK_WORDS = ("TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE", "TEN")
_COURT_WORDS = ("JACK", "QUEEN", "KING", "ACE")
_RANKS = {
    **{symbol: rank for rank, symbol in RANK_SYMBOLS.items()},
    **{str(rank): rank for rank in RANK_SYMBOLS},
    **{word: rank for rank, word in enumerate(_RANK_WORDS + _COURT_WORDS, start=LOWEST_RANK)},
    "T": 10,
}
_SUITS = {
    spelling: suit
    for suit, symbols in zip(Suit, ["C♣♧", "D♦♢", "H♥♡", "S♠♤"], strict=True)
    for spelling in (*symbols, suit.name, suit.name.removesuffix("S"))
}
_JOKER_SUITS = {"XB": BLACK_JOKER.suit, "XR": RED_JOKER.suit, "X": None, "JOKER": None}

# The patterns are left for `re` to compile when they are needed, since most launches need none.
# Emoji and text selectors, zero-width spaces, direction marks and byte-order marks.
_INVISIBLE = "[\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2060\ufeff]"
_DEAL_PREFIX = r"(?i)^\s*(deal)?\s*#?"
_WHOLE_NUMBER = r"[0-9]+|[0-9]{1,3}(?:[,.'’_][0-9]{2,3})*[,.'’_][0-9]{3}"
# Brackets and quotes part words too, so that a printed list can be pasted.
_WORD = r"""[^\s,;\[\](){}'"‘’“”]+"""
_BRACKETED = r"[\[({]([^\[\](){}]*)[\])}]"
_BLANK_LINE = r"\n\s*\n"
# A rank and a suit, with or without spaces and "of" between them. A 1 is read to be refused.
_RANK_AND_SUIT = rf"(1|{'|'.join(_RANKS)})\s*(?:OF\s*)?({'|'.join(_SUITS)})"
_CARD_OR_WORD = rf"(?i){_RANK_AND_SUIT}(?!{_WORD})|{_WORD}"


class Fault(Enum):
    """What kind of thing was wrong, for a screen that words its own message."""

    NOT_A_NUMBER = auto()
    OUT_OF_RANGE = auto()
    TOO_LONG = auto()
    BAD_CARDS = auto()


class NotationError(ValueError):
    """Typed text that cannot be read. The message names the cause, in English."""

    def __init__(self, message: str, fault: Fault = Fault.BAD_CARDS) -> None:
        super().__init__(message)
        self.fault = fault


class TypedCard(NamedTuple):
    rank: int
    suit: Suit | None

    def among(self, cards: Iterable[Card]) -> Card:
        """The card that is meant. With no suit, that is the first of those that has the rank."""
        if self.suit is not None:
            return Card.of(self.rank, self.suit)
        same_rank = (card for card in cards if card.rank == self.rank)
        return next(same_rank, Card.of(self.rank, Suit.CLUBS))

    def __str__(self) -> str:
        if self.suit is None:
            return RANK_SYMBOLS.get(self.rank, "X")
        return repr(Card.of(self.rank, self.suit))


def card_names(pile: Iterable[int]) -> list[str]:
    return [repr(card) for card in cards_in(pile)]


def format_piles(piles: Piles) -> str:
    return " / ".join(" ".join(card_names(pile)) for pile in piles)


def parse_piles(text: str) -> Piles:
    """Read a pile for each seat, top card first, as in `AS 4D / KD 7C`."""
    piles = [_words_in(pile) for pile in _split_into_piles(_tidy(text))]
    if len(piles) < FEWEST_SEATS:
        raise NotationError("missing '/' between one pile and the next, as in 'AS 4D / KD'")
    if len(piles) > MOST_SEATS:
        raise NotationError(f"{len(piles)} piles: a table has {MOST_SEATS} seats at most")
    for number, words in enumerate(piles, start=1):
        if not words:
            raise NotationError(f"pile {number} is empty: each seat needs at least one card")
    if all(map(_starts_with_its_count, piles)):
        raise NotationError(
            "ambiguous: each pile starts with a number that may be its count or a card. "
            "Leave out the counts, or give those cards suits"
        )
    cards = iter(_assign_suits([_read_card(word) for words in piles for word in words]))
    return tuple(bytes(next(cards) for _ in words) for words in piles)


def parse_moves(text: str) -> list[TypedCard]:
    """Read cards in the order that they are played, as in `KD 3S`. A card may come again."""
    moves = []
    for number, word in enumerate(_words_in(_tidy(text, MAX_MOVES_LENGTH)), start=1):
        try:
            moves.append(_read_card(word))
        except NotationError as error:
            raise NotationError(f"move {number}: {error}") from None
    return moves


def parse_deal_number(text: str) -> int:
    return parse_count(re.sub(_DEAL_PREFIX, "", _tidy(text)), "a deal number", LAST_DEAL)


def parse_count(text: str, meaning: str, most: int, least: int = 1) -> int:
    """Read a whole number in a range, with or without spaces or thousands separators."""
    compact = "".join(_tidy(text).split())
    limits = f"{meaning} is a whole number from {least} to {most:,}"
    if not re.fullmatch(_WHOLE_NUMBER, compact):
        raise NotationError(f"{limits}, not {_quoted(text.strip())}", Fault.NOT_A_NUMBER)
    number = int(re.sub(r"\D", "", compact))
    if not least <= number <= most:
        raise NotationError(f"{_quoted(compact)} is out of range: {limits}", Fault.OUT_OF_RANGE)
    return number


def _tidy(text: str, longest: int = MAX_TEXT_LENGTH) -> str:
    if len(text) > longest:
        message = f"the text is too long: {longest:,} characters at most"
        raise NotationError(message, Fault.TOO_LONG)
    return unicodedata.normalize("NFKC", re.sub(_INVISIBLE, "", text))


def _quoted(text: str) -> str:
    return repr(text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…")


def _split_into_piles(text: str) -> list[str]:
    """Slashes part the piles. Failing that, each is a list in brackets, a paragraph or a line."""
    if "/" in text:
        return text.split("/")
    lists = re.findall(_BRACKETED, text)
    words_outside_lists = re.search(_WORD, re.sub(_BRACKETED, " ", text))
    if lists and not words_outside_lists:
        return lists
    paragraphs = [part for part in re.split(_BLANK_LINE, text) if re.search(_WORD, part)]
    if len(paragraphs) > 1:
        return paragraphs
    return [line for line in text.splitlines() if re.search(_WORD, line)]


def _words_in(pile: str) -> list[str]:
    """One for each card: `Queen of Hearts` is a single word."""
    return [word[0] for word in re.finditer(_CARD_OR_WORD, pile)]


def _starts_with_its_count(words: list[str]) -> bool:
    first, *others = words
    if not others or first != str(len(others)):
        return False
    return all(_read_card(word).suit is not None for word in others)


def _read_card(word: str) -> TypedCard:
    name = word.upper()
    if name in _JOKER_SUITS:
        return TypedCard(JOKER, _JOKER_SUITS[name])
    if name in _RANKS:
        return TypedCard(_RANKS[name], None)
    card = re.fullmatch(_RANK_AND_SUIT, name)
    if card and card[1] in _RANKS:
        return TypedCard(_RANKS[card[1]], _SUITS[card[2]])
    if card or name == "1":
        raise NotationError(
            f"{_quoted(word)} is ambiguous: a 1 may be an Ace or the lowest card. "
            f"Write an Ace as A or {ACE}"
        )
    raise NotationError(
        f"unknown card {_quoted(word)}: a card is a rank (2-10, J, Q, K, A), "
        "then a suit (C, D, H, S) if you like; a Joker is X"
    )


def _assign_suits(typed: list[TypedCard]) -> list[Card]:
    """Give each card without a suit the first one that no other card of its rank has."""
    free = list(EVERY_CARD)
    for card in (Card.of(rank, suit) for rank, suit in typed if suit is not None):
        if card not in free:
            raise NotationError(f"{card!r} appears twice: the deck has one of each card")
        free.remove(card)
    return [_take(rank, free) if suit is None else Card.of(rank, suit) for rank, suit in typed]


def _take(rank: int, free: list[Card]) -> Card:
    for card in free:
        if card.rank == rank:
            free.remove(card)
            return card
    if rank == JOKER:
        raise NotationError("a third Joker: the deck has two")
    raise NotationError(f"a fifth {RANK_SYMBOLS[rank]}: the deck has four of each rank")
