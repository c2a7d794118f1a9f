"""The files that are kept beside the save, so that a write destroys nothing. None is deleted."""

from itertools import count
from pathlib import Path

from war.save import disk


def keep_old_version(folder: Path, version: int, data: bytes) -> None:
    """Only the first save of each version is kept."""
    path = folder / f"save.version-{version}.json"
    if not path.exists():
        disk.replace_file(path, data)


def set_aside(folder: Path, kind: str, data: bytes) -> str:
    """Returns the file's name. A write that fails and is tried again keeps the data only once."""
    paths = (folder / f"save.{kind}-{number}.json" for number in count(1))
    path = next(path for path in paths if not path.exists() or _holds(path, data))
    disk.replace_file(path, data)
    return path.name


def _holds(path: Path, data: bytes) -> bool:
    return path.stat().st_size == len(data) and path.read_bytes() == data
