"""Each game among company has its own seats for the pads, so no change of table takes them away."""

from war.game.playthrough import Playthrough
from war.screens.context import Context
from war.ui.input.pad_seats import PadSeats

GAMES_REMEMBERED = 20


class PadSeating:
    def __init__(self, context: Context) -> None:
        self._session, self._stack = context.session, context.stack
        self._pads = context.controls.pads
        self._game: Playthrough | None = None
        settings = context.session.settings
        self._pads.at_table = PadSeats.kept_for(settings.pads)
        self._pads.in_games = {
            game_id: PadSeats.kept_for(seating)
            for game_id, seating in settings.pads_in_games.items()
        }

    def follow(self) -> None:
        """After an action, which may have changed the game, the table or a pad's seat."""
        pads, game = self._pads, self._session.games.current
        is_setting_table = any(overlay.seats_pads for overlay in self._stack.overlays)
        if game is not self._game:
            self._turn_to(game)
        pads.in_use = pads.at_table
        if game and game.table.has_company:
            # The same players have the same pads, in this game and at the table for the next.
            if self._has_the_tables_players(game):
                if pads.at_table.holds_all_of(pads.in_games[game.id]):
                    pads.in_games[game.id] = pads.at_table.copy()
                elif not is_setting_table:
                    pads.at_table = pads.in_games[game.id].copy()
            if not is_setting_table:
                pads.in_use = pads.in_games[game.id]
        self._save()

    def _turn_to(self, game: Playthrough | None) -> None:
        """A rematch at another table than the saved one takes the seats of the game before."""
        games, left, seats = self._pads.in_games, self._game, self._pads.at_table
        self._game = game
        if left and left.id in games:
            if game and not self._has_the_tables_players(game):
                seats = games[left.id]
            if not left.under_way:
                del games[left.id]
        if game and game.table.has_company:
            games[game.id] = games.pop(game.id, seats.copy())
        for oldest in list(games)[:-GAMES_REMEMBERED]:
            del games[oldest]

    def _has_the_tables_players(self, game: Playthrough) -> bool:
        return game.table.players == self._session.settings.table.players

    def _save(self) -> None:
        pads, session = self._pads, self._session
        at_table = pads.seating(pads.at_table)
        in_games = {
            game_id: seating
            for game_id, seats in pads.in_games.items()
            if (seating := pads.seating(seats))
        }
        if at_table != session.settings.pads:
            session.choose("pads", at_table)
        if in_games != session.settings.pads_in_games:
            session.choose("pads_in_games", in_games)
