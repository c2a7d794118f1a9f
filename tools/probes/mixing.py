"""The mixer's real output."""

import os
from array import array
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path

import pygame

from tools.probes.rig import Figures, open_game, run_frames
from war.asset_files import asset_path

FULL_SCALE = 32768
WAV_HEADER = 44


def sound(folder: Path) -> Figures:
    """At full volume: wars at 1×, then 8×, then a hail of keys."""
    recording = folder / "mix.raw"
    os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(recording))
    puppet = open_game(folder, 1665, volume=100)
    hail = [(key, 4) for key in ["space", "space", "e", "space", "n"] * 20]
    for keys, frames in [("a", 900), ("+ + +", 480), *hail, ("", 200)]:
        run_frames(puppet, frames, partial(puppet.press, *keys.split()), rendered=False)
    pygame.mixer.quit()
    mix = array("h", recording.read_bytes())
    takes = [
        array("h", path.read_bytes()[WAV_HEADER:]) for path in asset_path("sounds").glob("*.wav")
    ]
    return {
        "peak": max(map(abs, mix)) / FULL_SCALE,
        "steepest step": _steepest(mix),
        "steepest step in any one sound": max(map(_steepest, takes)),
    }


def _steepest(samples: Sequence[int]) -> float:
    return max(abs(second - first) for first, second in pairwise(samples)) / FULL_SCALE
