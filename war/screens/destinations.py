"""Where a screen can ask to go next: to a `Screen`, which opens above it, or to one of these."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING, Union

if TYPE_CHECKING:
    from war.screens.screen import Screen


class Go(Enum):
    # The action has been dealt with here, and is no shortcut.
    NOWHERE = auto()
    CLOSE = auto()
    TITLE = auto()
    # The current game, or its results if it is over.
    BOARD = auto()
    RESULTS = auto()


Destination = Union[Go, "Screen"]
