"""What a finished game counts for: statistics, records, medals, a ladder or a tally."""

from enum import Enum, auto
from typing import NamedTuple

from war.engine.cards import Seat
from war.game.contents import Contents
from war.game.entries import Entry, is_same_deal
from war.game.medals import ALL_STARS, CHAMPION
from war.game.profile import Prize, Profile, Reward
from war.game.stats import GAME_RECORDS, Result, Stats
from war.game.tallies import with_win


class Uncounted(Enum):
    """Why a game is left out of the statistics."""

    TYPED_CARDS = auto()
    REPEAT = auto()
    # Not exactly one person played. Two or more have their tally instead.
    TOGETHER = auto()


class Credit(NamedTuple):
    """What one game changed for the profile that it was played in, for its results to show."""

    uncounted: Uncounted | None = None
    records: tuple[str, ...] = ()
    medals: tuple[str, ...] = ()
    # The new medals of the other people at the table.
    others_medals: tuple[tuple[Seat, str], ...] = ()
    stars: tuple[int, ...] = ()
    rival_beaten: bool = False
    ladder_finished: bool = False
    # The games won and lost so far, if this was one of the match against the last rival.
    final: tuple[int, int] | None = None


class Finish(NamedTuple):
    """A finished game, with what only its rounds can tell."""

    entry: Entry
    # The profile that it was played in.
    owner_id: str
    deepest_war: int
    # Every medal that each person deserves, and every feat against a rival, new or not.
    medals: dict[Seat, tuple[str, ...]]
    feats: tuple[int, ...]
    # The owner's `games_finished` when this window took the game up.
    since: int


def counted(before: Contents, finish: Finish) -> Contents:
    """Close a game and count it, exactly once, for everyone who played it."""
    entry, owner = finish.entry, before.profile(finish.owner_id)
    if owner.has_finished(entry.id, finish.since):
        return before
    uncounted = _why_uncounted(before, finish)
    after = before._replace(
        profiles=tuple(_after(profile, finish, uncounted) for profile in before.profiles)
    )
    if uncounted is Uncounted.TOGETHER and entry.table.people and entry.winner is not None:
        return after._replace(tallies=with_win(entry.table, entry.winner, after.tallies))
    return after


def credit_for(before: Contents, finish: Finish) -> Credit:
    after, entry, table = counted(before, finish), finish.entry, finish.entry.table
    old, new = before.profile(finish.owner_id), after.profile(finish.owner_id)
    old_ladder, new_ladder = old.ladder_at(table), new.ladder_at(table)
    uncounted, won = _why_uncounted(before, finish), entry.winner in table.people
    wins, losses = old_ladder.final
    is_final = uncounted is None and old_ladder.is_final(table.rival)
    return Credit(
        uncounted=uncounted,
        records=new.stats.records_since(old.stats),
        medals=tuple(medal for medal in new.medals if medal not in old.medals),
        others_medals=tuple(
            (seat, medal)
            for was, now in zip(before.profiles, after.profiles, strict=True)
            if now is not new and (seat := _seat_of(now, finish)) is not None
            for medal in now.medals
            if medal not in was.medals
        ),
        stars=tuple(sorted({*new_ladder.stars(table.rival)} - {*old_ladder.stars(table.rival)})),
        rival_beaten=new_ladder.next != old_ladder.next,
        ladder_finished=new_ladder.next < old_ladder.next,
        final=(wins + won, losses + (not won)) if is_final else None,
    )


def _seat_of(profile: Profile, finish: Finish) -> Seat | None:
    table = finish.entry.table
    if table.solo:
        return table.people[0] if profile.id == finish.owner_id else None
    # A nameless seat is a guest's, unless the profile in use has no name either.
    return profile.seat_at(table) if profile.name or profile.id == finish.owner_id else None


def _keeps(profile: Profile, finish: Finish) -> bool:
    return profile.id == finish.owner_id or _seat_of(profile, finish) is not None


