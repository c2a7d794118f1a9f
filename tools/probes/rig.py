"""Runs the game frame by frame in a real window, and times each frame."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from tools.baseline import FULL_HD
from tools.puppet import Puppet
from war.app import STEP
from war.system import sdl

Figures = dict[str, float]

# A deal and its seats, each with a triple war in the first round.
TRIPLE_WARS = {"two seats": (1665, ("", None)), "four seats": (311, ("", None, None, None))}


class Timed(NamedTuple):
    """One frame, in milliseconds."""

    own_work: float
    making_textures: float
    rendering: float

    @property
    def stall(self) -> float:
        return self.own_work + self.making_textures


def open_game(folder: Path, deal: int | None, **flags: Any) -> Puppet:
    puppet = Puppet(folder, deal, FULL_HD, **flags)
    run_frames(puppet, 1)
    puppet.app.open_devices()
    return puppet


def run_frames(
    puppet: Puppet,
    count: int,
    first: Callable[[], object] = lambda: None,
    rendered: bool = True,
    paced: bool = True,
) -> list[Timed]:
    """`first` is done within the first frame. One that draws nothing counts only if it is slow."""
    app, frames = puppet.app, []
    for frame in range(count):
        started = time.perf_counter()
        if frame == 0:
            first()
        puppet.update(STEP)
        drew = app.needs_drawing
        if drew:
            app.draw()
        worked = time.perf_counter()
        if drew and rendered:
            app.canvas.render()
            sdl.present(app.display.window)
        textures = app.canvas.textures.time_spent if drew else 0
        if drew or worked - started > STEP / 10:
            seconds = (worked - started - textures, textures, time.perf_counter() - worked)
            frames.append(Timed(*(part * 1000 for part in seconds)))
        if paced:
            time.sleep(max(0, started + STEP - time.perf_counter()))
    return frames
