"""Everything the player can ask for, with its label and its keys."""

from enum import Enum
from typing import Any, NamedTuple


class Command(Enum):
    """A label, then the keys. A button shows the first of them."""

    PLAY = "Play round", "Space", "P"
    PLAY_TO_END = "To the end", "E"
    AUTOPLAY = "Auto", "A"
    SLOWER = "Slower", "−", "-", "_"
    FASTER = "Faster", "+", "="
    NEW_GAME = "New game", "N"
    TAKE_BACK = "Take back", "U"
    CHOOSE_DEAL = "Play a deal", "D"
    COPY_DEAL = "Copy deal", "C", "Ctrl+C"
    PASTE = "Paste", "Ctrl+V", "Shift+Insert"
    ERASE = "Delete", "Backspace", "Delete"

    REPLAY = "Replay", "R"
    STEP_BACK = "Back", "<", ","
    STEP_FORWARD = "Step", ">", "."
    PREVIOUS_WAR = "Earlier war", "PgUp", "["
    NEXT_WAR = "Next war", "PgDn", "]"
    FIRST_ROUND = "Start", "Home"
    LAST_ROUND = "End", "End"

    HELP = "Help", "H", "F1"
    OPTIONS = "Options", "O"
    STATISTICS = "Stats", "S"
    MUTE = "Mute", "M"
    FULL_SCREEN = "Full screen", "F", "F11", "Alt+Enter"
    BACK = "Close", "Esc"
    QUIT = "Quit", "Ctrl+Q"

    SELECT = "Press", "Enter"
    FOCUS_NEXT = "Next button", "Tab"
    FOCUS_PREVIOUS = "Previous button", "Shift+Tab"
    LEFT = "Left", "Left"
    RIGHT = "Right", "Right"
    UP = "Up", "Up"
    DOWN = "Down", "Down"

    # These have a button but no key of their own.
    TITLE = ("Title",)
    PLAY_OR_SELECT = ("Gamepad A",)
    ASK_TO_RESET = ("Reset…",)
    RESET = ("Reset",)
    PLAY_TYPED_DEAL = ("Play",)
    SCRUB = ("Chart",)

    def __init__(self, label: str, *keys: str) -> None:
        self.label = label
        self.keys = keys


COMMAND_FOR_KEY = {key: command for command in Command for key in command.keys}


class Choose(NamedTuple):
    setting: str
    value: Any


class Type(NamedTuple):
    text: str


class Seek(NamedTuple):
    """A point on the replay's chart, from 0 at its left end to 1 at its right."""

    fraction: float


Action = Command | Choose | Type | Seek
