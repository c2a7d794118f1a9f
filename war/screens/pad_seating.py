"""Each company of players has its own seats for the pads, in whichever game it is playing."""

from war.screens.context import Context

_IN_THE_SET_UP = "set-up"


def follow_the_seats(context: Context) -> None:
    """After an action, which may have changed the game, the table or a pad's seat."""
    pads, session = context.controls.pads, context.session
    if any(overlay.seats_pads for overlay in context.stack.overlays):
        table, sitting = session.settings.table, _IN_THE_SET_UP
    elif game := session.games.current:
        table, sitting = game.table, game.id
    else:
        table, sitting = session.settings.table, None
    company = session.company_at(table)
    pads.follow(company, table.people, sitting)
    if pads.seating != session.settings.pad_seats.get(company, ()):
        session.seat_pads(company, pads.seating)
