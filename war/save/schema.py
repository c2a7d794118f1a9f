"""The save's JSON: each value is checked on its own, so a bad one costs nothing else."""

import json
from collections.abc import Callable
from enum import Enum
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Any

from war.engine.cards import LAST_DEAL, Position
from war.engine.game import Game
from war.engine.notation import format_position, parse_position
from war.engine.rules import Rules
from war.save.contents import Bookmark, Contents
from war.save.settings import CHOICES, Settings
from war.save.stats import Stats

VERSION = 1
LARGEST = 999_999_999
MOST_WARS = 26
_SAVED_RULES = ("stake", "pickup", "short")

Document = dict[str, Any]
# Returns the value as the game holds it, or raises a ValueError that says what it must be.
Reader = Callable[[Any], Any]


def _number(least: int, most: int, whole: bool = True) -> Reader:
    def read(value: Any) -> float:
        if type(value) not in (int, float) or not least <= value <= most or (whole and value % 1):
            raise ValueError(f"a {'whole ' * whole}number from {least} to {most:,}")
        return int(value) if whole else float(value)

    return read


def _or_null(reader: Reader) -> Reader:
    return lambda value: None if value is None else reader(value)


def _one_of(choices: tuple[Any, ...]) -> Reader:
    def read(value: Any) -> Any:
        for choice in choices:
            # Python holds that true equals 1; a save does not.
            if value == _plain(choice) and isinstance(value, bool) == isinstance(choice, bool):
                return choice
        raise ValueError(" or ".join(json.dumps(_plain(choice)) for choice in choices))

    return read


def _id(value: Any) -> str:
    if not isinstance(value, str) or len(value) > 64:
        raise ValueError("text of at most 64 characters")
    return value


def _ids(value: Any) -> tuple[str, ...]:
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise ValueError("a list of game ids")
    return tuple(value)


def _cards(value: Any) -> Any:
    try:
        player, opponent = parse_position(value if isinstance(value, str) else "")
    except ValueError:
        raise ValueError("two piles of cards") from None
    return player, opponent


def _object(value: Any) -> Document:
    if not isinstance(value, dict):
        raise ValueError("an object")
    return value


def _plain(value: Any) -> Any:
    return value.value if isinstance(value, Enum) else value


_COUNT = _number(0, LARGEST)
_SECONDS = _number(0, LARGEST, whole=False)
_STATS = dict.fromkeys(Stats._fields, _COUNT) | {
    "best_time": _or_null(_SECONDS),
    "fewest_rounds": _or_null(_number(1, LARGEST)),
    "deepest_war": _number(0, MOST_WARS),
}
_SETTINGS = {name: _one_of(choices) for name, choices in CHOICES.items()} | {
    "volume": _number(0, 100)
}
_BOOKMARK = {name: _SETTINGS[name] for name in _SAVED_RULES} | {
    "id": _id,
    "deal": _or_null(_number(1, LAST_DEAL)),
    "cards": _cards,
    "round": _COUNT,
    "seconds": _SECONDS,
}
_TOP_LEVEL = {
    "version": _one_of((VERSION,)),
    "stats": _object,
    "settings": _object,
    "game": _or_null(_object),
    "left_game": _or_null(_object),
    "finished": _ids,
}
# None of these can exceed the next.
_COUNTERS = ("streak", "best_streak", "won", "played")


def is_newer(document: Document) -> bool:
    version = document.get("version")
    return isinstance(version, int | float) and version > VERSION


def decode(document: Document, spare: Contents | None) -> tuple[Contents, list[str]]:
    """The contents, and a line on each bad value. `spare` stands in for what is bad or missing."""
    problems: list[str] = []

    def sound_values(section: Document, readers: dict[str, Reader], prefix: str) -> Document:
        values = {}
        for name in filter(section.__contains__, readers):
            try:
                values[name] = readers[name](section[name])
            except ValueError as expected:
                problems.append(f"{prefix}{name} must be {expected}")
        return values

    def bookmark(name: str) -> Bookmark | None:
        stand_in: Bookmark | None = getattr(fallback, name)
        if top.get(name) is None:
            return None if name in top else stand_in
        problems.extend(f"{name}.{key} is missing" for key in _BOOKMARK if key not in top[name])
        values = sound_values(top[name], _BOOKMARK, f"{name}.")
        if len(values) < len(_BOOKMARK):
            return stand_in
        rules = Rules(*(values.pop(key) for key in _SAVED_RULES))
        if values["round"] and values["round"] >= _length(values["cards"], rules):
            problems.append(f"{name}.round must be before the end of its game")
            return stand_in
        return Bookmark(rules=rules, **values)

    fallback = spare or Contents()
    top = sound_values(document, _TOP_LEVEL, "")
    stats = sound_values(top.get("stats", {}), _STATS, "stats.")
    settings = sound_values(top.get("settings", {}), _SETTINGS, "settings.")
    contents = Contents(
        _consistent_stats(stats, spare.stats if spare else None, problems),
        fallback.settings._replace(**settings),
        bookmark("game"),
        bookmark("left_game"),
        top.get("finished", fallback.finished),
    )
    return contents, problems


@lru_cache(maxsize=8)  # Every write reads the save again.
def _length(cards: Position, rules: Rules) -> int:
    game = Game(cards, rules)
    game.finish()
    return len(game.rounds)


def _consistent_stats(values: Document, spare: Stats | None, problems: list[str]) -> Stats:
    given = [name for name in _COUNTERS if name in values]
    for lesser, greater in reversed(list(pairwise(given))):
        if values[lesser] > values[greater]:
            problems.append(f"stats.{lesser} cannot be more than stats.{greater}")
            if spare:
                return spare._replace(**{k: v for k, v in values.items() if k not in _COUNTERS})
            values[lesser] = values[greater]
    # A counter that was lost is at least the one below it.
    stats = (spare or Stats())._replace(**values)
    counters: list[Any] = list(accumulate((getattr(stats, name) for name in _COUNTERS), max))
    return stats._replace(**dict(zip(_COUNTERS, counters, strict=True)))


def encode(contents: Contents, over: Document) -> Document:
    """The JSON for `contents`, laid over an earlier document so that unknown keys survive."""
    document = over | {"version": VERSION}
    sections = {
        "stats": _fields(contents.stats),
        "settings": _fields(contents.settings),
        "game": _bookmark_fields(contents.game),
        "left_game": _bookmark_fields(contents.left_game),
    }
    for name, section in sections.items():
        earlier = over.get(name)
        document[name] = earlier | section if section and isinstance(earlier, dict) else section
    return document | {"finished": list(contents.finished)}


def _fields(record: Stats | Settings | Rules | Bookmark) -> Document:
    return {name: _plain(value) for name, value in record._asdict().items()}


def _bookmark_fields(bookmark: Bookmark | None) -> Document | None:
    if bookmark is None:
        return None
    rules = _fields(bookmark.rules)
    fields = _fields(bookmark) | {name: rules[name] for name in _SAVED_RULES}
    del fields["rules"]
    return fields | {"cards": format_position(bookmark.cards)}
