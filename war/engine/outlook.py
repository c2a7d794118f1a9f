"""What `master` makes of a position that it searches no further, in cards of lead.

A pile here is a string of ranks, hand first. The weights were tuned against `steady` and `sharp`.
"""

from collections.abc import Iterable

from war.engine.cards import JOKER, RANK_OF, Card
from war.engine.dealing import deck_for
from war.engine.rules import Rules

# The rank of a card that has not been seen. It counts as an average card.
UNSEEN = 0

# What a card that beats the whole deck adds, if it is still to be played. In the hand, twice.
STRENGTH = 2.1
# What the best card of the two hands adds, if nothing beats it.
BEST_CARD = 3
# The share of a war that is as good as won by a seat that could force it with the better card.
THREAT = 0.35
# With this many rounds left, all of those count for half.
HALF_WORTH_ROUNDS = 3.5


class Outlook:
    def __init__(self, rules: Rules) -> None:
        self._hand = rules.hand
        self._war_size = 2 * (rules.stake + 2)
        ranks, deck = range(JOKER + 1), ranks_of(deck_for(rules))
        self._deck_size = len(deck)
        self.beats = [[rules.beats(rank, other) for other in ranks] for rank in ranks]
        wins = [sum(self.beats[rank][other] for other in deck) for rank in ranks]
        losses = [sum(self.beats[other][rank] for other in deck) for rank in ranks]
        self._margins = [won - lost for won, lost in zip(wins, losses, strict=True)]
        self._margins[UNSEEN] = 0
        # The better of two cards has an edge, of up to 1 if no card that is drawn can beat it.
        safety = [1 - lost / len(deck) for lost in losses]
        holds = [[safety[a] * safety[a] * self.beats[a][b] for b in ranks] for a in ranks]
        self._edges = [[holds[a][b] - holds[b][a] for b in ranks] for a in ranks]

    def between_rounds(self, ours: bytes, theirs: bytes, rounds_left: int) -> float:
        """The lead so far, and what the cards to come may add to it."""
        our_hand, their_hand = ours[: self._hand], theirs[: self._hand]
        reach = self._hand + rounds_left - 1
        margin = self._margin(our_hand + ours[:reach]) - self._margin(their_hand + theirs[:reach])
        promise = (
            STRENGTH * margin / self._deck_size
            + BEST_CARD * self._edge(our_hand, their_hand)
            + THREAT * self._war_size * self._threats(our_hand, their_hand)
        )
        return len(ours) - len(theirs) + promise * rounds_left / (rounds_left + HALF_WORTH_ROUNDS)

    def at_war(self, ours: bytes, theirs: bytes, on_table: int) -> float:
        """The stakes are laid. They and the next two cards go to the better hand, most likely."""
        edge = self._edge(ours[: self._hand], theirs[: self._hand])
        return len(ours) - len(theirs) + edge * (on_table + 2)

    def _margin(self, ranks: bytes) -> int:
        return sum([self._margins[rank] for rank in ranks])

    def _edge(self, our_hand: bytes, their_hand: bytes) -> float:
        return self._edges[max(our_hand or [UNSEEN])][max(their_hand or [UNSEEN])]

    def _threats(self, our_hand: bytes, their_hand: bytes) -> float:
        """Our edge in the best war that we could force, less theirs in the best that they could."""
        best = worst = 0.0
        for rank in our_hand:
            if rank != UNSEEN and rank in their_hand:
                edge = self._edge(without(our_hand, rank), without(their_hand, rank))
                best, worst = max(best, edge), min(worst, edge)
        return best + worst


def ranks_of(cards: Iterable[Card | None]) -> bytes:
    return bytes(UNSEEN if card is None else RANK_OF[card] for card in cards)


def without(pile: bytes, rank: int) -> bytes:
    return pile.replace(bytes((rank,)), b"", 1)
