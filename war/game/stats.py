"""The player's statistics, and how a finished game changes them."""

from __future__ import annotations

from typing import NamedTuple

from war.game.limits import one_more

# The records that one game sets alone.
GAME_RECORDS = ("best_time", "fewest_rounds", "longest_game", "deepest_war")
RECORDS = ("best_streak", *GAME_RECORDS)


class Result(NamedTuple):
    won: bool
    seconds: float
    rounds: int
    deepest_war: int
    sets_records: bool = True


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
        streak = one_more(self.streak) if result.won else 0
        counted = self._replace(
            played=one_more(self.played),
            won=one_more(self.won) if result.won else self.won,
            streak=streak,
            best_streak=max(self.best_streak, streak),
        )
        return counted._with_records(result) if result.sets_records else counted

    def records_since(self, earlier: Stats) -> tuple[str, ...]:
        """The names of the records that have been broken. Setting a first one breaks none."""
        return tuple(
            name
            for name in RECORDS
            if getattr(earlier, name) and getattr(self, name) != getattr(earlier, name)
        )

    def _with_records(self, result: Result) -> Stats:
        stats = self._replace(
            longest_game=max(self.longest_game, result.rounds),
            deepest_war=max(self.deepest_war, result.deepest_war),
        )
        if result.won and (self.best_time is None or result.seconds < self.best_time):
            stats = stats._replace(best_time=result.seconds)
        if result.won and (self.fewest_rounds is None or result.rounds < self.fewest_rounds):
            stats = stats._replace(fewest_rounds=result.rounds)
        return stats
