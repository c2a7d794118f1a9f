"""Whether the window is maximised or full screen, and where it goes back to when it is neither."""

import sys
import time

import pygame
from pygame import Rect

from war.game.placement import Placement
from war.system import sdl

# On its way to maximised or full screen a window passes through places that nobody chose, and
# the news of why can come last. So a place counts once the window has stayed for this long.
SETTLING_SECONDS = 0.25
CHANGES_OF_SHAPE = (
    pygame.WINDOWMOVED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWRESTORED,
)


class WindowState:
    """SDL 2 does not say when the desktop makes a window full screen, so this goes by its shape."""

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self.maximised = False
        self.full_screen = False
        self._filled_monitor = False
        self._maximised_size = window.size
        self._restored = self._rect
        self._latest = self._rect
        self._latest_since = time.monotonic()

    @property
    def placement(self) -> Placement:
        rect = self._restored if self.maximised or self.full_screen else self._latest
        return Placement(rect.x, rect.y, rect.width, rect.height, self.maximised, self.full_screen)

    def maximise(self) -> None:
        self._restored = self._latest
        self.maximised = True
        self._window.maximize()

    def enter_full_screen(self) -> None:
        if not self.maximised:
            self._restored = self._latest
        self.full_screen = True
        self._window.set_fullscreen(desktop=True)

    def leave_full_screen(self) -> None:
        self.full_screen = False
        # SDL leaves only a full screen that it has asked for, and the desktop may have made this.
        self._window.set_fullscreen(desktop=True)
        self._window.set_windowed()

    def observe(self, event: pygame.Event) -> None:
        if event.type not in CHANGES_OF_SHAPE:
            return
        if time.monotonic() - self._latest_since >= SETTLING_SECONDS:
            self._restored = self._latest
        self._follow_full_screen()
        is_full = self.full_screen or self._filled_monitor
        if not is_full:
            self._follow_maximised()
        latest = self._restored if is_full or self.maximised else self._rect
        if latest != self._latest:
            self._latest, self._latest_since = latest, time.monotonic()

    @property
    def _rect(self) -> Rect:
        return Rect(self._window.position, self._window.size)

    def _follow_full_screen(self) -> None:
        # Only a change counts: the window takes a moment to do as it has been asked.
        fills_monitor = any(fills(self._rect, monitor) for monitor in sdl.monitors())
        if fills_monitor == self._filled_monitor:
            return
        self._filled_monitor = self.full_screen = fills_monitor
        if not fills_monitor:
            self._return_from_full_screen()

    def _return_from_full_screen(self) -> None:
        self._window.set_windowed()  # Or SDL would believe that it is still full screen.
        if sdl.is_maximised(self._window):
            return
        # On X11, SDL goes back to the corner of the screen, and forgets that it was maximised.
        if self._rect != self._restored:
            self._window.size = self._restored.size
            self._window.position = self._restored.topleft
        if self.maximised:
            self._window.maximize()

    def _follow_maximised(self) -> None:
        size = self._window.size
        if sdl.is_maximised(self._window):
            self.maximised, self._maximised_size = True, size
        # SDL also forgets it after minimising, so the window has to shrink before it is believed.
        elif size != self._maximised_size or size == self._restored.size:
            self.maximised = False


def fills(window: Rect, monitor: sdl.Monitor) -> bool:
    if sys.platform == "darwin":
        # Full screen stops short of a MacBook's notch, but leaves no room for a title bar.
        return monitor.whole.contains(window) and window.contains(monitor.usable)
    return window == monitor.whole
