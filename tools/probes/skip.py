"""Runs the game, presses E, and prints the longest frame on the way to the results, in ms.

It takes the game's own arguments. It is run as a script, so that it can time another checkout.
"""

import os
import sys
from time import perf_counter
from unittest.mock import patch

import pygame

from war import cli
from war.system import sdl

FRAMES_BEFORE = FRAMES_OF_RESULTS = 20
E = pygame.Event(pygame.KEYDOWN, key=pygame.K_e, scancode=pygame.KSCAN_E, mod=0, unicode="e")


class Stopwatch:
    """A frame begins as the game asks for events, and ends as it is presented."""

    def __init__(self) -> None:
        self._get_events, self._present = pygame.event.get, sdl.present
        self._began = 0.0
        self._frames: list[float] = []
        self._frames_of_results = 0

    def begin_frame(self) -> list[pygame.Event]:
        self._began = perf_counter()
        return self._get_events()

    def end_frame(self, window: pygame.Window) -> None:
        self._frames.append(perf_counter() - self._began)
        self._present(window)
        if len(self._frames) == FRAMES_BEFORE:
            pygame.event.post(E)
        self._frames_of_results += window.title.endswith((" won", " - Draw"))
        if self._frames_of_results == FRAMES_OF_RESULTS:
            print(max(self._frames[FRAMES_BEFORE:]) * 1000, flush=True)
            os._exit(0)


if __name__ == "__main__":
    stopwatch = Stopwatch()
    with (
        patch("pygame.event.get", stopwatch.begin_frame),
        patch.object(sdl, "present", stopwatch.end_frame),
    ):
        cli.main(sys.argv[1:])
