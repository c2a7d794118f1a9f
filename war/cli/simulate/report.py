"""Results for people. Like the rest of the command line, they are in English."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from war.cli.simulate.figures import SIDES
from war.cli.simulate.tally import Tally
from war.engine.endings import Ending
from war.engine.notation import card_names
from war.engine.position import Position
from war.engine.rules import Rules
from war.engine.tactics import Tactics
from war.game.house_rules import EVERY_RULE, spelled

# Room for the longest name, and " wins".
LABEL_WIDTH = 18
FIGURE_WIDTH = 10
BAR_WIDTH = 40
MOST_BARS = 15
ROUND_STEPS = (1, 2, 5)
# The games beyond this share are a long, thin tail, and get one bar between them.
PERCENT_IN_BARS = 99

HEADLINES = {
    Ending.ALL_CARDS: "{winner} wins",
    Ending.MOST_CARDS: "{winner} wins with the most cards",
    Ending.EXHAUSTED: "A draw (nobody had the cards to finish a war)",
    Ending.LOOP: "A draw (the game loops, and would never end)",
}


def seat_labels(names: Sequence[str | None]) -> list[str]:
    """What to call each seat: its name, if it has one."""
    if len(names) == len(SIDES):
        return [name or side.capitalize() for name, side in zip(names, SIDES, strict=True)]
    return [name or f"Seat {number}" for number, name in enumerate(names, start=1)]


def of_game(game: Position, labels: Sequence[str]) -> str:
    assert game.outcome is not None
    winner, ending = game.outcome
    headline = HEADLINES[ending].format(winner=None if winner is None else labels[winner])
    lines = [f"{headline} after {_counted(game.rounds, 'round')} and {_counted(game.wars, 'war')}."]
    rows = list(zip(labels, map(card_names, game.piles), strict=True))
    if isinstance(game, Tactics):
        rows.append(("Moves", card_names(game.moves)))
    width = max(len(label) for label, _ in rows) + len(":")
    lines += [f"{label + ':':<{width}} {' '.join(cards) or 'no cards'}" for label, cards in rows]
    return "\n".join(lines)


def of_tally(tally: Tally, deals: range, labels: Sequence[str], rules: Rules) -> str:
    heading = f"{_counted(len(deals), 'game')}, deals {deals[0]} to {deals[-1]} ({_changes(rules)})"
    paragraphs = [[heading], _shares(tally, labels)]
    if tally.ended:
        paragraphs += [_lengths(tally), list(_histogram(tally))]
    return "\n\n".join("\n".join(lines) for lines in paragraphs)


def _changes(rules: Rules) -> str:
    changes = [
        f"{rule.flag} {spelled(value)}"
        for name, value in rules._asdict().items()
        if value != (rule := EVERY_RULE[name]).standard
    ]
    return ", ".join(changes) or "standard rules"


def _shares(tally: Tally, labels: Sequence[str]) -> list[str]:
    shares = [(f"{label} wins", tally.wins[seat]) for seat, label in enumerate(labels)]
    shares.append(("Loops", tally.endings[Ending.LOOP]))
    shares.append(("Exhausted", tally.endings[Ending.EXHAUSTED]))
    return [_row(label, f"{games:,}", f"{games / tally.games:7.1%}") for label, games in shares]


def _lengths(tally: Tally) -> list[str]:
    return [
        "Of the games that did not loop:",
        _row("Mean", f"{tally.mean_rounds:,.1f}", f"rounds, {tally.mean_wars:.1f} wars"),
        _row("Median", f"{tally.median_rounds:,g}", "rounds"),
        _row("Longest", f"{tally.longest:,}", f"rounds (deal {tally.longest_deal})"),
    ]


def _histogram(tally: Tally) -> Iterator[str]:
    reach = tally.length_at(tally.ended * PERCENT_IN_BARS // 100)
    round_widths = (step * 10**power for power in count() for step in ROUND_STEPS)
    width = next(width for width in round_widths if width * MOST_BARS > reach)
    tail = reach // width + 1
    bars: Counter[int] = Counter()
    for length, games in tally.lengths.items():
        bars[min(length // width, tail)] += games

    yield _row("Rounds".rjust(LABEL_WIDTH), "Games")
    for bar in range(max(bars) + 1):
        span = f"{bar * width}+" if bar == tail else f"{bar * width}-{(bar + 1) * width - 1}"
        marks = "#" * round(BAR_WIDTH * bars[bar] / max(bars.values()))
        yield _row(span.rjust(LABEL_WIDTH), f"{bars[bar]:,}", marks)


def _row(label: str, figure: str, remark: str = "") -> str:
    return f"{label:<{LABEL_WIDTH}}{figure:>{FIGURE_WIDTH}} {remark}".rstrip()


def _counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"
