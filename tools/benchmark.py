"""Measures the game against a bare pygame-ce program and an earlier release. Needs X11."""

import argparse
import compileall
import json
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tools.saves import fullest
from war.save.folder import FOLDER_NAME

Figures = dict[str, float]

CHECKOUT = Path(__file__).resolve().parent.parent
# In seconds. No probe takes this long unless it is stuck.
PATIENCE = 900
LAUNCHES = 41
SIMULATIONS, SIMULATED_GAMES = 21, 4000
# The real entry point, with something of pygame's replaced so that it stops there.
_STOPPED_GAME = """
import os, sys, time
import pygame
from war import cli
stop = lambda *_, **__: (print(time.time(), flush=True), os._exit(0))
{}
os.environ["XDG_DATA_HOME"] = sys.argv[1]
cli.main(sys.argv[2:])
"""
# It opens the mixer straight after its first frame.
LAUNCH_GAME = _STOPPED_GAME.format("pygame.mixer.init = stop")
# By the second turn of its loop, the sounds and the board have loaded.
READY_GAME = _STOPPED_GAME.format(
    "turns = iter([pygame.event.get, stop]); pygame.event.get = lambda: next(turns)()"
)
# By their rounds. All are played with `--pickup player-first`.
LONG_GAMES = {
    "5,142": "--deal 97 --players 3 --jokers",
    "19,960": "--deal 45 --stake 1",
    "240,531": "--deal 182 --players 3 --jokers --stake 2",
}


def run(*arguments: str | Path, checkout: Path = CHECKOUT) -> str:
    """What a Python process prints, with that checkout's `war` to import."""
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=checkout,
        env=os.environ | {"PYTHONPATH": str(checkout), "PYGAME_HIDE_SUPPORT_PROMPT": "1"},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
        timeout=PATIENCE,
    ).stdout


def baseline(mode: str) -> float:
    return float(run("tools/baseline.py", mode))


class Benchmark:
    """Each row of the results is a method."""

    def __init__(self, release: Path, save: Path) -> None:
        self._release, self._save = release, save

    def launch(self) -> Figures:
        """Seconds to the first frame"""
        times: dict[str, list[float]] = defaultdict(list)
        with self._save_folder() as folder:
            commands = {
                "baseline": ["tools/baseline.py", "launch"],
                "plain": ["-c", LAUNCH_GAME, str(folder.parent)],
                "with a flag": ["-c", LAUNCH_GAME, str(folder.parent), "--mute"],
                "all loaded": ["-c", READY_GAME, str(folder.parent)],
            }
            # In turn, so that a busy moment slows them all alike.
            for _ in range(LAUNCHES):
                for name, command in commands.items():
                    started = time.time()
                    times[name].append(float(run(*command)) - started)
        figures = {name: statistics.median(seconds) for name, seconds in times.items()}
        bare = times.pop("baseline")
        return figures | {f"{name}, ratio": _ratio(each, bare) for name, each in times.items()}

    def own_work(self) -> Figures:
        """Milliseconds in a frame"""
        figures = self._probe("own_work")
        # Its own probe, which tries only the board, shows how fast the machine is just now.
        before = json.loads(run("-m", "tools.probes", "own_work", checkout=self._release))
        return figures | {f"the release, {name}": ms for name, ms in before.items()}

    def rest(self) -> Figures:
        """Per cent of a core"""
        return self._probe("rest") | {"SDL's own waiting": baseline("rest")}

    def response(self) -> Figures:
        """Milliseconds from a key to motion"""
        return self._probe("response")

    def war_frame(self) -> Figures:
        """Milliseconds for the whole frame"""
        return self._probe("war_frame")

    def memory(self) -> Figures:
        """Megabytes at the peak"""
        figures = self._probe("memory")
        for when, mode in (("after the places", "memory"), ("after resizes", "resizes")):
            figures[f"{when}, above the baseline"] = figures[when] - baseline(mode)
        return figures

    def stalls(self) -> Figures:
        """Milliseconds for the longest frame"""
        return self._probe("stalls")

    def skip(self) -> Figures:
        """Milliseconds for the longest frame after E"""
        script, figures = str(CHECKOUT / "tools/probes/skip.py"), {}
        for rounds, flags in LONG_GAMES.items():
            command = [script, "--pickup", "player-first", *flags.split(), "--save-dir"]
            with self._save_folder() as folder:
                figures[f"{rounds} rounds"] = float(run(*command, folder))
            # It cannot read a later release's save.
            with tempfile.TemporaryDirectory() as empty:
                before = run(*command, empty, checkout=self._release)
            figures[f"{rounds} rounds, the release"] = float(before)
        return figures

    def simulate(self) -> Figures:
        """Games in a second of processor time"""
        pairs = [
            (_games_a_second(CHECKOUT), _games_a_second(self._release)) for _ in range(SIMULATIONS)
        ]
        now, before = zip(*pairs, strict=True)
        medians = {"now": statistics.median(now), "the release": statistics.median(before)}
        return medians | {"ratio": _ratio(now, before)}

    def sound(self) -> Figures:
        """Shares of full scale"""
        return self._probe("sound")

    def _probe(self, name: str) -> Figures:
        return dict(json.loads(run("-m", "tools.probes", name, self._save)))

    @contextmanager
    def _save_folder(self) -> Iterator[Path]:
        with tempfile.TemporaryDirectory() as data_home:
            folder = Path(data_home, FOLDER_NAME)
            folder.mkdir()
            shutil.copy(self._save, folder)
            yield folder


ROWS = [name for name in vars(Benchmark) if not name.startswith("_")]


def _ratio(ours: Sequence[float], theirs: Sequence[float]) -> float:
    """A shared machine changes its pace, so each run is compared with the one next to it."""
    return statistics.median(one / other for one, other in zip(ours, theirs, strict=True))


def _games_a_second(checkout: Path) -> float:
    def processor_time() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    started = processor_time()
    run("main.py", "simulate", "--deal", "1", "--games", str(SIMULATED_GAMES), checkout=checkout)
    return SIMULATED_GAMES / (processor_time() - started)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    parser.add_argument("release", type=Path, help="a checkout of the release to compare with")
    parser.add_argument("--only", nargs="+", choices=ROWS, default=ROWS, help="rows to measure")
    options = parser.parse_args()
    # As for a player on any launch but the first, and as for pygame itself.
    compileall.compile_dir(CHECKOUT / "war", quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        save = Path(folder) / "save.json"
        save.write_text(fullest(), encoding="utf-8")
        benchmark = Benchmark(options.release.resolve(), save)
        for name in options.only:
            row = getattr(benchmark, name)
            print(f"{name}: {row.__doc__}", flush=True)
            for what, figure in row().items():
                print(f"  {what:<44}{figure:>9.2f}", flush=True)


if __name__ == "__main__":
    main()
