"""All that belongs to one person. Nothing here is altered in place, not even a dict."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum
from itertools import chain
from typing import NamedTuple

from war.engine.cards import Seat
from war.game.entries import Bookmark, Entry, Listed, is_same_deal
from war.game.keeping import KEPT_GAMES, KEPT_UNFINISHED, by_date, worth_keeping
from war.game.ladder import Ladder
from war.game.limits import one_more
from war.game.stats import Stats
from war.game.tables import Table
from war.text.names import is_same_name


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
    tactics: Mapping[str, Stats] = {}
    # Finished and unfinished games, each newest first.
    history: Sequence[Entry] = ()
    unfinished: Sequence[Bookmark] = ()
    # Older unfinished games, which only the history offers.
    shelved: Sequence[Bookmark] = ()
    # The unfinished game that a launch offers to continue.
    current_id: str | None = None
    # The game that won each medal, and the one that set each record.
    medals: Mapping[str, Entry] = {}
    record_games: Mapping[str, Entry] = {}
    flipping_ladder: Ladder = Ladder()
    choosing_ladder: Ladder = Ladder()
    # Which of the two they are on.
    chooses: bool = True
    # What they have earned and not yet been shown.
    unseen: tuple[Reward, ...] = ()
    # The hints that they need no more.
    taught: tuple[str, ...] = ()
    # Recent games that are not in the history. Another window may still have one of them open.
    unlisted_ids: Sequence[str] = ()
    # Every one ever, counted or not. No reset clears it.
    games_finished: int = 0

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
        return (*(entry.id for entry in self.history), *self.unlisted_ids)

    @property
    def listed(self) -> list[Listed]:
        """The history as it is shown: the latest unfinished games, and then all others by date."""
        latest = [game for game in self.unfinished if game.has_begun]
        return [*latest, *by_date(self.history, self.shelved)]

    def seat_at(self, table: Table) -> Seat | None:
        """Among company, a person is known by name."""
        seats = (seat for seat in table.people if is_same_name(table.players[seat].name, self.name))
        return next(seats, None)

    @property
    def bookmarks(self) -> Iterator[Bookmark]:
        return chain(self.unfinished, self.shelved)

    def bookmark(self, game_id: str | None) -> Bookmark | None:
        games = self.bookmarks if game_id is not None else ()
        return next((bookmark for bookmark in games if bookmark.id == game_id), None)

    def has_tried(self, new: Bookmark) -> bool:
        """Whether they have chosen cards in that deal. Dealing it again would take those back."""
        games: Iterable[Listed] = (
            chain(self.history, self.bookmarks) if new.table.rules.hand else ()
        )
        return any(game.moves and is_same_deal(new, game) for game in games)

    def has_finished(self, game_id: str, since: int) -> bool:
        """`since` is what `games_finished` was when the window that asks took that game up."""
        if self.bookmark(game_id):
            return False
        # After so many more its id is forgotten, and all that shows is that its bookmark has gone.
        return game_id in self.finished_ids or self.games_finished - since > KEPT_GAMES

    def with_current(self, bookmark: Bookmark) -> Profile:
        """Save the game in play. It moves to the front only if it has got further."""
        saved = self.bookmark(bookmark.id)
        if saved and (saved.second_try or not bookmark.moves.startswith(saved.moves)):
            bookmark = bookmark._replace(second_try=True)
        if saved and bookmark.progress <= saved.progress:
            # Two windows can hold the same game, and the one behind must not turn it back.
            is_level = (bookmark.progress, bookmark.moves) == (saved.progress, saved.moves)
            bookmark = bookmark._replace(ended_streak=saved.ended_streak) if is_level else saved
        if saved and saved in self.unfinished and bookmark.progress == saved.progress:
            games = [bookmark if game is saved else game for game in self.unfinished]
        else:
            games = [bookmark, *_without(bookmark.id, self.unfinished)]
        older = [game for game in games if game.has_begun][KEPT_UNFINISHED:]
        kept = [
            game for game in games if game is bookmark or (game.has_begun and game not in older)
        ]
        after = self._replace(unfinished=tuple(kept), current_id=bookmark.id)
        if saved in self.unfinished and not older:
            return after
        return after._replace(shelved=(*older, *_without(bookmark.id, self.shelved)))._trimmed()

    def with_newest(self, game_id: str) -> Profile:
        """Move an unfinished game to the front."""
        games = sorted(self.unfinished, key=lambda game: game.id != game_id)
        return self._replace(unfinished=tuple(games))

    def without_bookmark(self, game_id: str) -> Profile:
        return self._replace(
            unfinished=_without(game_id, self.unfinished),
            shelved=_without(game_id, self.shelved),
            current_id=None if self.current_id == game_id else self.current_id,
        )

    def with_entry(self, entry: Entry) -> Profile:
        """Move a game from the unfinished ones to the history."""
        closed = self.without_bookmark(entry.id)._replace(
            history=(entry, *self.history), games_finished=one_more(self.games_finished)
        )
        return closed._trimmed()

    def _trimmed(self) -> Profile:
        staying: list[Listed] = [*self.unfinished, *self.medals.values()]
        history, shelved = worth_keeping(self.history, self.shelved, staying)
        if (len(history), len(shelved)) == (len(self.history), len(self.shelved)):
            return self
        listed = {game.id for game in history}
        unlisted = [game_id for game_id in self.finished_ids if game_id not in listed]
        return self._replace(
            history=history,
            shelved=shelved,
            unlisted_ids=tuple(unlisted[: KEPT_GAMES - len(history)]),
        )

    def holds_all_of(self, other: Profile) -> bool:
        """Whether it has every game, medal and beaten rival that the other has."""
        under_way = [game.id for game in other.bookmarks if game.has_begun]
        ids = {*self.finished_ids, *(game.id for game in self.bookmarks)}
        return (
            ids >= {*under_way, *(game.id for game in other.history)}
            and self.stats.played >= other.stats.played
            and self.medals.keys() >= other.medals.keys()
            and {*self.flipping_ladder.beaten} >= {*other.flipping_ladder.beaten}
            and {*self.choosing_ladder.beaten} >= {*other.choosing_ladder.beaten}
        )

    def renaming(self, old: str, new: str) -> Profile:
        """At the tables of its unfinished games."""

        def renamed(games: Iterable[Bookmark]) -> tuple[Bookmark, ...]:
            return tuple(game._replace(table=game.table.renaming(old, new)) for game in games)

        return self._replace(unfinished=renamed(self.unfinished), shelved=renamed(self.shelved))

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


def _without(game_id: str, games: Iterable[Bookmark]) -> tuple[Bookmark, ...]:
    return tuple(game for game in games if game.id != game_id)
