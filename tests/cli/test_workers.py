import errno
import multiprocessing
import os
import sys
from multiprocessing.process import BaseProcess

import pytest

from war.cli import main
from war.cli.simulate.tally import Tally
from war.cli.simulate.workers import play_batches
from war.engine.skills import steady
from war.game.rivals import RIVALS

LONG_RUN = ["simulate", "--games", "100000", "--limit", "1"]


@pytest.fixture(autouse=True)
def two_cores_and_no_worker_left(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    yield
    assert not multiprocessing.active_children()


def test_workers_play_each_deal_once():
    rival = RIVALS[1]
    rules, skills = rival.choosing_table.rules._replace(limit=2), [steady, rival.plays]
    deals, total = range(7, 170), Tally(2)
    for batch in play_batches(deals, rules, skills):
        assert multiprocessing.active_children()
        total.add(batch)
    assert total == Tally.of(deals, rules, skills)


def test_a_worker_that_is_killed_is_an_error_and_no_hang(monkeypatch, capsys):
    def kill_a_worker(_total, _batch):
        for worker in multiprocessing.active_children()[:1]:
            worker.kill()

    monkeypatch.setattr(Tally, "add", kill_a_worker)
    assert main(LONG_RUN) == 1
    message, complaints = "War cannot finish the games: ", capsys.readouterr().err
    # On Windows, Python's own queue may first complain of the pipe that has been closed.
    assert message in complaints if sys.platform == "win32" else complaints.startswith(message)


def test_a_worker_that_cannot_start_gives_the_cause(monkeypatch, capsys):
    def start_only_one(worker, really_start=BaseProcess.start):
        if multiprocessing.active_children():
            raise OSError(errno.ENOMEM, "Cannot allocate memory")
        really_start(worker)

    monkeypatch.setattr(BaseProcess, "start", start_only_one)
    assert main(LONG_RUN) == 1
    assert "Cannot allocate memory" in capsys.readouterr().err
