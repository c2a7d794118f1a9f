"""Keeps the taps that end a game from going on to dismiss its results."""

import math

from war.animation.timing import PAUSE_AFTER_TAPS
from war.ui.drawing.box import Point
from war.ui.input.targets import Listener

# A run of taps is over after a pause this many times as long as its last gap. Taps that are
# further apart than the longest gap make no run.
_GAPS_TO_A_PAUSE, _LONGEST_GAP = 1.6, 2.5
# In layout units: how far a mouse drifts, and a finger strays, in tapping one place.
_MOUSE_DRIFT, _FINGER_DRIFT = 20, 70
# A click at the table's place is meant for the results once they have been left alone this long.
_TIME_TO_LOOK = 6.0


class TapGuard:
    def __init__(self) -> None:
        self._tapped_at = self._changed_at = -math.inf
        self._pause = PAUSE_AFTER_TAPS
        self._run_began_earlier = False
        # Where the table was last clicked, for as long as the pointer stays there.
        self._spot: Point | None = None

    def change_screen(self, now: float) -> None:
        self._run_began_earlier, self._changed_at = True, now

    def point_at(self, point: Point, is_touch: bool) -> None:
        if self._spot and math.dist(point, self._spot) > (
            _FINGER_DRIFT if is_touch else _MOUSE_DRIFT
        ):
            self._spot = None

    def admits(self, screen: Listener, now: float) -> bool:
        """Whether a tap may act. One that may not still keeps its run going."""
        gap, self._tapped_at = now - self._tapped_at, now
        if gap > self._pause:
            self._run_began_earlier = False
        if screen.people:
            is_in_a_run = gap < _LONGEST_GAP
            self._pause = max(PAUSE_AFTER_TAPS, gap * _GAPS_TO_A_PAUSE if is_in_a_run else 0)
        return not (screen.stops_taps and self._run_began_earlier)

    def admits_click(self, point: Point, screen: Listener, now: float) -> bool:
        is_idle = now - max(self._tapped_at, self._changed_at) > _TIME_TO_LOOK
        if screen.people:
            self._spot = point
        elif is_idle or not screen.stops_taps:
            self._spot = None
        return self.admits(screen, now) and not (screen.stops_taps and self._spot)
