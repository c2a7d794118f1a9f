"""One run of the game: whose it is, the settings in force, and which table is dealt next."""

from collections.abc import Callable
from typing import Any

from war.engine.cards import Piles, random_deal_number
from war.game.contents import Contents
from war.game.entries import Bookmark
from war.game.keeper import Keeper
from war.game.open_games import OpenGames
from war.game.playthrough import Playthrough
from war.game.profile import Profile, Reward
from war.game.profiles import Profiles
from war.game.rivals import RIVAL_BY_FACE, Rival
from war.game.seats import Cast, cast_of, persona_of
from war.game.settings import TABLE_CHOICES, Settings
from war.game.tables import Player, Table, seated
from war.text.names import caseless
from war.text.sentences import worded


class Session:
    """Nothing here waits for the disk, except `close`."""

    def __init__(self, keeper: Keeper, flags: dict[str, Any]) -> None:
        """`flags` hold for this run only: `Settings.choosing`'s names, and "profile".

        Raises `BadName` if that profile is new and there is no room for it.
        """
        self.keeper = keeper
        self.profiles = Profiles(keeper)
        # Only what the player changes is saved, so flags and another window's choices stay apart.
        self.settings: Settings = keeper.contents.settings
        profile = keeper.contents.profile(keeper.contents.chosen_id)
        for name, value in flags.items():
            if name == "profile":
                profile = keeper.contents.named(value) or self.profiles.add(value)
            else:
                chosen = seated(value) if name == "players" else value
                self.settings = self.settings.choosing(name, chosen)
        self.games = OpenGames(keeper, profile.id)
        # The game during which the player last asked for another table.
        self._table_changed_in = self.games.current if flags.keys() & TABLE_CHOICES else None

    @property
    def contents(self) -> Contents:
        """All that is kept, without the result of a game whose last cards have not been shown."""
        return self.games.scores.contents

    @property
    def profile(self) -> Profile:
        return self.contents.profile(self.games.profile_id)

    def cast(self, table: Table, deal_number: int | None = None) -> Cast:
        household = () if table.solo else tuple(map(persona_of, self.contents.profiles))
        return cast_of(table, deal_number, persona_of(self.profile), household)

    def choose(self, name: str, value: Any) -> None:
        """Change a setting, a house rule, the players or the skill."""
        self.settings = self.settings.choosing(name, value)
        self.keeper.change(
            f"setting {name}",
            lambda saved: saved._replace(settings=saved.settings.choosing(name, value)),
        )
        if name in TABLE_CHOICES:
            self.games.move_to(self.settings.table)
            self._table_changed_in = self.games.current

    def set_table(self, table: Table) -> None:
        """Use this table for new deals, and for the current one if it has not begun."""
        for name, value in table.choices.items():
            if value != self.settings.table.choices[name]:
                self.choose(name, value)
        self.games.move_to(self.settings.table)

    def company_at(self, table: Table) -> str:
        """Who sits where. A profile goes by its id, which outlasts a change of name."""

        def label(player: Player) -> str:
            if player.computer:
                return "cpu"
            if not player.name:
                return player.colour
            profile = self.contents.named(player.name)
            return f"#{profile.id}" if profile else caseless(player.name)

        return ",".join(map(label, table.players))

    def seat_pads(self, company: str, seating: tuple[str, ...]) -> None:
        self.settings = self.settings.with_pads(company, seating)
        self.keeper.change(
            f"pads {company}",
            lambda saved: saved._replace(settings=saved.settings.with_pads(company, seating)),
        )

    def prefer(self, name: str, value: Any) -> None:
        """Change this profile's `look`, `face`, `chooses` or `taught`."""
        self._change_profile(name, lambda profile: profile._replace(**{name: value}))

    def saw(self, *rewards: Reward) -> None:
        def without_them(profile: Profile) -> Profile:
            return profile._replace(unseen=tuple(r for r in profile.unseen if r not in rewards))

        if rewards:
            self._change_profile(f"saw {rewards}", without_them)

    def switch_to(self, profile: Profile) -> None:
        self.games.close()
        self.games = OpenGames(self.keeper, profile.id)
        self.keeper.change("chosen", lambda saved: saved._replace(chosen_id=profile.id))
        self.keeper.read_ahead(profile)

    def rename(self, profile: Profile, name: str) -> None:
        """Raises `BadName` if another has it. The games in hand follow, as the saved ones do."""
        self.profiles.rename(profile, name)
        if profile.name:
            table = self.settings.table.renaming(profile.name, name)
            self.settings = self.settings._replace(table=table)
            if game := self.games.current:
                game.table = game.table.renaming(profile.name, name)

    def delete(self, profile: Profile) -> None:
        """The last one stays."""
        self.keeper.change(f"delete {profile.id}", lambda saved: saved.without_profile(profile.id))
        if self.profile.id != self.games.profile_id:
            self.switch_to(self.profile)

    def deal(self, number: int | None = None, table: Table | None = None) -> Playthrough:
        """A table that is passed in holds for this game alone."""
        dealt = Playthrough(table or self.settings.table, number or random_deal_number())
        return self.games.begin(dealt)

    def begin_typed(self, piles: Piles) -> Playthrough:
        return self.games.begin(Playthrough(self.settings.table.for_typed(piles), None, piles))

    def challenge(self, rival: Rival) -> Playthrough:
        """Continue the unfinished game against that rival on this ladder, or else deal one."""
        waiting = self.game_waiting_with(rival)
        resumed = self.games.resume(waiting.id) if waiting else None
        return resumed or self.deal(table=self._table_of(rival, self.profile.chooses))

    def game_waiting_with(self, rival: Rival) -> Bookmark | None:
        current = self.games.current
        in_play = [current.bookmark] if current and self.games.can_continue else []
        for game in (*in_play, *self.profile.bookmarks):
            is_on_this_ladder = bool(game.table.rules.hand) == self.profile.chooses
            if game.table.rival == rival.face and is_on_this_ladder and not game.second_try:
                return game
        return None

    def table_after(self, game: Playthrough) -> Table:
        """An unbeaten rival gets a rematch. So do company and Tactics, unless the table was set."""
        table = game.table
        # A game of the final waits to be finished, or the match need never be lost.
        is_owed = game.under_way and self.profile.ladder_at(table).is_final(table.rival)
        if table.rival and not (game.credit.rival_beaten or is_owed):
            return self._table_of(RIVAL_BY_FACE[table.rival], bool(table.rules.hand))
        is_special = table.has_company or table.rules.hand or table.for_children
        goes_on = is_special and game.deal_number and not table.rival
        return table if goes_on and game is not self._table_changed_in else self.settings.table

    def reset(self, everything: bool) -> None:
        """Clear this profile's statistics, history and tallies; or its medals and ladders too."""
        profile_id = self.games.profile_id
        self.keeper.change(
            f"reset {profile_id} {everything}",
            lambda saved: saved.after_reset(profile_id, everything),
        )

    def take_notices(self) -> list[str]:
        notices = self.keeper.notices
        return [worded(notices.popleft()) for _ in range(len(notices))]

    def close(self) -> str:
        """Returns a warning if some changes could not be saved, and else ""."""
        self.games.close()
        return worded(self.keeper.close())

    def _table_of(self, rival: Rival, chooses: bool) -> Table:
        # The tilt counts a loss whose last cards were never watched.
        ladder = self.keeper.contents.profile(self.games.profile_id).flipping_ladder
        return rival.choosing_table if chooses else rival.flipping_table(ladder.tilt(rival.face))

    def _change_profile(self, subject: str, change: Callable[[Profile], Profile]) -> None:
        profile_id = self.games.profile_id
        self.keeper.change(
            f"{subject} {profile_id}", lambda saved: saved.changing(profile_id, change)
        )
