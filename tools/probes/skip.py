"""Runs the game, presses E, and prints the longest frame on the way to the results, in ms.

It takes the game's own arguments. It is run as a script, so that it can time another checkout.
"""

import math
import os
import sys
from time import perf_counter
from unittest.mock import patch

import pygame

from war import cli
from war.system import sdl

SECONDS_BEFORE, SECONDS_OF_RESULTS = 1.5, 1
E = pygame.Event(pygame.KEYDOWN, key=pygame.K_e, scancode=pygame.KSCAN_E, mod=0, unicode="e")


class Stopwatch:
    """A frame begins as the game asks for events, and ends as it is presented."""

    def __init__(self) -> None:
        self._get_events, self._present = pygame.event.get, sdl.present
        self._began, self._longest = 0.0, 0.0
        self._press_at = self._stop_at = math.inf
        self._has_pressed = False

    def begin_frame(self) -> list[pygame.Event]:
        self._began = perf_counter()
        if self._began > self._stop_at:
            print(self._longest * 1000, flush=True)
            os._exit(0)
        if self._began > self._press_at and not self._has_pressed:
            self._has_pressed = True
            pygame.event.post(E)
        return self._get_events()

    def end_frame(self, window: pygame.Window) -> None:
        now = perf_counter()
        if self._has_pressed:
            self._longest = max(self._longest, now - self._began)
        self._press_at = min(self._press_at, now + SECONDS_BEFORE)
        if window.title.endswith((" won", " - Draw")):
            self._stop_at = min(self._stop_at, now + SECONDS_OF_RESULTS)
        self._present(window)


if __name__ == "__main__":
    stopwatch = Stopwatch()
    with (
        patch("pygame.event.get", stopwatch.begin_frame),
        patch.object(sdl, "present", stopwatch.end_frame),
    ):
        cli.main(sys.argv[1:])
