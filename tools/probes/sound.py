"""The mixer's real output."""

import os
from array import array
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import pygame

from tools.probes.rig import WARS, Figures, TimedPuppet
from war.asset_files import asset_path

FULL_SCALE = 32768
WAV_HEADER = 44


def measure(folder: Path) -> Figures:
    """At full volume: wars at 1×, then 8×, then a hail of keys."""
    recording = folder / "mix.raw"
    os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(recording))
    puppet = TimedPuppet(folder)
    puppet.session.choose("volume", 100)
    puppet.deal(*WARS["two seats"])
    puppet.press_in_turn(["a"], gap=10)
    puppet.press_in_turn(["+", "+", "+"], gap=1.5)
    puppet.press_in_turn(["space", "space", "e", "space", "n"] * 10, gap=0.07)
    puppet.wait(2)
    puppet.close()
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
