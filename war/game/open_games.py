"""One profile's game in play and its unfinished ones: switching, saving and counting them."""

from collections.abc import Callable

from war.game.entries import Bookmark
from war.game.keeper import Keeper
from war.game.playthrough import Playthrough
from war.game.profile import Profile
from war.game.scorekeeper import Scorekeeper
from war.game.tables import Table
from war.text.language import Phrase
from war.text.sentences import sentence

# How often the game in play is saved: while rounds are played, and while only its clock runs.
CHECKPOINT_SECONDS = 2.0
IDLE_CHECKPOINT_SECONDS = 30.0
REFRESH_SECONDS = 5.0

_PAST_THE_END = Phrase("The saved round was past the end of its game, so the last round is next.")


class OpenGames:
    def __init__(self, keeper: Keeper, profile_id: str) -> None:
        self.profile_id = profile_id
        self.scores = Scorekeeper(keeper)
        self.current: Playthrough | None = None
        # The game under way that the latest deal displaced.
        self.just_left: Bookmark | None = None
        self._keeper = keeper
        # The game before this one. If it is finished or unplayed, only this remembers it.
        self._previous: Playthrough | None = None
        self._until_checkpoint, self._until_refresh = IDLE_CHECKPOINT_SECONDS, REFRESH_SECONDS
        self._has_played = False
        # How many games the profile had finished when the current one was taken up.
        self._since = self._profile.games_finished
        self._last_saved = self._profile.bookmark(self._profile.current_id)
        if self._last_saved:
            self.current = self._opened(self._last_saved)

    @property
    def can_continue(self) -> bool:
        """Whether there is a game whose end the player has not seen yet."""
        return self.current is not None and (not self.current.outcome or self.scores.has_secret)

    def begin(self, playthrough: Playthrough) -> Playthrough:
        left = self.current
        self._adopt(playthrough)
        self._switch_to(playthrough)
        if left and left.under_way and self._profile.bookmark(left.id):
            self.just_left = left.bookmark
            # However long ago it was last played, it is now the first that U goes back to.
            self._change(f"leave {left.id}", lambda saved: saved.with_newest(left.id))
        return playthrough

    def move_to(self, table: Table) -> None:
        """Deal the current game again at that table, unless it has begun or has its own."""
        game = self.current
        if game is None or game.round or game.table.rival or game.table.for_children:
            return
        if game.deal_number is None:
            again = Playthrough(table.for_typed(game.game.start), None, game.game.start)
        else:
            again = Playthrough(table, game.deal_number)
        if again.table != game.table:
            self._adopt(again)
            self.current = again
            self.save()

    def earlier_game(self) -> Playthrough | None:
        """Go to the next older unfinished game, or with none to the game before this one."""
        if bookmark := self._next_unfinished():
            return self.resume(bookmark.id)
        if self._previous is None or self._previous.under_way:
            return None
        self._switch_to(self._previous)
        return self.current

    def resume(self, game_id: str) -> Playthrough | None:
        """Go to an unfinished game, unless another window has finished it."""
        if self.current and self.current.id == game_id:
            return self.current
        bookmark = self._profile.bookmark(game_id)
        if bookmark is None:
            return None
        if self._previous and self._previous.bookmark == bookmark:
            self._switch_to(self._previous)
        else:
            self._switch_to(self._opened(bookmark))
        return self.current

    def step(self, seconds: float) -> None:
        self._until_checkpoint -= seconds
        self._until_refresh -= seconds
        if self._until_checkpoint <= 0:
            self._until_checkpoint = IDLE_CHECKPOINT_SECONDS
            self.save()
        if self._until_refresh <= 0:
            self._until_refresh = REFRESH_SECONDS
            # This retries a failed write, and finds a save that was replaced or damaged.
            self._keeper.refresh()

    def save(self, even_if_unchanged: bool = False) -> None:
        if self.current is None or self.current.outcome:
            return
        bookmark = self.current.bookmark
        if even_if_unchanged or bookmark != self._last_saved:
            self._last_saved = bookmark
            since = self._since

            def with_it(saved: Profile) -> Profile:
                is_over = saved.has_finished(bookmark.id, since)
                return saved if is_over else saved.with_current(bookmark)

            self._change(f"play {bookmark.id}", with_it)

    def close(self) -> None:
        # Another window may have made its own game the one to continue since the last write.
        self.save(even_if_unchanged=self._has_played)

    @property
    def _profile(self) -> Profile:
        return self._keeper.contents.profile(self.profile_id)

    def _change(self, subject: str, change: Callable[[Profile], Profile]) -> None:
        profile_id = self.profile_id
        self._keeper.change(subject, lambda saved: saved.changing(profile_id, change))

    def _adopt(self, dealt: Playthrough) -> None:
        dealt.on_play = self._note_play
        dealt.is_second_try = self._profile.has_tried(dealt.bookmark)

    def _note_play(self, playthrough: Playthrough) -> None:
        self._has_played = True
        self._until_checkpoint = min(self._until_checkpoint, CHECKPOINT_SECONDS)
        if playthrough.outcome:
            self.scores.count(playthrough, self.profile_id, self._since)
        elif playthrough.table.rules.hand:
            # At once, or killing the program would be a way to take a move back.
            self.save()

    def _opened(self, bookmark: Bookmark) -> Playthrough:
        playthrough = Playthrough.of_bookmark(bookmark)
        playthrough.on_play = self._note_play
        if (mended := playthrough.bookmark).progress != bookmark.progress:
            self._keeper.notices.append((sentence(_PAST_THE_END),))
            self._change(
                f"mend {mended.id}",
                lambda saved: saved.without_bookmark(mended.id).with_current(mended),
            )
        return playthrough

    def _switch_to(self, playthrough: Playthrough) -> None:
        self.save()
        self.scores.reveal()
        self._previous, self.current = self.current, playthrough
        self.just_left = None
        # If another window has deleted this profile, the first takes over with this game.
        self.profile_id, self._since = self._profile.id, self._profile.games_finished
        self.save()

    def _next_unfinished(self) -> Bookmark | None:
        """The next older game than the current one, and after the oldest the newest."""
        games = [game for game in self._profile.unfinished if game.has_begun]
        ids = [game.id for game in games]
        if self.current and self.current.id in ids:
            here = ids.index(self.current.id)
            # Cards played since it was saved have made it the newest.
            is_newest = self.current.bookmark.progress > games[here].progress
            newer, older = games[:here], games[here + 1 :]
            games = newer + older if is_newest else older + newer
        return games[0] if games else None
