"""The time that the game's own code takes in a frame, on each kind of screen."""

import shutil
import statistics
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tools.probes.rig import WARS, Figures, TimedPuppet


def _title(puppet: TimedPuppet) -> None:
    puppet.wait(3)
    puppet.press_in_turn(["tab"] * 12)


def _classic(name: str, puppet: TimedPuppet) -> None:
    puppet.deal(*WARS[name])
    puppet.press("a")
    puppet.wait(15)


def _results(puppet: TimedPuppet) -> None:
    puppet.finish()
    puppet.wait(5)


def _replay(puppet: TimedPuppet) -> None:
    puppet.press_in_turn(["r", "page down", "page down", "right", "right", "left"], gap=1)


def _tactics(puppet: TimedPuppet) -> None:
    puppet.deal(*WARS["Tactics"])
    puppet.play_tactics(15)


def _ladder(puppet: TimedPuppet) -> None:
    puppet.go_to_title()
    puppet.press_in_turn(["g", *["down"] * 11, *["up"] * 11])


def _overlays(puppet: TimedPuppet) -> None:
    puppet.go_to_title()
    for key in "bhotsj":
        puppet.press_in_turn([key, *["tab"] * 4, "escape"])


# One visit, in this order. Each part begins with the change of scene that leads to it.
VISIT: dict[str, Callable[[TimedPuppet], None]] = {
    "title": _title,
    "two seats": partial(_classic, "two seats"),
    "results": _results,
    "replay": _replay,
    "four seats": partial(_classic, "four seats"),
    "Tactics": _tactics,
    "results of Tactics": _results,
    "ladder": _ladder,
    "overlays": _overlays,
}


def _visit_all(puppet: TimedPuppet) -> dict[str, list[float]]:
    """The percentiles of each part."""
    percentiles = {}
    for name, visit in VISIT.items():
        visit(puppet)
        times = [frame.own_work for frame in puppet.take_frames()]
        percentiles[name] = statistics.quantiles(times, n=100, method="inclusive")
    puppet.close()
    return percentiles


def measure(folder: Path) -> Figures:
    """At 60 Hz, and then back to back: a processor that sleeps between frames wakes up cold."""
    second_folder = shutil.copytree(folder, folder / "again")
    paced = _visit_all(TimedPuppet(folder))
    unpaced = _visit_all(TimedPuppet(second_folder, paced=False))
    return {
        f"{name}, {how}, p{rank}": percentiles[name][rank - 1]
        for name in VISIT
        for how, percentiles in (("60 Hz", paced), ("back to back", unpaced))
        for rank in (50, 99)
    }
