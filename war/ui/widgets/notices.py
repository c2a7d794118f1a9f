"""Short messages, shown one at a time."""

from collections import deque
from typing import NamedTuple

from war.animation.easing import progress
from war.animation.timing import NOTICE_BRIEF, NOTICE_FADE, NOTICE_LONG
from war.ui.drawing import shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.running_text import LINE_SPACING, wrapped

_TEXT_SIZE = 18
_LINE_HEIGHT = _TEXT_SIZE * LINE_SPACING
_PADDING_ACROSS, _PADDING_DOWN = 18, 3


class Notice(NamedTuple):
    text: str
    seconds: float = NOTICE_BRIEF
    # A warning waits its turn and is never cut short. Other news replaces the news before it.
    warning: bool = False


class Notices:
    def __init__(self) -> None:
        self._queue: deque[Notice] = deque()
        self._age = 0.0
        self._for_next_screen = ""

    @property
    def current(self) -> Notice | None:
        return self._queue[0] if self._queue else None

    @property
    def moving(self) -> bool:
        return bool(self._queue) and not NOTICE_FADE * 2 < self._age < self._fades_at

    def tell(self, text: str, seconds: float = NOTICE_BRIEF) -> None:
        """Show this now. A warning that it interrupts is shown again afterwards."""
        # One that takes another's place does not fade in, or quick presses would make it flash.
        age = min(self._age, NOTICE_FADE)
        self.drop_news()
        self._queue.appendleft(Notice(text, seconds))
        self._age = age

    def tell_on_arrival(self, text: str) -> None:
        """News of the screen that is about to be shown."""
        self._for_next_screen = text

    def change_screen(self) -> None:
        self.drop_news()
        if self._for_next_screen:
            self.tell(self._for_next_screen)
            self._for_next_screen = ""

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
        """It rests on the foot of `area`, and grows upwards."""
        if not self._queue:
            return
        text = self._queue[0].text
        risen = progress(self._age, 0, NOTICE_FADE)
        with canvas.faded(risen - progress(self._age, self._fades_at, NOTICE_FADE)):
            canvas.part(_draw_notice, text, notice_box(text, area))

    @property
    def _fades_at(self) -> float:
        return self._queue[0].seconds - NOTICE_FADE


def notice_box(text: str, area: Box) -> Box:
    lines = wrapped(text, _TEXT_SIZE, area.width - 2 * _PADDING_ACROSS)
    height = len(lines) * _LINE_HEIGHT + 2 * _PADDING_DOWN
    return Box(area.x, area.bottom - height, area.width, height)


def _draw_notice(canvas: Canvas, text: str, box: Box) -> None:
    shapes.panel(canvas, box, canvas.theme.paper)
    canvas.paragraph(text, box.inset(_PADDING_ACROSS, 0), _TEXT_SIZE, canvas.theme.ink)
