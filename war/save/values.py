"""One value of the save's JSON, which knows its place in the file and can be asked what it is."""

from __future__ import annotations

import json
from collections.abc import Callable, Collection
from typing import Any, NamedTuple, TypeVar

from war.game.limits import LARGEST
from war.save import messages
from war.save.spelling import plain
from war.text.language import Phrase

Document = dict[str, Any]
Item = TypeVar("Item")

LONGEST_WORD = 64
LONGEST_QUOTE = 40


class Fault(NamedTuple):
    place: str
    complaint: Phrase
    quote: str
    remedy: Phrase = messages.PUT_RIGHT


class DamageError(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class Value:
    """Each way to read it returns it as the game holds it, or raises `DamageError`."""

    def __init__(self, raw: Any, place: str, faults: list[Fault], is_sealed: bool) -> None:
        self.raw = raw
        self.place = place
        # What was mended or left out, in this value and all that it holds.
        self.faults = faults
        # Whether it is exactly as the game wrote it.
        self.is_sealed = is_sealed

    def damage(self, complaint: Phrase = messages.IMPOSSIBLE) -> DamageError:
        return DamageError(Fault(self.place, complaint, _quoted(self.raw)))

    def require(self, is_possible: object) -> None:
        if not is_possible:
            raise self.damage()

    def number(self, least: int = 0, most: int = LARGEST) -> float:
        self.require(type(self.raw) in (int, float) and least <= self.raw <= most)
        return float(self.raw)

    def whole(self, least: int = 0, most: int = LARGEST) -> int:
        self.require(self.number(least, most).is_integer())
        return int(self.raw)

    def switch(self) -> bool:
        self.require(isinstance(self.raw, bool))
        return bool(self.raw)

    def word(self) -> str:
        self.require(isinstance(self.raw, str) and len(self.raw) <= LONGEST_WORD)
        return str(self.raw)

    def one_of(self, choices: Collection[Any]) -> Any:
        if isinstance(choices, range):
            return self.whole(choices.start, choices.stop - 1)
        for choice in choices:
            # Python holds that true equals 1; a save does not.
            if self.raw == plain(choice) and isinstance(self.raw, bool) == isinstance(choice, bool):
                return choice
        raise self.damage()

    def parsed(self, parse: Callable[[str], Item]) -> Item:
        """`parse` raises `ValueError` at a text that it cannot read."""
        self.require(isinstance(self.raw, str))
        try:
            return parse(self.raw)
        except ValueError:
            raise self.damage() from None

    def has(self, key: str) -> bool:
        self.require(isinstance(self.raw, dict))
        return key in self.raw

    def __getitem__(self, key: str) -> Value:
        has_it = self.has(key)
        place = f"{self.place}.{key}" if self.place else key
        part = Value(self.raw.get(key), place, self.faults, self.is_sealed)
        if not has_it:
            raise part.damage(messages.ABSENT)
        return part

    def get(self, key: str, read: Callable[[Value], Item], default: Item) -> Item:
        """What is missing is its default. So is what is bad, which is noted."""
        if not self.has(key):
            return default
        try:
            return default if self.raw[key] is None is default else read(self[key])
        except DamageError as error:
            self.faults.append(error.fault)
            return default

    def parts(self) -> list[Value]:
        self.require(isinstance(self.raw, list))
        return [
            Value(raw, f"{self.place}[{index}]", self.faults, self.is_sealed)
            for index, raw in enumerate(self.raw)
        ]

    def list_of(self, read: Callable[[Value], Item]) -> tuple[Item, ...]:
        """A bad entry is noted, and left out."""
        return tuple(self._sound(dict(enumerate(self.parts())), read).values())

    def dict_of(
        self, read: Callable[[Value], Item], keys: Collection[str] | None = None
    ) -> dict[str, Item]:
        """A bad entry is noted, and left out. With `keys`, any other key is passed over."""
        self.require(isinstance(self.raw, dict))
        known = (key for key in self.raw if keys is None or key in keys)
        return self._sound({key: self[key] for key in known}, read)

    def _sound(self, parts: dict[Any, Value], read: Callable[[Value], Item]) -> dict[Any, Item]:
        items = {}
        for key, part in parts.items():
            try:
                items[key] = read(part)
            except DamageError as error:
                self.faults.append(error.fault._replace(remedy=messages.LEFT_OUT))
        return items


def as_object(raw: Any) -> Document:
    """For looking into JSON that has not been checked. Whatever is not an object is empty."""
    return raw if isinstance(raw, dict) else {}


def as_objects(raw: Any) -> list[Document]:
    return list(map(as_object, raw)) if isinstance(raw, list) else []


def _quoted(raw: Any) -> str:
    """Briefly and in ASCII, since a file can hold any length of what no font can draw."""
    quote = ""
    for piece in json.JSONEncoder().iterencode(raw):
        quote += piece
        if len(quote) > LONGEST_QUOTE:
            return quote[:LONGEST_QUOTE] + "…"
    return quote
