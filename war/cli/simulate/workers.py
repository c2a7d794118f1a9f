"""Many games, shared among a process for each core.

Each worker has a pipe of its own, and they share nothing else. The standard library's pools share
locked queues, and can hang or print tracebacks when a process is stopped at the wrong moment.
"""

from __future__ import annotations

import multiprocessing
import os
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import wait
from typing import Any

from war.cli.simulate.signals import stop_signals_held
from war.cli.simulate.tally import Tally
from war.engine.rules import Rules

GAMES_PER_BATCH = 250
# With fewer, starting a process costs more than it saves.
FEWEST_GAMES_FOR_A_WORKER = 1000
# Windows cannot wait on many more pipes at once.
MOST_WORKERS = 60

# One end of a pipe. Its class differs from system to system.
Pipe = Any


class WorkerError(Exception):
    """A worker could not start, or did not finish. The message says which."""


def worker_count(games: int) -> int:
    return min(os.cpu_count() or 1, games // FEWEST_GAMES_FOR_A_WORKER, MOST_WORKERS)


def play_many(deals: range, seats: int, rules: Rules, progress: Callable[[int], None]) -> Tally:
    """Play every deal, telling `progress` now and then how many are done."""
    total = Tally(seats)

    def add(batch: Tally) -> None:
        total.add(batch)
        progress(total.games)

    workers = worker_count(len(deals))
    if workers > 1:
        _share_out([deals[first::workers] for first in range(workers)], seats, rules, add)
    else:
        for batch in _batches(deals):
            add(Tally.of(batch, seats, rules))
    return total


def _batches(deals: range) -> list[range]:
    return [deals[at : at + GAMES_PER_BATCH] for at in range(0, len(deals), GAMES_PER_BATCH)]


def _share_out(shares: list[range], seats: int, rules: Rules, add: Callable[[Tally], None]) -> None:
    workers: list[multiprocessing.Process] = []
    games_owed: dict[Pipe, int] = {}
    try:
        with stop_signals_held():
            for share in shares:
                worker, pipe = _start_worker(share, seats, rules)
                workers.append(worker)
                games_owed[pipe] = len(share)
        while busy := [pipe for pipe, games in games_owed.items() if games]:
            for pipe in wait(busy):
                batch = _receive(pipe)
                games_owed[pipe] -= batch.games
                add(batch)
    finally:
        with stop_signals_held():
            for worker in workers:
                worker.kill()
                worker.join()
            for pipe in games_owed:
                pipe.close()


def _start_worker(deals: range, seats: int, rules: Rules) -> tuple[multiprocessing.Process, Pipe]:
    try:
        near_end, far_end = multiprocessing.Pipe(duplex=False)
        with far_end:
            worker = multiprocessing.Process(target=_work, args=(deals, seats, rules, far_end))
            worker.start()
    except OSError as error:
        raise WorkerError(f"a worker process could not start ({error.strerror})") from error
    return worker, near_end


def _receive(pipe: Pipe) -> Tally:
    try:
        batch: Tally = pipe.recv()
    except (EOFError, OSError) as error:
        raise WorkerError("a worker process was ended before it had finished") from error
    return batch


def _work(deals: range, seats: int, rules: Rules, pipe: Pipe) -> None:
    """If the program is killed outright, its workers leave without a word."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    with suppress(OSError):
        for batch in _batches(deals):
            if not parent.is_alive():
                return
            pipe.send(Tally.of(batch, seats, rules))
