"""The keys that edit a line of text, as each desktop has them."""

import sys
from dataclasses import dataclass
from enum import Enum, auto

import pygame

from war.ui.commands import Command, Request


class Reach(Enum):
    LETTER = auto()
    WORD = auto()
    LINE = auto()


@dataclass(eq=False, repr=False)
class Move(Request):
    """The caret goes forwards, or with -1 backwards."""

    way: int
    reach: Reach = Reach.LETTER
    selects: bool = False


@dataclass(eq=False, repr=False)
class Erase(Request):
    """The selection goes, or else all that the caret would move over."""

    way: int
    reach: Reach = Reach.LETTER


class SelectAll(Request):
    pass


class Copy(Request):
    pass


class Cut(Request):
    pass


class Undo(Request):
    pass


class Redo(Request):
    pass


# In a field a pad's X, LB and RB have these uses, in place of their usual ones.
EDIT_FOR_PAD = {Command.PLAY: Erase(-1), Command.SLOWER: Move(-1), Command.FASTER: Move(1)}
_MOVES = {"Left": -1, "Right": 1}
_JUMPS = {"Home": -1, "End": 1}
_ERASURES = {"Backspace": -1, "Delete": 1}
# Each key, with whether Shift is down. "Ctrl" is a Mac's Command key too.
_SHORTCUTS: dict[tuple[str, bool], Request] = {
    ("Ctrl+A", False): SelectAll(),
    ("Ctrl+C", False): Copy(),
    ("Ctrl+Insert", False): Copy(),
    ("Ctrl+X", False): Cut(),
    ("Delete", True): Cut(),
    ("Ctrl+Z", False): Undo(),
    ("Ctrl+Z", True): Redo(),
    ("Ctrl+Y", False): Redo(),
}


def edit_for(name: str, modifiers: int) -> Request | None:
    """`name` is from `key_name`."""
    shift = bool(modifiers & pygame.KMOD_SHIFT)
    modifier, _, key = name.rpartition("+")
    if sys.platform == "darwin":
        reach = {"Alt": Reach.WORD, "Ctrl": Reach.LINE}.get(modifier, Reach.LETTER)
    else:
        reach = Reach.WORD if modifier == "Ctrl" else Reach.LETTER
    if (name, shift) in _SHORTCUTS:
        return _SHORTCUTS[name, shift]
    if key in _MOVES:
        return Move(_MOVES[key], reach, shift)
    if key in _JUMPS:
        return Move(_JUMPS[key], Reach.LINE, shift)
    return Erase(_ERASURES[key], reach) if key in _ERASURES else None
