"""Choosing a size and a place for the window that the screen has room for."""

from collections.abc import Sequence

from pygame import Rect

from war.game.placement import Placement

SMALLEST_WINDOW = (640, 480)
SHARE_OF_DESKTOP = 0.8
WIDEST_SHAPE = 16 / 9
# The frame cannot be measured before there is a window. These allow for the thickest in use.
TITLE_BAR = 40
BORDER = 6
# Beyond any desktop, and well within what a `Rect` can hold.
FARTHEST = 100_000


def first_window_size(desktop: tuple[int, int]) -> tuple[int, int]:
    width, height = (side * SHARE_OF_DESKTOP for side in desktop)
    width = min(width, height * WIDEST_SHAPE)
    least_width, least_height = SMALLEST_WINDOW
    return max(round(width), least_width), max(round(height), least_height)


def first_window(screen: Rect) -> Rect:
    """`screen`, here and below, is the usable part of a monitor."""
    window = Rect((0, 0), first_window_size(screen.size))
    window.center = screen.center
    return _brought_onto(screen, window)


def remembered_window(placement: Placement, screens: Sequence[Rect]) -> Rect:
    """Where the window was, or as near to that as today's screens allow."""
    window = Rect(
        _within_reach(placement.x),
        _within_reach(placement.y),
        _within_reach(max(placement.width, 1)),
        _within_reach(max(placement.height, 1)),
    )
    screen = screen_under(window, screens)
    least_width, least_height = smallest_size(screen)
    window.size = max(window.width, least_width), max(window.height, least_height)
    if screen.contains(window):
        return window
    if not screen.colliderect(window):
        window.center = screen.center
    return _brought_onto(screen, window)


def screen_under(window: Rect, screens: Sequence[Rect]) -> Rect:
    """The screen that shows most of the window, or else the first."""

    def area_shown(screen: Rect) -> int:
        shown = screen.clip(window)
        return shown.width * shown.height

    return max(screens, key=area_shown)


def smallest_size(screen: Rect) -> tuple[int, int]:
    return _brought_onto(screen, Rect((0, 0), SMALLEST_WINDOW)).size


def _brought_onto(screen: Rect, window: Rect) -> Rect:
    room = Rect(
        screen.left + BORDER,
        screen.top + TITLE_BAR,
        screen.width - 2 * BORDER,
        screen.height - TITLE_BAR - BORDER,
    )
    size = min(window.width, room.width), min(window.height, room.height)
    return Rect(window.topleft, size).clamp(room)


def _within_reach(points: int) -> int:
    return max(-FARTHEST, min(points, FARTHEST))
