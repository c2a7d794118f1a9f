"""The save as the game sees it: always usable, whatever state the disk is in."""

import threading
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from war.game.contents import Contents
from war.game.keeper import Change
from war.game.profile import Profile
from war.save import messages
from war.save.folder import CannotSaveError, SaveFolder
from war.save.later import read_now
from war.text.sentences import Notice, Sentence, sentence

# After this many seconds, the disk is taken not to answer.
PATIENCE = 6.0
# The thread stays this long for the next request, since starting one holds up a frame.
LINGER = 10.0


class _Waiting(NamedTuple):
    subject: str
    change: Change


class Store:
    """Changes show in `contents` at once, and wait until a write has taken them to the disk.

    A write applies them to what the disk holds at that moment, so another window's changes
    are kept. After the first read, only the worker's thread touches the disk.
    """

    def __init__(self, folder: Path | None) -> None:
        # What the player should be told, oldest first.
        self.notices: deque[Notice] = deque()
        self._failure: Sentence | None = None
        self._told_before: list[Notice] = []
        self._told_now: list[Notice] = []
        self._waiting: list[_Waiting] = []
        self._stamps_read: list[object] | None = None
        self._mutex = threading.Lock()
        self._worker = _Worker(self._catch_up)
        self._folder = SaveFolder(folder, self._tell)
        found = self._folder.read()
        self.contents, self.discoveries = found.contents, self._folder.discoveries
        if found.needs_writing:
            self.refresh()

    @property
    def failure(self) -> Sentence | None:
        """Why changes are not reaching the disk, if they are not."""
        return sentence(messages.NO_ANSWER) if self._worker.busy_for > PATIENCE else self._failure

    def change(self, subject: str, change: Change) -> None:
        """Make a change and start to write it. It replaces the last, if that has its subject."""
        with self._mutex:
            if self._waiting and self._waiting[-1].subject == subject:
                self._waiting.pop()
            self._waiting.append(_Waiting(subject, change))
            self.contents = change(self.contents)
        self.refresh()

    def refresh(self) -> None:
        """Start to read the disk if it has changed, and to write whatever is waiting."""
        self._worker.request()

    def read_ahead(self, profile: Profile) -> None:
        """Start to read that profile's games, which would hold up the frame that needed them."""
        threading.Thread(target=read_now, args=[profile], name="history", daemon=True).start()

    def wait(self) -> None:
        """Return once every change is on the disk, or is known not to be."""
        self.refresh()
        self._worker.wait()

    def close(self) -> Notice:
        """Returns a warning if some changes are not on the disk, and else an empty notice."""
        self.refresh()
        self._worker.wait(PATIENCE)
        if not self._waiting:
            return ()
        return (self.failure or sentence(messages.NO_ANSWER), sentence(messages.NOT_SAVED))

    def _catch_up(self) -> None:
        stamps = self._folder.stamps()
        if stamps == self._stamps_read and not (self._waiting or self._failure):
            return
        self._stamps_read = stamps
        self._told_before, self._told_now = self._told_now, []
        found = self._folder.read()
        self._show(found.contents, written=[])
        with self._mutex:
            batch = list(self._waiting)
        try:
            if batch or found.needs_writing:
                self._show(self._folder.update(lambda saved: _applied(batch, saved)), batch)
            self._failure = None
        except CannotSaveError as error:
            self._failure = error.cause
            self._tell((error.cause, sentence(messages.PLAY_ON)))

    def _show(self, on_disk: Contents, written: list[_Waiting]) -> None:
        """`contents` becomes what the disk holds, with the changes that are still waiting."""
        with self._mutex:
            self._waiting = _without(self._waiting, written)
            backlog = list(self._waiting)
        # The backlog is long if saving has failed for hours, so `change` is not kept waiting.
        contents = _applied(backlog, on_disk)
        with self._mutex:
            self.contents = _applied(_without(self._waiting, backlog), contents)
            self.discoveries = self._folder.discoveries

    def _tell(self, notice: Notice) -> None:
        """A trouble that lasts from one attempt to the next is told only once."""
        if notice not in self._told_before and notice not in self._told_now:
            self.notices.append(notice)
        self._told_now.append(notice)


class _Worker:
    """Runs a job in the background. All requests that come while it runs share one more run."""

    def __init__(self, job: Callable[[], None]) -> None:
        self._job = job
        self._is_wanted = self._has_thread = False
        self._request = threading.Condition()
        self._idle = threading.Event()
        self._idle.set()
        self._run_began = 0.0

    @property
    def busy_for(self) -> float:
        """How many seconds this run of the job has taken so far."""
        return 0.0 if self._idle.is_set() else time.monotonic() - self._run_began

    def request(self) -> None:
        with self._request:
            self._is_wanted = True
            if self._idle.is_set():
                self._run_began = time.monotonic()
                self._idle.clear()
            self._request.notify()
            if not self._has_thread:
                self._has_thread = True
                # A daemon, so that a disk that never answers cannot keep the program alive.
                threading.Thread(target=self._run, name="save", daemon=True).start()

    def wait(self, patience: float | None = None) -> None:
        """Return once every request has been served, or after that many seconds."""
        self._idle.wait(patience)

    def _run(self) -> None:
        try:
            while self._take_request():
                self._job()
        except BaseException:
            with self._request:
                self._has_thread = False
                self._idle.set()
            raise

    def _take_request(self) -> bool:
        with self._request:
            if not self._is_wanted:
                self._idle.set()
                self._request.wait(LINGER)
            self._has_thread, self._is_wanted = self._is_wanted, False
            self._run_began = time.monotonic()
            return self._has_thread


def _without(batch: list[_Waiting], done: list[_Waiting]) -> list[_Waiting]:
    unwanted = set(done)
    return [waiting for waiting in batch if waiting not in unwanted]


def _applied(batch: list[_Waiting], contents: Contents) -> Contents:
    for waiting in batch:
        contents = waiting.change(contents)
    return contents
