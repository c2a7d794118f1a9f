"""Everything the player can ask for. A command is declared once, with its label and its keys."""

from dataclasses import dataclass
from enum import Enum, unique
from typing import NamedTuple

from war.engine.cards import Seat
from war.text.language import Phrase


class Declaration(NamedTuple):
    label: Phrase
    # A button shows the first key, or the pad's button.
    keys: tuple[str, ...] = ()
    pad: str = ""
    icon: str = ""


@unique
class Command(Enum):
    PLAY = Declaration(Phrase("Play round"), ("Space", "P"), pad="X", icon="play")
    PLAY_TO_END = Declaration(Phrase("To the end", "command"), ("E",), icon="to-end")
    # Translators: short for autoplay, in which the rounds play themselves.
    AUTOPLAY = Declaration(Phrase("Auto"), ("A",), pad="Y", icon="auto")

    NEW_GAME = Declaration(Phrase("New game"), ("N",), icon="new")
    # Translators: goes back to a game that was left unfinished.
    EARLIER_GAME = Declaration(Phrase("Earlier game"), ("U",), icon="undo")
    CHOOSE_DEAL = Declaration(Phrase("Play a deal"), ("D",), icon="deal")
    COPY_DEAL = Declaration(Phrase("Copy the deal"), ("C", "Ctrl+C"), icon="copy")
    # Translators: the screen where the players and the house rules are chosen.
    SET_TABLE = Declaration(Phrase("Table"), ("T",), icon="table")
    TACTICS = Declaration(Phrase("Tactics"), ("X",), icon="tactics")
    RIVALS = Declaration(Phrase("Rivals"), ("G",), icon="rivals")
    # Translators: a short game that needs no reading.
    CHILDREN = Declaration(Phrase("For children"), ("J",), icon="child")
    # Translators: the screen of the people who play here, each with their own records.
    PROFILES = Declaration(Phrase("Profiles"), icon="profile")
    NEXT_PROFILE = Declaration(Phrase("Change player"), ("I",), icon="profile")
    # Translators: the screen of statistics, medals and past games.
    STATISTICS = Declaration(Phrase("Records"), ("S",), icon="records")
    HELP = Declaration(Phrase("Help"), ("H", "F1"), pad="Back", icon="help")
    OPTIONS = Declaration(Phrase("Options"), ("O",), pad="Start", icon="options")
    FULL_SCREEN = Declaration(Phrase("Full screen"), ("F", "F11", "Alt+Enter"), icon="full-screen")
    SLOWER = Declaration(Phrase("Slower"), ("−", "-", "_"), pad="LB", icon="minus")
    FASTER = Declaration(Phrase("Faster"), ("+", "="), pad="RB", icon="plus")
    MUTE = Declaration(Phrase("Mute"), ("M",), icon="mute")
    SPEECH = Declaration(Phrase("Speech"), ("K",), icon="speech")
    SAY_SCORE = Declaration(Phrase("Say the score"), ("W",), pad="LS", icon="speech")
    TITLE = Declaration(Phrase("Title screen"), icon="home")

    PASTE = Declaration(Phrase("Paste"), ("Ctrl+V", "Shift+Insert"), icon="paste")
    ERASE = Declaration(Phrase("Delete"), ("Backspace", "Delete"), icon="erase")

    # Translators: plays the same cards once more, to try to do better.
    SAME_DEAL = Declaration(Phrase("Same deal again"), ("Z",), icon="again")
    REPLAY = Declaration(Phrase("Replay"), ("R",), icon="replay")
    STEP_BACK = Declaration(Phrase("Back a round"), ("<", ","), icon="left")
    STEP_FORWARD = Declaration(Phrase("On a round"), (">", "."), icon="right")
    PREVIOUS_WAR = Declaration(Phrase("Earlier war"), ("PgUp", "["), icon="war-before")
    NEXT_WAR = Declaration(Phrase("Next war"), ("PgDn", "]"), icon="war-after")
    FIRST_ROUND = Declaration(Phrase("To the deal"), ("Home",), icon="first")
    LAST_ROUND = Declaration(Phrase("To the last round"), ("End",), icon="last")

    MENU = Declaration(Phrase("Menu"), ("B", "F10"), pad="RS", icon="menu")
    BACK = Declaration(Phrase("Close"), ("Esc",), pad="B", icon="close")
    QUIT = Declaration(Phrase("Quit"), ("Ctrl+Q",), icon="quit")

    SELECT = Declaration(Phrase("Press the marked button"), ("Enter",), pad="A")
    FOCUS_NEXT = Declaration(Phrase("Next button"), ("Tab",))
    FOCUS_PREVIOUS = Declaration(Phrase("Previous button"), ("Shift+Tab",))
    LEFT = Declaration(Phrase("Left"), ("Left",), pad="Left")
    RIGHT = Declaration(Phrase("Right"), ("Right",), pad="Right")
    UP = Declaration(Phrase("Up"), ("Up",), pad="Up")
    DOWN = Declaration(Phrase("Down"), ("Down",), pad="Down")

    # Every frame looks its buttons up, and `Enum`'s own hash is slow.
    __hash__ = object.__hash__

    def __init__(self, label: Phrase, keys: tuple[str, ...], pad: str, icon: str) -> None:
        self.label, self.keys, self.pad, self.icon = label, keys, pad, icon


class Request:
    """An action that carries a value, or that one screen alone knows. Screens add their own.

    Every kind shares these methods. Having `dataclass` write them for each would slow the launch.
    """

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, vars(self).values()))})"


@dataclass(eq=False, repr=False)
class Cycle(Request):
    """A setting or a house rule goes to its next value, or with -1 to the one before."""

    name: str
    step: int = 1


@dataclass(eq=False, repr=False)
class Scroll(Request):
    """The mouse's wheel: 1 is down the page, and -1 up."""

    step: int


@dataclass(eq=False, repr=False)
class TurnCard(Request):
    """A seat turns its own card, and nobody else's."""

    seat: Seat


@dataclass(eq=False, repr=False)
class PickCard(Request):
    """The card at this place, from 0, in the hand of the person to move."""

    place: int


@dataclass(eq=False, repr=False)
class Type(Request):
    text: str


@dataclass(eq=False, repr=False)
class Compose(Request):
    """Text that an input method is still putting together."""

    text: str


@dataclass(eq=False, repr=False)
class Join(Request):
    """A pad that has no seat asks for one."""

    pad: int


@dataclass(eq=False, repr=False)
class Seek(Request):
    """A point on a chart, from 0 at its left end to 1 at its right. A chart's button has none."""

    fraction: float | None = None


@dataclass(eq=False, repr=False)
class Confirmed(Request):
    """The player has been asked, and does want this."""

    command: Command


Action = Command | Request

SEAT_KEYS = ("Q", "L", "V", "Y")
ACTION_FOR_KEY: dict[str, Action] = {
    **{key: command for command in Command for key in command.keys},
    **{key: TurnCard(seat) for seat, key in enumerate(SEAT_KEYS)},
}
COMMAND_FOR_PAD_BUTTON = {command.pad: command for command in Command if command.pad}
