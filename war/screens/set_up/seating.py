"""Changes to who sits where. Among company, a person is a profile by having its name."""

from war.engine.cards import Seat
from war.game.session import Session
from war.game.tables import Table
from war.text.language import Phrase
from war.text.names import BadName, is_same_name

_NAME_TAKEN = Phrase("{name} is already at this table. Pick another name.")


def named(table: Table, seat: Seat, name: str) -> Table:
    """Raises `BadName` if another seat has it."""
    for other, player in enumerate(table.players):
        if name and other != seat and is_same_name(player.name, name):
            raise BadName(_NAME_TAKEN(name=player.name))
    return table.with_player(seat, name=name)


def coloured(table: Table, seat: Seat, colour: str) -> Table:
    """Whoever had that colour gets this seat's old one."""
    old = table.players[seat].colour
    for other, player in enumerate(table.players):
        if player.colour == colour:
            table = table.with_player(other, colour=old)
    return table.with_player(seat, colour=colour)


def without_seat(table: Table, seat: Seat) -> Table:
    """The head start stays with its player."""
    favoured = table.rules.head_start
    head_start = 0 if favoured == seat + 1 else favoured - (favoured > seat + 1)
    return table._replace(
        players=table.players[:seat] + table.players[seat + 1 :],
        rules=table.rules._replace(head_start=head_start),
    )


def reseat(session: Session, table: Table) -> None:
    """Set the table. A lone person is whoever is playing, and stays so when company comes."""
    before, own_name = session.settings.table, session.profile.name
    is_seated = any(is_same_name(player.name, own_name) for player in table.players)
    if before.solo and table.has_company and not is_seated:
        (seat,) = before.people
        table = table.with_player(seat, name=table.players[seat].name or own_name)
    for seat, player in enumerate(table.players):
        is_left_alone = before.has_company and table.solo
        if (player.computer or is_left_alone) and session.contents.named(player.name):
            table = table.with_player(seat, name="")
    session.set_table(table)
