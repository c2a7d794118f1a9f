"""Games without a window: one in full, or the figures of many."""

from __future__ import annotations

import multiprocessing
import signal
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate
from typing import Any

from war.engine.cards import Position, Side, deal
from war.engine.game import Ending, Game, Outcome
from war.engine.notation import card_names
from war.engine.rules import Rules
from war.text import words

GAMES_PER_BATCH = 250
# Below this, starting other processes costs more than it saves.
GAMES_WORTH_A_POOL = 2000
BAR_WIDTH = 40
MOST_BARS = 15


def one_game(start: Position, rules: Rules) -> dict[str, Any]:
    game = Game(start, rules)
    winner, ending = game.finish()
    player, opponent = game.rounds[-1].after
    return {
        "winner": None if winner is None else winner.name.lower(),
        "ending": ending.value,
        "rounds": len(game.rounds),
        "wars": game.wars,
        "player": card_names(player),
        "opponent": card_names(opponent),
    }


def describe_game(result: dict[str, Any]) -> str:
    headline = {
        "all-cards": f"The {result['winner']} wins",
        "exhausted": "A draw (both sides ran out of cards in a war)",
        "loop": "A draw (the game loops, and would never end)",
    }[result["ending"]]
    rounds, wars = words.counted(result["rounds"], "round"), words.counted(result["wars"], "war")
    return (
        f"{headline} after {rounds} and {wars}.\n"
        f"Player:   {' '.join(result['player']) or 'no cards'}\n"
        f"Opponent: {' '.join(result['opponent']) or 'no cards'}"
    )


@dataclass
class Tally:
    """Many games. Lengths and wars leave out the games that loop."""

    outcomes: Counter[Outcome] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    wars: int = 0
    longest: int = 0
    longest_deal: int = 0

    def add(self, later: Tally) -> None:
        self.outcomes += later.outcomes
        self.lengths += later.lengths
        self.wars += later.wars
        if later.longest > self.longest:
            self.longest, self.longest_deal = later.longest, later.longest_deal

    def length_at(self, place: int) -> int:
        """The length of the game at that place, from 0, with the shortest first."""
        lengths = sorted(self.lengths)
        passed = accumulate(self.lengths[length] for length in lengths)
        return next(length for length, games in zip(lengths, passed, strict=True) if games > place)

    def figures(self) -> dict[str, Any]:
        figures: dict[str, Any] = {
            "games": self.outcomes.total(),
            "player_wins": self.outcomes[Outcome(Side.PLAYER, Ending.ALL_CARDS)],
            "opponent_wins": self.outcomes[Outcome(Side.OPPONENT, Ending.ALL_CARDS)],
            "loops": self.outcomes[Outcome(None, Ending.LOOP)],
            "exhausted": self.outcomes[Outcome(None, Ending.EXHAUSTED)],
        }
        ended = self.lengths.total()
        if not ended:
            return figures | dict.fromkeys(
                ["mean_rounds", "median_rounds", "max_rounds", "mean_wars"]
            )
        return figures | {
            "mean_rounds": sum(length * games for length, games in self.lengths.items()) / ended,
            "median_rounds": (self.length_at((ended - 1) // 2) + self.length_at(ended // 2)) / 2,
            "max_rounds": self.longest,
            "mean_wars": self.wars / ended,
        }


def many_games(deals: range, rules: Rules) -> Tally:
    total = Tally()
    show_progress = sys.stderr.isatty()
    try:
        for batch in _batches(deals, rules):
            total.add(batch)
            if show_progress:
                done = total.outcomes.total()
                progress = f"\r{done:,} of {len(deals):,} games ({done / len(deals):.0%})"
                print(progress, end="", file=sys.stderr, flush=True)
    finally:
        if show_progress:
            print("\r" + " " * 48 + "\r", end="", file=sys.stderr, flush=True)
    return total


def _batches(deals: range, rules: Rules) -> Iterator[Tally]:
    play = partial(_play_batch, rules=rules)
    batches = [deals[at : at + GAMES_PER_BATCH] for at in range(0, len(deals), GAMES_PER_BATCH)]
    if len(deals) < GAMES_WORTH_A_POOL:
        yield from map(play, batches)
        return
    # Ctrl+C reaches the workers too. They ignore it, and leaving the block ends them.
    ignore_interrupts = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.Pool(initializer=ignore_interrupts) as pool:
        yield from pool.imap(play, batches)


def _play_batch(deals: range, rules: Rules) -> Tally:
    tally = Tally()
    for number in deals:
        game = Game(deal(number), rules)
        outcome = game.finish()
        tally.outcomes[outcome] += 1
        if outcome.ending is not Ending.LOOP:
            tally.lengths[len(game.rounds)] += 1
            tally.wars += game.wars
            if len(game.rounds) > tally.longest:
                tally.longest, tally.longest_deal = len(game.rounds), number
    return tally


def describe_tally(tally: Tally, deals: range, rules: Rules) -> str:
    figures = tally.figures()
    lines = [
        f"{words.counted(len(deals), 'game')}, deals {deals[0]} to {deals[-1]} "
        f"(stake {rules.stake}, {rules.pickup.value}, {rules.short.value})",
        "",
    ]
    for name in ("player_wins", "opponent_wins", "loops", "exhausted"):
        label = name.replace("_", " ").capitalize()
        lines.append(f"{label:<14}{figures[name]:>10,}{figures[name] / len(deals):>8.1%}")
    if tally.lengths:
        lines += [
            "",
            "Of the games that did not loop:",
            f"Mean          {figures['mean_rounds']:>10,.1f} rounds, "
            f"{figures['mean_wars']:.1f} wars",
            f"Median        {figures['median_rounds']:>10,g} rounds",
            f"Longest       {tally.longest:>10,} rounds (deal {tally.longest_deal})",
            "",
            *_histogram(tally),
        ]
    return "\n".join(lines)


def _histogram(tally: Tally) -> Iterator[str]:
    """Bars of a round width that cover 99% of the games, and one more for the long tail."""
    ended = tally.lengths.total()
    reach = tally.length_at(ended * 99 // 100)
    widths = (step * 10**power for power in range(9) for step in (1, 2, 5))
    width = next(width for width in widths if width * MOST_BARS > reach)
    tail = reach // width + 1
    bars: Counter[int] = Counter()
    for length, games in tally.lengths.items():
        bars[min(length // width, tail)] += games
    yield f"{'Rounds':>13}{'Games':>11}"
    for bar in range(max(bars) + 1):
        span = f"{bar * width}+" if bar == tail else f"{bar * width}-{(bar + 1) * width - 1}"
        marks = "#" * round(BAR_WIDTH * bars[bar] / max(bars.values()))
        yield f"{span:>13}{bars[bar]:>11,}  {marks}".rstrip()
