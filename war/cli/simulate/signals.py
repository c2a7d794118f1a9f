"""Keeps Ctrl+C from the workers, even while they start. The program ends them itself."""

import ctypes
import multiprocessing
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)

if sys.platform == "win32":

    @contextmanager
    def stop_signals_held() -> Iterator[None]:
        """Ignore Ctrl+C for a moment. A process started meanwhile ignores it for good."""
        ignore_ctrl_c = ctypes.windll.kernel32.SetConsoleCtrlHandler
        ignore_ctrl_c(None, True)
        try:
            yield
        finally:
            ignore_ctrl_c(None, False)

else:

    @contextmanager
    def stop_signals_held() -> Iterator[None]:
        """Put off SIGINT and SIGTERM for a moment. A process started meanwhile never gets them."""
        if multiprocessing.get_start_method() != "fork":
            # Or it would start along with the first worker, and unblock both signals as it did.
            resource_tracker.ensure_running()
        before = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
