"""The save and its second copy: reading the best of both, and writing both."""

import errno
import json
from pathlib import Path
from typing import NamedTuple

from war.save import schema
from war.save.contents import Contents
from war.save.disk import replace_file

SAVE_NAME = "save.json"
BACKUP_NAME = "save.backup.json"
MAX_BYTES = 1_000_000


class Copy(NamedTuple):
    """One file as it was found. With no document and no reason for that, it does not exist."""

    document: schema.Document | None = None
    damage: str = ""
    # Why the file must be left exactly as it is.
    untouchable: str = ""


class Found(NamedTuple):
    contents: Contents
    document: schema.Document
    notices: list[str]
    damaged_names: set[str]
    untouchable: str


def read(folder: Path, remembered: Contents | None = None) -> Found:
    """What the save lacks comes from the second copy, and what that lacks from `remembered`."""
    main, backup = _read_copy(folder / SAVE_NAME), _read_copy(folder / BACKUP_NAME)
    spare, spare_name = remembered, "copy in memory"
    backup_problems = [backup.damage] if backup.damage else []
    if backup.document is not None:
        spare, backup_problems = schema.decode(backup.document, remembered)
        spare_name = "second copy"

    contents, problems = schema.decode(main.document or {}, spare)
    notices = []
    if problems:
        others = f", as with {len(problems) - 1} more" if problems[1:] else ""
        remedy = f"taken from the {spare_name}" if spare else "put right"
        notices.append(f"In {SAVE_NAME}, {problems[0]}. It was {remedy}{others}.")
    elif main.damage:
        remedy = f"The {spare_name} takes its place" if spare else "The statistics start again"
        notices.append(f"{SAVE_NAME} is damaged ({main.damage}) and is set aside. {remedy}.")
    elif main == Copy() and spare:
        notices.append(f"{SAVE_NAME} was missing. The {spare_name} takes its place.")
    elif backup_problems:
        notices.append(f"{BACKUP_NAME} is damaged ({backup_problems[0]}) and is set aside.")

    faults = {SAVE_NAME: main.damage or problems, BACKUP_NAME: backup_problems}
    return Found(
        contents,
        main.document or backup.document or {},
        notices,
        {name for name, fault in faults.items() if fault},
        main.untouchable or backup.untouchable,
    )


def write(folder: Path, contents: Contents, over: Found) -> None:
    if over.untouchable:
        raise OSError(errno.EPERM, over.untouchable)
    data = _as_bytes(schema.encode(contents, over.document))
    if len(data) > MAX_BYTES:
        raise OSError(errno.EFBIG, f"{SAVE_NAME} would be over {MAX_BYTES:,} bytes")
    # The second copy goes first, so that it is never behind the save.
    for name in (BACKUP_NAME, SAVE_NAME):
        replace_file(folder / name, data, keep_old=name in over.damaged_names)


def _as_bytes(document: schema.Document) -> bytes:
    return (json.dumps(document, indent=2) + "\n").encode()


def _read_copy(path: Path) -> Copy:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return Copy()
    except OSError as error:
        return Copy(untouchable=f"{path.name} cannot be read ({error.strerror})")
    if len(data) > MAX_BYTES:
        return Copy(damage=f"it is over {MAX_BYTES:,} bytes")
    try:
        document = json.loads(data)
    except json.JSONDecodeError as error:
        return Copy(damage=f"bad JSON at line {error.lineno}" if data else "it is empty")
    except UnicodeDecodeError:
        return Copy(damage="it is not UTF-8 or UTF-16 text")
    except (ValueError, RecursionError):
        return Copy(damage="a value is too long or too deeply nested")
    if isinstance(document, dict) and schema.is_newer(document):
        return Copy(untouchable=f"{path.name} is from a newer version of War, and is left as it is")
    if not isinstance(document, dict) or not document.keys() & {"version", "stats"}:
        return Copy(damage="it is not a War save")
    return Copy(document)
