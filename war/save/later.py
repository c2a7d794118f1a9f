"""Collections that are read only when first looked into. Most runs never open most games."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

Item = TypeVar("Item")


class LaterList(Sequence[Item]):
    def __init__(self, read: Callable[[], tuple[Item, ...]]) -> None:
        self._read = cache(read)

    def __getitem__(self, index: Any) -> Any:
        return self._read()[index]

    def __iter__(self) -> Iterator[Item]:
        return iter(self._read())

    def __len__(self) -> int:
        return len(self._read())

    def __eq__(self, other: object) -> bool:
        return self._read() == other

    def __hash__(self) -> int:
        return hash(self._read())


class LaterDict(Mapping[str, Item]):
    def __init__(self, read: Callable[[], dict[str, Item]]) -> None:
        self._read = cache(read)

    def __getitem__(self, key: str) -> Item:
        return self._read()[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._read())

    def __len__(self) -> int:
        return len(self._read())
