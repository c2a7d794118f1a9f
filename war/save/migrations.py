"""Brings a save of any earlier version up to date, one version at a time.

A migration only moves values. It checks none, so a bad one is found and named when it is read.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from war.engine.dealing import deal
from war.engine.notation import format_position
from war.engine.rules import STANDARD
from war.save.values import Document

FIRST_VERSION = 1
VERSION = 2


class Migrated(NamedTuple):
    document: Document
    # What the file itself calls each part that has moved, for a notice to name it by.
    old_places: dict[str, str]


def version_of(document: Document) -> float:
    """A save whose version is lost is taken for the first. No migration harms a later save."""
    version = document.get("version")
    if isinstance(version, int | float) and version >= FIRST_VERSION:
        return version
    return FIRST_VERSION


def migrate(document: Document) -> Migrated:
    migrated = Migrated(document, {})
    for old_version, migration in _MIGRATIONS.items():
        if version_of(document) <= old_version:
            migrated = migration(migrated)
    return migrated


def _from_version_1(old: Migrated) -> Migrated:
    """Version 1 had two places for unfinished games, each with its cards written out."""
    document = dict(old.document)
    games = {key: document.pop(key) for key in ("game", "left_game") if key in document}
    if document.get("version") == 1:
        # Being empty, not missing, these are not filled in from a newer second copy.
        new_parts: Document = {"history": [], "medals": {}, "record_games": {}, "tallies": []}
        document = {"written": 0, **new_parts, **document, "version": 2}
    if not games or "unfinished" in document:
        return Migrated(document, {})

    kept = {key: game for key, game in games.items() if game is not None}
    document["unfinished"] = [_without_dealt_cards(game) for game in kept.values()]
    current = games.get("game")
    if current is None:
        document["current"] = None
    elif isinstance(current, dict) and isinstance(current.get("id"), str):
        document["current"] = current["id"]
    return Migrated(document, {f"unfinished[{index}]": key for index, key in enumerate(kept)})


def _without_dealt_cards(game: Any) -> Any:
    if not isinstance(game, dict) or type(game.get("deal")) is not int:
        return game
    if game.get("cards") != format_position(deal(game["deal"], 2, STANDARD)):
        return game
    return {key: value for key, value in game.items() if key != "cards"}


# Each takes a save from that version to the next.
_MIGRATIONS: dict[int, Callable[[Migrated], Migrated]] = {1: _from_version_1}
