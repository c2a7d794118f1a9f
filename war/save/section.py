"""Reads one JSON object a value at a time, so that a bad value costs nothing else."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from war.save import messages
from war.save.values import BadValueError, Document, Reader, a_list, an_object, or_default
from war.text.language import Phrase
from war.text.sentences import Sentence, sentence

Item = TypeVar("Item")
# Tells a list's members apart, so that one can be found again in another copy.
Identify = Callable[[Any], str | None]

_REQUIRED: Any = object()


class Fault(NamedTuple):
    place: str
    complaint: Sentence
    remedy: Phrase


class Spare(NamedTuple):
    """The same object in another copy of the save, and what to say when a value comes from it."""

    document: Document
    remedy: Phrase


class _UnusableError(Exception):
    """An entry lacks something that it cannot do without."""


class Section:
    """A value that is bad or missing comes from a spare, or else is its default."""

    def __init__(
        self, own: Document, spares: list[Spare], faults: list[Fault], prefix: str = ""
    ) -> None:
        self.own = own
        self.spares = spares
        self.faults = faults
        self.prefix = prefix

    def value(self, key: str, reader: Reader, default: Any = _REQUIRED) -> Any:
        """With no default, a value that no copy has makes its whole entry unusable."""
        complaint = None
        if key in self.own:
            try:
                return reader(self.own[key])
            except BadValueError as error:
                complaint = error.complaint
        elif default is _REQUIRED:
            complaint = sentence(messages.ABSENT)

        value, remedy = self._from_spares(key, reader, default)
        if complaint:
            self.report(key, complaint, remedy)
        if value is _REQUIRED:
            raise _UnusableError
        return value

    def report(self, key: str, complaint: Sentence, remedy: Phrase) -> None:
        self.faults.append(Fault(self.prefix + key, complaint, remedy))

    def section(self, key: str) -> Section:
        own = self.value(key, an_object, {})
        return Section(own, self._spares_within(key), self._faults_of(key, own), self._within(key))

    def entry(self, key: str, read: Callable[[Section], Item]) -> Item | None:
        """An object that is of use only whole, or None."""
        own = self._value_or_none(key, an_object)
        if own is None:
            return None
        part = Section(own, self._spares_within(key), [], self._within(key))
        try:
            item: Item | None = read(part)
        except _UnusableError:
            item, remedy = self._whole_from_spares(key, read)
            # What became of the values that were read before the fatal one no longer matters.
            part.faults = [part.faults[-1]._replace(remedy=remedy)]
        self._faults_of(key, own).extend(part.faults)
        return item

    def entries(
        self, key: str, read: Callable[[Section], Item], identify: Identify
    ) -> tuple[Item, ...]:
        """The usable objects in a list."""
        listed = self._listed(key, identify)
        items = (listed.entry(place, read) for place in listed.own)
        return tuple(item for item in items if item is not None)

    def words(self, key: str, reader: Reader) -> tuple[str, ...]:
        """The usable texts in a list."""
        listed = self._listed(key, lambda word: or_default(reader, word, None))
        words = (listed._value_or_none(place, reader) for place in listed.own)
        return tuple(word for word in words if word is not None)

    def _listed(self, key: str, identify: Identify) -> Section:
        """A list as a section, whose keys are such as "history[3]"."""
        members = self.value(key, a_list, [])
        by_place = {f"{key}[{index}]": member for index, member in enumerate(members)}
        spares = [
            Spare(dict(_twins(by_place, spare.document[key], identify)), spare.remedy)
            for spare in self.spares
            if isinstance(spare.document.get(key), list)
        ]
        return Section(by_place, spares, self._faults_of(key, members), self.prefix)

    def _value_or_none(self, key: str, reader: Reader) -> Any:
        try:
            return self.value(key, reader)
        except _UnusableError:
            return None

    def _from_spares(self, key: str, reader: Reader, default: Any) -> tuple[Any, Phrase]:
        for spare in self.spares:
            with suppress(KeyError, BadValueError):
                return reader(spare.document[key]), spare.remedy
        return default, messages.LEFT_OUT if default is _REQUIRED else messages.PUT_RIGHT

    def _whole_from_spares(
        self, key: str, read: Callable[[Section], Item]
    ) -> tuple[Item | None, Phrase]:
        for spare in self._spares_within(key):
            with suppress(_UnusableError):
                return read(Section(spare.document, spares=[], faults=[])), spare.remedy
        return None, messages.LEFT_OUT

    def _spares_within(self, key: str) -> list[Spare]:
        return [
            Spare(spare.document[key], spare.remedy)
            for spare in self.spares
            if isinstance(spare.document.get(key), dict)
        ]

    def _faults_of(self, key: str, part: object) -> list[Fault]:
        """What is wrong inside a part that came from a spare is no fault of this file."""
        return self.faults if part is self.own.get(key) else []

    def _within(self, key: str) -> str:
        return f"{self.prefix}{key}."


def _twins(members: Document, others: list[Any], identify: Identify) -> Iterator[tuple[str, Any]]:
    """Each member's twin in another copy: the one of its identity, or else the one in its place."""
    claimed = {identify(member) for member in members.values()}
    by_identity = {identify(other): other for other in others}
    for index, (place, member) in enumerate(members.items()):
        identity = identify(member)
        if identity is None:
            if index < len(others) and identify(others[index]) not in claimed:
                yield place, others[index]
        elif identity in by_identity:
            yield place, by_identity[identity]
