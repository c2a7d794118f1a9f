"""Starting programs, waiting for what they do, and ending them."""

import os
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

# In seconds. Only a failing check waits this long, so it can allow for a very busy machine.
PATIENCE = 90
TIME_TO_QUIT = 10
BETWEEN_LOOKS = 0.05

Seen = TypeVar("Seen")


class CheckError(Exception):
    pass


def wait_for(what: str, look: Callable[[], Seen], is_right: Callable[[Seen], bool] = bool) -> Seen:
    deadline = time.monotonic() + PATIENCE
    while not is_right(seen := look()):
        if time.monotonic() > deadline:
            raise CheckError(f"waited {PATIENCE} s for {what}, and last saw {seen!r}")
        time.sleep(BETWEEN_LOOKS)
    return seen


@contextmanager
def running(*command: str, **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    """Run a program in a process group of its own, so that its children end with it."""
    options.setdefault("stdin", subprocess.DEVNULL)
    process = subprocess.Popen(command, start_new_session=True, **options)
    try:
        yield process
    finally:
        process.terminate()
        if process.stdin:
            with suppress(BrokenPipeError):
                process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            process.wait(TIME_TO_QUIT)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
