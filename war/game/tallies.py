"""The running score between people who play together, wherever each of them sits."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from war.engine.cards import Seat
from war.game.limits import LARGEST, one_more
from war.game.tables import COLOURS, Table
from war.text.names import is_same_name

KEPT_TALLIES = 100
# Saves of version 2 also mark a colour that a person and a computer share.
_UNMARKED = {f"{colour}+": colour for colour in COLOURS}


class Tally(NamedTuple):
    """The games won by each of one set of people, and by the computers that ever joined them."""

    people: dict[str, int]
    computers: dict[str, int]


def wins_at(table: Table, tallies: Sequence[Tally]) -> tuple[int, ...]:
    """The games won by each seat's player, among this table's people."""
    tally = _tally_at(table, tallies)
    return tuple(
        tally.computers.get(label, 0) if player.computer else tally.people[label]
        for player, label in zip(table.players, _labels(table), strict=True)
    )


def with_win(table: Table, winner: Seat, tallies: Sequence[Tally]) -> tuple[Tally, ...]:
    """The tallies after a game, with this table's first."""
    tally = _tally_at(table, tallies)
    win = {_labels(table)[winner]: one_more(wins_at(table, tallies)[winner])}
    if table.players[winner].computer:
        tally = tally._replace(computers=tally.computers | win)
    else:
        tally = tally._replace(people=tally.people | win)
    others = [other for other in tallies if _wins_of(list(tally.people), other) is None]
    return (tally, *others)[:KEPT_TALLIES]


def renamed_in(tallies: Sequence[Tally], old: str, new: str) -> tuple[Tally, ...]:
    def renamed(wins: dict[str, int]) -> dict[str, int]:
        names = (new if is_same_name(label, old) else label for label in wins)
        return _labelled(names, wins.values())

    return tuple(tally._replace(people=renamed(tally.people)) for tally in tallies)


def without_person(tallies: Sequence[Tally], name: str) -> tuple[Tally, ...]:
    return tuple(t for t in tallies if not any(is_same_name(label, name) for label in t.people))


def _tally_at(table: Table, tallies: Sequence[Tally]) -> Tally:
    """A rename, or an older release, can leave the same people with two. Those are added up."""
    labels = [_labels(table)[seat] for seat in table.people]
    people, computers = Counter(dict.fromkeys(labels, 0)), Counter[str]()
    for tally in tallies:
        if (wins := _wins_of(labels, tally)) is not None:
            people.update(wins)
            computers.update(_labelled(tally.computers.keys(), tally.computers.values()))
    return Tally(*({k: min(won, LARGEST) for k, won in c.items()} for c in (people, computers)))


def _wins_of(labels: list[str], tally: Tally) -> dict[str, int] | None:
    """By label, if that is the tally of just these people, however their names were typed."""
    if len(labels) != len(tally.people):
        return None
    saved = _labelled(tally.people.keys(), tally.people.values()).items()
    wins = {label: won for name, won in saved for label in labels if is_same_name(label, name)}
    return wins if len(wins) == len(labels) else None


def _labelled(names: Iterable[str], wins: Iterable[int]) -> dict[str, int]:
    return dict(zip(_told_apart(names), wins, strict=True))


def _labels(table: Table) -> list[str]:
    """A player is known by name, or else by colour. No computer changes what a person is called."""
    people, computers = (
        iter(_told_apart(p.name or p.colour for p in table.players if p.computer is is_computer))
        for is_computer in (False, True)
    )
    return [next(computers if player.computer else people) for player in table.players]


def _told_apart(names: Iterable[str]) -> list[str]:
    """A namesake has a mark added."""
    labels: list[str] = []
    for given in names:
        name, marks = _UNMARKED.get(given, given), ""
        while any(is_same_name(name + marks, label) for label in labels):
            marks += "+"
        labels.append(name + marks)
    return labels
