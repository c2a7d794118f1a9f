"""The two seats of the table that the screens can show."""

from __future__ import annotations

from enum import IntEnum


class Side(IntEnum):
    """A seat at a table for two. As an index, it picks that side's half of any pair."""

    PLAYER = 0
    OPPONENT = 1

    @property
    def other(self) -> Side:
        return Side(1 - self)
