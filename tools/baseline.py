"""The benchmark's yardstick: a bare pygame-ce program with the game's window and renderer.

Run as `baseline.py launch`, `memory`, `resizes` or `rest`. It imports nothing of the game's.
"""

import sys
import time

import pygame
from pygame._sdl2.video import Renderer

FULL_HD = (1920, 1080)
RESIZES = [(1920 - n * 37 % 500, 1080 - n * 23 % 300) if n % 5 else FULL_HD for n in range(1, 49)]
RESTING_SECONDS = 5
GAMES_MIXER_BUFFER = 1024


def peak_megabytes() -> float:
    """The process's greatest resident size. `ru_maxrss` would count its parent's too."""
    with open("/proc/self/status") as status:  # noqa: PTH123
        (kilobytes,) = (line.split()[1] for line in status if line.startswith("VmHWM"))
    return int(kilobytes) / 1024


def main(mode: str) -> None:
    pygame.init()
    launching = mode == "launch"
    width, height = pygame.display.get_desktop_sizes()[0]
    size = (round(min(width, height * 16 / 9) * 0.8), round(height * 0.8)) if launching else FULL_HD
    window = pygame.Window("Baseline", size, resizable=True, allow_high_dpi=True)
    renderer = Renderer(window, vsync=launching)

    def present(frames: int) -> None:
        for _ in range(frames):
            pygame.event.get()
            renderer.clear()
            renderer.present()

    present(1)
    if launching:
        print(time.time())
        return
    for size in RESIZES if mode == "resizes" else [FULL_HD]:
        window.size = size
        present(12)
    print(_share_of_a_core_while_waiting() if mode == "rest" else peak_megabytes())


def _share_of_a_core_while_waiting() -> float:
    """In per cent, asleep in SDL's own wait with the mixer open. `pygame.event.wait` would poll."""
    import ctypes

    sdl = ctypes.CDLL(pygame.base.__file__)
    pygame.mixer.quit()
    pygame.mixer.init(channels=1, buffer=GAMES_MIXER_BUFFER)
    cpu, end = time.process_time(), time.perf_counter() + RESTING_SECONDS
    while (left := round((end - time.perf_counter()) * 1000)) > 0:
        sdl.SDL_WaitEventTimeout(None, left)
        pygame.event.get()
    return (time.process_time() - cpu) / RESTING_SECONDS * 100


if __name__ == "__main__":
    main(sys.argv[1])
