"""The save's folder: which files are in it, and the order in which they are read and written."""

import os
import sys
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path

from war.game.contents import Contents
from war.game.limits import LATEST
from war.game.playthrough import new_id
from war.save import disk, messages
from war.save.copies import MAX_BYTES, Copy, next_copy, read_copy
from war.save.migrations import VERSION
from war.save.recovery import Found, is_newer, recover
from war.save.writing import encode
from war.text.sentences import Notice, Sentence, sentence

FOLDER_NAME = "war-card-game"
SAVE_NAME = "save.json"
BACKUP_NAME = "save.backup.json"
LOCK_NAME = "save.lock"
# The least that one write's time is after the last one's, in seconds.
TICK = 0.001


class CannotSaveError(Exception):
    def __init__(self, cause: Sentence) -> None:
        self.cause = cause


def usual_folder() -> Path | None:
    """Where this system keeps a program's data, or None for a user who has no home."""
    variable, in_home = {
        "win32": ("APPDATA", "AppData/Roaming"),
        "darwin": ("", "Library/Application Support"),
    }.get(sys.platform, ("XDG_DATA_HOME", ".local/share"))
    # The XDG specification has an empty or a relative path ignored.
    places = (Path(os.environ.get(variable, "")), Path(os.path.expanduser("~"), in_home))  # noqa: PTH111
    return next((place / FOLDER_NAME for place in places if place.is_absolute()), None)


class SaveFolder:
    """The second copy is written last and read first, so it is never ahead of the save.

    If it is, something other than the game has put another save in place.
    """

    def __init__(self, path: Path | None, tell: Callable[[Notice], None]) -> None:
        self._path = path
        self._tell = tell
        self._window = new_id()
        # How often the disk has held something that this window had not yet seen.
        self.discoveries = 0
        # What the save last held, in case both copies go bad while the game runs.
        self._memory: Found | None = None
        # The copies as they were last read, and what was made of them.
        self._last_read: tuple[tuple[Copy | None, ...], Found] | None = None

    def stamps(self) -> list[object]:
        """These change when either copy does, and cost far less than reading them."""
        names = (SAVE_NAME, BACKUP_NAME)
        return [disk.stamp_of(self._path / name) for name in names] if self._path else []

    def read(self) -> Found:
        """Needs no lock, since a file is only ever replaced whole."""
        if self._path is None:
            return Found(Contents(), Copy(SAVE_NAME), {}, needs_writing=True)
        remembered = self._memory.source if self._memory else None
        backup = read_copy(self._path / BACKUP_NAME, known=remembered)
        main = read_copy(self._path / SAVE_NAME, known=backup)
        if self._memory and main == backup._replace(name=SAVE_NAME) == remembered:
            return self._memory
        copies = main, backup, remembered
        if self._last_read is None or self._last_read[0] != copies:
            self._last_read = copies, recover(*copies)
            self.discoveries += 1
        _, found = self._last_read
        for notice in found.notices:
            self._tell(notice)
        if found.source.document and not found.needs_writing:
            self._memory = found
        return found

    def update(self, change: Callable[[Contents], Contents]) -> Contents:
        """Apply a change to what the disk holds now. Raises `CannotSaveError`."""
        if self._path is None:
            raise CannotSaveError(sentence(messages.NO_FOLDER))
        try:
            with disk.locked(self._path / LOCK_NAME):
                found = self.read()
                contents = change(found.contents)
                self._write(self._path, contents, found)
        except disk.LockHeldError:
            raise CannotSaveError(sentence(messages.LOCK_HELD)) from None
        except OSError as error:
            raise CannotSaveError(messages.cause_of(error)) from error
        return contents

    def _write(self, folder: Path, contents: Contents, found: Found) -> None:
        if found.untouchable:
            raise CannotSaveError(found.untouchable)
        copy = self._copy_of(contents, found)
        assert copy.data is not None
        self._keep_what_would_be_lost(folder, found)
        disk.replace_file(folder / SAVE_NAME, copy.data)
        # From here on the change is saved, and must not be applied again.
        self._memory, self._last_read = Found(contents, copy, copy.document), None
        try:
            disk.replace_file(folder / BACKUP_NAME, copy.data)
        except OSError:
            self._tell((sentence(messages.NO_SECOND_COPY),))

    def _copy_of(self, contents: Contents, found: Found) -> Copy:
        # A clock that is behind must not make this write look older than the last.
        last_written = max(copy.written or 0 for copy in (found.source, *found.displaced))
        written = min(round(max(time.time(), last_written + TICK), 3), LATEST)
        try:
            as_found = found.contents if found.is_as_written else None
            document = encode(contents, found.document, as_found)
            copy = next_copy(found.source, document, self._window, written)
        except RecursionError:
            raise CannotSaveError(sentence(messages.WOULD_BE_TOO_LARGE)) from None
        if len(copy.data or b"") > MAX_BYTES:
            raise CannotSaveError(sentence(messages.WOULD_BE_TOO_LARGE))
        return copy._replace(name=SAVE_NAME)

    def _keep_what_would_be_lost(self, folder: Path, found: Found) -> None:
        source = found.source
        as_it_was = folder / f"save.version-{source.version}.json"
        if source.data and source.version < VERSION and not as_it_was.exists():
            disk.replace_file(as_it_was, source.data)
        for copy in found.displaced:
            kind, message = "fuller", messages.EMPTIER_PUT_IN_PLACE
            if is_newer(copy, source):
                kind, message = "newer", messages.OLDER_PUT_IN_PLACE
            self._tell((sentence(message, file=_set_aside(folder, kind, copy.data or b"")),))
        for name in found.damaged:
            # Read again, since only the start of a file that is too large was read.
            kept_as = _set_aside(folder, "damaged", (folder / name).read_bytes())
            self._tell((sentence(messages.SET_ASIDE, file=kept_as),))


def _set_aside(folder: Path, kind: str, data: bytes) -> str:
    """Returns the file's name. A write that fails and is tried again keeps the data only once."""
    paths = (folder / f"save.{kind}-{number}.json" for number in count(1))
    path = next(path for path in paths if not path.exists() or path.read_bytes() == data)
    disk.replace_file(path, data)
    return path.name
