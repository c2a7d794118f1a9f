"""Rectangles for layout. They are immutable, so a layout can be cached and shared."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

Point = tuple[float, float]
Size = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> Box:
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre_x(self) -> float:
        return self.x + self.width / 2

    @property
    def centre_y(self) -> float:
        return self.y + self.height / 2

    @property
    def size(self) -> Size:
        return self.width, self.height

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def moved(self, x: float, y: float) -> Box:
        return Box(self.x + x, self.y + y, self.width, self.height)

    def inset(self, x: float, y: float) -> Box:
        return Box(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)

    def scaled(self, factor: float) -> Box:
        return Box.around(self.centre_x, self.centre_y, self.width * factor, self.height * factor)

    def at_most(self, width: float, height: float | None = None) -> Box:
        """Shrunk about its centre, if need be."""
        height = min(self.height, height or self.height)
        return Box.around(self.centre_x, self.centre_y, min(self.width, width), height)

    def fitting(self, aspect: float) -> Box:
        """The largest box about the same centre that is `aspect` times as wide as it is tall."""
        return self.at_most(self.height * aspect, self.width / aspect)

    def towards(self, other: Box, amount: float) -> Box:
        return Box(
            *(start + (end - start) * amount for start, end in zip(self, other, strict=True))
        )

    def mirrored(self, axis: float) -> Box:
        return self._replace(x=2 * axis - self.right)

    def rows(self, heights: Sequence[float | None], gap: float = 0) -> list[Box]:
        """Split from top to bottom. Each `None` takes an equal share of what is left."""
        spans = _split(self.y, self.height, heights, gap)
        return [Box(self.x, y, self.width, height) for y, height in spans]

    def columns(self, widths: Sequence[float | None], gap: float = 0) -> list[Box]:
        spans = _split(self.x, self.width, widths, gap)
        return [Box(x, self.y, width, self.height) for x, width in spans]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list[Box]:
        lines = self.rows([None] * rows, gap)
        return [cell for line in lines for cell in line.columns([None] * columns, gap)]


def _split(start: float, length: float, sizes: Sequence[float | None], gap: float) -> list[Point]:
    spare = length - gap * (len(sizes) - 1) - sum(filter(None, sizes))
    share, spans = spare / (sizes.count(None) or 1), []
    for size in sizes:
        span = share if size is None else size
        spans.append((start, span))
        start += span + gap
    return spans
