"""From the save's contents to its JSON, laid over the earlier JSON so that unknown keys survive."""

import json
from typing import Any

from war.engine.notation import format_piles
from war.engine.rules import STANDARD
from war.game.contents import Contents
from war.game.entries import Bookmark, Entry
from war.game.house_rules import HOUSE_RULES
from war.game.settings import SETTINGS, Settings
from war.game.stats import GAME_RECORDS
from war.game.tables import CLASSIC, Table
from war.save.decoding import game_identity, tally_identity
from war.save.migrations import VERSION
from war.save.player_text import player_text
from war.save.section import Identify
from war.save.values import Document, plain

_GAME_KEYS = {*Entry._fields, *Bookmark._fields, *HOUSE_RULES, "players", "rival"} - {"table"}
_ONE_LINE = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


def encode(contents: Contents, earlier: Document, written: float) -> Document:
    profile = contents.profiles[0]
    ladder = {key: getattr(profile.flipping_ladder, key) for key in ("next", "beaten", "climbs")}
    records = _object(earlier, "record_games")
    unknown_records = {name: game for name, game in records.items() if name not in GAME_RECORDS}
    known = {
        "version": VERSION,
        "written": written,
        "stats": _object(earlier, "stats") | profile.stats._asdict(),
        "settings": _settings(contents.settings, _object(earlier, "settings"))
        | {"look": profile.look},
        "ladder": _object(earlier, "ladder") | ladder,
        "tallies": _tallies(contents, _members(earlier, "tallies", tally_identity)),
        "current": profile.current_id,
        "unfinished": _games(profile.unfinished, _members(earlier, "unfinished", game_identity)),
        "medals": _named_games(profile.medals, _object(earlier, "medals")),
        "record_games": _named_games(profile.record_games, records) | unknown_records,
        "history": _games(profile.history, _members(earlier, "history", game_identity)),
        "finished": profile.unlisted_ids,
    }
    return known | {key: value for key, value in earlier.items() if key not in known}


def as_bytes(document: Document) -> bytes:
    """JSON with a line for each setting, figure and game."""
    sections = [f"  {_ONE_LINE.encode(key)}: {_spread(value)}" for key, value in document.items()]
    text = "{\n" + ",\n".join(sections) + "\n}\n"
    # Half a surrogate pair, in a key that someone added, goes back as the escape that it came as.
    return text.encode(errors="backslashreplace")


def _spread(section: Any) -> str:
    if section and isinstance(section, dict):
        lines = [
            f"{_ONE_LINE.encode(key)}: {_ONE_LINE.encode(value)}" for key, value in section.items()
        ]
        return "{\n    " + ",\n    ".join(lines) + "\n  }"
    if section and isinstance(section, list | tuple):
        return "[\n    " + ",\n    ".join(map(_ONE_LINE.encode, section)) + "\n  ]"
    return _ONE_LINE.encode(section)


def _object(parent: Document, key: str) -> Document:
    value = parent.get(key)
    return value if isinstance(value, dict) else {}


def _members(parent: Document, key: str, identify: Identify) -> dict[str | None, Document]:
    members = parent.get(key)
    return {identify(member): member for member in members} if isinstance(members, list) else {}


def _settings(settings: Settings, earlier: Document) -> Document:
    fields = {name: getattr(settings, name) for name in SETTINGS}
    fields |= {
        name: plain(value)
        for name, value in settings.table.rules._asdict().items()
        if name in HOUSE_RULES
    }
    fields["players"] = [player_text(player) for player in settings.table.players]
    window = settings.window
    fields["window"] = _object(earlier, "window") | window._asdict() if window else None
    return earlier | fields


def _tallies(contents: Contents, earlier: dict[str | None, Document]) -> list[Document]:
    tallies = [tally._asdict() for tally in contents.tallies]
    return [earlier.get(tally_identity(tally), {}) | tally for tally in tallies]


def _games(
    games: tuple[Entry | Bookmark, ...], earlier: dict[str | None, Document]
) -> list[Document]:
    return [_game(game, earlier.get(game.id, {})) for game in games]


def _named_games(games: dict[str, Entry], earlier: Document) -> Document:
    return {name: _game(game, _object(earlier, name)) for name, game in games.items()}


def _game(game: Entry | Bookmark, earlier: Document) -> Document:
    fields: Document = {"id": game.id, "when": game.when}
    if game.cards:
        fields["cards"] = format_piles(game.cards)
    else:
        fields["deal"] = game.deal
    if isinstance(game, Entry):
        fields["winner"] = None if game.winner is None else game.winner + 1
        fields["rounds"] = game.rounds
    else:
        fields["round"] = game.round
        if game.ties:
            fields["ties"] = game.ties
    fields["seconds"] = game.seconds
    unknown = {key: value for key, value in earlier.items() if key not in _GAME_KEYS}
    return fields | _differences_from_classic(game.table) | unknown


def _differences_from_classic(table: Table) -> Document:
    fields: Document = {}
    if table.rival:
        fields["rival"] = table.rival
    if table.players != CLASSIC.players:
        fields["players"] = [player_text(player) for player in table.players]
    for name, value in table.rules._asdict().items():
        if value != getattr(STANDARD, name):
            fields[name] = plain(value)
    return fields
