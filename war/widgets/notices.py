"""Short messages, shown one at a time."""

from collections import deque
from typing import NamedTuple

from war.drawing import shapes
from war.drawing.box import Box
from war.drawing.canvas import LINE_SPACING, Canvas
from war.drawing.palette import INK, PAPER
from war.drawing.running_text import width_of, wrapped
from war.motion.easing import progress
from war.motion.timing import NOTICE_BRIEF, NOTICE_FADE, NOTICE_LONG

_TEXT_SIZE = 18
_LINE_HEIGHT = _TEXT_SIZE * LINE_SPACING


class Notice(NamedTuple):
    text: str
    seconds: float = NOTICE_BRIEF
    # A warning waits its turn and is never cut short. Other news replaces the news before it.
    warning: bool = False


class Notices:
    def __init__(self) -> None:
        self._queue: deque[Notice] = deque()
        self._age = 0.0

    @property
    def current(self) -> Notice | None:
        return self._queue[0] if self._queue else None

    @property
    def moving(self) -> bool:
        return bool(self._queue) and not NOTICE_FADE * 2 < self._age < self._fades_at

    def tell(self, text: str, seconds: float = NOTICE_BRIEF) -> None:
        """Show this now. A warning that it interrupts is shown again afterwards."""
        self.drop_news()
        self._queue.appendleft(Notice(text, seconds))
        self._age = 0.0

    def drop_news(self) -> None:
        if self._queue and not self._queue[0].warning:
            self._queue.popleft()
            self._age = 0.0

    def warn(self, text: str) -> None:
        self._queue.append(Notice(text, NOTICE_LONG, warning=True))

    def step(self, seconds: float) -> None:
        if self._queue:
            self._age += seconds
            if self._age >= self._queue[0].seconds:
                self._queue.popleft()
                self._age = 0.0

    def draw(self, canvas: Canvas, area: Box) -> None:
        if not self._queue:
            return
        lines = wrapped(self._queue[0].text, _TEXT_SIZE, area.width - 36)
        width = max(width_of(line, _TEXT_SIZE) for line in lines)
        text = Box.around(
            area.centre_x, area.centre_y, min(width, area.width - 36), len(lines) * _LINE_HEIGHT
        )
        risen = progress(self._age, 0, NOTICE_FADE) - progress(
            self._age, self._fades_at, NOTICE_FADE
        )
        with canvas.faded(risen):
            shapes.panel(canvas, text.inset(-18, -6), PAPER)
            canvas.lines(lines, text, _TEXT_SIZE, INK)

    @property
    def _fades_at(self) -> float:
        return self._queue[0].seconds - NOTICE_FADE
