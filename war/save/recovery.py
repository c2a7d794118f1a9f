"""Makes the best of the save, its second copy and the copy in memory, and says what was wrong."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from war.game.contents import Contents, unused_id
from war.game.limits import LATEST
from war.game.profile import Profile
from war.save import messages
from war.save.copies import Copy
from war.save.migrations import VERSION
from war.save.reading import FURTHER_PROFILES, MACHINE_SECTIONS, PROFILE_SECTIONS, Section
from war.save.values import LONGEST_QUOTE, Document, Fault, Value
from war.text.language import Phrase
from war.text.sentences import Notice, Sentence, sentence

# These always have the same keys, so one that is missing has been lost.
_FIXED = ("stats", "settings", "ladder", "choosing_ladder")
_VERSION = Section("version", lambda version: version.one_of((VERSION,)))
_WRITTEN = Section("written", lambda written: written.number(0, LATEST))


class Found(NamedTuple):
    contents: Contents
    # The copy that the contents are based on, and the JSON that they were read from.
    source: Copy
    document: Document
    notices: tuple[Notice, ...] = ()
    # What a write must set aside first: files by name, and copies that hold more than the save.
    damaged: tuple[str, ...] = ()
    displaced: tuple[Copy, ...] = ()
    untouchable: Sentence | None = None
    needs_writing: bool = False

    @property
    def is_as_written(self) -> bool:
        """Whether the document holds just the contents, and just as they would be written."""
        return self.source.is_sealed and not self.notices


class _Spare(NamedTuple):
    copy: Copy
    remedy: Phrase


def recover(main: Copy, backup: Copy, memory: Copy | None) -> Found:
    spares = [_Spare(backup, messages.SECOND_COPY_TAKES_OVER)]
    if memory and memory.data != backup.data:
        spares.append(_Spare(memory, messages.MEMORY_TAKES_OVER))
    spares = [spare for spare in spares if spare.copy.document and spare.copy.data != main.data]
    spares.sort(key=lambda spare: spare.copy.written or 0, reverse=True)

    notices: list[Notice] = []
    source, others = main, spares
    if not main.document:
        source, others = (spares[0].copy, spares[1:]) if spares else (main, [])
        if main.damage or (spares and not main.untouchable):
            cause = main.damage or sentence(messages.MISSING, file=main.name)
            remedy = spares[0].remedy if spares else messages.STARTS_AGAIN
            notices.append((cause, sentence(remedy)))
    read = _Reading(source, others)
    if read.faults:
        # Of several faults, the one to name is a loss.
        fault = min(read.faults, key=lambda fault: fault.remedy != messages.LEFT_OUT)
        notices.append((_complaint(source, fault), sentence(fault.remedy)))

    damaged = [main.name] if main.damage or (source is main and read.faults) else []
    backup_faults = read.faults if backup.data == source.data else _Reading(backup, []).faults
    if backup.damage or backup_faults:
        damaged.append(backup.name)
        notices = notices or [(backup.damage or _complaint(backup, backup_faults[0]),)]

    displaced = tuple(copy for copy, _ in others if _would_be_lost(copy, source, read.contents))
    untouchable = main.untouchable or backup.untouchable
    is_current = main.data == backup.data and (main.is_sealed or main.data is None)
    return Found(
        *(read.contents, source, read.document, tuple(notices), tuple(damaged), displaced),
        untouchable=untouchable,
        needs_writing=bool(notices or displaced or untouchable or not is_current),
    )


class _Reading:
    """Each section comes whole from the first copy in which it is valid, or else is mended."""

    def __init__(self, copy: Copy, spares: list[_Spare]) -> None:
        self._copy = copy
        self._spares = spares
        self.document = dict(copy.document)
        self.faults: list[Fault] = []
        self._read(_VERSION, None)
        self._read(_WRITTEN, None)
        first = Profile(**self._read_all(PROFILE_SECTIONS, Profile()))
        profiles: dict[str, Profile] = {}
        for profile in (first, *self._read(FURTHER_PROFILES, ())):
            # A profile that was copied by hand keeps its games, under an id of its own.
            own_id = unused_id(profile.id, profiles)
            profiles[own_id] = profile._replace(id=own_id)
        machine = self._read_all(MACHINE_SECTIONS, Contents())
        self.contents = Contents(profiles=tuple(profiles.values()), **machine)

    def _read_all(self, sections: dict[str, Section], empty: tuple[Any, ...]) -> dict[str, Any]:
        return {name: self._read(each, getattr(empty, name)) for name, each in sections.items()}

    def _read(self, section: Section, default: Any) -> Any:
        key = section.key
        self._fill_in(key)
        value, faults = self._attempt(self.document, section, default)
        for spare, remedy in self._spares if faults else ():
            whole, spare_faults = self._attempt(spare.document, section, default)
            # A list that lacks only its bad entries is better than a shorter one.
            is_list = isinstance(self.document[key], list) and isinstance(whole, Sequence)
            is_shorter = is_list and len(whole) < len(value or ())
            if key in spare.document and not spare_faults and not is_shorter:
                self.document[key] = spare.document[key]
                self.faults.append(faults[0]._replace(remedy=remedy))
                return whole
        self.faults += faults
        return value

    def _fill_in(self, key: str) -> None:
        """What is simply missing comes from a spare of the same version, with no notice."""
        for spare, _ in self._spares:
            if spare.version == self._copy.version and key in spare.document:
                theirs = spare.document[key]
                own = self.document.setdefault(key, theirs)
                if key in _FIXED and isinstance(own, dict) and isinstance(theirs, dict):
                    self.document[key] = theirs | own

    def _attempt(
        self, document: Document, section: Section, default: Any
    ) -> tuple[Any, list[Fault]]:
        key, copies = section.key, (self._copy, *(spare.copy for spare in self._spares))
        # An edit to one section leaves the others as they were when they were sealed.
        is_sealed = any(c.is_sealed and c.document.get(key) == document.get(key) for c in copies)
        saved = Value(document, "", [], is_sealed)
        # A section that is read later has no say in what was found now.
        return saved.get(key, section.read, default), list(saved.faults)


def _would_be_lost(other: Copy, source: Copy, contents: Contents) -> bool:
    """Whether something other than the game has put the save in place of a better copy."""
    if source.follows(other):
        return False
    return is_newer(other, source) or not contents.holds_all_of(_Reading(other, []).contents)


def is_newer(copy: Copy, other: Copy) -> bool:
    return copy.written is not None and other.written is not None and copy.written > other.written


def _complaint(copy: Copy, fault: Fault) -> Sentence:
    place = fault.place
    for new, old in copy.old_places.items():
        place = place.replace(new, old)
    # A key that was typed into the file can be of any length, and hold what no font can draw.
    place = json.dumps(place).strip('"')[: 2 * LONGEST_QUOTE]
    return sentence(fault.complaint, file=copy.name, place=place, value=fault.quote)
