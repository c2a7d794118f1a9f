"""One copy of the save as bytes: sound, missing, damaged or not to be touched."""

import json
import zlib
from pathlib import Path
from typing import NamedTuple

from war import __version__
from war.game.limits import LATEST
from war.save import messages
from war.save.migrations import VERSION, migrate, version_of
from war.save.values import Document
from war.save.writing import as_lines
from war.text.language import Phrase
from war.text.sentences import Sentence, sentence

MEGABYTE = 1_000_000
# Older releases would take a larger file for a damaged one, so this can never be raised.
MAX_BYTES = MEGABYTE
_KEPT_WRITERS = 20


class Copy(NamedTuple):
    name: str
    # None if there is no such file.
    data: bytes | None = None
    # Its JSON, brought up to the current version. Empty if it has none that can be used.
    document: Document = {}  # noqa: RUF012
    # What the file itself calls each part that a migration has moved.
    old_places: dict[str, str] = {}  # noqa: RUF012
    version: int = VERSION
    # Whether its checksum shows that it is just as this release wrote it.
    is_sealed: bool = False
    damage: Sentence | None = None
    # Why the file must be left exactly as it is.
    untouchable: Sentence | None = None
    # Where each section lies in `data`, if this window wrote it, for the next write to use again.
    places: dict[str, slice] = {}  # noqa: RUF012

    @property
    def written(self) -> float | None:
        """When it was written, if it says."""
        written = self.document.get("written")
        return written if isinstance(written, int | float) and 0 <= written <= LATEST else None

    @property
    def writers(self) -> dict[str, float]:
        """When each of the latest windows last wrote it, the latest first."""
        return self.document["writers"] if self.is_sealed else {}

    def follows(self, other: "Copy") -> bool:
        """Whether the game made this copy out of the other, in any number of writes."""
        last_write = list(other.writers.items())[:1]
        return any(self.writers.get(window, -1) >= written for window, written in last_write)


def read_copy(path: Path, known: Copy | None) -> Copy:
    """A file that matches `known` to the byte is not parsed again."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return Copy(path.name)
    except OSError:
        return Copy(path.name, untouchable=sentence(messages.UNREADABLE, file=path.name))
    if known and known.document and known.data == data:
        return known._replace(name=path.name)
    return _parsed(path.name, data)


def next_copy(last: Copy, document: Document, window: str, written: float) -> Copy:
    """The sealed copy that a window writes in place of the last."""
    others = [writer for writer in last.writers.items() if writer[0] != window]
    writers = dict([(window, written), *others][:_KEPT_WRITERS])
    heading = {"version": VERSION, "written": written}
    document = heading | document | heading | {"writers": writers}
    document.pop("seal", None)
    old = memoryview(last.data or b"")
    data, places = bytearray(b"{\n"), {}
    for key, section in document.items():
        start, is_unchanged = len(data), key in last.places and section == last.document[key]
        data += old[last.places[key]] if is_unchanged else as_lines(key, section)
        places[key] = slice(start, len(data))
    data += _seal(data)
    return Copy(last.name, bytes(data), document, is_sealed=True, places=places)


def _seal(body: bytes | bytearray | memoryview) -> bytes:
    """The file's last lines. Each release has its own, since another may know other rules."""
    return b'  "seal": "%08x"\n}\n' % zlib.crc32(body, zlib.crc32(__version__.encode()))


def _parsed(name: str, data: bytes) -> Copy:
    def damaged(message: Phrase, **values: int) -> Copy:
        return Copy(name, data, damage=sentence(message, file=name, **values))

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
        return damaged(messages.NOT_A_SAVE)
    if not isinstance(document, dict) or not document.keys() & {"version", "stats"}:
        return damaged(messages.NOT_A_SAVE)
    version = version_of(document)
    if version > VERSION:
        return Copy(name, data, untouchable=sentence(messages.NEWER_VERSION, file=name))
    is_sealed = data.endswith(_seal(memoryview(data)[: -len(_seal(b""))]))
    return Copy(name, data, *migrate(document), version, is_sealed)
