"""How the loop waits: for the monitor while things move, and for the player while they do not."""

import time

import pygame

from war.system import sdl
from war.system.display import Display

# A little under the refresh interval: vsync sets the pace, and this caps it where there is none.
SHARE_OF_REFRESH = 0.97
# A pad wakes nobody and must be asked. SDL would ask every millisecond, for 4% of a core.
PAD_MILLISECONDS = 16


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

    def rest(self, seconds: float) -> None:
        """In a turn with nothing to show, sleep for that long, or until there is input."""
        milliseconds = round(seconds * 1000)
        if pygame.joystick.get_init() and pygame.joystick.get_count():
            _poll_for_event(milliseconds)
        else:
            sdl.wait_for_event(milliseconds)
        self._next_frame_at = time.perf_counter()


def _poll_for_event(milliseconds: int) -> None:
    for _ in range(milliseconds // PAD_MILLISECONDS):
        if pygame.event.peek():
            return
        pygame.time.wait(PAD_MILLISECONDS)


def _sleep_until(moment: float) -> None:
    time.sleep(max(0.0, moment - time.perf_counter()))
