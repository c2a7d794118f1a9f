"""What every scene and overlay is, and what they all share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from war.drawing.box import Box, Size
from war.drawing.canvas import Canvas
from war.motion.cues import Cue
from war.play.commands import Action
from war.play.session import Session
from war.scenes.footer import Switches
from war.system.display import Display
from war.table.backdrop import Mood
from war.widgets.buttons import Button
from war.widgets.notices import Notices


class Go(Enum):
    """Where a screen asks to go next. Only the director knows the screens themselves."""

    TITLE = auto()
    BOARD = auto()
    RESULTS = auto()
    REPLAY = auto()
    CONFIRM_RESET = auto()
    CLOSE = auto()


@dataclass
class Stage:
    session: Session
    display: Display
    notices: Notices
    sound: Callable[[Cue], None]
    # Whether Space or P has been held down for longer than a tap.
    play_held: Callable[[], bool]

    @property
    def switches(self) -> Switches:
        settings = self.session.settings
        return Switches(settings.muted, self.display.full_screen, settings.speed)


class Screen(ABC):
    # Whether Left and Right are the screen's own while no button has the focus.
    takes_arrows = False
    # Whether keys that type a character should type it, and not be commands.
    takes_text = False

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.session = stage.session

    @abstractmethod
    def buttons(self, size: Size) -> Sequence[Button]:
        """The one list that drawing, the mouse and the focus all go by."""

    @abstractmethod
    def draw(self, canvas: Canvas, ahead: float) -> None:
        """Draw all but the buttons, as things will stand `ahead` seconds after the last step."""

    @abstractmethod
    def notice_area(self, size: Size) -> Box:
        """The room that this screen gives up while there is a notice."""

    def handle(self, action: Action) -> Go | None:
        return None


class Scene(Screen):
    @property
    @abstractmethod
    def window_title(self) -> str: ...

    @property
    @abstractmethod
    def moving(self) -> bool:
        """While this is false, nothing is drawn."""

    @abstractmethod
    def step(self, seconds: float) -> Go | None: ...

    @abstractmethod
    def mood(self, canvas: Canvas, ahead: float) -> Mood: ...

    def stir(self) -> None:
        """The player has done something, whatever it was."""
