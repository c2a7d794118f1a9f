"""Makes the best of the save, its second copy and the copy in memory, and says what was wrong."""

import json
from typing import NamedTuple

from war.game.contents import Contents
from war.save import messages
from war.save.decoding import decode
from war.save.migrations import VERSION
from war.save.save_file import SaveFile
from war.save.section import Fault, Spare
from war.text.sentences import Notice, Sentence, sentence

LONGEST_PLACE = 50

_TAKES_OVER = {
    messages.FROM_SECOND_COPY: messages.SECOND_COPY_TAKES_OVER,
    messages.FROM_MEMORY: messages.MEMORY_TAKES_OVER,
}


class Found(NamedTuple):
    contents: Contents
    # The copy that the contents are based on.
    source: SaveFile
    notices: tuple[Notice, ...] = ()
    # What a write must set aside first: files by name, and a copy that is newer than the save.
    damaged: tuple[str, ...] = ()
    newer: SaveFile | None = None
    untouchable: Sentence | None = None
    needs_writing: bool = False


def recover(main: SaveFile, backup: SaveFile, memory: SaveFile | None) -> Found:
    others = [(backup, messages.FROM_SECOND_COPY)]
    if memory:
        others.append((memory, messages.FROM_MEMORY))
    others = [(copy, remedy) for copy, remedy in others if copy.document and copy.data != main.data]
    others.sort(key=lambda other: other[0].written or 0, reverse=True)
    spares = [Spare(copy.document, remedy) for copy, remedy in others]
    newest_other = others[0][0] if others else None

    contents, faults = decode(main.document, spares)
    notices = []
    if faults:
        notices.append(_about_faults(main, faults))
    elif main.damage or (spares and main.data is None and not main.untouchable):
        remedy = _TAKES_OVER[spares[0].remedy] if spares else messages.STARTS_AGAIN
        notices.append(
            (main.damage or sentence(messages.MISSING, file=main.name), sentence(remedy))
        )
    damaged = [main.name] if faults or main.damage else []

    backup_damage = _damage_to_backup(backup, main, faults)
    if backup_damage:
        damaged.append(backup.name)
        if not notices:
            notices.append((backup_damage,))

    source = main if main.document or newest_other is None else newest_other
    newer = newest_other if newest_other and _is_newer(newest_other, main) else None
    untouchable = main.untouchable or backup.untouchable
    is_out_of_date = main.data != backup.data or source.version < VERSION
    needs_writing = bool(notices or newer or untouchable or is_out_of_date)
    return Found(
        contents, source, tuple(notices), tuple(damaged), newer, untouchable, needs_writing
    )


def _is_newer(copy: SaveFile, main: SaveFile) -> bool:
    return copy.written is not None and main.written is not None and copy.written > main.written


def _damage_to_backup(backup: SaveFile, main: SaveFile, faults: list[Fault]) -> Sentence | None:
    if backup.data != main.data:
        _, faults = decode(backup.document, spares=[])
    return _complaint(backup, faults[0]) if faults else backup.damage


def _about_faults(file: SaveFile, faults: list[Fault]) -> Notice:
    """Names one fault: a loss, if there was one."""
    fault = next((fault for fault in faults if fault.remedy == messages.LEFT_OUT), faults[0])
    notice = (_complaint(file, fault), sentence(fault.remedy))
    more = len(faults) - 1
    return (*notice, sentence(messages.MORE_FAULTS, count=more)) if more else notice


def _complaint(file: SaveFile, fault: Fault) -> Sentence:
    place = fault.place
    for new, old in file.old_places.items():
        place = place.replace(new, old)
    # A key that was typed into the file can be of any length, and hold what no font can draw.
    place = json.dumps(place).strip('"')[:LONGEST_PLACE]
    return sentence(fault.complaint.message, file=file.name, place=place, **fault.complaint.values)
