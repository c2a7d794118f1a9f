"""What the scenes that follow a game share: one gold button, which Space presses after a pause."""

from abc import abstractmethod

from war.animation.easing import progress
from war.animation.timing import CELEBRATION
from war.screens.context import Context
from war.screens.destinations import Destination, Go
from war.screens.screen import Scene
from war.text.aloud import with_key
from war.ui.commands import Action, Command, TurnCard
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.lettering import SLANT
from war.ui.input.focus import default_among
from war.ui.input.targets import Device
from war.ui.widgets.buttons import Button, Style

# Longer than a round takes, so that a thumb which flips at the table's own pace never gets through.
PAUSE = 1.6

# Any darker, and the label beneath could not be read.
_VEIL_ALPHA = 0.42


class EndScene(Scene):
    stops_taps = True
    # For so many seconds after it comes on, something moves.
    show_length = CELEBRATION

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.age = 0.0
        self._undisturbed = 0.0

    @abstractmethod
    def go_on(self) -> Destination | None:
        """Do what the gold button does."""

    @property
    def is_ready(self) -> bool:
        return self._undisturbed >= PAUSE

    @property
    def moving(self) -> bool:
        is_playing = self.age < self.show_length and not self.session.settings.reduced_motion
        return is_playing or not (self.is_ready or self.context.controls.is_held(Command.PLAY))

    def age_shown(self, ahead: float) -> float:
        """With reduced motion, the show is over as it begins."""
        if self.session.settings.reduced_motion:
            return self.show_length
        return min(self.age + ahead, self.show_length)

    def main_button(self, action: Action, label: str, icon: str = "") -> Button:
        """A command brings its own icon."""
        prompts = self.context.prompts
        key = prompts.key(Command.SELECT if prompts.device is Device.PAD else Command.PLAY)
        icon = icon or (action.icon if isinstance(action, Command) else "")
        return Button(action, label, key, icon, Style.PRIMARY)

    def way_on(self, main: Button) -> str:
        return with_key(main.label, main.key)

    def step(self, seconds: float) -> Destination | None:
        self.age += seconds
        if self.context.controls.is_held(Command.PLAY):
            self._keep_waiting()
        else:
            self._undisturbed += seconds
        return None

    def handle(self, action: Action) -> Destination | None:
        if action is Command.PLAY and self.is_ready:
            return self.go_on()
        if action is Command.PLAY or isinstance(action, TurnCard):
            self._keep_waiting()
            return Go.NOWHERE
        return None

    def _keep_waiting(self) -> None:
        if not self.is_ready:
            self._undisturbed = 0

    def draw_over_buttons(self, canvas: Canvas, ahead: float) -> None:
        """The gold fills the button from the left, for as long as Space must wait."""
        if self.is_ready or not (main := default_among(self.buttons(canvas.size))):
            return
        filled = 0 if canvas.theme.reduced_motion else progress(self._undisturbed, 0, PAUSE)
        box, lean = main.box, main.box.height * SLANT
        left = box.x + (box.width - lean) * filled
        top = ((left + lean, box.y), (box.right, box.y))
        bottom = ((box.right - lean, box.bottom), (left, box.bottom))
        canvas.quads([(*top, *bottom)], canvas.theme.slate, _VEIL_ALPHA)
