"""The skill that searches: through the round and its wars, and on while it knows the cards.

Values are in cards of lead. From level, a plain round won is 2 and a war won is 10. Good cards
still to be played add to that, and so does a game that is surely won.

The search plays a sketch of the game, in which a pile is a string of ranks. Its effort is a
count, and it adds fractions in one fixed way, so every machine finds the same move.
"""

from functools import cache
from math import fsum

from war.engine.cards import Card
from war.engine.outlook import UNSEEN, Outlook, ranks_of, without
from war.engine.rules import LONGEST_LIMIT
from war.engine.view import View

# About the most positions that are judged for one move. A choice shares it among its branches.
EFFORT = 500
# How many pairs of unseen cards are tried, at most, as the two that join the hands for a war.
MOST_DRAWS = 21
# The other seat is expected to find its best card, but this often to play any.
SLIPS = 0.25
VICTORY = 10

_GOLDEN_RATIO = 1.618034
_outlook_for = cache(Outlook)


def master(view: View) -> Card:
    if len(view.legal) == 1:
        return view.legal[0]
    return max(view.legal, key=values(view).__getitem__)


def values(view: View) -> dict[Card, float]:
    """What each legal card is worth to the mover, in cards of lead."""
    search, table, rounds = _Search(view), ranks_of(view.table), view.rounds
    piles = [ranks_of(hand + rest) for hand, rest in zip(view.hands, view.piles, strict=True)]
    mine, other = piles[view.seat], piles[1 - view.seat]
    ranks = {card.rank for card in view.legal}
    effort = EFFORT // len(ranks)

    def value_of(rank: int) -> float:
        kept = without(mine, rank)
        if view.led is None:
            return search.answer(rank, kept, other, table, rounds, effort)
        return -search.compare((view.led.rank, rank), other, kept, table, rounds, effort)

    worth = {rank: value_of(rank) for rank in ranks}
    return {card: worth[card.rank] for card in view.legal}


class _Search:
    """The steps of a round. Each gives the value to the round's leader, whose pile is `ours`."""

    def __init__(self, view: View) -> None:
        self.rules = view.rules
        self.hand = view.rules.hand
        self.last_round = view.rules.limit or LONGEST_LIMIT
        self.outlook = _outlook_for(view.rules)
        self.seat = view.seat
        self.unseen = ranks_of(view.unseen)

    def lead(self, ours: bytes, theirs: bytes, table: bytes, rounds: int, effort: int) -> float:
        leads = set(ours[: self.hand])
        effort //= len(leads)
        options = [
            self.answer(led, without(ours, led), theirs, table, rounds, effort) for led in leads
        ]
        return _chosen(options, by_master=rounds % 2 == self.seat)

    def answer(
        self, led: int, ours: bytes, theirs: bytes, table: bytes, rounds: int, effort: int
    ) -> float:
        hand = theirs[: self.hand]
        answers = {led} if led in hand else set(hand)
        effort //= len(answers)
        options = [
            -self.compare((led, rank), ours, without(theirs, rank), table, rounds, effort)
            for rank in answers
        ]
        return -_chosen(options, by_master=rounds % 2 != self.seat)

    def compare(
        self,
        layer: tuple[int, int],
        ours: bytes,
        theirs: bytes,
        table: bytes,
        rounds: int,
        effort: int,
    ) -> float:
        led, answer = layer
        if led == answer:
            return self._go_to_war(ours, theirs, table + bytes(layer), rounds, effort)
        if self.outlook.beats[led][answer]:
            ours += table + bytes((led, answer))
        else:
            theirs += table + bytes((answer, led))
        rounds += 1
        rounds_left = self.last_round - rounds
        if not ours or not theirs or (rounds_left <= 0 and len(ours) != len(theirs)):
            return _game_over(len(ours) - len(theirs))
        if effort >= self.hand * self.hand and self._knows_hands(ours, theirs):
            return -self.lead(theirs, ours, b"", rounds, effort)
        return self.outlook.between_rounds(ours, theirs, max(rounds_left, 1))

    def _go_to_war(
        self, ours: bytes, theirs: bytes, table: bytes, rounds: int, effort: int
    ) -> float:
        hand, stake = self.hand, self.rules.stake
        if min(len(ours), len(theirs)) < self.rules.needed_to_fight:
            return _game_over(_sign(len(ours) - len(theirs)) * len(ours + theirs + table))
        table += ours[hand : hand + stake] + theirs[hand : hand + stake]
        ours, theirs = ours[:hand] + ours[hand + stake :], theirs[:hand] + theirs[hand + stake :]
        if self._knows_hands(ours, theirs):
            if effort >= hand:
                return self.lead(ours, theirs, table, rounds, effort)
        elif (draws := min(effort // (hand * hand), MOST_DRAWS)) >= hand:
            tries = [
                self.lead(self._draw(ours, one), self._draw(theirs, other), table, rounds, effort=0)
                for one, other in _spread_over_a_square(draws)
            ]
            return _mean(tries)
        return self.outlook.at_war(ours, theirs, len(table))

    def _knows_hands(self, ours: bytes, theirs: bytes) -> bool:
        return UNSEEN not in ours[: self.hand] + theirs[: self.hand]

    def _draw(self, pile: bytes, share: float) -> bytes:
        """An unseen card in the hand becomes the one that far up the list of those unseen."""
        rank = self.unseen[int(share * len(self.unseen))]
        return pile[: self.hand].replace(bytes((UNSEEN,)), bytes((rank,))) + pile[self.hand :]


def _spread_over_a_square(count: int) -> list[tuple[float, float]]:
    """A few points that lie evenly tell more than many that are picked at random."""
    return [((step + 0.5) / count, (step + 0.5) * _GOLDEN_RATIO % 1) for step in range(count)]


def _chosen(options: list[float], by_master: bool) -> float:
    best = max(options)
    return best if by_master else best + SLIPS * (_mean(options) - best)


def _mean(options: list[float]) -> float:
    """Unlike `sum`, `fsum` rounds the same way in every version of Python."""
    return fsum(options) / len(options)


def _game_over(lead: int) -> float:
    return lead + VICTORY * _sign(lead)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
