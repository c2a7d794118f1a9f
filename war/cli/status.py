"""How a command can end."""

from enum import IntEnum


class Status(IntEnum):
    DONE = 0
    FAILED = 1
    BAD_ARGUMENT = 2
    # As a shell reports SIGINT and SIGTERM.
    INTERRUPTED = 130
    TERMINATED = 143


class CommandError(Exception):
    """Ends the program with a status. The message gives the cause, and the remedy if any."""

    status = Status.FAILED


class StartError(CommandError):
    """The command could not begin. A player must hear of it, console or no console."""


class BadArgumentError(StartError):
    status = Status.BAD_ARGUMENT


class TerminatedError(CommandError):
    status = Status.TERMINATED
