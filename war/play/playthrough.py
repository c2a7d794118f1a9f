"""The game in play: which game it is, how far the player has got, and its clock."""

from __future__ import annotations

import os

from war.engine.cards import Position
from war.engine.dealing import deal
from war.engine.game import Game, Outcome
from war.engine.rules import Rules
from war.save.contents import Bookmark
from war.save.stats import Result
from war.text.side import Side

SECONDS_PER_SKIPPED_ROUND = 1
# Under a millisecond of work, so that E finds even a very long game already worked out.
ROUNDS_PER_LOOK_AHEAD = 100


class Playthrough:
    """`game` may be worked out far beyond `cursor`, the number of rounds that have been played."""

    def __init__(self, cards: Position, rules: Rules, deal_number: int | None = None) -> None:
        self.id = os.urandom(8).hex()
        self.deal_number = deal_number
        self.game = Game(cards, rules)
        self.cursor = 0
        self.seconds = 0.0
        self.skipped = 0
        self.records: tuple[str, ...] = ()

    @classmethod
    def dealt(cls, number: int, rules: Rules) -> Playthrough:
        return cls(deal(number), rules, number)

    @classmethod
    def resumed(cls, bookmark: Bookmark) -> Playthrough:
        resumed = cls(bookmark.cards, bookmark.rules, bookmark.deal)
        resumed.id, resumed.cursor, resumed.seconds = bookmark.id, bookmark.round, bookmark.seconds
        resumed.game.play(until_round=bookmark.round)
        return resumed

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome if self.cursor == len(self.game.rounds) else None

    @property
    def under_way(self) -> bool:
        return self.cursor > 0 and self.outcome is None

    @property
    def position(self) -> Position:
        return self.game.position(self.cursor)

    @property
    def bookmark(self) -> Bookmark | None:
        if self.outcome:
            return None
        start, rules, seconds = self.game.start, self.game.rules, round(self.seconds, 2)
        return Bookmark(self.id, self.deal_number, start, rules, self.cursor, seconds)

    @property
    def result(self) -> Result | None:
        """What the statistics take from this game: nothing if it is unfinished or typed in."""
        if self.outcome is None or self.deal_number is None:
            return None
        deepest_war = max((self.game.rounds[n - 1].wars for n in self.game.war_rounds), default=0)
        return Result(self.outcome.winner == Side.PLAYER, self.seconds, self.cursor, deepest_war)

    def tick(self, seconds: float) -> None:
        if self.under_way:
            self.seconds += seconds

    def look_ahead(self) -> None:
        self.game.play(until_round=len(self.game.rounds) + ROUNDS_PER_LOOK_AHEAD)

    def play_round(self) -> None:
        self.cursor += 1
        self.game.play(until_round=self.cursor)

    def skip_to_end(self) -> None:
        self.game.finish()
        self.skipped = len(self.game.rounds) - self.cursor
        self.seconds += self.skipped * SECONDS_PER_SKIPPED_ROUND
        self.cursor += self.skipped
