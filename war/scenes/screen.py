"""What every scene and overlay is, and what they all share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from war.commands import Action, Command
from war.motion.cues import Cue
from war.scenes.notices import Notices
from war.session import Session
from war.view.backdrop import Mood
from war.view.box import Box, Size
from war.view.buttons import Button, Style, button, in_row, toggle
from war.view.canvas import Canvas
from war.view.display import Display
from war.view.layout import Page
from war.view.palette import NIGHT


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

    @abstractmethod
    def notice_area(self, size: Size) -> Box:
        """The room that this scene gives up while there is a notice."""

    def stir(self) -> None:
        """The player has done something, whatever it was."""

    def footer(self, page: Page, own: Sequence[Button], leave: Button | None) -> list[Button]:
        """The quiet buttons along the bottom: the scene's own, then those that every scene has."""
        quiet, full_screen = Style.QUIET, self.stage.display.full_screen
        shared = [
            button(Command.HELP, quiet),
            button(Command.OPTIONS, quiet),
            button(Command.STATISTICS, quiet),
            toggle(Command.MUTE, self.session.settings.muted, ("Mute", "Unmute"), quiet),
            toggle(Command.FULL_SCREEN, full_screen, ("Full screen", "Window"), quiet),
        ]
        leaving = [leave] if leave else []
        if not page.tall:
            return in_row([*own, *shared, *leaving], page.footer_rows[0], gap=2, padding=13)
        lines = ([*own, *leaving], shared) if own or leave else (shared[:3], shared[3:])
        return [
            item
            for line, row in zip(lines, page.footer_rows, strict=True)
            for item in in_row(line, row, gap=2, padding=13)
        ]

    def title_button(self) -> Button:
        # In full screen, Esc means "leave full screen".
        key = "" if self.stage.display.full_screen else "Esc"
        return Button(Command.TITLE, Command.TITLE.label, key, Style.QUIET)


def draw_console(canvas: Canvas, top: float) -> None:
    """The dark band at the foot of a scene, wide enough to slide and shake."""
    width, height = canvas.size
    canvas.fill(Box(-60, top, width + 120, height - top), NIGHT)
