"""Piles and numbers as text, read the way people type them."""

import re
import unicodedata

from war.engine.cards import LAST_DEAL, RANK_SYMBOLS, Card, Position, Suit, cards_in

MAX_TEXT_LENGTH = 2000

_RANKS = {symbol: rank for rank, symbol in RANK_SYMBOLS.items()} | {"T": 10}
_SUITS = {
    symbol: suit
    for suit, symbols in zip(Suit, ["C♣♧", "D♦♢", "H♥♡", "S♠♤"], strict=True)
    for symbol in symbols
}
# Emoji and text selectors, zero-width spaces, direction marks and byte-order marks.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
_DEAL_PREFIX = re.compile(r"^\s*(deal)?\s*#?", re.IGNORECASE)
_WORD = re.compile(r"[^\s,;]+")
_WHOLE_NUMBER = re.compile(r"[0-9]+|[0-9]{1,3}(?:[,.'’_][0-9]{2,3})*[,.'’_][0-9]{3}")


class NotationError(ValueError):
    """Typed text that cannot be read. The message names the cause."""


def card_names(pile: bytes) -> list[str]:
    return [repr(card) for card in cards_in(pile)]


def format_position(position: Position) -> str:
    return " / ".join(" ".join(card_names(pile)) for pile in position)


def parse_position(text: str) -> Position:
    """Read `PLAYER'S CARDS / OPPONENT'S CARDS`, top card first."""
    sides = [_WORD.findall(side) for side in _tidy(text).split("/")]
    if len(sides) == 1:
        raise NotationError("missing '/' between your cards and the opponent's, as in 'AS 4D / KD'")
    if len(sides) > 2:
        raise NotationError("more than one '/': there are only two piles")
    for words, owner in zip(sides, ["player's", "opponent's"], strict=True):
        if not words:
            raise NotationError(f"the {owner} side is empty: each side needs at least one card")
    cards = bytes(_assign_suits([_read_card(word) for side in sides for word in side]))
    return Position(cards[: len(sides[0])], cards[len(sides[0]) :])


def parse_deal_number(text: str) -> int:
    return parse_count(_DEAL_PREFIX.sub("", _tidy(text)), "a deal number", LAST_DEAL)


def parse_count(text: str, meaning: str, most: int) -> int:
    """Read a whole number from 1 to `most`, with or without spaces or thousands separators."""
    compact = "".join(_tidy(text).split())
    limits = f"{meaning} is a whole number from 1 to {most:,}"
    if not _WHOLE_NUMBER.fullmatch(compact):
        raise NotationError(f"{limits}, not {_quoted(text.strip())}")
    number = int(re.sub(r"\D", "", compact))
    if not 1 <= number <= most:
        raise NotationError(f"{_quoted(compact)} is out of range: {limits}")
    return number


def _tidy(text: str) -> str:
    if len(text) > MAX_TEXT_LENGTH:
        raise NotationError(f"the text is too long: {MAX_TEXT_LENGTH:,} characters at most")
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))


def _quoted(text: str) -> str:
    return repr(text if len(text) <= 20 else text[:20] + "…")


def _read_card(word: str) -> tuple[int, Suit | None]:
    name = word.upper()
    suit = _SUITS.get(name[-1])
    rank = _RANKS.get(name if suit is None else name[:-1])
    if rank is None:
        raise NotationError(
            f"unknown card {_quoted(word)}: a card is a rank (2-10, J, Q, K, A), "
            "then a suit (C, D, H, S) if you like"
        )
    return rank, suit


def _assign_suits(typed: list[tuple[int, Suit | None]]) -> list[Card]:
    """Give each card without a suit the first one that no other card of its rank has."""
    taken: set[Card] = set()
    for card in (Card.of(rank, suit) for rank, suit in typed if suit is not None):
        if card in taken:
            raise NotationError(f"{card!r} appears twice: the deck has one of each card")
        taken.add(card)

    cards = []
    for rank, suit in typed:
        if suit is None:
            suit = next((free for free in Suit if Card.of(rank, free) not in taken), None)
        if suit is None:
            raise NotationError(f"a fifth {RANK_SYMBOLS[rank]}: the deck has four of each rank")
        cards.append(Card.of(rank, suit))
        taken.add(cards[-1])
    return cards
