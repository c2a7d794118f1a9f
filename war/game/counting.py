"""What a finished game counts for: statistics, records, medals, the ladder or a tally."""

from enum import Enum, auto
from typing import NamedTuple

from war.game.contents import Contents
from war.game.entries import Entry
from war.game.stats import GAME_RECORDS, Result
from war.game.tallies import with_win


class Uncounted(Enum):
    """Why a game is left out of the statistics."""

    TYPED_CARDS = auto()
    REPEAT = auto()
    # Not exactly one person played. Two or more have their tally instead.
    TOGETHER = auto()


class Credit(NamedTuple):
    """What one game changed, for its results to show."""

    uncounted: Uncounted | None = None
    records: tuple[str, ...] = ()
    medals: tuple[str, ...] = ()
    rival_beaten: bool = False
    ladder_finished: bool = False


class Finish(NamedTuple):
    """A finished game, with what only its rounds can tell."""

    entry: Entry
    deepest_war: int
    # Every medal that it deserves, won before or not.
    medals: tuple[str, ...]
    # The rivals' faces, in the ladder's order.
    rungs: tuple[str, ...]


def counted(before: Contents, finish: Finish) -> Contents:
    """Close a game and count it, exactly once."""
    entry = finish.entry
    if entry.id in before.finished_ids:
        return before
    after = before.with_entry(entry)
    uncounted = _why_uncounted(before, entry)
    if uncounted is None:
        return _with_solo_game(after, finish)
    if uncounted is Uncounted.TOGETHER and entry.table.people and entry.winner is not None:
        return after._replace(tallies=with_win(entry.table, entry.winner, after.tallies))
    return after


def credit_for(before: Contents, finish: Finish) -> Credit:
    after = counted(before, finish)
    return Credit(
        uncounted=_why_uncounted(before, finish.entry),
        records=after.stats.records_since(before.stats),
        medals=tuple(medal for medal in after.medals if medal not in before.medals),
        rival_beaten=after.ladder != before.ladder,
        ladder_finished=after.ladder != before.ladder and after.ladder.next == 0,
    )


def _why_uncounted(before: Contents, entry: Entry) -> Uncounted | None:
    if entry.deal is None:
        return Uncounted.TYPED_CARDS
    if entry.id in before.finished_ids or any(entry.repeats(old) for old in before.history):
        return Uncounted.REPEAT
    if not entry.table.solo:
        return Uncounted.TOGETHER
    return None


def _with_solo_game(contents: Contents, finish: Finish) -> Contents:
    entry, table = finish.entry, finish.entry.table
    won = entry.winner in table.people
    result = Result(won, entry.seconds, entry.rounds, finish.deepest_war, table.sets_records)
    stats = contents.stats.after(result)
    records = [
        name for name in GAME_RECORDS if getattr(stats, name) != getattr(contents.stats, name)
    ]
    medals = [medal for medal in finish.medals if medal not in contents.medals]
    return contents._replace(
        stats=stats,
        record_games=contents.record_games | dict.fromkeys(records, entry),
        medals=contents.medals | dict.fromkeys(medals, entry),
        ladder=contents.ladder.after_beating(table.rival, finish.rungs) if won else contents.ladder,
    )
