"""The benchmark's measurements of the game. Each runs in a process of its own and prints JSON."""

import json
import resource
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unittest import mock

import pygame

from tools.baseline import FULL_HD
from tools.puppet import Puppet
from war.app import STEP
from war.engine.rules import Pickup
from war.scenes.results import Results

Figures = dict[str, float]


def _ignore(*_: object) -> None:
    pass


class _Undrawn:
    """Stands in for the renderer and for textures, so that only the game's own work is timed."""

    clear = present = fill_rect = fill_quad = draw = _ignore

    def __init__(self, *_: object, **__: object) -> None:
        self.viewport = pygame.Rect((0, 0), FULL_HD)

    @classmethod
    def from_surface(cls, *_: object) -> "_Undrawn":
        return cls()

    def coordinates_from_window(self, point: tuple[int, int]) -> tuple[int, int]:
        return point

    def get_viewport(self) -> pygame.Rect:
        return self.viewport


def _open(folder: Path, deal: int | None, drawn: bool = True, **flags: Any) -> Puppet:
    if not drawn:
        mock.patch("war.view.display.Renderer", _Undrawn).start()
        mock.patch("war.view.gallery.Texture", _Undrawn).start()
    puppet = Puppet(folder, deal, FULL_HD, **flags)
    puppet.app.frame(0)
    puppet.app.open_devices()
    return puppet


def _frames(puppet: Puppet, count: int, paced: bool = True) -> list[float]:
    """The milliseconds taken by each frame that drew. Pacing gives the painting thread its turn."""
    taken = []
    for _ in range(count):
        started = time.perf_counter()
        drew = puppet.app.frame(STEP)
        seconds = time.perf_counter() - started
        taken += [seconds * 1000] * drew
        time.sleep(max(0, STEP - seconds) * paced)
    return taken


def _press_and_frame(puppet: Puppet, key: str) -> float:
    """Milliseconds from a key press to the end of the next frame, less the wait for the disk."""
    store, waited = puppet.session.store, [0.0]
    wait = store.wait

    def timed_wait() -> None:
        started = time.perf_counter()
        wait()
        waited[0] += time.perf_counter() - started

    with mock.patch.object(store, "wait", timed_wait):
        started = time.perf_counter()
        puppet.press(key)
        puppet.app.frame(STEP)
        return (time.perf_counter() - started - waited[0]) * 1000


def own_work(folder: Path) -> Figures:
    """Half a minute of autoplay that opens with a triple war; then resizes, and every screen."""
    puppet = _open(folder, 1665, drawn=False)
    puppet.press("a")
    play = _frames(puppet, 1800)
    stalls = list(play)
    renderer: Any = puppet.app.display.renderer
    for size in [(1280, 720), (3840, 2160), (720, 1280), (640, 480), FULL_HD]:
        renderer.viewport.size = size
        stalls += _frames(puppet, 40)
    for key in ["h", "o", "s", "escape", "n", "e", "space", "r", "page down", "escape", "escape"]:
        stalls += [_press_and_frame(puppet, key), *_frames(puppet, 30)]
    percentiles = statistics.quantiles(play, n=100)
    return {"median": percentiles[49], "p99": percentiles[98], "stall": max(stalls)}


def triple_war(folder: Path) -> Figures:
    puppet = _open(folder, 1665)
    _frames(puppet, 90)
    puppet.press("space")
    frames = _frames(puppet, round(puppet.table.playhead.timeline.duration / STEP), paced=False)
    return {"median": statistics.median(frames)}


def response(folder: Path) -> Figures:
    """How many frames after Space, and after E, the table first looks different."""
    puppet = _open(folder, 35628)
    figures: Figures = {}
    for key in ("space", "e"):
        puppet.settle()
        area = pygame.Rect(0, 140, FULL_HD[0], 500)
        before = pygame.image.tobytes(puppet.picture().subsurface(area), "RGB")
        puppet.press(key)
        for frame in range(1, 60):
            puppet.app.update(STEP)
            puppet.app.draw()
            puppet.app.canvas.render()
            picture = puppet.app.display.renderer.to_surface()
            if pygame.image.tobytes(picture.subsurface(area), "RGB") != before:
                figures[key] = frame
                break
    return figures


def longest_game(folder: Path) -> Figures:
    """E on the very first frame, before anything is worked out, and then a tour of the replay."""
    puppet = _open(folder, 45, drawn=False, stake=1, pickup=Pickup.PLAYER_FIRST)
    stalls = [_press_and_frame(puppet, "e"), *_frames(puppet, 150)]
    assert isinstance(puppet.director.scene, Results)
    for key in ["r", "end", "page up", ",", "home", "page down"]:
        stalls += [_press_and_frame(puppet, key), *_frames(puppet, 20)]
    return {"stall": max(stalls)}


def at_rest(folder: Path) -> Figures:
    """The share of a core that the real loop uses, all threads counted."""
    puppet = _open(folder, None)
    shares: Figures = {}

    def tap(*keys: int) -> Callable[[], None]:
        def post() -> None:
            for key in keys:
                for kind in (pygame.KEYDOWN, pygame.KEYUP):
                    pygame.event.post(pygame.Event(kind, key=key, scancode=0, mod=0, unicode=""))

        return post

    def minimise() -> None:
        tap(pygame.K_n)()
        pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))

    def visit() -> None:
        places = {
            "title": tap(),
            "board": tap(pygame.K_SPACE, pygame.K_SPACE),
            "results": tap(pygame.K_e),
            "options": tap(pygame.K_o),
            "minimised": minimise,
        }
        for name, go in places.items():
            go()
            time.sleep(9)
            cpu, wall = time.process_time(), time.perf_counter()
            time.sleep(6)
            shares[name] = (time.process_time() - cpu) / (time.perf_counter() - wall) * 100
        pygame.event.post(pygame.Event(pygame.QUIT))

    threading.Thread(target=visit).start()
    puppet.app.run()
    return shares


def memory(folder: Path) -> Figures:
    """The peak resident size after every 25 games and 25 resizes."""
    puppet = _open(folder, 1665)
    peaks: Figures = {}
    for game in range(1, 101):
        puppet.resize((1920 - game * 37 % 500, 1080 - game * 23 % 300) if game % 5 else FULL_HD)
        for key in ["space", "space", "e", "space", "n"]:
            puppet.press(key)
            for _ in range(3):
                puppet.app.frame(6 * STEP)
        if game % 25 == 0:
            peaks[str(game)] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peaks


if __name__ == "__main__":
    # The game may still be saving as the folder goes.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        print(json.dumps(globals()[sys.argv[1]](Path(scratch))))
