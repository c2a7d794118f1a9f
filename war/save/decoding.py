"""From the save's JSON to its contents. No game is played through to check it."""

from collections.abc import Iterable
from typing import Any

from war.engine.cards import LAST_DEAL
from war.engine.rules import STANDARD
from war.game.contents import Contents
from war.game.entries import Bookmark, Entry
from war.game.house_rules import HOUSE_RULES
from war.game.ladder import Ladder
from war.game.limits import LARGEST, LATEST
from war.game.placement import Placement
from war.game.profile import Profile
from war.game.settings import LOOK, OFF_OR_ON, SETTINGS, Settings
from war.game.stats import GAME_RECORDS, Stats
from war.game.tables import CLASSIC, FACES, Table
from war.game.tallies import Tally
from war.save import values
from war.save.counters import read_counters
from war.save.migrations import VERSION
from war.save.player_text import read_own_players, read_players
from war.save.section import Fault, Section, Spare
from war.save.values import COUNT, SECONDS, Document, one_of, or_null, whole_number

# Each war takes at least two cards, and the largest deck has 54.
MOST_WARS = 27
WRITTEN = values.number(0, LATEST)

_WHEN = whole_number(0, LATEST)
_DEAL = whole_number(1, LAST_DEAL)
_ROUNDS = whole_number(1, LARGEST)
_FACE = one_of(FACES)
_RIVAL = one_of(("", *FACES))
_SWITCH = one_of(OFF_OR_ON)
_COORDINATE = whole_number(-LARGEST, LARGEST)
_RULES = {name: one_of(rule.allowed) for name, rule in HOUSE_RULES.items()}
_SETTINGS = {name: one_of(setting.allowed) for name, setting in SETTINGS.items()}
_RECORDS = {
    "best_time": or_null(SECONDS),
    "fewest_rounds": or_null(_ROUNDS),
    "longest_game": COUNT,
    "deepest_war": whole_number(0, MOST_WARS),
}


def decode(document: Document, spares: list[Spare]) -> tuple[Contents, list[Fault]]:
    """The contents of a document of the current version, and what was wrong with it."""
    save = Section(document, spares, faults=[])
    save.value("version", one_of((VERSION,)), VERSION)
    save.value("written", WRITTEN, 0)
    medals, record_games = save.section("medals"), save.section("record_games")
    settings = save.section("settings")
    profile = Profile(
        stats=_stats(save.section("stats")),
        look=settings.value("look", one_of(LOOK.allowed), ""),
        history=save.entries("history", _entry, game_identity),
        unfinished=save.entries("unfinished", _bookmark, game_identity),
        current_id=save.value("current", or_null(values.an_id), None),
        medals=_named_games(medals, medals.own),
        record_games=_named_games(record_games, GAME_RECORDS),
        flipping_ladder=_ladder(save.section("ladder")),
        unlisted_ids=save.words("finished", values.an_id),
    )
    finished = set(profile.finished_ids)
    unfinished = {game.id: game for game in profile.unfinished if game.id not in finished}
    profile = profile._replace(
        unfinished=tuple(unfinished.values()), chooses=not profile.flipping_ladder.beaten
    )
    tallies = save.entries("tallies", _tally, tally_identity)
    return Contents(_settings(settings), (profile,), tallies=tallies), save.faults


def game_identity(game: Any) -> str | None:
    return game["id"] if isinstance(game, dict) and values.is_id(game.get("id")) else None


def tally_identity(tally: Any) -> str | None:
    people = tally.get("people") if isinstance(tally, dict) else None
    return "\n".join(sorted(people)) if isinstance(people, dict) else None


def _stats(section: Section) -> Stats:
    records = {
        name: section.value(name, reader, getattr(Stats(), name))
        for name, reader in _RECORDS.items()
    }
    counters: dict[str, Any] = read_counters(section)
    return Stats(**counters, **records)


def _settings(section: Section) -> Settings:
    plain = {
        name: section.value(name, reader, getattr(Settings(), name))
        for name, reader in _SETTINGS.items()
    }
    rules = {
        name: section.value(name, reader, getattr(STANDARD, name))
        for name, reader in _RULES.items()
    }
    players = section.value("players", read_own_players, CLASSIC.players)
    has_window = section.own.get("window") is not None
    return Settings(
        table=Table(players, STANDARD._replace(**rules)),
        window=section.entry("window", _placement) if has_window else None,
        **plain,
    )


def _placement(window: Section) -> Placement:
    return Placement(
        x=window.value("x", _COORDINATE),
        y=window.value("y", _COORDINATE),
        width=window.value("width", COUNT),
        height=window.value("height", COUNT),
        maximised=window.value("maximised", _SWITCH, False),
        full_screen=window.value("full_screen", _SWITCH, False),
    )


def _ladder(section: Section) -> Ladder:
    return Ladder(
        next=section.value("next", whole_number(0, len(FACES) - 1), 0),
        beaten=section.words("beaten", _FACE),
        climbs=section.value("climbs", COUNT, 0),
    )


def _tally(tally: Section) -> Tally:
    return Tally(tally.value("people", values.wins), tally.value("computers", values.wins, {}))


def _named_games(section: Section, names: Iterable[str]) -> dict[str, Entry]:
    games = {name: section.entry(name, _entry) for name in names if name in section.own}
    return {name: entry for name, entry in games.items() if entry}


def _entry(game: Section) -> Entry:
    common = _common_to_games(game)
    # In the file, as on the command line, seats are numbered from 1.
    winner = game.value("winner", or_null(whole_number(1, common["table"].seats)))
    rounds = game.value("rounds", _ROUNDS)
    seconds = game.value("seconds", SECONDS, float(rounds))
    return Entry(winner=winner - 1 if winner else None, rounds=rounds, seconds=seconds, **common)


def _bookmark(game: Section) -> Bookmark:
    common = _common_to_games(game)
    rounds = game.value("round", COUNT)
    seconds, ties = game.value("seconds", SECONDS, float(rounds)), game.value("ties", COUNT, 0)
    return Bookmark(round=rounds, seconds=seconds, ties=ties, **common)


def _common_to_games(game: Section) -> dict[str, Any]:
    table = _table(game)
    is_typed = game.own.get("cards") is not None
    return {
        "id": game.value("id", values.an_id),
        "when": game.value("when", _WHEN, 0),
        "deal": None if is_typed else game.value("deal", _DEAL),
        "cards": game.value("cards", values.piles(table.seats)) if is_typed else None,
        "table": table,
    }


def _table(game: Section) -> Table:
    """What is left out is classic. What is bad has no default, which would make another game."""
    rules = {name: game.value(name, reader) for name, reader in _RULES.items() if name in game.own}
    return Table(
        game.value("players", read_players) if "players" in game.own else CLASSIC.players,
        STANDARD._replace(**rules) if rules else STANDARD,
        game.value("rival", _RIVAL, "") if "rival" in game.own else "",
    )
