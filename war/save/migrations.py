"""Brings a save of any earlier version up to date, one version at a time.

A migration only moves values. It checks none, so a bad one is found and named when it is read.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeGuard

from war.engine.cards import LAST_DEAL
from war.engine.dealing import deal
from war.engine.notation import format_piles
from war.engine.rules import STANDARD
from war.save.values import Document, as_object, as_objects

FIRST_VERSION = 1
VERSION = 3


class Migrated(NamedTuple):
    document: Document
    # What the file itself calls each part that has moved, for a notice to name it by.
    old_places: dict[str, str]


def version_of(document: Document) -> int:
    """Every version that is too new counts as the next. One that is lost is told by its keys."""
    version = document.get("version")
    if _is_number(version) and version > VERSION:
        return VERSION + 1
    if _is_number(version) and version in range(FIRST_VERSION, VERSION + 1):
        return int(version)
    return 1 + ("written" in document) + ("profiles" in document)


def migrate(document: Document) -> Migrated:
    migrated = Migrated(document, {})
    for old_version in range(version_of(document), VERSION):
        migrated = _MIGRATIONS[old_version](migrated)
        if _is_number(version := migrated.document.get("version")) and version == old_version:
            migrated.document["version"] = old_version + 1
    return migrated


def _is_number(value: Any) -> TypeGuard[float]:
    return type(value) in (int, float)


def _from_version_1(old: Migrated) -> Migrated:
    """Version 1 had two places for unfinished games, each with its cards written out."""
    document: Document = {"written": 0, **old.document}
    if isinstance(document.get("finished"), list):
        document["finished"] = document["finished"][::-1]

    slots = {key: document.pop(key) for key in ("game", "left_game") if key in document}
    games = {key: game for key, game in slots.items() if game is not None}
    if slots:
        document["unfinished"] = [_without_dealt_cards(game) for game in games.values()]
    current = games.get("game")
    if slots and current is None:
        document["current"] = None
    elif isinstance(current, dict) and isinstance(current.get("id"), str):
        document["current"] = current["id"]
    return Migrated(document, {f"unfinished[{index}]": key for index, key in enumerate(games)})


def _without_dealt_cards(game: Any) -> Any:
    """Only typed cards stay: those with no deal number, or that are not their deal's."""
    if not isinstance(game, dict) or game.get("deal") is None:
        return game
    number = game["deal"]
    is_deal = type(number) is int and 1 <= number <= LAST_DEAL
    if is_deal and game.get("cards") != format_piles(deal(number, 2, STANDARD)):
        return game
    return {key: value for key, value in game.items() if key != "cards"}


def _from_version_2(old: Migrated) -> Migrated:
    """All of it becomes the first profile. Its one ladder was climbed by flipping."""
    ladder, medals = as_object(old.document.get("ladder")), old.document.get("medals", {})
    has_climbed = any(map(ladder.get, ("next", "beaten", "climbs")))
    is_climbing = any(game.get("rival") for game in as_objects(old.document.get("unfinished")))
    document = old.document | {"chooses": not (has_climbed or is_climbing)}
    # There was no medal for the crown then.
    for game in as_objects(document.get("history")) if ladder.get("climbs") else ():
        if (game.get("rival"), game.get("winner")) == ("king-spades", 1) and isinstance(
            medals, dict
        ):
            document["medals"] = {**medals, "champion": game}
    return old._replace(document=document)


# Each takes a save from that version to the next.
_MIGRATIONS: dict[int, Callable[[Migrated], Migrated]] = {1: _from_version_1, 2: _from_version_2}
