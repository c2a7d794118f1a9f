"""What every scene and overlay is."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from war.engine.cards import Seat
from war.game.playthrough import Playthrough
from war.game.seats import Cast
from war.screens.context import Context
from war.screens.destinations import Destination
from war.screens.table.backdrop import Mood
from war.screens.table.scene_layout import scene_layout
from war.ui.commands import Action, Command
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import Canvas
from war.ui.widgets.buttons import Button

_WIDEST_NOTICE = 900


class Screen(ABC):
    # `Listener` says what these mean.
    takes_arrows = False
    takes_text = False
    seats_pads = False
    stops_taps = False
    keys_by_place: Mapping[int, Action] = {}
    pad_edits: Mapping[Command, Action] = {}
    # Whether nothing shows of the scene beneath it.
    hides_scene = False

    def __init__(self, context: Context) -> None:
        self.context = context
        self.session = context.session
        # Where the focus was when another screen covered this one.
        self.last_focus: Action | None = None

    @property
    def people(self) -> tuple[Seat, ...]:
        return ()

    @property
    def moving(self) -> bool:
        """While this is false, nothing is drawn."""
        return False

    @abstractmethod
    def announcement(self) -> str:
        """What speech says on arriving here."""

    def status(self) -> str:
        """What speech says after that, and again whenever it changes."""
        return ""

    @abstractmethod
    def buttons(self, size: Size) -> Sequence[Button]:
        """The one list that drawing, the mouse and the focus all go by."""

    @abstractmethod
    def draw(self, canvas: Canvas, ahead: float) -> None:
        """Draw all but the buttons, as things will stand `ahead` seconds after the last step."""

    @abstractmethod
    def notice_area(self, size: Size) -> Box: ...

    def draw_over_buttons(self, canvas: Canvas, ahead: float) -> None:  # noqa: B027
        """Most screens have nothing there."""

    def edit_for(self, key: str, modifiers: int) -> Action | None:
        return None

    def enter(self) -> None:  # noqa: B027
        """It has just come on."""

    def step(self, seconds: float) -> Destination | None:
        return None

    def handle(self, action: Action) -> Destination | None:
        return None


class Scene(Screen):
    # The game on show, if there is one.
    playthrough: Playthrough | None = None

    @property
    def window_title(self) -> str:
        """A scene with none of its own keeps that of the scene that it covers."""
        return self.context.stack.scene_beneath(self).window_title

    @property
    @abstractmethod
    def cast(self) -> Cast:
        """Whose colours the scene is drawn in."""

    @property
    def plays_itself(self) -> bool:
        """Whether the player is only watching, so that the screen must not go to sleep."""
        return False

    @abstractmethod
    def mood(self, canvas: Canvas, ahead: float) -> Mood: ...

    def score(self) -> str:
        """What is said on request."""
        return self.announcement()

    def notice_area(self, size: Size) -> Box:
        return scene_layout(size).lines[-1].at_most(_WIDEST_NOTICE)

    def notice_input(self) -> None:
        """The player has done something, whatever it was."""
