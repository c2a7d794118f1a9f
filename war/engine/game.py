"""A whole game: `Game` keeps every round, and `play_out` only the result."""

from typing import NamedTuple

from war.engine.cards import Position, Seat, cards_in, counts
from war.engine.endings import Ending, Judge, Outcome
from war.engine.events import Event, Taken
from war.engine.referee import Referee
from war.engine.rules import Rules

__all__ = ["Ending", "Game", "Outcome", "Round", "Summary", "play_out"]

# Most games are over by then, and a game that ends has never looped.
ROUNDS_BEFORE_WATCHING_FOR_A_LOOP = 1000
EXHAUSTED = Outcome(None, Ending.EXHAUSTED)
LOOP = Outcome(None, Ending.LOOP)


class Round(NamedTuple):
    """A played round, small enough to keep thousands of."""

    before: Position
    after: Position
    winner: Seat | None
    wars: int


class Game:
    """The rounds from a starting position. `outcome` is set by the round that ends it."""

    def __init__(self, start: Position, rules: Rules) -> None:
        self.start = start
        self.rules = rules
        self.seats = len(start)
        self.rounds: list[Round] = []
        # How many cards each seat holds, at the deal and after each round.
        self.counts = [counts(start)]
        # The rounds that had a war, counted from 1.
        self.war_rounds: list[int] = []
        self._referee = Referee(start, rules)
        self._judge = Judge(self._referee)
        self.outcome = self._judge.outcome()

    @property
    def wars(self) -> int:
        return self._referee.wars

    def position(self, after_round: int) -> Position:
        return self.rounds[after_round - 1].after if after_round else self.start

    def events(self, number: int) -> tuple[Event, ...]:
        """What happened in a round, counted from 1. It is played again to find out."""
        played = self.rounds[number - 1]
        events: list[Event] = []
        Referee(played.before, self.rules, events).play_round()
        # A shuffled pick-up mixes differently the second time, but the pile shows the real order.
        for index, event in enumerate(events):
            if isinstance(event, Taken):
                taken = played.after[event.winner][-len(event.cards) :]
                events[index] = Taken(event.winner, cards_in(taken))
        return tuple(events)

    def play(self, until_round: int | None = None) -> Outcome | None:
        """Play on to that round, or to the end if that comes first."""
        while self.outcome is None and (until_round is None or len(self.rounds) < until_round):
            self._play_round()
        return self.outcome

    def finish(self) -> Outcome:
        while self.outcome is None:
            self._play_round()
        return self.outcome

    def _play_round(self) -> None:
        referee = self._referee
        before, earlier_wars = self.position(referee.rounds), referee.wars
        winner = referee.play_round()
        played = Round(before, referee.position, winner, referee.wars - earlier_wars)
        self.rounds.append(played)
        self.counts.append(counts(played.after))
        if played.wars:
            self.war_rounds.append(referee.rounds)
        self.outcome = EXHAUSTED if winner is None else self._judge.outcome()


class Summary(NamedTuple):
    """How a game came out. With no `outcome`, it was still going."""

    outcome: Outcome | None
    rounds: int
    wars: int
    piles: Position


def play_out(start: Position, rules: Rules, most_rounds: int | None = None) -> Summary:
    """Play to the end, or give up after `most_rounds`, keeping no history."""
    summary = _play_out(start, rules, most_rounds, watch_from=ROUNDS_BEFORE_WATCHING_FOR_A_LOOP)
    if summary.outcome is None or summary.outcome == LOOP:
        # The piles may first have repeated while nobody was watching.
        return _play_out(start, rules, most_rounds, watch_from=0)
    return summary


def _play_out(start: Position, rules: Rules, most_rounds: int | None, watch_from: int) -> Summary:
    referee = Referee(start, rules)
    judge = Judge(referee, watch_from)
    outcome = judge.outcome()
    while outcome is None and (most_rounds is None or referee.rounds < most_rounds):
        winner = referee.play_round()
        outcome = EXHAUSTED if winner is None else judge.outcome()
    return Summary(outcome, referee.rounds, referee.wars, referee.position)
