"""All that belongs to one person. Nothing here is altered in place, not even a dict."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from war.engine.cards import Seat
from war.game.entries import Bookmark, Entry
from war.game.ladder import Ladder
from war.game.stats import Stats
from war.game.tables import Table
from war.text.names import is_same_name

KEPT_GAMES = 200
# A typed game needs all its cards written out, and counts for nothing, so fewer are kept.
KEPT_TYPED_GAMES = 10
KEPT_UNFINISHED = 10


class Prize(Enum):
    MEDAL = "medal"
    CARD_BACK = "back"
    CROWN = "crown"


class Reward(NamedTuple):
    prize: Prize
    # A medal's id, or the face of the rival whose back it is.
    name: str = ""


class Profile(NamedTuple):
    id: str = ""
    # Only the first can lack a name, since a newcomer is asked for none.
    name: str = ""
    face: str = ""
    # The face of the beaten rival whose colours and card back they use, or "".
    look: str = ""
    stats: Stats = Stats()
    # Their games of Tactics, by the computer's skill.
    tactics: dict[str, Stats] = {}  # noqa: RUF012
    # Finished and unfinished games, each newest first.
    history: tuple[Entry, ...] = ()
    unfinished: tuple[Bookmark, ...] = ()
    # The unfinished game that a launch offers to continue.
    current_id: str | None = None
    # The game that won each medal, and the one that set each record.
    medals: dict[str, Entry] = {}  # noqa: RUF012
    record_games: dict[str, Entry] = {}  # noqa: RUF012
    flipping_ladder: Ladder = Ladder()
    choosing_ladder: Ladder = Ladder()
    # Which of the two they are on.
    chooses: bool = True
    # What they have earned and not yet been shown.
    unseen: tuple[Reward, ...] = ()
    # The hints that they need no more.
    taught: tuple[str, ...] = ()
    # Recent games that are not in the history. Another window may still have one of them open.
    unlisted_ids: tuple[str, ...] = ()

    @property
    def ladder(self) -> Ladder:
        return self.choosing_ladder if self.chooses else self.flipping_ladder

    def ladder_at(self, table: Table) -> Ladder:
        return self.choosing_ladder if table.rules.hand else self.flipping_ladder

    @property
    def looks(self) -> tuple[str, ...]:
        """The rivals whose card backs they have won."""
        return tuple(dict.fromkeys(self.flipping_ladder.beaten + self.choosing_ladder.beaten))

    @property
    def is_champion(self) -> bool:
        return bool(self.flipping_ladder.climbs or self.choosing_ladder.climbs)

    @property
    def finished_ids(self) -> tuple[str, ...]:
        return tuple(entry.id for entry in self.history) + self.unlisted_ids

    def seat_at(self, table: Table) -> Seat | None:
        """Among company, a person is known by name."""
        seats = (seat for seat in table.people if is_same_name(table.players[seat].name, self.name))
        return next(seats, None)

    def bookmark(self, game_id: str | None) -> Bookmark | None:
        return next((bookmark for bookmark in self.unfinished if bookmark.id == game_id), None)

    def with_current(self, bookmark: Bookmark) -> Profile:
        """Save the game in play. It moves to the front only if it has got further."""
        if bookmark.id in self.finished_ids:
            return self
        saved = self.bookmark(bookmark.id)
        if saved is None or bookmark.progress > saved.progress:
            games = [bookmark, *self.without_bookmark(bookmark.id).unfinished]
        elif bookmark.progress == saved.progress:
            games = [bookmark if game is saved else game for game in self.unfinished]
        else:
            # Two windows can hold the same game, and the one behind must not turn it back.
            games = list(self.unfinished)
        under_way = [game for game in games if game.has_begun][:KEPT_UNFINISHED]
        kept = [game for game in games if game in under_way or game.id == bookmark.id]
        return self._replace(unfinished=tuple(kept), current_id=bookmark.id)

    def with_newest(self, game_id: str) -> Profile:
        """Move an unfinished game to the front."""
        games = sorted(self.unfinished, key=lambda game: game.id != game_id)
        return self._replace(unfinished=tuple(games))

    def without_bookmark(self, game_id: str) -> Profile:
        return self._replace(
            unfinished=tuple(game for game in self.unfinished if game.id != game_id),
            current_id=None if self.current_id == game_id else self.current_id,
        )

    def with_entry(self, entry: Entry) -> Profile:
        """Move a game from the unfinished ones to the history."""
        games = (entry, *self.history)
        old_typed_ids = [game.id for game in games if game.cards][KEPT_TYPED_GAMES:]
        history = tuple(game for game in games if game.id not in old_typed_ids)[:KEPT_GAMES]
        unlisted_ids = (*old_typed_ids, *self.unlisted_ids)[: KEPT_GAMES - len(history)]
        return self.without_bookmark(entry.id)._replace(history=history, unlisted_ids=unlisted_ids)

    def with_results_of(self, earlier: Profile) -> Profile:
        """As now, but with all that a finished game changes as it was."""
        return self._replace(**{name: getattr(earlier, name) for name in _RESULTS})

    def after_reset(self, everything: bool) -> Profile:
        """Clear the statistics, records and history; or the medals, ladders and prizes too."""
        cleared = self._replace(
            stats=Stats(),
            tactics={},
            record_games={},
            history=(),
            unlisted_ids=self.finished_ids[:KEPT_GAMES],
        )
        return cleared.with_results_of(Profile())._replace(look="") if everything else cleared


_RESULTS = (
    *("stats", "tactics", "history", "medals", "record_games"),
    *("flipping_ladder", "choosing_ladder", "unseen"),
)
