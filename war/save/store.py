"""The save as the game sees it: always usable, whatever state the disk is in."""

import errno
import threading
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from war.save import copies
from war.save.contents import Contents
from war.save.disk import locked

Change = Callable[[Contents], Contents]


class Store:
    """Changes show in `contents` at once, and wait until a write has taken them to the disk.

    A write applies them to what the disk holds at that moment, so another window's changes
    are kept. Writes run on a thread of their own, so that a slow disk does not jolt a flip.
    """

    def __init__(self, folder: Path | None) -> None:
        self.contents = Contents()
        # What the player should be told, oldest first.
        self.notices: deque[str] = deque()
        # Why the last write failed, if it did.
        self.failure = ""
        self._folder = folder
        self._waiting: dict[object, Change] = {}
        self._told: set[str] = set()
        self._mutex = threading.Lock()
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._last_write: Future[None] | None = None
        # What the save last held, in case both copies go bad while the game runs.
        self._on_disk: Contents | None = None
        if folder is None:
            self._write()
            return
        found = copies.read(folder)
        self.contents = found.contents
        self._on_disk = found.contents if found.document else None
        self._tell(found.notices)
        if found.notices or found.untouchable:
            self._write()

    def change(self, subject: object, change: Change) -> None:
        """Make a change and start to write it. It replaces a waiting change of the same subject."""
        with self._mutex:
            self._waiting.pop(subject, None)
            self._waiting[subject] = change
            self.contents = change(self.contents)
        self.start_writing()

    def start_writing(self) -> Future[None]:
        # One write takes every waiting change, so another that has not begun yet is needless.
        if self._last_write:
            self._last_write.cancel()
        self._last_write = self._writer.submit(self._write_if_needed)
        return self._last_write

    def wait(self) -> None:
        """Return once every change is on the disk, or is known not to be."""
        self.start_writing().result()

    def close(self) -> None:
        self.wait()
        self._writer.shutdown()

    def _write_if_needed(self) -> None:
        if self._waiting:
            self._write()

    def _write(self) -> None:
        with self._mutex:
            batch = dict(self._waiting)
        try:
            written = self._apply_on_disk(batch.values())
        except OSError as error:
            self.failure = f"Cannot save: {error.strerror}."
            self._tell([f"{self.failure} You can play on."])
            return
        self.failure = ""
        self._told.clear()
        with self._mutex:
            self._waiting = {
                subject: change
                for subject, change in self._waiting.items()
                if batch.get(subject) is not change
            }
            self.contents = _applied(self._waiting.values(), written)

    def _apply_on_disk(self, changes: Iterable[Change]) -> Contents:
        if self._folder is None:
            raise OSError(errno.ENOENT, "The save folder cannot be created")
        with locked(self._folder):
            found = copies.read(self._folder, self._on_disk)
            self._tell(found.notices)
            contents = _applied(changes, found.contents)
            copies.write(self._folder, contents, over=found)
        self._on_disk = contents
        return contents

    def _tell(self, notices: list[str]) -> None:
        self.notices.extend(notice for notice in notices if notice not in self._told)
        self._told.update(notices)


def _applied(changes: Iterable[Change], contents: Contents) -> Contents:
    for change in changes:
        contents = change(contents)
    return contents
