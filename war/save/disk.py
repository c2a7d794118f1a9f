"""File operations that survive a kill, a power cut and a second window."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

LOCK_PATIENCE = 2.0

if sys.platform == "win32":
    import msvcrt

    def _take_lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _sync_folder(folder: Path) -> None:
        """Windows cannot open a folder to sync it."""

else:
    import fcntl

    def _take_lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _sync_folder(folder: Path) -> None:
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other windows out. The system frees the lock if this process dies."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "save.lock").open("ab") as lock:
        deadline = time.monotonic() + LOCK_PATIENCE
        while True:
            try:
                _take_lock(lock.fileno())
                break
            except (BlockingIOError, PermissionError):
                if time.monotonic() > deadline:
                    raise OSError(errno.EBUSY, "Another window is holding the save") from None
                time.sleep(0.005)
        yield


def replace_file(path: Path, data: bytes, keep_old: bool) -> None:
    """Swap in a whole, synced file. With `keep_old`, the old one is set aside under a new name."""
    staged = path.with_suffix(".tmp")
    with staged.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    if keep_old:
        names = (path.with_name(f"save.damaged-{number}.json") for number in count(1))
        path.rename(next(name for name in names if not name.exists()))
    staged.replace(path)
    _sync_folder(path.parent)
