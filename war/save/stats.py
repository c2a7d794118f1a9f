"""The player's statistics, and how a finished game changes them."""

from __future__ import annotations

from typing import NamedTuple


class Result(NamedTuple):
    won: bool
    seconds: float
    rounds: int
    deepest_war: int


class Stats(NamedTuple):
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    best_time: float | None = None
    fewest_rounds: int | None = None
    longest_game: int = 0
    deepest_war: int = 0

    @property
    def win_rate(self) -> int:
        """A whole percentage, with halves rounded up."""
        return (200 * self.won + self.played) // (2 * self.played) if self.played else 0

    def after(self, result: Result) -> Stats:
        counted = self._replace(
            played=self.played + 1,
            streak=0,
            longest_game=max(self.longest_game, result.rounds),
            deepest_war=max(self.deepest_war, result.deepest_war),
        )
        if not result.won:
            return counted
        seconds = round(result.seconds, 2)
        return counted._replace(
            won=self.won + 1,
            streak=self.streak + 1,
            best_streak=max(self.best_streak, self.streak + 1),
            best_time=seconds if self.best_time is None else min(self.best_time, seconds),
            fewest_rounds=min(self.fewest_rounds or result.rounds, result.rounds),
        )

    def records_since(self, earlier: Stats) -> tuple[str, ...]:
        """The names of the records that have been broken. Setting a first one breaks none."""
        records = ("best_streak", "best_time", "fewest_rounds", "longest_game", "deepest_war")
        return tuple(
            name
            for name in records
            if getattr(earlier, name) and getattr(self, name) != getattr(earlier, name)
        )
