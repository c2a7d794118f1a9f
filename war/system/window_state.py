"""Whether the window is maximised or full screen, and where it goes back to when it is neither."""

import sys
import time

import pygame
from pygame import Rect

from war.save.placement import Placement
from war.system import sdl

# On its way to maximised or full screen a window passes through places that nobody chose, and
# the news of why can come last. So a place counts once the window has stayed for this long.
SETTLING_SECONDS = 0.25


class WindowState:
    """SDL 2 does not say when the desktop makes a window full screen, so this goes by its shape."""

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self.maximised = False
        self.full_screen = False
        self._filled_monitor = False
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
        if self.maximised:
            self._window.maximize()

    def observe(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self._follow_shape()
            if not self.full_screen:
                self.maximised = event.type == pygame.WINDOWMAXIMIZED
                self._follow_shape()
        elif event.type in (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED):
            self._follow_shape()

    @property
    def _rect(self) -> Rect:
        return Rect(self._window.position, self._window.size)

    def _follow_shape(self) -> None:
        if time.monotonic() - self._latest_since >= SETTLING_SECONDS:
            self._restored = self._latest
        self._follow_full_screen()
        latest = self._restored if self.maximised or self.full_screen else self._rect
        if latest != self._latest:
            self._latest, self._latest_since = latest, time.monotonic()

    def _follow_full_screen(self) -> None:
        # Only a change counts: the window takes a moment to do as it has been asked.
        fills_monitor = any(fills(self._rect, monitor) for monitor in sdl.monitors())
        if fills_monitor == self._filled_monitor:
            return
        self._filled_monitor = self.full_screen = fills_monitor
        if not fills_monitor:
            self._window.set_windowed()  # Or SDL would believe that it is still full screen.


def fills(window: Rect, monitor: sdl.Monitor) -> bool:
    if sys.platform == "darwin":
        # Full screen stops short of a MacBook's notch, but leaves no room for a title bar.
        return monitor.whole.contains(window) and window.contains(monitor.usable)
    return window == monitor.whole