def _why_uncounted(before: Contents, finish: Finish) -> Uncounted | None:
    entry = finish.entry
    if entry.deal is None:
        return Uncounted.TYPED_CARDS
    if before.profile(finish.owner_id).has_finished(entry.id, finish.since):
        return Uncounted.REPEAT
    # Another window may have played other moves in this game, which would be taken back.
    saved = before.profile(finish.owner_id).bookmark(entry.id)
    if saved and (saved.second_try or not entry.moves.startswith(saved.moves)):
        return Uncounted.REPEAT
    for profile in before.profiles:
        if _keeps(profile, finish) and any(is_same_deal(entry, old) for old in profile.history):
            return Uncounted.REPEAT
    return None if entry.table.solo else Uncounted.TOGETHER


def _after(profile: Profile, finish: Finish, uncounted: Uncounted | None) -> Profile:
    if not _keeps(profile, finish):
        return profile
    entry, seat = finish.entry, _seat_of(profile, finish)
    profile = profile.with_entry(entry)
    if seat is None or uncounted not in (None, Uncounted.TOGETHER):
        return profile
    if entry.table.is_fair:
        profile = _with_medals(profile, finish.medals[seat], entry)
    if entry.table.has_statistics:
        profile = _with_statistics(_after_leaving(profile), finish)
    return _with_rival_played(profile, finish) if entry.table.rival else profile


def _with_medals(profile: Profile, deserved: tuple[str, ...], entry: Entry) -> Profile:
    new = [medal for medal in deserved if medal not in profile.medals]
    return profile._replace(
        medals={**profile.medals, **dict.fromkeys(new, entry)},
        unseen=(*profile.unseen, *(Reward(Prize.MEDAL, medal) for medal in new)),
    )


def _after_leaving(profile: Profile) -> Profile:
    """A game that was left while losing ends the streak, now that a later one has finished."""
    left = [game for game in profile.bookmarks if game.behind and not game.ended_streak]
    # To lose a repeated deal would have cost nothing either.
    tables = [
        g.table for g in left if not any(is_same_deal(entry, g) for entry in profile.history[1:])
    ]
    if not tables:
        return profile
    skills = {table.skill for table in tables if table.rules.hand and not table.rival}
    return profile._replace(
        stats=profile.stats._replace(streak=0),
        tactics={
            skill: stats._replace(streak=0) if skill in skills else stats
            for skill, stats in profile.tactics.items()
        },
        unfinished=tuple(g._replace(ended_streak=g.behind) for g in profile.unfinished),
        shelved=tuple(g._replace(ended_streak=g.behind) for g in profile.shelved),
    )


def _with_statistics(profile: Profile, finish: Finish) -> Profile:
    entry, table, tactics = finish.entry, finish.entry.table, profile.tactics
    won = entry.winner in table.people
    result = Result(won, entry.seconds, entry.rounds, finish.deepest_war, table.sets_records)
    stats = profile.stats.after(result)
    records = [
        name for name in GAME_RECORDS if getattr(stats, name) != getattr(profile.stats, name)
    ]
    # A rival's habit makes it weaker than its skill, so those games would flatter.
    if table.rules.hand and not table.rival:
        tactics = {**tactics, table.skill: tactics.get(table.skill, Stats()).after(result)}
    return profile._replace(
        stats=stats,
        tactics=tactics,
        record_games={**profile.record_games, **dict.fromkeys(records, entry)},
    )


def _with_rival_played(before: Profile, finish: Finish) -> Profile:
    entry, table = finish.entry, finish.entry.table
    old = before.ladder_at(table)
    new = old.after(table.rival, entry.winner in table.people, finish.feats)
    after = (
        before._replace(choosing_ladder=new)
        if table.rules.hand
        else before._replace(flipping_ladder=new)
    )
    rewards = [Reward(Prize.CARD_BACK, face) for face in after.looks if face not in before.looks]
    if new.next < old.next:
        rewards.append(Reward(Prize.CROWN))
        after = _with_medals(after, (CHAMPION,), entry)
    if new.has_every_star:
        after = _with_medals(after, (ALL_STARS,), entry)
    return after._replace(unseen=(*after.unseen, *rewards))
