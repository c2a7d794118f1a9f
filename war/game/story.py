"""The course of a finished game: how the seats placed, and its high and low points.

A game can run to tens of thousands of rounds. So each thing that is known of every round is laid
out as `bytes`, a byte a round, which Python searches far faster than a loop could.
"""

from functools import cache, cached_property
from itertools import chain, permutations
from operator import attrgetter
from typing import NamedTuple

from war.engine.cards import ACE, RANK_OF, Position, Seat
from war.engine.events import Won
from war.engine.game import Game

_EVERY_BYTE = range(256)


class Peak(NamedTuple):
    """An extreme value, and the round that reached it. Round 0 is the deal."""

    value: int
    round: int


class Story:
    """Each part is worked out when it is first asked for."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.winner, self.ending = game.finish()
        self.seats = range(game.seats)
        self.length = len(game.rounds)

    @cached_property
    def out_in(self) -> tuple[int | None, ...]:
        """By seat: the round in which it went out, if it did."""
        return tuple(held.index(0) if held[-1] == 0 else None for held in self.held)

    @cached_property
    def places(self) -> tuple[int, ...]:
        """By seat, from 1. Equals share a place, as do all who are still in at a draw."""
        standings = [self._standing(seat) for seat in self.seats]
        return tuple(1 + sum(other > own for other in standings) for own in standings)

    @cached_property
    def ranking(self) -> tuple[Seat, ...]:
        """The seats, best first."""
        return tuple(sorted(self.seats, key=lambda seat: self.places[seat]))

    @cached_property
    def held(self) -> tuple[bytes, ...]:
        """By seat: how many cards it held, at the deal and after each round."""
        in_turn = bytes(chain.from_iterable(self.game.counts))
        return tuple(in_turn[seat :: self.game.seats] for seat in self.seats)

    @cached_property
    def lead_changes(self) -> int:
        """How often the lead passed from one seat to another, directly or through a level score."""
        alone = [_bit(seat) for seat in self.seats]
        shared = bytes(leaders for leaders in _EVERY_BYTE if leaders not in alone)
        sole_leaders = self._leaders.translate(None, delete=shared)
        return sum(sole_leaders.count(bytes(change)) for change in permutations(alone, 2))

    def lowest_point(self, seat: Seat) -> Peak:
        """The fewest cards that the seat held, and the last time that it did."""
        fewest = next(cards for cards in _EVERY_BYTE if cards in self.held[seat])
        return Peak(fewest, self.held[seat].rindex(fewest))

    def highest_point(self, seat: Seat) -> Peak:
        most = next(cards for cards in reversed(_EVERY_BYTE) if cards in self.held[seat])
        return Peak(most, self.held[seat].index(most))

    def rounds_behind(self, seat: Seat) -> int:
        """How many rounds ended with another seat holding more than this one."""
        return self._behind(seat)[1:].count(True)

    def never_behind(self, seat: Seat) -> bool:
        return True not in self._behind(seat)

    def ahead_from(self, seat: Seat) -> int:
        """The round that gave the seat the lead for good. It is past the end if none did."""
        return len(self._leaders.rstrip(bytes([_bit(seat)])))

    def longest_run(self, seat: Seat) -> Peak:
        """The most rounds that the seat won in a row, and the last round of the first such run."""
        win = bytes([seat])
        run = start = 0
        while (longer := self._round_winners.find(win * (run + 1), start)) >= 0:
            run, start = run + 1, longer
        return Peak(run, start + run)

    def wars_won_by(self, seat: Seat) -> list[int]:
        """The rounds with a war that the seat won."""
        return self._wars_won[seat]

    def ties_in(self, number: int) -> int:
        return self.game.rounds[number - 1].wars

    def count_of_wars_won(self, seat: Seat) -> int:
        """As in `Game.wars`, a double war counts as two."""
        return sum(map(self.ties_in, self.wars_won_by(seat)))

    def deepest_war(self, seat: Seat) -> Peak:
        """The most ties in a war that the seat won. Its value is 0 if it won none."""
        return _highest([(self.ties_in(number), number) for number in self.wars_won_by(seat)])

    def most_aces_captured(self, seat: Seat) -> Peak:
        """The most Aces that one war took from the other seats and gave to this one."""
        return _highest([(self._aces_gained(seat, war), war) for war in self.wars_won_by(seat)])

    def dealt(self, seat: Seat, rank: int) -> int:
        """How many cards of that rank the seat began with."""
        return _count_of(rank, self.game.start, seat)

    def decision(self, number: int) -> Won | None:
        """Who won that round, and with what. It plays the round again, so ask sparingly."""
        return next((event for event in self.game.events(number) if isinstance(event, Won)), None)

    @cached_property
    def loop_length(self) -> int:
        """For a game that ended in a loop: how many rounds brought the same ranks back."""
        game = self.game
        last = _ranks(game.position(self.length))
        return next(
            self.length - number
            for number in reversed(range(self.length))
            if game.counts[number] == game.counts[-1] and _ranks(game.position(number)) == last
        )

    def _standing(self, seat: Seat) -> tuple[int, int]:
        """Greater is better: first how long the seat lasted, and then the cards that it kept."""
        out_in = self.out_in[seat]
        if out_in is not None:
            return out_in, 0
        return self.length + 1, 0 if self.winner is None else self.held[seat][-1]

    def _aces_gained(self, seat: Seat, number: int) -> int:
        played = self.game.rounds[number - 1]
        return _count_of(ACE, played.after, seat) - _count_of(ACE, played.before, seat)

    def _behind(self, seat: Seat) -> bytes:
        """Whether another seat held more, at the deal and after each round."""
        return self._leaders.translate(bytes(not leaders & _bit(seat) for leaders in _EVERY_BYTE))

    @cached_property
    def _leaders(self) -> bytes:
        """The seats that held the most, a bit for each, at the deal and after each round."""
        return bytes(map(cache(_seats_with_most), self.game.counts))

    @cached_property
    def _round_winners(self) -> bytes:
        winners = list(map(attrgetter("winner"), self.game.rounds))
        # Only the last round can be undecided.
        return bytes(winners[:-1] if winners and winners[-1] is None else winners)

    @cached_property
    def _wars_won(self) -> list[list[int]]:
        won: list[list[int]] = [[] for _ in self.seats]
        for number in self.game.war_rounds:
            if (winner := self.game.rounds[number - 1].winner) is not None:
                won[winner].append(number)
        return won


def _bit(seat: Seat) -> int:
    return 1 << seat


def _seats_with_most(counts: tuple[int, ...]) -> int:
    most = max(counts)
    return sum(_bit(seat) for seat, count in enumerate(counts) if count == most)


def _highest(values_and_rounds: list[tuple[int, int]]) -> Peak:
    return Peak(*max(values_and_rounds, default=(0, 0)))


def _count_of(rank: int, position: Position, seat: Seat) -> int:
    return position[seat].translate(RANK_OF).count(rank)


def _ranks(position: Position) -> list[bytes]:
    return [pile.translate(RANK_OF) for pile in position]
