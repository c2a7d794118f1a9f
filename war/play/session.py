"""One run of the game: the settings in force, the games at hand, and keeping them saved."""

from typing import Any

from war.engine.cards import random_deal_number
from war.play.playthrough import Playthrough
from war.save.contents import Bookmark
from war.save.stats import Stats
from war.save.store import Store

# How often the game in play is saved: while rounds are played, and while only its clock runs.
CHECKPOINT_SECONDS = 2.0
IDLE_CHECKPOINT_SECONDS = 5.0


class Session:
    def __init__(self, store: Store, flags: dict[str, Any]) -> None:
        """`flags` are settings that hold for this run and are not saved."""
        self.store = store
        self.settings = store.contents.settings._replace(**flags)
        self.current = _resumed(store.contents.game)
        # The game that the last new deal replaced, which U brings back.
        self.left = _resumed(store.contents.left_game)
        # The figures from before the current game counted, until its cards have shown the winner.
        self._stats_until_reveal: Stats | None = None
        self._saved_bookmarks = self._bookmarks()
        self._until_checkpoint = IDLE_CHECKPOINT_SECONDS
        self._has_played = False

    @property
    def stats(self) -> Stats:
        return self._stats_until_reveal or self.store.contents.stats

    @property
    def can_continue(self) -> bool:
        """Whether there is a game whose end the player has not seen yet."""
        if self.current is None:
            return False
        return self.current.outcome is None or self._stats_until_reveal is not None

    def choose(self, setting: str, value: Any) -> None:
        chosen = {setting: value}
        self.settings = self.settings._replace(**chosen)
        self.store.change(
            setting, lambda saved: saved._replace(settings=saved.settings._replace(**chosen))
        )

    def reset_stats(self) -> None:
        if self._stats_until_reveal is not None:
            self._stats_until_reveal = Stats()
        self.store.change("reset", lambda saved: saved._replace(stats=Stats()))

    def deal(self, number: int | None = None) -> Playthrough:
        return self.begin(Playthrough.dealt(number or random_deal_number(), self.settings.rules))

    def begin(self, playthrough: Playthrough) -> Playthrough:
        # Pressing N twice must not push a long game out of U's reach.
        if self.current and (self.current.cursor or not (self.left and self.left.under_way)):
            self.left = self.current
        self._switch_to(playthrough)
        return playthrough

    def take_back(self) -> Playthrough | None:
        """Swap to the game that was left, if there is one. A second call swaps back."""
        restored = self.left
        if restored:
            self.left = self.current
            self._switch_to(restored)
        return restored

    def play_round(self, playthrough: Playthrough) -> None:
        playthrough.play_round()
        self._has_played = True
        self._until_checkpoint = min(self._until_checkpoint, CHECKPOINT_SECONDS)
        if playthrough.outcome:
            self._count(playthrough)

    def skip_to_end(self, playthrough: Playthrough) -> None:
        playthrough.skip_to_end()
        self._count(playthrough)

    def reveal(self) -> None:
        self._stats_until_reveal = None

    def step(self, seconds: float) -> None:
        if self.current:
            self.current.look_ahead()
        self._until_checkpoint -= seconds
        if self._until_checkpoint <= 0:
            self._checkpoint()

    def close(self) -> None:
        # Another window may have taken this game's place in the save since the last write.
        self._checkpoint(even_if_unchanged=self._has_played)
        self.store.close()

    def _switch_to(self, playthrough: Playthrough) -> None:
        self.current = playthrough
        self.reveal()
        self._checkpoint()

    def _count(self, playthrough: Playthrough) -> None:
        before = self._stats_until_reveal = self.stats
        game_id, result = playthrough.id, playthrough.result
        self.store.change(game_id, lambda saved: saved.with_finished(game_id, result))
        self.store.wait()
        if result:
            playthrough.records = before.after(result).records_since(before)
        # Counting took the game's bookmark out, and another window's may stand there by now.
        self._saved_bookmarks = self._bookmarks()

    def _bookmarks(self) -> tuple[Bookmark | None, Bookmark | None]:
        current, left = (game.bookmark if game else None for game in (self.current, self.left))
        return current, left

    def _checkpoint(self, even_if_unchanged: bool = False) -> None:
        self._until_checkpoint = IDLE_CHECKPOINT_SECONDS
        bookmarks = self._bookmarks()
        if even_if_unchanged or bookmarks != self._saved_bookmarks:
            self._saved_bookmarks = bookmarks
            self.store.change("bookmarks", lambda saved: saved.with_bookmarks(*bookmarks))
        elif self.store.failure:
            self.store.start_writing()


def _resumed(bookmark: Bookmark | None) -> Playthrough | None:
    return Playthrough.resumed(bookmark) if bookmark else None
