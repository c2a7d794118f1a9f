import errno
import multiprocessing
import os

import pytest

from war.cli.simulate.tally import Tally
from war.cli.simulate.workers import WorkerError, play_many, worker_count
from war.engine.rules import Rules

QUICK = Rules(limit=3)
# As `WaitForMultipleObjects` allows, less the one that Python keeps for Ctrl+C.
MOST_HANDLES_ON_WINDOWS = 63


@pytest.fixture
def three_cores(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 3)


@pytest.mark.usefixtures("three_cores")
def test_workers_play_each_deal_once_and_are_gone_afterwards():
    deals, done = range(7, 3008), []
    assert play_many(deals, 3, QUICK, done.append) == Tally.of(deals, 3, QUICK)
    assert done == sorted(set(done))
    assert done[-1] == len(deals)
    assert not multiprocessing.active_children()


def test_any_number_of_processors_is_within_what_windows_can_wait_on(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 256)
    assert 32 < worker_count(1_000_000) <= MOST_HANDLES_ON_WINDOWS


@pytest.mark.usefixtures("three_cores")
def test_a_worker_that_is_killed_is_an_error_and_no_hang():
    def kill_a_worker(_done):
        for worker in multiprocessing.active_children()[:1]:
            worker.kill()

    with pytest.raises(WorkerError, match="ended before it had finished"):
        play_many(range(1, 1_000_001), 2, QUICK, kill_a_worker)
    assert not multiprocessing.active_children()


@pytest.mark.usefixtures("three_cores")
def test_a_worker_that_cannot_start_gives_the_cause(monkeypatch):
    def refuse(_process):
        raise OSError(errno.ENOMEM, "Cannot allocate memory")

    monkeypatch.setattr(multiprocessing.Process, "start", refuse)
    with pytest.raises(WorkerError, match="Cannot allocate memory"):
        play_many(range(1, 3001), 2, QUICK, print)
