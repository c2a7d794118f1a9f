"""Measures the game against a bare pygame-ce program. Needs Linux or macOS, and a display."""

import compileall
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from war.engine.cards import deal
from war.engine.game import Game
from war.engine.rules import STANDARD

CHECKOUT = Path(__file__).resolve().parent.parent
LAUNCHES = 15
RSS_PER_MB = 2**20 if sys.platform == "darwin" else 2**10
# The real entry point, stopped as soon as it has presented a frame.
LAUNCH_GAME = """
import os, sys, time
from war import app, cli
app.App.open_devices = lambda _: (print(time.time(), flush=True), os._exit(0))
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
        game = Game(deal(number), STANDARD)
        game.finish()
        rounds += len(game.rounds)
    return rounds / (time.perf_counter() - started)


def rows() -> Iterator[tuple[str, str]]:
    game, bare = launch_times()
    yield (
        "Launch to the first frame",
        f"{game:.2f} s, {game / bare:.2f}× the baseline's {bare:.2f} s",
    )
    work = probe("own_work")
    yield (
        "Own work in a frame",
        f"median {work['median']:.2f} ms, 99th percentile {work['p99']:.2f} ms",
    )
    yield "Longest stall from own work", f"{work['stall']:.1f} ms"
    bare_frame, bare_rss = map(float, run("tools/baseline.py", "frames").split())
    frame, bare = probe("triple_war")["median"], bare_frame * 1000
    yield (
        "Triple war, median frame",
        f"{frame:.1f} ms, {frame / bare:.1f}× the baseline's {bare:.1f} ms",
    )
    frames = probe("response")
    yield "Key press to motion", f"frame {frames['space']} after Space, {frames['e']} after E"
    yield "At rest", ", ".join(f"{name} {share:.1f}%" for name, share in probe("at_rest").items())
    yield "19,960 rounds, longest stall", f"{probe('longest_game')['stall']:.0f} ms"
    extra = ", ".join(f"+{(peak - bare_rss) / RSS_PER_MB:.0f}" for peak in probe("memory").values())
    yield (
        "Memory by 25, 50, 75, 100 games",
        f"{extra} MB over the baseline's {bare_rss / RSS_PER_MB:.0f}",
    )
    yield "Engine, one core", f"{rounds_a_second():,.0f} rounds a second"


if __name__ == "__main__":
    for what, figure in rows():
        print(f"{what:<34}{figure}", flush=True)
