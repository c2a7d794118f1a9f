"""Measures the game against a bare pygame-ce program. Needs Linux, with X11."""

import compileall
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from tools.saves import fullest
from war.engine.dealing import deal
from war.engine.game import play_out
from war.engine.rules import STANDARD

CHECKOUT = Path(__file__).resolve().parent.parent
LAUNCHES = 41
RSS_PER_MB = 2**10
# The real entry point, stopped where it opens the mixer: straight after its first frame.
LAUNCH_GAME = """
import os, sys, time
import pygame
from war import cli
pygame.mixer.init = lambda *_, **__: (print(time.time(), flush=True), os._exit(0))
cli.main(sys.argv[1:])
"""


def run(*arguments: str) -> str:
    """The last line that a Python process prints."""
    command = [sys.executable, *arguments]
    done = subprocess.run(command, cwd=CHECKOUT, stdout=subprocess.PIPE, text=True, check=True)
    return done.stdout.splitlines()[-1]


def probe(name: str) -> dict[str, float]:
    return dict(json.loads(run("-m", "tools.probes", name)))


def launch_times() -> tuple[float, float]:
    def seconds(*arguments: str) -> float:
        started = time.time()
        return float(run(*arguments)) - started

    # As for a player on any launch but the first, and as for pygame itself.
    compileall.compile_dir(CHECKOUT / "war", quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "save.json").write_text(fullest(), encoding="utf-8")
        # In turn, so that a busy moment slows both alike.
        pairs = [
            (
                seconds("-c", LAUNCH_GAME, "--save-dir", folder),
                seconds("tools/baseline.py", "launch"),
            )
            for _ in range(LAUNCHES)
        ]
    game, baseline = map(statistics.median, zip(*pairs, strict=True))
    return game, baseline


def rounds_a_second() -> float:
    started, rounds = time.perf_counter(), 0
    for number in range(1, 3001):
        rounds += play_out(deal(number), STANDARD).rounds
    return rounds / (time.perf_counter() - started)


def listed(figures: dict[str, float], form: str) -> str:
    return ", ".join(f"{name} {figure:{form}}" for name, figure in figures.items())


def rows() -> Iterator[tuple[str, str]]:
    yield "Triple war's frame, ms", listed(probe("triple_war"), ".2f")
    yield "Own work in a frame, ms", listed(probe("own_work"), ".2f")
    yield "A fixed task, ms", listed(probe("jitter"), ".2f")
    yield "Longest stall, ms", listed(probe("stalls"), ".1f")
    yield "From key to motion, ms", listed(probe("response"), ".1f")
    game, bare = launch_times()
    yield "Launch, s", f"{game:.2f}, which is {game / bare:.2f}× the baseline's {bare:.2f}"
    yield "At rest, % of a core", listed(probe("at_rest"), ".1f")
    peaks = probe("memory") | {"baseline": float(run("tools/baseline.py", "resizes"))}
    in_megabytes = {name: peak / RSS_PER_MB for name, peak in peaks.items()}
    yield "Peak memory, MB", listed(in_megabytes, ".0f")
    yield "Sound, of full scale", listed(probe("sound"), ".2f")
    yield "Rounds a second, one core", f"{rounds_a_second():,.0f}"


if __name__ == "__main__":
    for what, figure in rows():
        print(f"{what:<28}{figure}", flush=True)
