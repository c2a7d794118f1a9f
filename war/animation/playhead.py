"""The one clock for everything that moves on the table."""

import math

from war.animation.cues import Cue
from war.animation.frame import Frame
from war.animation.timeline import Remark, Timeline
from war.animation.timing import HURRY_FACTOR, RUSH


class Playhead:
    """A place in a timeline. Speed, hurrying and rushing only change the size of its steps."""

    def __init__(self, timeline: Timeline, time: float = 0.0, before: Frame | None = None) -> None:
        """`before` stays on show until the first step."""
        self.timeline = timeline
        self.time = time
        self._real_seconds = 0.0
        self._hurry = 1.0
        self._rush_rate = 0.0
        self._before = before
        self._frame: Frame | None = None

    @property
    def finished(self) -> bool:
        return self.time >= self.timeline.duration

    @property
    def moving(self) -> bool:
        return self.time < self.timeline.rests_at

    @property
    def rushed(self) -> bool:
        return self._rush_rate > 0

    @property
    def rushed_after(self) -> float:
        """The real time that this timeline has had, if it was rushed."""
        return self._real_seconds if self.rushed else math.inf

    def follow(self, timeline: Timeline) -> None:
        """From the next step, go on in a timeline that is the same so far."""
        self.timeline, self._before, self._frame = timeline, self._frame, None

    def hurry(self) -> None:
        self._hurry = HURRY_FACTOR

    def relax(self) -> None:
        self._hurry = 1.0

    def rush(self) -> None:
        """Reach the end in a moment. Asking again changes nothing."""
        self._rush_rate = max(self._rush_rate, (self.timeline.duration - self.time) / RUSH)

    def advance(self, seconds: float, speed: float) -> list[Cue | Remark]:
        """Move on, and return the beats that were crossed."""
        self._before = None
        self._real_seconds += seconds
        start, self.time = self.time, self.time_after(seconds, speed)
        return [beat for at, beat in self.timeline.beats if start <= at < self.time]

    def frame(self, seconds_ahead: float = 0.0, speed: float = 1.0) -> Frame:
        if self._before:
            return self._before
        time = self.time_after(seconds_ahead, speed)
        if self._frame is None or self._frame.time != time:
            self._frame = self.timeline.sample(time)
        return self._frame

    def time_after(self, seconds: float, speed: float) -> float:
        rate = max(speed * self._hurry, self._rush_rate)
        return min(self.time + seconds * rate, self.timeline.rests_at)
