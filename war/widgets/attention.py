"""Which button has the focus, is under the mouse, or has just been pressed."""

from collections.abc import Sequence

from war.drawing.box import Point
from war.drawing.canvas import Canvas
from war.motion.easing import ease_out, progress
from war.motion.timing import BUTTON_HOVER, BUTTON_PRESS
from war.play.commands import Action, Command
from war.widgets.buttons import Button, Style, draw_button

DIRECTIONS = {
    Command.LEFT: (-1, 0),
    Command.RIGHT: (1, 0),
    Command.UP: (0, -1),
    Command.DOWN: (0, 1),
}
TAB_STEPS = {Command.FOCUS_NEXT: 1, Command.FOCUS_PREVIOUS: -1}


def button_at(buttons: Sequence[Button], point: Point) -> Button | None:
    return next((item for item in buttons if item.box.contains(point)), None)


def default_button(buttons: Sequence[Button]) -> Button | None:
    return next((item for item in buttons if item.style is Style.PRIMARY), None)


class Attention:
    """Buttons are made afresh whenever they are needed, so each is known by its action."""

    def __init__(self) -> None:
        self.focus: Action | None = None
        self.hovered: Action | None = None
        # Where the mouse button went down, for as long as it stays down.
        self.grabbed: Action | None = None
        self._hovered_at = 0.0
        self._pressed: Action | None = None
        self._pressed_at = 0.0

    @property
    def targets(self) -> tuple[Action | None, ...]:
        return self.focus, self.hovered, self.grabbed

    def forget(self) -> None:
        """The buttons have changed."""
        self.focus = self.hovered = self.grabbed = self._pressed = None

    def hover(self, action: Action | None, now: float) -> bool:
        """Returns whether that is a change."""
        changed = action != self.hovered
        if changed:
            self.hovered, self._hovered_at = action, now
        return changed

    def press(self, action: Action, now: float) -> None:
        self._pressed, self._pressed_at = action, now

    def focused_button(self, buttons: Sequence[Button]) -> Button | None:
        return next((item for item in buttons if item.action == self.focus), None)

    def move_focus(self, command: Command, buttons: Sequence[Button]) -> None:
        """The first move shows the focus, on the default button; later ones move it."""
        # Where two buttons do the same thing, as the pile and Play do, the first stands for both.
        stops = list({item.action: item for item in reversed(buttons)}.values())
        stops.sort(key=buttons.index)
        current = self.focused_button(stops)
        if current is None:
            self.focus = (default_button(stops) or stops[0]).action
        elif command in TAB_STEPS:
            self.focus = stops[(stops.index(current) + TAB_STEPS[command]) % len(stops)].action
        else:
            self.focus = _neighbour(current, stops, DIRECTIONS[command]).action

    def draw(self, canvas: Canvas, buttons: Sequence[Button], now: float) -> None:
        hover = ease_out(progress(now, self._hovered_at, BUTTON_HOVER))
        press = 1 - progress(now, self._pressed_at, BUTTON_PRESS)
        focused = self.focused_button(buttons)
        # The focus ring reaches over the neighbours, so its button goes last.
        for item in sorted(buttons, key=lambda item: item is focused) if focused else buttons:
            hovered = item.action == self.hovered
            held = hovered and item.action == self.grabbed
            pressed = 1 if held else press if item.action == self._pressed else 0
            canvas.part(draw_button, item, hover if hovered else 0, pressed, item is focused)


def _neighbour(current: Button, stops: Sequence[Button], direction: tuple[int, int]) -> Button:
    here = current.box
    ahead = []
    for item in stops:
        across, down = item.box.centre_x - here.centre_x, item.box.centre_y - here.centre_y
        same_row = abs(down) < (item.box.height + here.height) / 2 - 1
        if direction[0] and same_row and across * direction[0] > 0:
            ahead.append((abs(across), item))
        elif direction[1] and not same_row and down * direction[1] > 0:
            # The nearest row wins, and then the nearest button in it.
            ahead.append((abs(down) * 100 + abs(across), item))
    return min(ahead, key=lambda entry: entry[0])[1] if ahead else current
