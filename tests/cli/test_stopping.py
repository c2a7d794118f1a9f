"""A long `simulate` is stopped. Its pipes close only once every worker has gone too."""

import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

from tests.cli.running import CHECKOUT, PATIENCE, posix_only
from tests.sweeps import sampled

pytestmark = posix_only

# Says when the first games are done, and so the workers are at work.
LONG_RUN = """
import multiprocessing, os, sys
from war.cli import main
from war.cli.simulate.tally import Tally

def add(total, batch, really_add=Tally.add):
    if not total.games:
        print(flush=True)
    really_add(total, batch)

os.cpu_count = lambda: 2
Tally.add = add
multiprocessing.set_start_method(sys.argv[1])
sys.exit(main(["simulate", "--games", "200000", "--limit", "1"]))
"""
USUAL_METHOD, *OTHER_METHODS = multiprocessing.get_all_start_methods()
every_start_method = pytest.mark.parametrize(
    "method", [USUAL_METHOD, *(pytest.param(one, marks=pytest.mark.slow) for one in OTHER_METHODS)]
)


@contextmanager
def long_run(method, stderr=subprocess.PIPE):
    with subprocess.Popen(
        [sys.executable, "-c", LONG_RUN, method],
        cwd=CHECKOUT,
        stdout=subprocess.PIPE,
        stderr=stderr,
        text=True,
        start_new_session=True,
        # A test run in the background would pass on its deafness to Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            process.stdout.readline()
            yield process
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)


def ending_of(process):
    _, errors = process.communicate(timeout=PATIENCE)
    return process.returncode, errors


@every_start_method
def test_ctrl_c_gets_one_line(method):
    with long_run(method) as process:
        os.killpg(process.pid, signal.SIGINT)
        status, errors = ending_of(process)
    assert status == 130
    # A worker that is not forked may still be loading, and then Python prints its traceback first.
    assert errors == "Interrupted.\n" if method == "fork" else errors.endswith("Interrupted.\n")


@every_start_method
@pytest.mark.parametrize("to_the_workers_too", sampled([False, True], 1))
def test_sigterm_gets_one_line(method, to_the_workers_too):
    with long_run(method) as process:
        process.terminate()
        if to_the_workers_too:
            os.killpg(process.pid, signal.SIGTERM)
        assert ending_of(process) == (143, "Terminated.\n")


@every_start_method
def test_killed_outright_it_leaves_no_worker_behind(method):
    with long_run(method) as process:
        process.kill()
        assert ending_of(process)[0] == -signal.SIGKILL


def test_a_terminal_shows_progress_which_is_rubbed_out_at_the_end():
    terminal, far_end = os.openpty()
    with long_run(USUAL_METHOD, stderr=far_end) as process:
        shown = os.read(terminal, 4096)
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(PATIENCE) == 130
    while b"Interrupted" not in shown:
        shown += os.read(terminal, 4096)
    os.close(terminal)
    os.close(far_end)
    assert shown.startswith(b"\r250 of 200,000 games (0%)")
    assert b"    \rInterrupted." in shown
