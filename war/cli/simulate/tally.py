"""The sum of many games."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from war.engine.cards import Seat
from war.engine.dealing import deal
from war.engine.endings import Ending
from war.engine.game import play_out
from war.engine.rules import Rules
from war.engine.skills import Skill, played_by


@dataclass
class Tally:
    """Lengths and wars leave out the games that loop."""

    seats: int
    wins: Counter[Seat] = field(default_factory=Counter)
    endings: Counter[Ending] = field(default_factory=Counter)
    # How many games took each number of rounds.
    lengths: Counter[int] = field(default_factory=Counter)
    wars: int = 0
    longest: int = 0
    longest_deal: int = 0

    @classmethod
    def of(cls, deals: range, rules: Rules, skills: Sequence[Skill]) -> Tally:
        """Play those deals, here and now, with a skill in each seat."""
        tally = cls(len(skills))
        choose = played_by(skills)
        for number in deals:
            game = play_out(deal(number, tally.seats, rules), rules, choose)
            outcome, rounds, wars = game.outcome, game.rounds, game.wars
            assert outcome is not None
            tally.endings[outcome.ending] += 1
            if outcome.winner is not None:
                tally.wins[outcome.winner] += 1
            if outcome.ending is not Ending.LOOP:
                tally.lengths[rounds] += 1
                tally.wars += wars
                tally._keep_if_longest(rounds, number)
        return tally

    def add(self, other: Tally) -> None:
        self.wins += other.wins
        self.endings += other.endings
        self.lengths += other.lengths
        self.wars += other.wars
        self._keep_if_longest(other.longest, other.longest_deal)

    @property
    def games(self) -> int:
        return self.endings.total()

    @property
    def ended(self) -> int:
        """How many games did not loop. The means and the median need one."""
        return self.lengths.total()

    @property
    def mean_rounds(self) -> float:
        return sum(length * games for length, games in self.lengths.items()) / self.ended

    @property
    def median_rounds(self) -> float:
        return (self.length_at((self.ended - 1) // 2) + self.length_at(self.ended // 2)) / 2

    @property
    def mean_wars(self) -> float:
        return self.wars / self.ended

    def length_at(self, place: int) -> int:
        """The length of the game at that place, from 0, with the shortest first."""
        lengths = sorted(self.lengths)
        passed = accumulate(self.lengths[length] for length in lengths)
        return next(length for length, games in zip(lengths, passed, strict=True) if games > place)

    def _keep_if_longest(self, rounds: int, number: int) -> None:
        """Of equally long games the lowest deal is kept, in whatever order they come."""
        if rounds > self.longest or (rounds == self.longest and number < self.longest_deal):
            self.longest, self.longest_deal = rounds, number
