"""One copy of the save, as it was found: sound, missing, damaged or not to be touched."""

import json
from pathlib import Path
from typing import NamedTuple

from war.save import messages
from war.save.decoding import WRITTEN
from war.save.migrations import VERSION, migrate, version_of
from war.save.values import Document, or_default
from war.text.language import Phrase
from war.text.sentences import Sentence, sentence

MEGABYTE = 1_000_000
MAX_BYTES = MEGABYTE


class SaveFile(NamedTuple):
    name: str
    # None if there is no such file.
    data: bytes | None = None
    # Its JSON, brought up to the current version. Empty if it has none that can be used.
    document: Document = {}  # noqa: RUF012
    old_places: dict[str, str] = {}  # noqa: RUF012
    version: int = VERSION
    damage: Sentence | None = None
    # Why the file must be left exactly as it is.
    untouchable: Sentence | None = None

    @property
    def written(self) -> float | None:
        """When it was written, if it says."""
        written: float | None = or_default(WRITTEN, self.document.get("written"), None)
        return written


def read_file(path: Path, known: SaveFile | None) -> SaveFile:
    """A file that matches `known` to the byte is not parsed again."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return SaveFile(path.name)
    except OSError:
        return SaveFile(path.name, untouchable=sentence(messages.UNREADABLE, file=path.name))
    if known and known.document and known.data == data:
        return known._replace(name=path.name)
    return parse_file(path.name, data)


def parse_file(name: str, data: bytes) -> SaveFile:
    def damaged(message: Phrase, **values: int) -> SaveFile:
        return SaveFile(name, data, damage=sentence(message, file=name, **values))

    if not data:
        return damaged(messages.EMPTY)
    if len(data) > MAX_BYTES:
        return damaged(messages.TOO_LARGE, megabytes=MAX_BYTES // MEGABYTE)
    try:
        document = json.loads(data)
    except json.JSONDecodeError as error:
        return damaged(messages.BAD_JSON, line=error.lineno)
    except UnicodeDecodeError:
        return damaged(messages.NOT_TEXT)
    except (ValueError, RecursionError):
        return damaged(messages.TOO_DEEP)
    if not isinstance(document, dict) or not document.keys() & {"version", "stats"}:
        return damaged(messages.NOT_A_SAVE)
    version = version_of(document)
    if version > VERSION:
        return SaveFile(name, data, untouchable=sentence(messages.NEWER_VERSION, file=name))
    migrated = migrate(document)
    return SaveFile(name, data, migrated.document, migrated.old_places, version)
