"""The game in play: which game it is, how far the player has got, and its clock."""

from __future__ import annotations

import os
import time

from war.engine.cards import Position
from war.engine.dealing import deal
from war.engine.game import Game, Outcome
from war.engine.rules import Pickup
from war.game.counting import Credit
from war.game.entries import Bookmark, Entry
from war.game.limits import LARGEST, LATEST
from war.game.tables import Table

SECONDS_PER_AUTOMATIC_ROUND = 1
# Each is a few milliseconds of work. A round that shuffles costs several that do not.
ROUNDS_AT_A_TIME = 1000
SHUFFLED_ROUNDS_AT_A_TIME = 300
ID_BYTES = 6


class Playthrough:
    """`cursor` is the number of rounds that have been played.

    A long game is worked out a piece at a time, so `game` is behind the cursor until `ready`.
    """

    def __init__(self, table: Table, deal_number: int | None, cards: Position | None) -> None:
        """Takes a deal number, or else typed cards."""
        if cards is None:
            assert deal_number is not None
            cards = deal(deal_number, table.seats, table.rules)
        self.id = os.urandom(ID_BYTES).hex()
        self.deal_number = deal_number
        self.table = table
        self.game = Game(cards, table.rules)
        self.cursor = 0
        self.seconds = 0.0
        # How many rounds were skipped to reach the end.
        self.skipped = 0
        self.credit = Credit()
        # Whether the save put the cursor at or past the end, so that it had to be moved back.
        self.overshot = False
        self._when = _now()
        self._is_bound_for_end = False
        self._is_replay = False
        self._was_automatic = False

    @classmethod
    def dealt(cls, number: int, table: Table) -> Playthrough:
        return cls(table, number, None)

    @classmethod
    def typed(cls, cards: Position, table: Table) -> Playthrough:
        return cls(table.with_seats(len(cards)), None, cards)

    @classmethod
    def of_bookmark(cls, bookmark: Bookmark) -> Playthrough:
        resumed = cls._of_saved(bookmark)
        resumed.cursor = bookmark.round
        resumed.work_out()
        return resumed

    @classmethod
    def of_entry(cls, entry: Entry) -> Playthrough:
        """A finished game, to be watched again. It counts for nothing."""
        replay = cls._of_saved(entry)
        replay._is_replay = replay._is_bound_for_end = True
        replay.work_out()
        return replay

    @classmethod
    def _of_saved(cls, saved: Bookmark | Entry) -> Playthrough:
        playthrough = cls(saved.table, saved.deal, saved.cards)
        playthrough.id = saved.id
        playthrough.seconds = saved.seconds
        playthrough._when = saved.when
        return playthrough

    @property
    def ready(self) -> bool:
        return not self._is_bound_for_end and self.cursor <= len(self.game.rounds)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome if self.cursor == len(self.game.rounds) else None

    @property
    def is_open(self) -> bool:
        """Whether it has rounds left for the player to play."""
        return self.outcome is None and not self._is_bound_for_end

    @property
    def under_way(self) -> bool:
        return self.cursor > 0 and self.is_open

    @property
    def typed_cards(self) -> Position | None:
        return self.game.position(0) if self.deal_number is None else None

    @property
    def position(self) -> Position:
        return self.game.position(self.cursor)

    @property
    def bookmark(self) -> Bookmark:
        deal_number, cards = self.deal_number, self.typed_cards
        return Bookmark(
            self.id, self._when, deal_number, cards, self.table, self.cursor, self._saved_seconds
        )

    @property
    def entry(self) -> Entry:
        """Only a finished game has one."""
        assert self.outcome is not None
        return Entry(
            id=self.id,
            when=self._when,
            deal=self.deal_number,
            cards=self.typed_cards,
            table=self.table,
            winner=self.outcome.winner,
            rounds=self.cursor,
            seconds=self._saved_seconds,
        )

    @property
    def _saved_seconds(self) -> float:
        return round(min(self.seconds, LARGEST), 2)

    def tick(self, seconds: float) -> None:
        """A round that was played for the player has had its second, however long it takes."""
        if self.under_way and not self._was_automatic:
            self.seconds += seconds

    def play_round(self, automatic: bool) -> None:
        self.cursor += 1
        self.game.play(until_round=self.cursor)
        self._when = _now()
        self._was_automatic = automatic
        if automatic:
            self.seconds += SECONDS_PER_AUTOMATIC_ROUND

    def skip_to_end(self) -> None:
        """The cursor gets there once the game has been worked out."""
        self._is_bound_for_end = True
        self._when = _now()

    def work_out(self) -> bool:
        """Play some more of the rounds that are needed. Returns whether the game is ready."""
        if self.ready:
            return True
        shuffles = self.table.rules.pickup is Pickup.SHUFFLED
        piece = SHUFFLED_ROUNDS_AT_A_TIME if shuffles else ROUNDS_AT_A_TIME
        reach = len(self.game.rounds) + piece
        was_over = self.game.outcome is not None
        self.game.play(until_round=reach if self._is_bound_for_end else min(reach, self.cursor))
        # Counting a long game is a piece of work in itself, so it is left for the next call.
        must_wait = self._is_bound_for_end and not was_over and len(self.game.rounds) > piece
        if self.game.outcome and not must_wait:
            self._meet_the_end()
        return self.ready

    def _meet_the_end(self) -> None:
        last_round = len(self.game.rounds)
        if self.cursor >= last_round:
            self.cursor = last_round - 1
            self.overshot = True
        if self._is_bound_for_end:
            if not self._is_replay:
                self.skipped = last_round - self.cursor
                self.seconds += self.skipped * SECONDS_PER_AUTOMATIC_ROUND
            self.cursor = last_round
            self._is_bound_for_end = False


def _now() -> int:
    return max(0, min(int(time.time()), LATEST))
