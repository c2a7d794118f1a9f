"""The wheel and the trackpad: each notch of one, and each swipe on the other, is one step."""

import math

import pygame

from war.ui.commands import Scroll

# A swipe is a stream of events, which thins out as it coasts. It is over after this long a gap.
_END_OF_SWIPE = 0.3
# X11 reports a swipe in whole notches too, but closer together than a finger turns a wheel.
_END_OF_NOTCH = 0.12


class Wheel:
    def __init__(self) -> None:
        self._ends_at = -math.inf
        self._is_swipe = False
        # The step that the present gesture has made, if it has made one.
        self._step = 0

    def action(self, event: pygame.Event, now: float) -> Scroll | None:
        if now > self._ends_at:
            self._is_swipe, self._step = False, 0
        self._is_swipe |= getattr(event, "precise_y", event.y) != event.y
        step = (event.y < 0) - (event.y > 0)
        is_new = step not in (0, self._step)
        self._is_swipe |= bool(step) and not is_new
        self._ends_at = now + (_END_OF_SWIPE if self._is_swipe else _END_OF_NOTCH)
        self._step = step or self._step
        return Scroll(step) if is_new else None
