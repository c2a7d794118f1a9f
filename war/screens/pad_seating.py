"""Each company of players has its own seats for the pads, in whichever game it is playing."""

from war.game.tables import Table
from war.screens.context import Context

_IN_THE_SET_UP = "set-up"


def table_for_pads(context: Context) -> tuple[Table, str | None]:
    """The table whose seats they have, and the sitting: the set-up, a game's id, or none."""
    if any(overlay.seats_pads for overlay in context.stack.overlays):
        return context.session.settings.table, _IN_THE_SET_UP
    game = context.session.games.current
    return (game.table, game.id) if game else (context.session.settings.table, None)


def follow_the_seats(context: Context) -> None:
    """After an action, which may have changed the game, the table or a pad's seat."""
    pads, (table, sitting) = context.controls.pads, table_for_pads(context)
    # The set-up passes through other companies' tables, so only its last one is kept.
    if pads.sitting == _IN_THE_SET_UP and sitting != _IN_THE_SET_UP:
        keep_the_seats(context)
    pads.follow(context.session.company_at(table), table.people, sitting)
    if sitting != _IN_THE_SET_UP:
        keep_the_seats(context)


def keep_the_seats(context: Context) -> None:
    pads, session = context.controls.pads, context.session
    pads.keep_seats()
    if pads.seating != session.settings.pad_seats.get(pads.company, ()):
        session.seat_pads(pads.company, pads.seating)
