"""What every scene and overlay is."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from war.engine.cards import Seat
from war.game.playthrough import Playthrough
from war.game.seats import Cast
from war.game.tables import CLASSIC
from war.screens.context import Context
from war.screens.destinations import Destination
from war.screens.table.backdrop import Mood
from war.screens.table.scene_layout import scene_layout
from war.ui.commands import Action, Command
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.theme import Theme, theme_for
from war.ui.widgets.buttons import Button

_WIDEST_NOTICE = 900
# So that a notice hides whole lines of the small print, and never half of one.
_NOTICE_DROP = 2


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
        # While this stays the same, so do its buttons and, for one focus, its picture.
        self.revision = 0
        self._buttons: dict[Size, Sequence[Button]] = {}

    def note_news(self) -> None:
        """The player has acted, or the save, the window, the device or the open screens changed."""
        self._forget()

    def note_motion(self) -> None:
        """It has been stepped while `moving`."""
        self._forget()

    def _forget(self) -> None:
        self.revision += 1
        self._buttons = {}

    def buttons(self, size: Size) -> Sequence[Button]:
        """The one list that drawing, the mouse and the focus all go by."""
        if size not in self._buttons:
            self._buttons[size] = self.make_buttons(size)
        return self._buttons[size]

    @property
    def people(self) -> tuple[Seat, ...]:
        return ()

    @property
    def moving(self) -> bool:
        """While this is false, nothing is drawn."""
        return False

    @property
    def is_still(self) -> bool:
        """Whether its picture is the same from one step to the next."""
        return not self.moving

    @abstractmethod
    def announcement(self) -> str:
        """What speech says on arriving here."""

    def status(self) -> str:
        """What speech says after that, and again whenever it changes."""
        return ""

    @abstractmethod
    def make_buttons(self, size: Size) -> Sequence[Button]: ...

    @abstractmethod
    def draw(self, canvas: Canvas, ahead: float) -> None:
        """Draw all but the buttons, as things will stand `ahead` seconds after the last step."""

    @abstractmethod
    def notice_area(self, size: Size) -> Box: ...

    def button_opacity(self, ahead: float) -> float:
        """They work even before they show."""
        return 1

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
    _cast: Cast | None = None
    _theme: Theme | None = None

    @property
    def window_title(self) -> str:
        """A scene with none of its own keeps that of the scene that it covers."""
        return self.context.stack.scene_beneath(self).window_title

    def note_news(self) -> None:
        super().note_news()
        self._cast = self._theme = None

    def make_cast(self) -> Cast:
        game = self.playthrough
        return self.context.cast(game) if game else self.session.cast(CLASSIC)

    @property
    def cast(self) -> Cast:
        """Whose colours the scene is drawn in."""
        self._cast = self._cast or self.make_cast()
        return self._cast

    @property
    def theme(self) -> Theme:
        if self._theme is None:
            settings, colours = self.session.settings, tuple(each.colour for each in self.cast)
            self._theme = theme_for(colours, settings.four_colour, settings.reduced_motion)
        return self._theme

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
        return scene_layout(size).lines[-1].at_most(_WIDEST_NOTICE).moved(0, _NOTICE_DROP)

    def notice_input(self) -> None:
        """The player has done something, whatever it was."""
