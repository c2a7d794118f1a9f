"""One run of the game. The screens ask it for everything that outlives them."""

from typing import Any

from war.engine.cards import Position, random_deal_number
from war.engine.rules import HOUSE_RULES
from war.game.contents import Contents
from war.game.entries import Bookmark
from war.game.open_games import OpenGames
from war.game.playthrough import Playthrough
from war.game.preferences import Preferences
from war.game.scorekeeper import Scorekeeper
from war.game.settings import Settings
from war.game.stats import Stats
from war.game.tables import Table
from war.game.tallies import wins_at
from war.save.messages import worded
from war.save.store import Store

# How often the game in play is saved: while rounds are played, and while only its clock runs.
CHECKPOINT_SECONDS = 2.0
IDLE_CHECKPOINT_SECONDS = 5.0


class Session:
    """Nothing here waits for the disk, except `close`."""

    def __init__(self, store: Store, flags: dict[str, Any]) -> None:
        """`flags` hold for this run and are not saved: settings, house rules and "players"."""
        self.store = store
        self._preferences = Preferences(store, flags)
        self._games = OpenGames(store)
        self._scorekeeper = Scorekeeper(store)
        # Games that were skipped to the end, and are too long to have got there yet.
        self._skipping: list[Playthrough] = []
        self._until_checkpoint = IDLE_CHECKPOINT_SECONDS
        self._has_played = False
        # The game during which the player last asked for another table.
        self._table_changed_in = self.current if flags.keys() & {"players", *HOUSE_RULES} else None

    @property
    def settings(self) -> Settings:
        return self._preferences.settings

    @property
    def contents(self) -> Contents:
        """The save, without the result of a game whose last cards have not been shown."""
        return self._scorekeeper.contents

    @property
    def stats(self) -> Stats:
        return self.contents.stats

    @property
    def current(self) -> Playthrough | None:
        return self._games.current

    @property
    def just_left(self) -> Bookmark | None:
        return self._games.just_left

    @property
    def can_continue(self) -> bool:
        """Whether there is a game whose end the player has not seen yet."""
        if self.current is None:
            return False
        return self.current.outcome is None or self._scorekeeper.has_secret

    @property
    def saving_fails(self) -> bool:
        return self.store.failure is not None

    def tally(self, table: Table) -> tuple[int, ...]:
        """The games that each seat has won among this table's people. One person has none."""
        return wins_at(table, self.contents.tallies)

    def choose(self, name: str, value: Any) -> None:
        """Change a setting or a house rule."""
        self._preferences.choose(name, value)
        if name in HOUSE_RULES:
            self._games.move_to(self.settings.table)
            self._table_changed_in = self.current

    def set_table(self, table: Table) -> None:
        """Use this table for new deals, and for the current one if it has not begun."""
        is_new = table != self.settings.table
        self._preferences.set_table(table)
        self._games.move_to(self.settings.table)
        if is_new:
            self._table_changed_in = self.current

    def table_after(self, game: Playthrough) -> Table:
        """An unbeaten rival gets a rematch. So does company, unless it has set another table."""
        if game.table.rival:
            is_rematch = not game.credit.rival_beaten
        else:
            is_company = len(game.table.people) > 1 and game.deal_number is not None
            is_rematch = is_company and game is not self._table_changed_in
        return game.table if is_rematch else self.settings.table

    def deal(self, number: int | None = None, table: Table | None = None) -> Playthrough:
        """A table that is passed in holds for this game alone."""
        number = number or random_deal_number()
        return self._begin(Playthrough.dealt(number, table or self.settings.table))

    def begin_typed(self, position: Position) -> Playthrough:
        return self._begin(Playthrough.typed(position, self.settings.table))

    def take_back(self) -> Playthrough | None:
        """Go to the next older unfinished game, or with none to the game before this one."""
        game = self._games.take_back()
        if game:
            self.reveal()
        return game

    def resume(self, game_id: str) -> Playthrough | None:
        """Go to an unfinished game, unless another window has finished it."""
        game = self._games.resume(game_id)
        if game:
            self.reveal()
        return game

    def play_round(self, playthrough: Playthrough, automatic: bool = False) -> None:
        """Does nothing to a game that is over, or not ready."""
        if not (playthrough.is_open and playthrough.ready):
            return
        playthrough.play_round(automatic)
        self._has_played = True
        self._until_checkpoint = min(self._until_checkpoint, CHECKPOINT_SECONDS)
        if playthrough.outcome:
            self._count(playthrough)

    def skip_to_end(self, playthrough: Playthrough) -> None:
        """The game is counted as soon as it has been worked out, whatever happens next."""
        if playthrough.is_open:
            playthrough.skip_to_end()
            self._skipping.append(playthrough)
            self._work_out_skip(playthrough)

    def reveal(self) -> None:
        self._scorekeeper.reveal()

    def reset(self, everything: bool) -> None:
        """Clear the statistics, history and tallies; or also the medals, ladder and prizes."""
        self._scorekeeper.reset(everything)
        if everything:
            self._preferences.choose("look", "")

    def refresh(self) -> None:
        """Start to read what other windows have saved."""
        self.store.refresh()

    def step(self, seconds: float) -> None:
        if self._skipping:
            self._work_out_skip(self._skipping[0])
        elif self.current:
            self.current.work_out()
        self._games.mend_overshoot()
        self._until_checkpoint -= seconds
        if self._until_checkpoint <= 0:
            self._until_checkpoint = IDLE_CHECKPOINT_SECONDS
            self._games.save()
            # This retries a failed write, and finds a save that was replaced or damaged.
            self.store.refresh()

    def take_notices(self) -> list[str]:
        notices = self.store.notices
        return [worded(notices.popleft()) for _ in range(len(notices))]

    def close(self) -> str:
        """Returns a warning if some changes could not be saved, and else ""."""
        while self._skipping:
            self._work_out_skip(self._skipping[0])
        # Another window may have made its own game the one to continue since the last write.
        self._games.save(even_if_unchanged=self._has_played)
        return worded(self.store.close())

    def _begin(self, playthrough: Playthrough) -> Playthrough:
        self.reveal()
        self._games.begin(playthrough)
        return playthrough

    def _work_out_skip(self, playthrough: Playthrough) -> None:
        if playthrough.work_out():
            self._skipping.remove(playthrough)
            self._count(playthrough)

    def _count(self, playthrough: Playthrough) -> None:
        self._scorekeeper.count(playthrough, in_secret=playthrough is self.current)
