"""The command line: arguments in, exit status and messages out."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

from war import __version__
from war.engine.cards import LAST_DEAL, random_deal_number
from war.engine.dealing import deal
from war.engine.notation import NotationError, parse_count, parse_deal_number, parse_position
from war.engine.rules import STAKES, Pickup, Rules, Short

DEFAULT_GAMES = 10_000
MOST_GAMES = 1_000_000
INTERRUPTED = 130
PYGAME_REQUIREMENT = '"pygame-ce>=2.5.8,<3"'


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    try:
        # The word may follow flags, but after --save-dir it is a folder's name.
        for index, (before, word) in enumerate(pairwise(["", *arguments])):
            if word == "simulate" and before != "--save-dir":
                return _simulate(arguments[:index] + arguments[index + 1 :])
        return _play(arguments)
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes stdout as it exits, which would fail once more.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _play(arguments: Sequence[str]) -> int:
    parser = _parser("war", "Play War, the card game.")
    parser.epilog = "To play games without a window, see: war simulate --help"
    parser.add_argument("--fullscreen", action="store_true", help="open in full screen")
    parser.add_argument("--mute", action="store_true", help="no sound for this run")
    parser.add_argument("--save-dir", type=_folder, metavar="DIR", help="where to keep save.json")
    parser.add_argument("--version", action="version", version=f"War {__version__}")
    options = parser.parse_args(arguments)

    if problem := _pygame_problem():
        print(problem, file=sys.stderr)
        return 1
    from war import app
    from war.system.display import NoDisplayError

    flags = _rule_flags(options) | ({"muted": True} if options.mute else {})
    try:
        app.play(options.save_dir, flags, options.deal or options.cards, options.fullscreen)
    except NoDisplayError as error:
        print(
            f"War cannot open a window: {error}. Start it from a desktop (over SSH, connect with "
            "'ssh -X'), or use 'simulate', which needs no window.",
            file=sys.stderr,
        )
        return 1
    return 0


def _simulate(arguments: Sequence[str]) -> int:
    from war import simulate

    parser = _parser("war simulate", "Play one game, or many, without a window.")
    parser.add_argument(
        "--games",
        type=_typed(lambda text: parse_count(text, "the number of games", MOST_GAMES)),
        metavar="K",
        help=f"play K deals in a row, from --deal or from a random one (default {DEFAULT_GAMES:,})",
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    options = parser.parse_args(arguments)
    rules = Rules(**_rule_flags(options))

    if options.games is None and (options.deal or options.cards):
        result = simulate.one_game(options.cards or deal(options.deal), rules)
        print(json.dumps(result) if options.json else simulate.describe_game(result), flush=True)
        return 0
    if options.cards:
        parser.error("--games cannot go with --cards: the same piles always play the same way")
    games = options.games or DEFAULT_GAMES
    first = options.deal or random_deal_number(last=LAST_DEAL - games + 1)
    deals = range(first, first + games)
    if deals[-1] > LAST_DEAL:
        parser.error(f"{games:,} games from deal {first:,} run past the last deal, {LAST_DEAL:,}")
    tally = simulate.many_games(deals, rules)
    text = (
        json.dumps(tally.figures())
        if options.json
        else simulate.describe_tally(tally, deals, rules)
    )
    print(text, flush=True)
    return 0


def _parser(program: str, description: str) -> argparse.ArgumentParser:
    # Abbreviations would become promises that a later flag could break.
    parser = argparse.ArgumentParser(program, description=description, allow_abbrev=False)
    start = parser.add_mutually_exclusive_group()
    start.add_argument(
        "--deal",
        type=_typed(parse_deal_number),
        metavar="N",
        help=f"a deal from 1 to {LAST_DEAL:,}",
    )
    start.add_argument(
        "--cards",
        type=_typed(parse_position),
        metavar='"PLAYER / OPPONENT"',
        help='your own piles, top card first: "AS 10H 4D / KD 10S 7C"',
    )
    rules = parser.add_argument_group("house rules")
    rules.add_argument(
        "--stake", type=int, choices=sorted(STAKES), help="face-down cards in a war (standard: 3)"
    )
    rules.add_argument(
        "--pickup",
        type=str.lower,
        choices=[pickup.value for pickup in Pickup],
        help="the order in which won cards go under the pile (standard: winner-first)",
    )
    rules.add_argument(
        "--short",
        type=str.lower,
        choices=[short.value for short in Short],
        help="what a side does with too few cards for a war (standard: last-card)",
    )
    return parser


def _typed(parse: Callable[[str], Any]) -> Callable[[str], Any]:
    """Have argparse show the parser's own message in place of "invalid value"."""

    def convert(text: str) -> Any:
        try:
            return parse(text)
        except NotationError as error:
            raise argparse.ArgumentTypeError(error) from None

    return convert


def _folder(text: str) -> Path:
    # Unlike their pathlib twins, these two never raise.
    folder = os.path.expanduser(text)  # noqa: PTH111
    if not text or os.path.isfile(folder):  # noqa: PTH113
        raise argparse.ArgumentTypeError(f"{text!r} is not a folder")
    return Path(folder).absolute()


def _rule_flags(options: argparse.Namespace) -> dict[str, Any]:
    kinds: dict[str, Callable[[Any], Any]] = {"stake": int, "pickup": Pickup, "short": Short}
    given = vars(options)
    return {name: kind(given[name]) for name, kind in kinds.items() if given[name] is not None}


def _pygame_problem() -> str:
    """What is wrong with the installed pygame and how to put it right, or nothing."""
    pip = f'"{sys.executable}" -m pip' if " " in sys.executable else f"{sys.executable} -m pip"
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        import pygame
    except ImportError:
        return f"War needs pygame-ce. Install it with:\n  {pip} install {PYGAME_REQUIREMENT}"
    if not getattr(pygame, "IS_CE", False):
        return (
            "War needs pygame-ce, but plain pygame is installed in its place. Swap them with:\n"
            f"  {pip} uninstall -y pygame\n"
            f"  {pip} install --force-reinstall {PYGAME_REQUIREMENT}"
        )
    if not (2, 5, 8) <= tuple(pygame.version.vernum) < (3,):
        return (
            f"War does not run on pygame-ce {pygame.version.ver}. Change it with:\n"
            f"  {pip} install {PYGAME_REQUIREMENT}"
        )
    return ""
