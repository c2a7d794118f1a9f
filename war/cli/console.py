"""Writing to streams that may be missing, closed, full, or short of letters."""

import errno
import os
import sys
from contextlib import suppress
from typing import TextIO

from war.cli.status import CommandError, StartError

# Windows reports a broken pipe as EINVAL.
READER_HAS_LEFT = (errno.EPIPE, errno.EINVAL)


def answer(text: str) -> None:
    """Print what was asked for. Raises `CommandError` if it is lost on the way."""
    try:
        _write(sys.stdout, text + "\n")
    except OSError as error:
        if error.errno in READER_HAS_LEFT:
            # As with `| head`, which wants no more and no complaint.
            raise CommandError from error
        raise CommandError(f"War cannot write its output: {error.strerror}.") from error


def remark(text: str) -> None:
    """Write on standard error, if that can be done. Nothing depends on it."""
    with suppress(OSError):
        _write(sys.stderr, text)


def is_watched() -> bool:
    """Whether remarks go to a terminal."""
    return sys.stderr is not None and sys.stderr.isatty()


def complain(error: CommandError) -> None:
    has_no_console = sys.stdout is None and sys.stderr is None
    if has_no_console and isinstance(error, StartError):
        _show_in_a_box(str(error))
    elif str(error):
        remark(f"{error}\n")


def _show_in_a_box(text: str) -> None:
    # The trouble may be that pygame-ce is missing, and plain pygame has no message box.
    with suppress(ImportError, AttributeError):
        from war.system.message_box import show_error

        show_error(text)


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None:
        return
    encoding = stream.encoding or "utf-8"
    try:
        stream.write(text.encode(encoding, "backslashreplace").decode(encoding))
        stream.flush()
    except OSError:
        _discard(stream)
        raise


def _discard(stream: TextIO) -> None:
    """Python flushes the stream as it exits, which would fail once more, and aloud."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, stream.fileno())
    os.close(nowhere)
