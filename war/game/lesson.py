"""The move that mattered most in a game of Tactics, as the skill `master` judges it."""

from collections.abc import Iterator
from typing import NamedTuple

from war.engine.cards import Card
from war.engine.master import values
from war.engine.tactics import Tactics
from war.engine.view import View
from war.game.playthrough import Playthrough

# A longer game has only so many of its moves weighed: those in wars, and then the latest.
MOST_WEIGHED = 90
# In cards. Master's own judgement is no finer than this.
LEAST_WORTH = 0.5
LEAST_SLIP = 1.0
# From here on master is counting the game itself, and a figure in cards would mislead.
DECISIVE = 14


class Lesson(NamedTuple):
    # Its place among the game's moves, from 0.
    move: int
    # All that the mover could see.
    view: View
    played: Card
    # What master would have played, from the same view.
    best: Card
    # In cards: what it gained over the next best rank, or what it lost against the best.
    worth: float

    @property
    def round(self) -> int:
        return self.view.rounds + 1

    @property
    def is_slip(self) -> bool:
        return self.worth < 0

    @property
    def is_decisive(self) -> bool:
        return abs(self.worth) >= DECISIVE

    @property
    def cards(self) -> int:
        return max(1, round(abs(self.worth)))


class Review:
    """Weighs the people's moves one at a time, so that no frame has to wait for them all."""

    def __init__(self, playthrough: Playthrough) -> None:
        self._game = playthrough.game
        self._waiting = dict(_choices(playthrough))
        self._weighed: list[Lesson] = []
        self.has_moves = bool(self._waiting)
        # There is none until every move has been weighed.
        self.lesson: Lesson | None = None

    @property
    def is_done(self) -> bool:
        return not self._waiting

    def step(self) -> None:
        if self._waiting:
            move, view = self._waiting.popitem()
            self._weighed.append(_weigh(move, view, self._game.moves[move]))
            if self.is_done:
                self.lesson = self._most_important()

    def finish(self) -> None:
        while not self.is_done:
            self.step()

    def _most_important(self) -> Lesson | None:
        """A winner's best move or a loser's worst slip; failing those, any move that stood out."""
        clear = [move for move in self._weighed if not -LEAST_SLIP < move.worth < LEAST_WORTH]
        return max(clear, key=self._importance, default=None)

    def _importance(self, lesson: Lesson) -> tuple[bool, float]:
        assert self._game.outcome is not None
        has_won = lesson.view.seat == self._game.outcome.winner
        return lesson.is_slip != has_won, abs(lesson.worth)


def _choices(playthrough: Playthrough) -> Iterator[tuple[int, View]]:
    """The moves in which a person picked among several ranks, each with what they could see."""
    game = playthrough.game
    if not game.moves:
        return
    position, choices = Tactics(game.start, game.rules), []
    for move, card in enumerate(game.moves):
        is_own = position.mover in playthrough.table.people
        has_choice = len({legal.rank for legal in position.legal_moves}) > 1
        if is_own and has_choice and move not in playthrough.automatic_moves:
            choices.append((game.ties[position.rounds + 1] > 0, move, position.copy()))
        position.play(card)
    for _, move, before in sorted(choices)[-MOST_WEIGHED:]:
        yield move, before.view()


def _weigh(move: int, view: View, played: Card) -> Lesson:
    leads = values(view)
    best = max(view.legal, key=leads.__getitem__)
    best_other = max(leads[card] for card in view.legal if card.rank != played.rank)
    # A card that changes sides moves the lead by two.
    worth = (leads[played] - best_other) / 2
    return Lesson(move, view, played, best if worth < 0 else played, worth)
