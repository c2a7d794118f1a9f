"""`war simulate`: play without a window."""

import json
import signal
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import closing, contextmanager
from functools import partial

from war.cli import console
from war.cli.parser import Parser, explained, given
from war.cli.simulate import figures, report
from war.cli.simulate.tally import Tally
from war.cli.simulate.workers import play_batches
from war.cli.status import CommandError, TerminatedError
from war.cli.values import read_skills, you_and_computers
from war.engine.cards import FEWEST_SEATS, LAST_DEAL, random_deal_number
from war.engine.dealing import deal
from war.engine.game import play_out
from war.engine.moves import IllegalMoveError
from war.engine.notation import parse_count, parse_moves
from war.engine.position import Position
from war.engine.rules import Rules
from war.engine.skills import SKILLS, STANDARD_SKILL, Skill, played_by
from war.engine.tactics import Tactics
from war.game.house_rules import HOUSE_RULES
from war.game.rivals import RIVALS

DEFAULT_GAMES = 10_000
MOST_GAMES = 1_000_000


def simulate(arguments: Sequence[str]) -> None:
    parser = _parser()
    options = parser.read(arguments)
    seats = len(options.cards or options.players or range(FEWEST_SEATS))
    rules = _rules(parser, options, seats)
    skills = _skills(parser, options, seats)
    labels = report.seat_labels(options.players or you_and_computers(seats))
    if options.rival and not options.players:
        labels[1] = RIVALS[options.rival - 1].name()
    is_one_game = options.games is None and (options.deal or options.cards)
    if options.moves is not None and not is_one_game:
        parser.error("--moves is for one game: give --deal or --cards, and no --games")
    if options.moves is not None and not rules.hand:
        parser.error("--moves needs a hand to choose from: add --hand 3 or --hand 5")

    if is_one_game:
        game = _one_game(parser, options, rules, skills)
        result, words = figures.of_game(game), report.of_game(game, labels)
    else:
        deals = _deals(parser, options)
        tally = _tally(deals, rules, skills)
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
    parser.add_argument(
        "--skill",
        dest="skills",
        type=explained(read_skills),
        metavar="A[,B]",
        help=f"how every seat, or each in turn, chooses from a hand: {', '.join(SKILLS)} "
        f"(standard: {STANDARD_SKILL})",
    )
    parser.add_argument(
        "--moves",
        type=explained(parse_moves),
        metavar="CARDS",
        help='cards to play first, in one game with a hand: "KD 3S"',
    )
    parser.add_argument(
        "--rival",
        type=explained(partial(parse_count, meaning="a rival", most=len(RIVALS))),
        metavar="N",
        help=f"rival 1 to {len(RIVALS)} of the choosing ladder takes seat 2, at its own table",
    )
    return parser


def _rules(parser: Parser, options: Namespace, seats: int) -> Rules:
    house_rules = given(options, *HOUSE_RULES)
    if not options.rival:
        parser.check_rules_fit(options, seats)
        return Rules(**house_rules)
    if house_rules:
        flag = HOUSE_RULES[next(iter(house_rules))].flag
        parser.error(f"--{flag} cannot go with --rival: a rival plays by its own house rules")
    if seats != FEWEST_SEATS:
        parser.error(f"--rival is a game for two seats, and this table has {seats}")
    return RIVALS[options.rival - 1].choosing_table.rules


def _skills(parser: Parser, options: Namespace, seats: int) -> list[Skill]:
    """One for each seat."""
    skills = [SKILLS[name] for name in options.skills or [STANDARD_SKILL]]
    if options.rival:
        if len(skills) > 1:
            parser.error("with --rival, give --skill one name, which is seat 1's")
        return [*skills, RIVALS[options.rival - 1].plays]
    if len(skills) not in (1, seats):
        parser.error(
            f"--skill has {len(skills)} names, but the table has {seats} seats: "
            "give one name for all, or one for each seat"
        )
    return skills * seats if len(skills) == 1 else skills


def _one_game(parser: Parser, options: Namespace, rules: Rules, skills: list[Skill]) -> Position:
    start = options.cards or deal(options.deal, len(skills), rules)
    if not options.moves:
        return play_out(start, rules, played_by(skills))
    game = Tactics(start, rules)
    for number, typed in enumerate(options.moves, start=1):
        try:
            game.play(typed.among(game.hand(game.mover)))
        except IllegalMoveError as error:
            parser.error(f"--moves: move {number}, {typed}, cannot be played: {error}")
    game.play_on(played_by(skills))
    return game


def _deals(parser: Parser, options: Namespace) -> range:
    if options.cards:
        parser.error("--games cannot go with --cards: the same piles always play the same way")
    games = options.games or DEFAULT_GAMES
    first = options.deal or random_deal_number(last=LAST_DEAL - games + 1)
    deals = range(first, first + games)
    if deals[-1] > LAST_DEAL:
        parser.error(f"{games:,} games from deal {first:,} run past the last deal, {LAST_DEAL:,}")
    return deals


def _tally(deals: range, rules: Rules, skills: list[Skill]) -> Tally:
    total = Tally(len(skills))
    try:
        with (
            _stop_signals() as stops,
            _progress_line(len(deals)) as show_progress,
            closing(play_batches(deals, rules, skills)) as batches,
        ):
            for batch in batches:
                total.add(batch)
                show_progress(total.games)
                if stops:
                    break
    except (BrokenExecutor, OSError) as error:
        raise CommandError(f"War cannot finish the games: {error}") from error
    return total


@contextmanager
def _stop_signals() -> Iterator[list[int]]:
    """Collects SIGINT and SIGTERM, and raises only afterwards: a pool may hang if it is cut off."""
    stops: list[int] = []
    before = {
        number: signal.signal(number, lambda number, _frame: stops.append(number))
        for number in (signal.SIGINT, signal.SIGTERM)
        # A shell tells a background job to ignore Ctrl+C.
        if signal.getsignal(number) != signal.SIG_IGN
    }
    try:
        yield stops
    finally:
        # Once stopping, it stays deaf: `timeout` sends its signal twice.
        if stops:
            raise KeyboardInterrupt if stops[0] == signal.SIGINT else TerminatedError("Terminated.")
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
