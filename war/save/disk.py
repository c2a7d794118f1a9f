"""File operations that survive a kill, a power cut and a second window."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

# In seconds. On Windows, a virus scanner or an indexer holds a new file open for a moment.
RENAME_PATIENCE = 0.5
LOCK_PATIENCE = 2.0
RETRY_PAUSE = 0.005

# Some network and phone file systems cannot lock, or cannot sync. Saving without beats not saving.
# Linux has one number for the last two, and macOS has two.
_UNSUPPORTED = (errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP)
_NO_LOCKS = (errno.ENOLCK, *_UNSUPPORTED)
_NO_SYNC = (errno.EINVAL, *_UNSUPPORTED)

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _unlock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _unlock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)


class LockHeldError(Exception):
    """Another window has held the lock for too long."""


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other windows out. The system frees the lock if this process dies."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as lock:
        try:
            _patiently(lambda: _lock(lock.fileno()), LOCK_PATIENCE)
        except (BlockingIOError, PermissionError):
            raise LockHeldError from None
        except OSError as error:
            if error.errno not in _NO_LOCKS:
                raise
        try:
            yield
        finally:
            # Windows may be slow to free a lock that is only closed.
            with suppress(OSError):
                _unlock(lock.fileno())


def replace_file(path: Path, data: bytes) -> None:
    """Swap in a whole, synced file. If `path` is a symbolic link, its target is replaced."""
    target = path.resolve()
    staged = target.with_name(target.name + ".tmp")
    with staged.open("wb") as file:
        file.write(data)
        file.flush()
        _sync(file.fileno())
    _patiently(lambda: staged.replace(target), RENAME_PATIENCE)
    _sync_folder(target.parent)


def stamp_of(path: Path) -> object:
    """It changes when the file is written, replaced or removed."""
    try:
        found = path.stat()
    except OSError as error:
        return error.errno
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        # There, fsync leaves the data in the drive's cache. Not every file system can do better.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in _NO_SYNC:
            raise


def _sync_folder(folder: Path) -> None:
    """Windows cannot open a folder. Whatever goes wrong here, the file is already in place."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def _patiently(attempt: Callable[[], object], patience: float) -> None:
    """Try again for a while, as long as the refusal may mean that the file is in use."""
    deadline = time.monotonic() + patience
    while time.monotonic() < deadline:
        try:
            attempt()
            return
        except (BlockingIOError, PermissionError):
            time.sleep(RETRY_PAUSE)
    attempt()
