"""Many games, shared among a process for each core."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Sequence
from concurrent.futures import ProcessPoolExecutor

from war.cli.simulate.tally import Tally
from war.engine.rules import Rules
from war.engine.skills import Skill

# A batch takes a moment, so that progress shows and Ctrl+C is heard.
GAMES_PER_BATCH = 250
TACTICS_GAMES_PER_BATCH = 20
# With fewer, starting a process costs more than it saves.
FEWEST_BATCHES_FOR_A_WORKER = 4
# Windows cannot wait on many more processes at once.
MOST_WORKERS = 60


def play_batches(
    deals: range, rules: Rules, skills: Sequence[Skill]
) -> Generator[Tally, None, None]:
    """Play every deal, a batch at a time. Closing this drops the rest, and ends the workers."""
    size = TACTICS_GAMES_PER_BATCH if rules.hand else GAMES_PER_BATCH
    batches = [deals[at : at + size] for at in range(0, len(deals), size)]
    workers = min(os.cpu_count() or 1, len(batches) // FEWEST_BATCHES_FOR_A_WORKER, MOST_WORKERS)
    if workers <= 1:
        yield from (Tally.of(batch, rules, skills) for batch in batches)
        return
    pool = ProcessPoolExecutor(workers, initializer=_start_worker)
    try:
        for future in [pool.submit(Tally.of, batch, rules, skills) for batch in batches]:
            yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)
        # A pool that could start only some of its workers forgets those.
        for worker in multiprocessing.active_children():
            worker.kill()
            worker.join()


def _start_worker() -> None:
    """Ctrl+C reaches every process, but it is for the program to end its workers."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_leave_with_the_program, daemon=True).start()


def _leave_with_the_program() -> None:
    """If the program is killed outright, a pool's workers would wait for it for ever."""
    program = multiprocessing.parent_process()
    assert program is not None
    program.join()
    os._exit(1)
