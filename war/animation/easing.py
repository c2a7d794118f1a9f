"""Easing curves. Each takes progress from 0 to 1."""

import math
from collections.abc import Callable

Easing = Callable[[float], float]

_FIRST_ZOOM = 0.4


def progress(time: float, start: float, length: float) -> float:
    """How far `time` is through a span, held at 0 before it and at 1 after it."""
    if time >= start + length:
        return 1.0
    return (time - start) / length if time > start else 0.0


def lerp(start: float, end: float, amount: float) -> float:
    return start + (end - start) * amount


def ease_in(t: float) -> float:
    return t * t


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    """Passes 1 by a tenth, then settles."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def hump(t: float) -> float:
    """Rises from 0 to 1 and falls back to exactly 0."""
    return math.sin(math.pi * t) if t < 1 else 0.0


def scatter(index: int, salt: int = 0) -> float:
    """A fixed, random-looking number from 0 to 1, so that a picture depends on time alone."""
    return math.sin(index * 12.9898 + salt * 78.233 + 1) * 43758.5453 % 1


def pop(amount: float) -> float:
    """The zoom of something that springs into place."""
    return lerp(_FIRST_ZOOM, 1, overshoot(amount))
