"""A whole game: its rounds so far, and how it ends."""

import random
from enum import Enum
from typing import NamedTuple

from war.engine.cards import Position, Side
from war.engine.rounds import Round, play_round
from war.engine.rules import Pickup, Rules

_DIVIDER = b"\xff"
_CODES_TO_RANKS = bytes(code // 4 for code in range(256))


class Ending(Enum):
    ALL_CARDS = "all-cards"
    EXHAUSTED = "exhausted"
    LOOP = "loop"


class Outcome(NamedTuple):
    winner: Side | None
    ending: Ending


class Game:
    """The rounds from a starting position. `outcome` is set by the round that ends it."""

    def __init__(self, start: Position, rules: Rules) -> None:
        self.start = start
        self.rules = rules
        self.rounds: list[Round] = []
        self.outcome: Outcome | None = None
        # The player's cards less the opponent's, from the deal on.
        self.leads = [len(start.player) - len(start.opponent)]
        # The rounds that had a war, counted from 1.
        self.war_rounds: list[int] = []
        self._mixer = random.Random(int.from_bytes(_DIVIDER + _DIVIDER.join(start), "big"))
        self._can_loop = rules.pickup is not Pickup.SHUFFLED
        self._seen = {_DIVIDER.join(start).translate(_CODES_TO_RANKS)}

    def position(self, after_round: int) -> Position:
        return self.rounds[after_round - 1].after if after_round else self.start

    @property
    def wars(self) -> int:
        return sum(self.rounds[number - 1].wars for number in self.war_rounds)

    def play(self, until_round: int | None = None) -> Outcome | None:
        """Play on to that round, or to the end if that comes first."""
        rounds, seen = self.rounds, self._seen
        position = self.position(len(rounds))
        while self.outcome is None and (until_round is None or len(rounds) < until_round):
            played = play_round(position, self.rules, self._mixer)
            player, opponent = position = played.after
            rounds.append(played)
            self.leads.append(len(player) - len(opponent))
            if played.wars:
                self.war_rounds.append(len(rounds))

            if played.winner is None:
                self.outcome = Outcome(None, Ending.EXHAUSTED)
            elif not (player and opponent):
                self.outcome = Outcome(played.winner, Ending.ALL_CARDS)
            elif self._can_loop:
                ranks = _DIVIDER.join(position).translate(_CODES_TO_RANKS)
                if ranks in seen:
                    self.outcome = Outcome(None, Ending.LOOP)
                seen.add(ranks)
        if self.outcome:
            seen.clear()
        return self.outcome

    def finish(self) -> Outcome:
        outcome = self.play()
        assert outcome is not None
        return outcome
