"""Records `version-1.json` from version 1.0.0, through its command line. From this folder:

    git worktree add ../../../war-1.0.0 6b8f953
    PYTHONPATH=../../../war-1.0.0 python record_1.py >version-1.json

Saved games and shared deal numbers depend on these results, so never record them from later code.
"""

import hashlib
import io
import json
import shlex
from contextlib import redirect_stdout
from itertools import product

from war.cli import main

DEALS = range(1, 201)
RULE_SETS = list(
    product((1, 2, 3), ("winner-first", "player-first", "shuffled"), ("last-card", "forfeit"))
)
COMMANDS = (
    "--deal 1",
    "--deal 999999999 --stake 2 --short forfeit",
    "--deal 18 --pickup player-first",
    "--deal 1 --pickup shuffled",
    "--cards '9D 2C AH / 9S 5C 6C 7C KH'",
    "--cards 'A 2 / A 2'",
    "--deal 1 --games 2000",
    "--deal 1 --games 101 --pickup player-first",
    "--deal 500 --games 100 --pickup shuffled --stake 1 --short forfeit",
    "--deal 18 --games 1 --pickup player-first",
)


def printed(command):
    with redirect_stdout(io.StringIO()) as output:
        main(["simulate", "--json", *shlex.split(command)])
    return output.getvalue().strip()


def digest(lines):
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()


def flags_for(stake, pickup, short):
    return f"--stake {stake} --pickup {pickup} --short {short}"


if __name__ == "__main__":
    digests = {
        flags: digest(printed(f"--deal {number} {flags}") for number in DEALS)
        for flags in (flags_for(*rule_set) for rule_set in RULE_SETS)
    }
    commands = {command: printed(command) for command in COMMANDS}
    print(json.dumps({"digests": digests, "commands": commands}, indent=2))
