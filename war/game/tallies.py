"""The running score between people who play together, wherever each of them sits."""

from typing import NamedTuple

from war.engine.cards import Seat
from war.game.limits import one_more
from war.game.tables import Table
from war.text.names import is_same_name

KEPT_TALLIES = 12


class Tally(NamedTuple):
    """The games won by each of one set of people, and by the computers that joined them."""

    people: dict[str, int]
    computers: dict[str, int]


def wins_at(table: Table, tallies: tuple[Tally, ...]) -> tuple[int, ...]:
    """The games won by each seat's player, among this table's people."""
    tally = _tally_at(table, tallies)
    return tuple(
        tally.computers.get(label, 0) if player.computer else tally.people[label]
        for player, label in zip(table.players, _labels(table), strict=True)
    )


def with_win(table: Table, winner: Seat, tallies: tuple[Tally, ...]) -> tuple[Tally, ...]:
    """The tallies after a game, with this table's first."""
    tally = _tally_at(table, tallies)
    win = {_labels(table)[winner]: one_more(wins_at(table, tallies)[winner])}
    if table.players[winner].computer:
        # A computer that has left the table is forgotten, so that a tally cannot grow for ever.
        present = {label: won for label, won in tally.computers.items() if label in _labels(table)}
        tally = tally._replace(computers=present | win)
    else:
        tally = tally._replace(people=tally.people | win)
    others = [other for other in tallies if other.people.keys() != tally.people.keys()]
    return (tally, *others)[:KEPT_TALLIES]


def renamed_in(tallies: tuple[Tally, ...], old: str, new: str) -> tuple[Tally, ...]:
    def renamed(wins: dict[str, int]) -> dict[str, int]:
        return {new if is_same_name(label, old) else label: won for label, won in wins.items()}

    return tuple(tally._replace(people=renamed(tally.people)) for tally in tallies)


def without_person(tallies: tuple[Tally, ...], name: str) -> tuple[Tally, ...]:
    return tuple(t for t in tallies if not any(is_same_name(label, name) for label in t.people))


def _tally_at(table: Table, tallies: tuple[Tally, ...]) -> Tally:
    labels = _labels(table)
    fresh = Tally({labels[seat]: 0 for seat in table.people}, {})
    return next((tally for tally in tallies if tally.people.keys() == fresh.people.keys()), fresh)


def _labels(table: Table) -> list[str]:
    """A player is known by name, or else by colour. A namesake has a mark added."""
    labels: list[str] = []
    for player in table.players:
        label = player.name or player.colour
        while label in labels:
            label += "+"
        labels.append(label)
    return labels
