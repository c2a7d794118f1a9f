"""Records `version-2.json` from version 2.0.0, through its command line. From the top folder:

    git worktree add ../war-2.0.0 7f9155f
    PYTHONPATH=../war-2.0.0 python tests/pins/record_2.py >tests/pins/version-2.json

Saved games and shared deal numbers depend on these results, so never record them from later code.
"""

import hashlib
import io
import json
import shlex
from contextlib import redirect_stdout
from itertools import product

from war.cli import main

# Every kind of table. Each plays two deals of its own.
TABLES = [
    " ".join(flags)
    for flags in product(
        ("--players 2", "--players 3", "--players 4"),
        ("--deck 52", "--deck 36", "--deck 32"),
        ("--no-jokers", "--jokers"),
        ("--no-underdog", "--underdog"),
        ("--limit 0", "--limit 20"),
        ("--stake 3", "--stake 2", "--stake 1"),
        ("--war tied", "--war everyone"),
        ("--short last-card", "--short forfeit"),
        ("--pickup winner-first", "--pickup player-first", "--pickup shuffled"),
    )
]
COMMANDS = (
    "--deal 1 --games 200 --players 3",
    "--deal 1 --games 200 --players 4 --war everyone --short forfeit",
    "--deal 1 --games 200 --deck 36 --jokers --underdog --limit 50",
    "--deal 1 --games 60 --players 3 --deck 32 --pickup player-first",
    "--deal 1 --games 60 --players 4 --pickup shuffled",
    "--deal 45 --pickup player-first --stake 1",
    "--deal 7 --players Ann,Bob,cpu",
    "--cards '4C / KC / 9C'",
    "--cards '9 / 9 / 2 3'",
    "--cards '9 2 / 9 3 / 9 / 4' --short forfeit",
    "--cards 'XB 2 / XR A' --underdog",
)


def printed(command):
    with redirect_stdout(io.StringIO()) as output:
        main(["simulate", *shlex.split(command)])
    return output.getvalue()


def digest(number):
    """Of the two games at that table."""
    games = (printed(f"--json --deal {2 * number + n} {TABLES[number]}") for n in (1, 2))
    return hashlib.sha256("".join(games).encode()).hexdigest()[:8]


if __name__ == "__main__":
    pins = {
        "commands": {
            command: [printed(command), printed(f"--json {command}")] for command in COMMANDS
        },
        "digests": " ".join(map(digest, range(len(TABLES)))),
    }
    print(json.dumps(pins, indent=2))
