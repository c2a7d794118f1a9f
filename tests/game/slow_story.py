"""A game's story worked out the slow and obvious way, from its events, to check the quick one."""

from itertools import groupby, pairwise
from typing import NamedTuple

from war.engine.cards import ACE, cards_in
from war.engine.dealing import deal
from war.engine.events import Taken, Tied, Turned, WentOut, Won
from war.engine.game import Game
from war.engine.notation import parse_piles
from war.engine.rules import STANDARD
from war.engine.skills import flip, played_by, sharp


def dealt(number, seats=2, rules=STANDARD):
    return finished(deal(number, seats, rules), rules)


def typed(cards, rules=STANDARD):
    return finished(parse_piles(cards), rules)


def finished(start, rules):
    game = Game(start, rules)
    game.position.play_on(played_by([sharp, flip]))
    return game


class Played(NamedTuple):
    number: int
    winner: int | None
    won: Won | None
    ties: int
    opening: tuple
    captured: list
    went_out: int


class SlowStory:
    def __init__(self, game):
        self.game = game
        self.winner, self.ending = game.outcome
        self.seats = range(game.seats)
        self.piles = [
            [cards_in(pile) for pile in game.piles_after(number)]
            for number in range(game.rounds + 1)
        ]
        self.rounds = [self._played(number) for number in range(1, len(self.piles))]
        self.wars = sum(played.ties for played in self.rounds)

    def _played(self, number):
        events = self.game.events(number)
        kinds = [type(event) for event in events]
        won = events[kinds.index(Won)] if Won in kinds else None
        taken = events[kinds.index(Taken)].cards if won else ()
        return Played(
            number,
            won.seat if won else None,
            won,
            kinds.count(Tied),
            events[kinds.index(Turned)].cards,
            [card for card in taken if card not in self.piles[number - 1][won.seat]],
            kinds.count(WentOut),
        )

    def held(self, seat):
        return [len(piles[seat]) for piles in self.piles]

    def leads(self, seat):
        """How far ahead of the best of the others, at the deal and after each round."""
        others = [other for other in self.seats if other != seat]
        return [
            len(piles[seat]) - max(len(piles[other]) for other in others) for piles in self.piles
        ]

    def rounds_behind(self, seat):
        return sum(lead < 0 for lead in self.leads(seat)[1:])

    def lead_changes(self):
        by_round = zip(*map(self.leads, self.seats), strict=True)
        leaders = [seat for leads in by_round for seat in self.seats if leads[seat] > 0]
        return sum(earlier != later for earlier, later in pairwise(leaders))

    def won_by(self, seat):
        return [played for played in self.rounds if played.winner == seat]

    def wars_won(self, seat):
        return sum(played.ties for played in self.won_by(seat))

    def deepest_war(self, seat):
        return max((played.ties for played in self.won_by(seat)), default=0)

    def runs(self, seat):
        winners = groupby(played.winner for played in self.rounds)
        return [len(list(run)) for winner, run in winners if winner == seat]

    def dealt(self, seat, rank=ACE):
        return sum(card.rank == rank for card in self.piles[0][seat])


def aces_among(cards):
    return sum(card.rank == ACE for card in cards)
