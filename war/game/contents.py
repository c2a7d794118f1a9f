"""What a save holds, and the changes that can be made to it.

A change is a function of the latest contents, so two windows can each apply their own.
Nothing here is altered in place, not even a dict.
"""

from __future__ import annotations

from typing import NamedTuple

from war.game.entries import Bookmark, Entry
from war.game.ladder import Ladder
from war.game.settings import Settings
from war.game.stats import Stats
from war.game.tallies import Tally

KEPT_GAMES = 200
# A typed game needs all its cards written out, and counts for nothing, so fewer are kept.
KEPT_TYPED_GAMES = 10
KEPT_UNFINISHED = 10


class Contents(NamedTuple):
    stats: Stats = Stats()
    settings: Settings = Settings()
    # Finished and unfinished games, each newest first.
    history: tuple[Entry, ...] = ()
    unfinished: tuple[Bookmark, ...] = ()
    # The unfinished game that a launch offers to continue.
    current_id: str | None = None
    # The game that won each medal, and the one that set each record.
    medals: dict[str, Entry] = {}  # noqa: RUF012
    record_games: dict[str, Entry] = {}  # noqa: RUF012
    ladder: Ladder = Ladder()
    tallies: tuple[Tally, ...] = ()
    # Recent games that are not in the history. Another window may still have one of them open.
    unlisted_ids: tuple[str, ...] = ()

    @property
    def finished_ids(self) -> tuple[str, ...]:
        return tuple(entry.id for entry in self.history) + self.unlisted_ids

    def bookmark(self, game_id: str | None) -> Bookmark | None:
        return next((bookmark for bookmark in self.unfinished if bookmark.id == game_id), None)

    def with_current(self, bookmark: Bookmark) -> Contents:
        """Save the game in play. It moves to the front only if it has got further."""
        if bookmark.id in self.finished_ids:
            return self
        saved = self.bookmark(bookmark.id)
        if saved is None or bookmark.round > saved.round:
            games = [bookmark, *self.without_bookmark(bookmark.id).unfinished]
        elif bookmark.round == saved.round:
            games = [bookmark if game is saved else game for game in self.unfinished]
        else:
            # Two windows can hold the same game, and the one behind must not turn it back.
            games = list(self.unfinished)
        under_way = [game for game in games if game.round][:KEPT_UNFINISHED]
        kept = [game for game in games if game in under_way or game.id == bookmark.id]
        return self._replace(unfinished=tuple(kept), current_id=bookmark.id)

    def with_newest(self, game_id: str) -> Contents:
        """Move an unfinished game to the front."""
        games = sorted(self.unfinished, key=lambda game: game.id != game_id)
        return self._replace(unfinished=tuple(games))

    def without_bookmark(self, game_id: str) -> Contents:
        return self._replace(
            unfinished=tuple(game for game in self.unfinished if game.id != game_id),
            current_id=None if self.current_id == game_id else self.current_id,
        )

    def with_entry(self, entry: Entry) -> Contents:
        """Move a game from the unfinished ones to the history."""
        games = (entry, *self.history)
        old_typed_ids = [game.id for game in games if game.cards][KEPT_TYPED_GAMES:]
        history = tuple(game for game in games if game.id not in old_typed_ids)[:KEPT_GAMES]
        unlisted_ids = (*old_typed_ids, *self.unlisted_ids)[: KEPT_GAMES - len(history)]
        return self.without_bookmark(entry.id)._replace(history=history, unlisted_ids=unlisted_ids)

    def after_reset(self, everything: bool) -> Contents:
        """Clear the statistics, records, history and tallies; or the medals and the ladder too."""
        cleared = self._replace(
            stats=Stats(),
            record_games={},
            history=(),
            tallies=(),
            unlisted_ids=self.finished_ids[:KEPT_GAMES],
        )
        return cleared._replace(medals={}, ladder=Ladder()) if everything else cleared
