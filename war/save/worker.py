"""Runs one job in the background whenever it is asked for."""

import threading
import time
from collections.abc import Callable


class Worker:
    """All the requests that come while the job is running share one more run of it."""

    def __init__(self, job: Callable[[], None]) -> None:
        self._job = job
        self._is_wanted = False
        self._mutex = threading.Lock()
        self._idle = threading.Event()
        self._idle.set()
        self._run_began = 0.0

    @property
    def busy_for(self) -> float:
        """How many seconds this run of the job has taken so far."""
        return 0.0 if self._idle.is_set() else time.monotonic() - self._run_began

    def request(self) -> None:
        with self._mutex:
            self._is_wanted = True
            if self._idle.is_set():
                self._run_began = time.monotonic()
                self._idle.clear()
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
            self._idle.set()
            raise

    def _take_request(self) -> bool:
        with self._mutex:
            was_wanted, self._is_wanted = self._is_wanted, False
            self._run_began = time.monotonic()
            if not was_wanted:
                self._idle.set()
            return was_wanted
