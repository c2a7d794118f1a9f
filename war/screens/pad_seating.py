"""Each company of players has its own seats for the pads, in whichever game it is playing."""

from war.screens.context import Context


def follow_the_seats(context: Context) -> None:
    """After an action, which may have changed the game, the table or a pad's seat."""
    pads, session = context.controls.pads, context.session
    is_setting_table = any(overlay.seats_pads for overlay in context.stack.overlays)
    game = None if is_setting_table else session.games.current
    table = game.table if game else session.settings.table
    company = session.company_at(table)
    if is_setting_table:
        pads.carry_to(company, table.people)
    else:
        pads.turn_to(company)
    if pads.seating != session.settings.pad_seats.get(company, ()):
        session.seat_pads(company, pads.seating)
