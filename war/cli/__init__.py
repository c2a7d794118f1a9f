"""The command line: arguments in, exit status and messages out. It is always in English."""

import sys
from collections.abc import Sequence
from itertools import pairwise

from war.cli import console
from war.cli.status import CommandError, Status


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        _run(list(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        console.remark("Interrupted.\n")
        return Status.INTERRUPTED
    except CommandError as error:
        console.complain(error)
        return error.status
    return Status.DONE


def _run(arguments: list[str]) -> None:
    """Each command is imported only when it is wanted, so neither waits for the other to load."""
    if not arguments:
        from war.cli.launch import launch

        launch(None, {}, None, False)
        return
    # The word may follow flags, but after --save-dir it is a folder's name.
    for index, (before, word) in enumerate(pairwise(["", *arguments])):
        if word == "simulate" and before != "--save-dir":
            from war.cli.simulate.command import simulate

            simulate(arguments[:index] + arguments[index + 1 :])
            return
    from war.cli.play_command import play

    play(arguments)
