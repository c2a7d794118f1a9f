"""The benchmark's yardstick: a bare pygame-ce program with the game's window and renderer.

Run as `baseline.py launch` or `baseline.py resizes`. It imports nothing of the game's.
"""

import resource
import sys
import time

import pygame
from pygame._sdl2.video import Renderer

FULL_HD = (1920, 1080)
RESIZES = [(1920 - n * 37 % 500, 1080 - n * 23 % 300) if n % 5 else FULL_HD for n in range(1, 101)]


def main(mode: str) -> None:
    pygame.init()
    launching = mode == "launch"
    width, height = pygame.display.get_desktop_sizes()[0]
    size = (round(min(width, height * 16 / 9) * 0.8), round(height * 0.8)) if launching else FULL_HD
    window = pygame.Window("Baseline", size, resizable=True, allow_high_dpi=True)
    renderer = Renderer(window, vsync=launching)

    def present() -> None:
        pygame.event.pump()
        renderer.clear()
        renderer.present()

    present()
    if launching:
        print(time.time())
        return
    for size in RESIZES:
        window.size = size
        for _ in range(24):
            present()
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)


if __name__ == "__main__":
    main(sys.argv[1])
