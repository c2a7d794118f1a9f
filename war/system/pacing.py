"""How the loop waits: for the monitor while things move, and for the player while they do not."""

import time

import pygame

from war.system import sdl
from war.system.display import Display

# A little under the refresh interval: vsync sets the pace, and this caps it where there is none.
SHARE_OF_REFRESH = 0.97
# `pygame.event.wait` would cost several times as much: it looks for input every millisecond.
REST_SECONDS = 0.015


class Pacer:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._turn_began = time.perf_counter()
        self._next_frame_at = self._turn_began

    def elapsed(self) -> float:
        """Seconds since this was last asked. Ask once, at the top of each turn of the loop."""
        previous, self._turn_began = self._turn_began, time.perf_counter()
        return self._turn_began - previous

    def events(self) -> list[pygame.Event]:
        return pygame.event.get()

    def present(self) -> None:
        """Show the frame, and wait until it is time for the next."""
        sdl.present(self._display.window)
        interval = SHARE_OF_REFRESH / self._display.refresh_rate
        # A quick frame may make up for the slow one before it, but not for a long stall.
        self._next_frame_at = max(self._next_frame_at + interval, time.perf_counter() - interval)
        _sleep_until(self._next_frame_at)

    def rest(self) -> None:
        """Wait a little, in a turn with nothing to show."""
        _sleep_until(self._turn_began + REST_SECONDS)
        self._next_frame_at = time.perf_counter()


def _sleep_until(moment: float) -> None:
    time.sleep(max(0.0, moment - time.perf_counter()))
