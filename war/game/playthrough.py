"""One game as a person plays it: which game it is, who chooses its moves, and its clock."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from functools import cached_property

from war.engine.cards import Card, Piles
from war.engine.dealing import deal
from war.engine.endings import Outcome
from war.engine.game import Game, first_legal_move
from war.engine.moves import FLIP, Move
from war.engine.skills import SKILLS, Skill, flip, played_by
from war.game.counting import Credit
from war.game.entries import Bookmark, Entry
from war.game.limits import LARGEST, LATEST
from war.game.rivals import RIVAL_BY_FACE
from war.game.story import Story
from war.game.tables import Table

SECONDS_PER_AUTOMATIC_ROUND = 1
# A game that is left sooner costs no streak, however it stands.
ROUNDS_TO_BE_BEHIND = 10
ID_BYTES = 6


class Playthrough:
    def __init__(self, table: Table, deal_number: int | None, cards: Piles | None = None) -> None:
        """Takes a deal number, or else typed cards."""
        if cards is None:
            assert deal_number is not None
            cards = deal(deal_number, table.seats, table.rules)
        self.id = new_id()
        self.deal_number = deal_number
        self.table = table
        self.game = Game(cards, table.rules)
        self.seconds = 0.0
        # How many rounds were skipped to reach the end.
        self.skipped = 0
        # Which of `game.moves` were made for the player, by their index. It is not saved.
        self.automatic_moves: set[int] = set()
        self.is_second_try = False
        self.credit = Credit()
        # This is told whenever cards have been played.
        self.on_play: Callable[[Playthrough], None] = lambda _: None
        # The next move, for a seat that does not choose its own. A person's side is `flip`.
        self.choose = played_by([_skill_of(table) if p.computer else flip for p in table.players])
        self._when = _now()
        self._was_automatic = False

    @classmethod
    def of_bookmark(cls, bookmark: Bookmark) -> Playthrough:
        """A bookmark that lies beyond the end of its game resumes before the last round."""
        resumed = cls._played_again(bookmark, bookmark.round, bookmark.ties)
        return cls._played_again(bookmark, resumed.game.rounds - 1) if resumed.outcome else resumed

    @classmethod
    def of_entry(cls, entry: Entry) -> Playthrough:
        """A finished game, to be watched again."""
        return cls._played_again(entry, rounds=None)

    @classmethod
    def _played_again(
        cls, saved: Bookmark | Entry, rounds: int | None, ties: int = 0
    ) -> Playthrough:
        again = cls(saved.table, saved.deal, saved.cards)
        again.id, again.seconds, again._when = saved.id, saved.seconds, saved.when
        again.is_second_try = isinstance(saved, Bookmark) and saved.second_try
        position = again.game.position
        is_cut_short = isinstance(saved, Bookmark) and rounds != saved.round
        for move in map(Card, saved.moves):
            if move not in position.legal_moves or (is_cut_short and position.rounds == rounds):
                break
            position.play(move)
        # A finished game needs an end, even if its moves have been spoilt.
        if rounds is None or not saved.table.rules.hand:
            position.play_on(first_legal_move, until_round=rounds)
            while position.ties < ties and position.rounds == rounds and not position.outcome:
                position.play(FLIP)
        return again

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome

    @property
    def round(self) -> int:
        """The last round in which a card has been played."""
        return self.game.rounds + self.game.is_mid_round

    @property
    def under_way(self) -> bool:
        return self.round > 0 and self.outcome is None

    @cached_property
    def story(self) -> Story:
        """Only a finished game has one."""
        return Story(self.game)

    @property
    def bookmark(self) -> Bookmark:
        game = self.game
        return Bookmark(
            *(self.id, self._when, self.deal_number, self._typed_cards, self.table),
            round=game.rounds,
            seconds=self._saved_seconds,
            moves=bytes(game.moves),
            ties=game.position.ties,
            behind=self._is_behind,
            second_try=self.is_second_try,
        )

    @property
    def entry(self) -> Entry:
        assert self.outcome is not None
        return Entry(
            *(self.id, self._when, self.deal_number, self._typed_cards, self.table),
            winner=self.outcome.winner,
            rounds=self.game.rounds,
            seconds=self._saved_seconds,
            moves=bytes(self.game.moves),
        )

    @property
    def _is_behind(self) -> bool:
        would_count = self.deal_number and self.table.has_statistics
        if not would_count or self.game.rounds < ROUNDS_TO_BE_BEHIND:
            return False
        counts = self.game.counts[-1]
        return counts[self.table.people[0]] < max(counts)

    @property
    def _typed_cards(self) -> Piles | None:
        return self.game.start if self.deal_number is None else None

    @property
    def _saved_seconds(self) -> float:
        return round(min(self.seconds, LARGEST), 2)

    def tick(self, seconds: float) -> None:
        """A round that was played for the player has had its second, however long it takes."""
        if self.under_way and not self._was_automatic:
            self.seconds += seconds

    def play(self, move: Move, automatic: bool = False) -> None:
        if not self.game.is_mid_round:
            self._was_automatic = automatic
            self.seconds += SECONDS_PER_AUTOMATIC_ROUND * automatic
        if automatic and self.table.rules.hand:
            self.automatic_moves.add(len(self.game.moves))
        self.game.position.play(move)
        self._note_play()

    def skip(self, rounds: int | None = None) -> None:
        """Let the game play itself to the end, or for that many rounds."""
        before, moves_before = self.game.rounds, len(self.game.moves)
        self.game.position.play_on(self.choose, None if rounds is None else before + rounds)
        self.automatic_moves.update(range(moves_before, len(self.game.moves)))
        self.skipped += self.game.rounds - before
        self.seconds += (self.game.rounds - before) * SECONDS_PER_AUTOMATIC_ROUND
        self._note_play()

    def _note_play(self) -> None:
        self._when = _now()
        self.on_play(self)


def new_id() -> str:
    return os.urandom(ID_BYTES).hex()


def _skill_of(table: Table) -> Skill:
    return RIVAL_BY_FACE[table.rival].plays if table.rival else SKILLS[table.skill]


def _now() -> int:
    return max(0, min(int(time.time()), LATEST))
