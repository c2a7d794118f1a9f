"""The game in play and the unfinished ones: switching between them, and keeping them saved."""

from war.game.entries import Bookmark
from war.game.playthrough import Playthrough
from war.game.tables import Table
from war.save import messages
from war.save.store import Store


class OpenGames:
    def __init__(self, store: Store) -> None:
        self._store = store
        saved = store.contents.bookmark(store.contents.current_id)
        self.current = Playthrough.of_bookmark(saved) if saved else None
        # The game under way that the latest deal displaced.
        self.just_left: Bookmark | None = None
        # The game before this one. If it is finished or unplayed, only this remembers it.
        self._previous: Playthrough | None = None
        self._last_saved = saved

    def begin(self, playthrough: Playthrough) -> None:
        left = self.current
        self._switch_to(playthrough)
        if left and left.under_way and self._store.contents.bookmark(left.id):
            self.just_left = left.bookmark
            # However long ago it was last played, it is now the first that is taken back.
            self._store.change(f"leave {left.id}", lambda saved: saved.with_newest(left.id))

    def move_to(self, table: Table) -> None:
        """Deal the current game again at that table, unless it has begun or is a rival's."""
        game = self.current
        if game is None or game.cursor or not game.is_open or game.table.rival:
            return
        if game.deal_number is None:
            again = Playthrough.typed(game.position, table)
        else:
            again = Playthrough.dealt(game.deal_number, table)
        if again.table != game.table:
            self.current = again
            self.save()

    def take_back(self) -> Playthrough | None:
        if bookmark := self._next_unfinished():
            return self.resume(bookmark.id)
        if previous := self._previous_unsaved():
            self._switch_to(previous)
        return previous

    def resume(self, game_id: str) -> Playthrough | None:
        if self.current and self.current.id == game_id:
            return self.current
        bookmark = self._store.contents.bookmark(game_id)
        if bookmark is None:
            return None
        if self._previous and self._previous.bookmark == bookmark:
            self._switch_to(self._previous)
        else:
            self._switch_to(Playthrough.of_bookmark(bookmark))
        return self.current

    def save(self, even_if_unchanged: bool = False) -> None:
        if self.current is None or self.current.outcome:
            return
        bookmark = self.current.bookmark
        if even_if_unchanged or bookmark != self._last_saved:
            self._last_saved = bookmark
            self._store.change(f"play {bookmark.id}", lambda saved: saved.with_current(bookmark))

    def mend_overshoot(self) -> None:
        """Only working a game out can show that its saved round is past its end."""
        if self.current and self.current.overshot:
            self.current.overshot = False
            game_id = self.current.id
            self._store.notices.append((messages.sentence(messages.PAST_THE_END),))
            self._store.change(f"mend {game_id}", lambda saved: saved.without_bookmark(game_id))
            self.save(even_if_unchanged=True)

    def _switch_to(self, playthrough: Playthrough) -> None:
        self.save()
        self._previous, self.current = self.current, playthrough
        self.just_left = None
        self.save()

    def _next_unfinished(self) -> Bookmark | None:
        """The next older game than the current one, and after the oldest the newest."""
        games = [game for game in self._store.contents.unfinished if game.round]
        ids = [game.id for game in games]
        if self.current and self.current.id in ids:
            here = ids.index(self.current.id)
            # Rounds played since it was saved have made it the newest.
            is_newest = self.current.cursor > games[here].round
            newer, older = games[:here], games[here + 1 :]
            games = newer + older if is_newest else older + newer
        return games[0] if games else None

    def _previous_unsaved(self) -> Playthrough | None:
        return self._previous if self._previous and not self._previous.under_way else None
