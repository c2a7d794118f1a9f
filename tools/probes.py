"""The benchmark's measurements of the game. Each runs in a process of its own and prints JSON."""

import json
import os
import resource
import statistics
import sys
import tempfile
import threading
import time
from array import array
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import pygame

from tools.baseline import FULL_HD, RESIZES
from tools.puppet import Puppet
from war.app import STEP
from war.asset_files import asset_path
from war.engine.rules import Pickup
from war.scenes.results import Results

Figures = dict[str, float]


class Stopwatch:
    """Adds up the milliseconds spent in some methods."""

    def __init__(self, *methods: tuple[object, str]) -> None:
        self.total = 0.0
        for owner, name in methods:
            setattr(owner, name, self._timed(getattr(owner, name)))

    def _timed(self, method: Callable[..., Any]) -> Callable[..., Any]:
        def timed(*arguments: object) -> Any:
            started = time.perf_counter()
            result = method(*arguments)
            self.total += (time.perf_counter() - started) * 1000
            return result

        return timed


def _open(folder: Path, deal: int | None, rendered: bool = True, **flags: Any) -> Puppet:
    puppet = Puppet(folder, deal, FULL_HD, **flags)
    if not rendered:
        puppet.app.canvas.present = lambda: None  # type: ignore[method-assign]
    puppet.app.frame(0)
    puppet.app.open_devices()
    return puppet


def _frames(
    puppet: Puppet, count: int, key: str = "", less: Stopwatch | None = None, paced: bool = True
) -> list[float]:
    """The milliseconds of each frame that drew, the first with a key press in it."""
    taken, less = [], less or Stopwatch()
    for frame in range(count):
        started, less.total = time.perf_counter(), 0
        if key and frame == 0:
            puppet.press(key)
        drew = puppet.app.frame(STEP)
        seconds = time.perf_counter() - started
        taken += [seconds * 1000 - less.total] * drew
        if paced:
            time.sleep(max(0, STEP - seconds))
    return taken


def own_work(folder: Path) -> Figures:
    """Half a minute of autoplay from a triple war on, less rendering and making textures."""
    puppet = _open(folder, 1665, rendered=False)
    textures = Stopwatch((puppet.app.canvas.gallery, "_hang"))
    figures: Figures = {}
    for name, paced in (("paced", True), ("flat out", False)):
        puppet.session.deal(1665)
        puppet.press("escape", "space")
        percentiles = statistics.quantiles(_frames(puppet, 1800, "a", textures, paced), n=100)
        figures |= {f"{name} median": percentiles[49], f"{name} p99": percentiles[98]}
    return figures


def jitter(_: Path) -> Figures:
    """The same small task once a frame: how much of a slow frame is the machine's doing."""
    taken = []
    for _frame in range(1800):
        started = time.perf_counter()
        [(n, n / 2) for n in range(5000)].clear()
        taken.append((time.perf_counter() - started) * 1000)
        time.sleep(STEP)
    percentiles = statistics.quantiles(taken, n=100)
    return {"median": percentiles[49], "p99": percentiles[98]}


def stalls(folder: Path) -> Figures:
    """The longest frame, less rendering and the synced write: in play, resizes and every screen."""
    puppet = _open(folder, 1665, rendered=False)
    disk = Stopwatch((puppet.session.store, "wait"))
    figures = {"in play": max(_frames(puppet, 1200, "a", disk))}
    resizes = []
    for size in [(1280, 720), (3840, 2160), (720, 1280), (640, 480), FULL_HD]:
        puppet.resize(size)
        time.sleep(0.3)  # The window system's own share of a resize.
        puppet.app.update(0)
        resizes += _frames(puppet, 40, less=disk)
    keys = ["h", "o", "s", "escape", "n", "e", "space", "r", "page down", "escape", "escape"]
    screens = [taken for key in keys for taken in _frames(puppet, 30, key, disk)]
    return figures | {"after a resize": max(resizes), "opening a screen": max(screens)}


def triple_war(folder: Path) -> Figures:
    """The median frame; the renderer's share of it; and a frame of flat shapes alone."""
    puppet = _open(folder, 1665)
    _frames(puppet, 90)
    canvas = puppet.app.canvas
    renderer = Stopwatch((canvas, "present"))
    puppet.press("space")
    whole: list[float] = []
    rendering: list[float] = []
    while not puppet.table.playhead.finished:
        renderer.total = 0
        whole += _frames(puppet, 1, paced=False)
        rendering.append(renderer.total)
    canvas.forget_textures()
    canvas.gallery.texture = lambda order: None  # type: ignore[method-assign]
    flat = _frames(puppet, 30, "space", paced=False)
    parts = {"whole": whole, "rendering": rendering, "no textures": flat}
    return {name: statistics.median(frames) for name, frames in parts.items()}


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
    """E on the first frame, then a tour of the replay; and E the instant that deal is typed in."""
    puppet = _open(folder, 45, rendered=False, stake=1, pickup=Pickup.PLAYER_FIRST)
    disk = Stopwatch((puppet.session.store, "wait"))
    frames = _frames(puppet, 150, "e", disk)
    assert isinstance(puppet.director.scene, Results)
    for key in ["r", "end", "page up", ",", "home", "page down"]:
        frames += _frames(puppet, 20, key, disk)
    puppet.press("d")
    puppet.type("45")
    puppet.press("return")
    return {"from the command line": max(frames), "typed in": max(_frames(puppet, 90, "e", disk))}


def sound(folder: Path) -> Figures:
    """The mixer's real output at full volume: wars at 1×, then 8× under a hail of keys."""
    recording = folder / "mix.raw"
    os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(recording))
    puppet = _open(folder, 1665, rendered=False, volume=100)
    _frames(puppet, 900, "a")
    puppet.press(*"+++")
    _frames(puppet, 480)
    for key in ["space", "space", "e", "space", "n"] * 20:
        _frames(puppet, 4, key)
    _frames(puppet, 200)
    pygame.mixer.quit()
    mix = array("h", recording.read_bytes())
    takes = [array("h", path.read_bytes()[44:]) for path in asset_path("sounds").glob("*.wav")]

    def steepest(samples: Sequence[int]) -> float:
        return max(abs(second - first) for first, second in pairwise(samples)) / 32768

    return {
        "peak": max(map(abs, mix)) / 32768,
        "steepest step": steepest(mix),
        "steepest step in any one sound": max(map(steepest, takes)),
    }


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
    for game, size in enumerate(RESIZES, start=1):
        puppet.resize(size)
        for key in ["space", "space", "e", "space", "n"]:
            puppet.press(key)
            for _ in range(3):
                puppet.app.frame(6 * STEP)
        if game % 25 == 0:
            peaks[f"by game {game}"] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peaks


if __name__ == "__main__":
    # The game may still be saving as the folder goes.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        print(json.dumps(globals()[sys.argv[1]](Path(scratch))))
