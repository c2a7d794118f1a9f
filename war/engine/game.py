"""A whole game: `Game` remembers every round, and `play_out` only the last position."""

from collections.abc import Callable, Iterator, Sequence

from war.engine.cards import DIVIDER, Card, Piles, Seat, cards_in
from war.engine.endings import LOOP, Outcome
from war.engine.events import Event, Taken
from war.engine.moves import FLIP, Move
from war.engine.position import Position
from war.engine.rules import Rules
from war.engine.tactics import Tactics

Chooser = Callable[[Position], Move]

# Most games are over by then, and a game that ends has never looped.
_ROUNDS_BEFORE_WATCHING = 1000


def opening(start: Piles, rules: Rules, rounds: int = 0) -> Position:
    return (Tactics if rules.hand else Position)(start, rules, rounds)


def first_legal_move(position: Position) -> Move:
    return position.legal_moves[0]


def play_out(start: Piles, rules: Rules, choose: Chooser = first_legal_move) -> Position:
    """Play to the end, as quickly as can be."""
    position = opening(start, rules)
    position.watch_from = max(position.watch_from, 0 if rules.hand else _ROUNDS_BEFORE_WATCHING)
    position.play_on(choose)
    if position.outcome == LOOP and not rules.hand:
        # The piles may first have repeated while nobody was watching.
        position = opening(start, rules)
        position.play_on(choose)
    return position


class Game:
    """A position, and the record of how it came about. Rounds are counted from 1."""

    def __init__(self, start: Piles, rules: Rules) -> None:
        self.start = start
        self.rules = rules
        self.seats = len(start)
        self.position = opening(start, rules)
        self.position.on_round = self._record
        # Each of these has a value for the deal, and then one for each finished round.
        self.counts = [tuple(map(len, start))]
        self.winners: list[Seat | None] = [None]
        self.ties = [0]
        self._piles = [DIVIDER.join(start)]
        self._moves_made = [0]
        self.war_rounds: list[int] = []

    @property
    def outcome(self) -> Outcome | None:
        return self.position.outcome

    @property
    def rounds(self) -> int:
        """How many are finished."""
        return self.position.rounds

    @property
    def wars(self) -> int:
        return self.position.wars

    @property
    def moves(self) -> Sequence[Card]:
        """The cards that were chosen. Classic War has none."""
        return self.position.moves if isinstance(self.position, Tactics) else ()

    @property
    def is_mid_round(self) -> bool:
        return bool(self.position.ties) or len(self.moves) > self._moves_made[-1]

    def piles_after(self, rounds: int) -> Piles:
        return tuple(self._piles[rounds].split(DIVIDER))

    def holders(self, card: Card) -> Iterator[Seat]:
        """Who held that card, at the deal and after each round. Nobody, if it is not in play."""
        in_play = self._piles if card in self._piles[0] else []
        return (piles.count(DIVIDER, 0, piles.index(card)) for piles in in_play)

    def moves_before(self, number: int) -> int:
        """How many cards had been chosen when that round began."""
        return self._moves_made[number - 1]

    def events(self, number: int) -> list[Event]:
        """What happened in a round, or has so far in the one being played. It is played again."""
        again = opening(self.piles_after(number - 1), self.rules, number - 1)
        events = again.events = []
        is_finished = number <= self.rounds
        if self.rules.hand:
            last = self._moves_made[number] if is_finished else None
            for move in self.moves[self.moves_before(number) : last]:
                again.play(move)
        elif is_finished:
            again.play_on(first_legal_move, until_round=number)
        else:
            for _ in range(self.position.ties):
                again.play(FLIP)
        return [self._as_picked_up(event, number) for event in events]

    def _as_picked_up(self, event: Event, number: int) -> Event:
        """A shuffle mixes differently the second time, but the pile shows the real order."""
        if not isinstance(event, Taken):
            return event
        pile = self.piles_after(number)[event.winner]
        return Taken(event.winner, cards_in(pile[-len(event.cards) :]))

    def _record(self, winner: Seat | None, ties: int) -> None:
        piles = self.position.piles
        self.counts.append(tuple(map(len, piles)))
        self.winners.append(winner)
        self.ties.append(ties)
        self._piles.append(DIVIDER.join(piles))
        self._moves_made.append(len(self.moves) if self.rules.hand else 0)
        if ties:
            self.war_rounds.append(self.rounds)
