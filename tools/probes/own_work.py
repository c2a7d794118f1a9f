"""The time that the game's own code takes in a frame, on each screen."""

import statistics
from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle
from pathlib import Path

from tools.probes.rig import WARS, Figures, TimedPuppet
from war.app import STEP
from war.game.tables import CLASSIC, Table, seated

FRAMES = 1800


def _use(puppet: TimedPuppet, keys: Sequence[str], gap: float = 0.25) -> None:
    for key in cycle(keys):
        if puppet.frames_timed >= FRAMES:
            return
        puppet.press_in_turn([key], gap)


def _opened_by(key: str, keys: Sequence[str], puppet: TimedPuppet) -> None:
    puppet.go_to_title()
    puppet.take_frames()
    puppet.press_in_turn([key])
    _use(puppet, keys)


def _classic(name: str, puppet: TimedPuppet) -> None:
    puppet.deal(*WARS[name])
    puppet.press("a")
    puppet.wait_until(lambda: puppet.frames_timed >= FRAMES)


def _tactics(puppet: TimedPuppet) -> None:
    puppet.deal(*WARS["Tactics"])
    while puppet.frames_timed < FRAMES:
        puppet.play_tactics(1)


def _children(puppet: TimedPuppet) -> None:
    puppet.deal(1, CLASSIC._replace(for_children=True))
    _use(puppet, ["space"])


def _two_people(puppet: TimedPuppet) -> None:
    deal, _ = WARS["two seats"]
    puppet.deal(deal, Table(seated(["Ann", "Bob"])))
    _use(puppet, ["q", "l"], gap=0.5)


def _results(puppet: TimedPuppet) -> None:
    """E plays a whole game in a few frames, so those are timed with the stalls."""
    puppet.finish()
    puppet.take_frames(keeping=round(puppet.stack.since_change / STEP) + 1)
    _use(puppet, ["tab"])


def _replay(puppet: TimedPuppet) -> None:
    puppet.press("r")
    _use(puppet, ["page down"], gap=5)


# One visit, in this order. Each part begins with the change of scene that leads to it.
VISIT: dict[str, Callable[[TimedPuppet], None]] = {
    "title": partial(_use, keys=["tab"]),
    "two seats": partial(_classic, "two seats"),
    "results": _results,
    "replay": _replay,
    "four seats": partial(_classic, "four seats"),
    "Tactics": _tactics,
    "results of Tactics": _results,
    "children's game": _children,
    "two people": _two_people,
    "ladder": partial(_opened_by, "g", ["tab"]),
    "menu": partial(_opened_by, "b", ["tab"]),
    "help": partial(_opened_by, "h", ["tab"]),
    "options": partial(_opened_by, "o", ["tab"]),
    "table": partial(_opened_by, "t", ["tab"]),
    "records": partial(_opened_by, "s", ["tab"]),
    "for children": partial(_opened_by, "j", ["tab"]),
    "deal entry": partial(_opened_by, "d", ["tab"]),
}


def _p99(times: Sequence[float]) -> float:
    return statistics.quantiles(times, n=100, method="inclusive")[-1]


def measure(folder: Path) -> Figures:
    puppet = TimedPuppet(folder)
    figures: Figures = {}
    for name, visit in VISIT.items():
        visit(puppet)
        frames = puppet.take_frames()
        times = [frame.own_work for frame in frames]
        figures[f"{name}, p50"] = statistics.median(times)
        figures[f"{name}, p99"] = _p99(times)
        figures[f"{name}, p99 less pauses"] = _p99([each.own_work - each.paused for each in frames])
        figures[f"{name}, longest"] = max(times)
    puppet.close()
    return figures
