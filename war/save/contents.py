"""What a save holds, and the changes that can be made to it.

A change is a function of the latest contents, so two windows can each apply their own.
"""

from __future__ import annotations

from typing import NamedTuple

from war.engine.cards import Position
from war.engine.rules import Rules
from war.save.settings import Settings
from war.save.stats import Result, Stats

# Enough to outlast any copy of a counted game that another window still has open.
REMEMBERED_IDS = 200


class Bookmark(NamedTuple):
    """An unfinished game. Typed-in cards have no deal number."""

    id: str
    deal: int | None
    cards: Position
    rules: Rules
    round: int
    seconds: float


class Contents(NamedTuple):
    stats: Stats = Stats()
    settings: Settings = Settings()
    game: Bookmark | None = None
    left_game: Bookmark | None = None
    finished: tuple[str, ...] = ()

    def with_bookmarks(self, game: Bookmark | None, left_game: Bookmark | None) -> Contents:
        """Take one window's games. Another window's stay, where that leaves a place for them."""
        own = {bookmark.id for bookmark in (game, left_game) if bookmark}
        theirs, their_left = (
            bookmark if bookmark and bookmark.id not in own else None
            for bookmark in (self.game, self.left_game)
        )
        displaced = theirs if game else None
        return self._replace(
            game=self._furthest(game or theirs),
            left_game=self._furthest(left_game or displaced or their_left),
        )._without_finished()

    def with_finished(self, game_id: str, result: Result | None) -> Contents:
        """Close a game and count its result, if it has one, exactly once."""
        if game_id in self.finished:
            return self
        return self._replace(
            stats=self.stats.after(result) if result else self.stats,
            finished=(*self.finished, game_id)[-REMEMBERED_IDS:],
        )._without_finished()

    def _furthest(self, bookmark: Bookmark | None) -> Bookmark | None:
        """Two windows can hold the same game, and the one behind must not turn it back."""
        for saved in (self.game, self.left_game):
            if bookmark and saved and saved.id == bookmark.id and saved.round > bookmark.round:
                return saved
        return bookmark

    def _without_finished(self) -> Contents:
        game, left_game = (
            None if bookmark and bookmark.id in self.finished else bookmark
            for bookmark in (self.game, self.left_game)
        )
        return self._replace(game=game, left_game=left_game)
