"""`war simulate`: play without a window."""

import json
import signal
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from war.cli import console
from war.cli.parser import Parser, explained, given
from war.cli.simulate import figures, report
from war.cli.simulate.signals import STOP_SIGNALS
from war.cli.simulate.tally import Tally
from war.cli.simulate.workers import WorkerError, play_many
from war.cli.status import CommandError, TerminatedError
from war.cli.values import you_and_computers
from war.engine.cards import FEWEST_SEATS, LAST_DEAL, random_deal_number
from war.engine.dealing import deal
from war.engine.game import play_out
from war.engine.notation import parse_count
from war.engine.rules import Rules
from war.game.house_rules import HOUSE_RULES

DEFAULT_GAMES = 10_000
MOST_GAMES = 1_000_000


def simulate(arguments: Sequence[str]) -> None:
    parser = _parser()
    options = parser.read(arguments)
    rules = Rules(**given(options, *HOUSE_RULES))
    seats_by_default = len(options.cards) if options.cards else FEWEST_SEATS
    labels = report.seat_labels(options.players or you_and_computers(seats_by_default))
    seats = len(labels)

    if options.games is None and (options.deal or options.cards):
        game = play_out(options.cards or deal(options.deal, seats, rules), rules)
        result, words = figures.of_game(game), report.of_game(game, labels)
    else:
        deals = _deals(parser, options)
        tally = _tally(deals, seats, rules)
        result, words = figures.of_tally(tally), report.of_tally(tally, deals, labels, rules)
    console.answer(json.dumps(result) if options.json else words)


def _parser() -> Parser:
    parser = Parser("war simulate", "Play one game, or many, without a window.")
    parser.add_argument(
        "--games",
        type=explained(partial(parse_count, meaning="the number of games", most=MOST_GAMES)),
        metavar="K",
        help=f"play K deals in a row, from --deal or from a random one (default {DEFAULT_GAMES:,})",
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    return parser


def _deals(parser: Parser, options: Namespace) -> range:
    if options.cards:
        parser.error("--games cannot go with --cards: the same piles always play the same way")
    games = options.games or DEFAULT_GAMES
    first = options.deal or random_deal_number(last=LAST_DEAL - games + 1)
    deals = range(first, first + games)
    if deals[-1] > LAST_DEAL:
        parser.error(f"{games:,} games from deal {first:,} run past the last deal, {LAST_DEAL:,}")
    return deals


def _tally(deals: range, seats: int, rules: Rules) -> Tally:
    try:
        with _stopped_by_a_signal(), _progress_line(len(deals)) as show_progress:
            return play_many(deals, seats, rules, show_progress)
    except WorkerError as error:
        raise CommandError(f"War cannot finish the games: {error}.") from error


@contextmanager
def _stopped_by_a_signal() -> Iterator[None]:
    """The first signal raises. Later ones would only spoil the tidying up: `timeout` sends two."""
    stopping = False

    def stop(number: int, _frame: object) -> None:
        nonlocal stopping
        if not stopping:
            stopping = True
            raise KeyboardInterrupt if number == signal.SIGINT else TerminatedError("Terminated.")

    # A shell tells a background job to ignore Ctrl+C.
    heard = [number for number in STOP_SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, stop) for number in heard}
    try:
        yield
    finally:
        if not stopping:
            for number, handler in before.items():
                signal.signal(number, handler)


@contextmanager
def _progress_line(games: int) -> Iterator[Callable[[int], None]]:
    """On a terminal, one line that is written over and over, and then rubbed out."""

    def line(done: int) -> str:
        return f"{done:,} of {games:,} games ({done / games:.0%})"

    def show(text: str) -> None:
        if console.is_watched():
            console.remark(f"\r{text}")

    try:
        yield lambda done: show(line(done))
    finally:
        show(" " * len(line(games)) + "\r")
