"""From a deal number to the piles."""

import random

from war.engine.cards import DECK, JOKERS, RANK_OF, Card, Position, mixed
from war.engine.rules import STANDARD, Rules


def deck_for(rules: Rules) -> list[Card]:
    """The cards in play, in order."""
    lowest_rank = rules.lowest_rank
    deck = [card for card in DECK if RANK_OF[card] >= lowest_rank]
    if rules.jokers:
        deck += JOKERS
    return deck


def deal(number: int, seats: int = 2, rules: Rules = STANDARD) -> Position:
    """The piles that a deal number stands for, on every system and for ever."""
    deck = mixed(deck_for(rules), random.Random(number))
    shared_evenly = len(deck) - len(deck) % seats
    piles = [bytearray(deck[seat:shared_evenly:seats]) for seat in range(seats)]
    # The deal number says who gets the spare cards, so that no seat is favoured.
    for turn, spare in enumerate(deck[shared_evenly:], start=number):
        piles[turn % seats].append(spare)
    return tuple(map(bytes, piles))
