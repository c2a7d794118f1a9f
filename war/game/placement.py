"""Where the window was left."""

from typing import NamedTuple


class Placement(NamedTuple):
    """The place and size are in the desktop's points, and are those of the restored window."""

    x: int
    y: int
    width: int
    height: int
    maximised: bool = False
    full_screen: bool = False
