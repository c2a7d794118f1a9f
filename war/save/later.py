"""Collections that are read only when first looked into. Most runs never open most games."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeVar

Item = TypeVar("Item")


class LaterList(Sequence[Item]):
    def __init__(self, read: Callable[[], tuple[Item, ...]]) -> None:
        self._read = read

    @cached_property
    def _items(self) -> tuple[Item, ...]:
        return self._read()

    def __getitem__(self, index: Any) -> Any:
        return self._items[index]

    def __iter__(self) -> Iterator[Item]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __eq__(self, other: object) -> bool:
        return self._items == other

    def __hash__(self) -> int:
        return hash(self._items)


class LaterDict(Mapping[str, Item]):
    def __init__(self, read: Callable[[], dict[str, Item]]) -> None:
        self._read = read

    @cached_property
    def _items(self) -> dict[str, Item]:
        return self._read()

    def __getitem__(self, key: str) -> Item:
        return self._items[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)


def read_now(parts: Iterable[object]) -> None:
    """Those of them that are still waiting to be read."""
    for part in parts:
        if isinstance(part, LaterList | LaterDict):
            len(part)
