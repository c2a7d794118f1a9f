"""Readers of the flags' values. Each raises a `ValueError` that names the cause."""

import os
import re
from contextlib import suppress
from itertools import combinations
from pathlib import Path
from typing import Any

from war.engine.cards import FEWEST_SEATS, MOST_SEATS
from war.engine.notation import parse_count
from war.engine.skills import SKILLS
from war.game.house_rules import HouseRule, spelled
from war.text.language import LANGUAGES
from war.text.names import BadName, clean_name, is_same_name

# For each seat: None for the computer, "" for a person with no name, or else the name.
Players = tuple[str | None, ...]

COMPUTER = "cpu"


def you_and_computers(seats: int) -> Players:
    return ("", *(None for _ in range(seats - 1)))


def read_players(text: str) -> Players:
    """A number of seats, or a name for each."""
    entries = text.split(",")
    if len(entries) == 1 and not any(map(str.isalpha, text)):
        return you_and_computers(parse_count(text, "the number of seats", MOST_SEATS, FEWEST_SEATS))
    if not FEWEST_SEATS <= len(entries) <= MOST_SEATS:
        raise ValueError(
            f"a table has {FEWEST_SEATS} to {MOST_SEATS} seats, and this names {len(entries)}. "
            f"Give a number, or names with commas between them, as in 'Ann,Bob,{COMPUTER}'"
        )
    players = tuple(_read_player(entry, number) for number, entry in enumerate(entries, start=1))
    for name, other in combinations(filter(None, players), 2):
        if is_same_name(name, other):
            raise ValueError(f"two people are called {name!r}: give each a name of their own")
    return players


def _read_player(entry: str, number: int) -> str | None:
    try:
        name = clean_name(entry)
    except BadName as error:
        raise ValueError(f"seat {number}: {error}") from None
    if not name:
        raise ValueError(f"seat {number} has no name: give one, or '{COMPUTER}' for the computer")
    return None if name.lower() == COMPUTER else name


def read_profile(text: str) -> str:
    if name := clean_name(text):
        return name
    raise ValueError("a profile needs a name")


def read_skill(text: str) -> str:
    name = text.strip().lower()
    if name not in SKILLS:
        raise ValueError(f"{text!r} is not one of {', '.join(SKILLS)}")
    return name


def read_skills(text: str) -> list[str]:
    return [read_skill(entry) for entry in text.split(",")]


def read_rule(rule: HouseRule, text: str) -> Any:
    allowed = rule.allowed
    if isinstance(allowed, range):
        return parse_count(text, f"the {rule.name}", most=allowed[-1], least=allowed[0])
    with suppress(ValueError):
        kind_of_value = type(rule.standard)
        if (value := kind_of_value(text.strip().lower())) in allowed:
            return value
    raise ValueError(f"{text!r} is not one of {', '.join(map(spelled, allowed))}")


def read_language(text: str) -> str:
    """A language's code, alone or as the start of a locale: `pt`, `pt-BR`, `pt_BR.UTF-8`."""
    code = re.split("[-_.]", text.strip().lower())[0]
    if code not in LANGUAGES:
        raise ValueError(f"{text!r} is not one of {', '.join(LANGUAGES)}")
    return code


def read_folder(text: str) -> Path:
    # Unlike their pathlib twins, these two never raise.
    folder = os.path.expanduser(text)  # noqa: PTH111
    if not text or os.path.isfile(folder):  # noqa: PTH113
        raise ValueError(f"{text!r} is not a folder")
    return Path(folder).absolute()
