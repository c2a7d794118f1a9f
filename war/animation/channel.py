"""A value over time."""

from __future__ import annotations

from bisect import bisect_right
from typing import Generic, TypeVar

from war.animation.easing import Easing, ease_in_out, lerp

T = TypeVar("T")


class Channel(Generic[T]):
    """A first value, then clips that each lead on to the next value. It is never altered."""

    __slots__ = ("clips", "last", "starts", "values")

    def __init__(
        self,
        values: tuple[T, ...],
        starts: tuple[float, ...] = (),
        clips: tuple[tuple[float, Easing], ...] = (),
    ) -> None:
        self.values, self.starts, self.clips = values, starts, clips
        self.last = values[-1]

    @staticmethod
    def of(value: T) -> Channel[T]:
        return Channel((value,))

    def to(self, value: T, at: float, over: float = 0, ease: Easing = ease_in_out) -> Channel[T]:
        """This channel with one more clip, which must not start before the last one."""
        if value == self.last:
            return self
        return Channel((*self.values, value), (*self.starts, at), (*self.clips, (over, ease)))

    def value(self, time: float) -> T:
        """The value that has been reached, or is being approached."""
        return self.values[bisect_right(self.starts, time)]

    def blend(self, time: float) -> tuple[T, T, float]:
        """The value being left, the value being approached, and how far along the way it is."""
        index = bisect_right(self.starts, time)
        if index == 0:
            return self.values[0], self.values[0], 1.0
        start, (length, ease) = self.starts[index - 1], self.clips[index - 1]
        if time >= start + length:
            return self.values[index], self.values[index], 1.0
        return self.values[index - 1], self.values[index], ease((time - start) / length)

    def level(self: Channel[float], time: float) -> float:
        return lerp(*self.blend(time))
