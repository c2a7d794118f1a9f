"""The save's folder: which files are in it, and the order in which they are read and written."""

import time
from collections.abc import Callable
from pathlib import Path

from war.game.contents import Contents
from war.game.limits import LATEST
from war.save import disk, messages
from war.save.aside import keep_old_version, set_aside
from war.save.encoding import as_bytes, encode
from war.save.migrations import VERSION
from war.save.recovery import Found, recover
from war.save.save_file import MAX_BYTES, SaveFile, parse_file, read_file
from war.text.sentences import Notice, Sentence, sentence

SAVE_NAME = "save.json"
BACKUP_NAME = "save.backup.json"
LOCK_NAME = "save.lock"
# The least that one write's time is after the last one's, in seconds.
TICK = 0.001


class CannotSaveError(Exception):
    def __init__(self, cause: Sentence) -> None:
        self.cause = cause


class SaveFolder:
    """The second copy is written last and read first, so it is never the newer of the two.

    If it is, something other than the game has put an older save in place.
    """

    def __init__(self, path: Path | None, tell: Callable[[Notice], None]) -> None:
        self._path = path
        self._tell = tell
        # What the save last held, in case both copies go bad while the game runs.
        self._memory: Found | None = None

    def read(self) -> Found:
        """Needs no lock, since a file is only ever replaced whole."""
        if self._path is None:
            return Found(Contents(), SaveFile(SAVE_NAME), needs_writing=True)
        remembered = self._memory.source if self._memory else None
        backup = read_file(self._path / BACKUP_NAME, known=remembered)
        main = read_file(self._path / SAVE_NAME, known=backup)
        if self._memory and main == backup._replace(name=SAVE_NAME) == remembered:
            return self._memory
        found = recover(main, backup, remembered)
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
        data = _bytes_for(contents, found)
        self._keep_what_would_be_lost(folder, found)
        disk.replace_file(folder / SAVE_NAME, data)
        # From here on the change is saved, and must not be applied again.
        self._memory = Found(contents, parse_file(SAVE_NAME, data))
        try:
            disk.replace_file(folder / BACKUP_NAME, data)
        except OSError:
            self._tell((sentence(messages.NO_SECOND_COPY),))

    def _keep_what_would_be_lost(self, folder: Path, found: Found) -> None:
        if found.source.data and found.source.version < VERSION:
            keep_old_version(folder, found.source.version, found.source.data)
        if found.newer and found.newer.data:
            kept_as = set_aside(folder, "newer", found.newer.data)
            self._tell((sentence(messages.OLDER_PUT_IN_PLACE, file=kept_as),))
        for name in found.damaged:
            # Read again, since only the start of a file that is too large was read.
            kept_as = set_aside(folder, "damaged", (folder / name).read_bytes())
            self._tell((sentence(messages.SET_ASIDE, file=kept_as),))


def _bytes_for(contents: Contents, found: Found) -> bytes:
    # A clock that is behind must not make this write look older than the last.
    last_written = (found.newer or found.source).written or 0
    written = min(round(max(time.time(), last_written + TICK), 3), LATEST)
    try:
        data = as_bytes(encode(contents, found.source.document, written))
    except RecursionError:
        raise CannotSaveError(sentence(messages.WOULD_BE_TOO_LARGE)) from None
    if len(data) > MAX_BYTES:
        raise CannotSaveError(sentence(messages.WOULD_BE_TOO_LARGE))
    return data
