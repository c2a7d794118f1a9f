"""Real processes, sharing one save and killed at random."""

import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from war.play.session import Session
from war.save.store import Store

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")

# Finishes games for ever, resuming one if it can, and reports each game as it would be shown.
PLAYER = """
import pathlib, sys
from war.save import contents
from war.save.store import Store
from war.play.session import Session
contents.REMEMBERED_IDS = 10**6
session = Session(Store(pathlib.Path(sys.argv[1])), {})
print(flush=True)
for _ in range(int(sys.argv[2])):
    game = session.current if session.can_continue and sys.argv[3:] else session.deal(29778)
    session.play_round(game)
    session.step(10)
    if not game.outcome:
        session.skip_to_end(game)
    session.reveal()
    print(game.id, flush=True)
"""


def start_player(*arguments):
    command = [sys.executable, "-S", "-c", PLAYER, *map(str, arguments)]
    checkout = Path(__file__).parent.parent
    return subprocess.Popen(command, cwd=checkout, stdout=subprocess.PIPE, text=True)


def test_200_kills_lose_nothing_and_count_nothing_twice(tmp_path):
    generator = random.Random(5)
    shown, inside_a_write = [], 0
    for _ in range(200):
        with start_player(tmp_path, 10**6, "resume") as process:
            process.stdout.readline()
            # Some wait for a game first, or on a slow disk no game would ever be finished.
            if generator.random() < 0.25:
                shown += process.stdout.readline().split()
            time.sleep(generator.uniform(0, 0.02))
            process.send_signal(signal.SIGKILL)
            shown += process.stdout.read().split()
        inside_a_write += any(tmp_path.glob("*.tmp"))
        for leftover in tmp_path.glob("*.tmp"):
            leftover.write_text("half a save")

        session = Session(Store(tmp_path), {})
        finished = session.store.contents.finished
        assert not [notice for notice in session.store.notices if "was missing" not in notice]
        assert set(shown) <= set(finished)
        assert session.stats.played == len(finished) == len(set(finished))
        assert session.current is None or session.current.id not in finished
        session.close()
    assert shown
    assert inside_a_write


def test_two_processes_at_once_both_count_every_game(tmp_path, saved):
    with start_player(tmp_path, 40) as first, start_player(tmp_path, 40) as second:
        shown = first.stdout.read().split() + second.stdout.read().split()
    assert saved()["stats"]["played"] == 80
    assert sorted(saved()["finished"]) == sorted(shown)
