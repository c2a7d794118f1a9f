"""A frame's record: strokes for the `Brush`, in parts that the next frame can use again."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from war.ui.drawing.brush import Brush
from war.ui.drawing.textures import Picture

# Something that takes a `Brush`, and its other arguments.
Stroke = tuple[Callable[..., None], tuple[Any, ...]]


class Part:
    """What one call drew."""

    __slots__ = ("draw", "given", "inner", "pictures", "strokes")

    def __init__(self, draw: object = None) -> None:
        self.draw = draw
        # What its picture depends on. Without that, it is not used again.
        self.given: object = None
        self.strokes: list[Stroke] = []
        # Not counting those of the parts within it.
        self.pictures: list[Picture] = []
        # All the parts within it, however deep. They are remembered for as long as it is.
        self.inner: list[Part] = []

    def add(self, part: Part) -> None:
        self.strokes.append((part.render, ()))
        self.inner += part.inner
        self.inner.append(part)

    def render(self, brush: Brush) -> None:
        for stroke, arguments in self.strokes:
            stroke(brush, *arguments)
