"""From a deal number to the piles."""

import random

from war.engine.cards import ACE, DECK, JOKERS, RANK_OF, Card, Piles, mixed
from war.engine.rules import STANDARD, Rules


def deck_for(rules: Rules) -> list[Card]:
    """The cards in play, in order."""
    lowest_rank = rules.lowest_rank
    deck = [card for card in DECK if RANK_OF[card] >= lowest_rank]
    if rules.jokers:
        deck += JOKERS
    return deck


def deal(number: int, seats: int = 2, rules: Rules = STANDARD) -> Piles:
    """The piles that a deal number stands for, on every system and for ever."""
    deck = mixed(deck_for(rules), random.Random(number))
    shared_evenly = len(deck) - len(deck) % seats
    piles = [bytearray(deck[seat:shared_evenly:seats]) for seat in range(seats)]
    # The deal number says who gets the spare cards, so that no seat is favoured.
    for turn, spare in enumerate(deck[shared_evenly:], start=number):
        piles[turn % seats].append(spare)
    if rules.head_start:
        _give_every_ace(piles, favoured=piles[rules.head_start - 1])
    for _ in range(rules.tilt):
        _swap_for_lowest(max(piles[1], key=RANK_OF.__getitem__), piles[1], favoured=piles[0])
    return tuple(map(bytes, piles))


def _give_every_ace(piles: list[bytearray], favoured: bytearray) -> None:
    for pile in piles:
        for card in bytes(pile):
            if RANK_OF[card] == ACE and pile is not favoured:
                _swap_for_lowest(card, pile, favoured)


def _swap_for_lowest(card: int, pile: bytearray, favoured: bytearray) -> None:
    """Of several lowest cards, `min` takes the one nearest the top."""
    lowest = min(favoured, key=RANK_OF.__getitem__)
    pile[pile.index(card)], favoured[favoured.index(lowest)] = lowest, card
