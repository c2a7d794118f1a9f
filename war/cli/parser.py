"""The flags that both commands take."""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NoReturn

from war.cli import console
from war.cli.status import BadArgumentError
from war.cli.values import COMPUTER, read_language, read_players, read_rule
from war.engine.cards import FEWEST_SEATS, LAST_DEAL
from war.engine.notation import parse_deal_number, parse_piles
from war.game.house_rules import HOUSE_RULES, HouseRule, spelled
from war.text.language import LANGUAGES


class Parser(argparse.ArgumentParser):
    """A flag that was not given has the value None. All output goes through `console`."""

    def __init__(self, program: str, description: str) -> None:
        # Abbreviations would become promises that a later flag could break.
        super().__init__(program, "%(prog)s [options]", description, allow_abbrev=False)
        self._add_table_flags()
        house_rules = self.add_argument_group("house rules")
        for rule in HOUSE_RULES.values():
            described = f"{rule.help} (standard: {spelled(rule.standard)})"
            house_rules.add_argument(f"--{rule.flag}", help=described, **_how_to_read(rule))
        self._add_language_flags()

    def read(self, arguments: Sequence[str]) -> argparse.Namespace:
        options = self.parse_args(arguments)
        if options.cards and options.players and len(options.cards) != len(options.players):
            self.error(
                f"--cards has {len(options.cards)} piles, but --players has "
                f"{len(options.players)} seats: give one pile for each seat"
            )
        return options

    def check_rules_fit(self, options: argparse.Namespace, seats: int | None) -> None:
        """`seats` is None if the flags leave that to the saved table."""
        if options.head_start and options.cards:
            self.error("--head-start cannot go with --cards: typed piles are not dealt")
        if seats is None:
            return
        if options.hand and seats != FEWEST_SEATS:
            self.error(f"--hand is for two seats only, and this table has {seats}")
        if (options.head_start or 0) > seats:
            numbers = ", ".join(str(number) for number in range(1, seats + 1))
            self.error(
                f"--head-start: there is no seat {options.head_start}. "
                f"The seats are {numbers}, and 0 is none"
            )

    def error(self, message: str) -> NoReturn:
        raise BadArgumentError(f"{self.prog}: error: {message}")

    def print_help(self, file: object = None) -> None:
        console.answer(self.format_help().rstrip())

    def _add_table_flags(self) -> None:
        table = self.add_argument_group("the table")
        start = table.add_mutually_exclusive_group()
        start.add_argument(
            "--deal",
            type=explained(parse_deal_number),
            metavar="N",
            help=f"a deal from 1 to {LAST_DEAL:,}",
        )
        start.add_argument(
            "--cards",
            type=explained(parse_piles),
            metavar="PILES",
            help='a pile for each seat, top card first: "AS 10H 4D / KD 10S 7C"',
        )
        table.add_argument(
            "--players",
            type=explained(read_players),
            metavar="N|NAMES",
            help=f'two to four seats: 3 is you and two computers; or "Ann,Bob,{COMPUTER}"',
        )

    def _add_language_flags(self) -> None:
        language = self.add_argument_group("language and speech (in the window only)")
        language.add_argument(
            "--lang",
            dest="language",
            type=explained(read_language),
            metavar="CODE",
            help=f"one of {', '.join(LANGUAGES)}",
        )
        language.add_argument(
            "--speak",
            dest="speech",
            action="store_const",
            const=True,
            help="read the cards and the screens aloud",
        )


def explained(read: Callable[[str], Any]) -> Callable[[str], Any]:
    """Have argparse show the reader's own message in place of "invalid value"."""

    def convert(text: str) -> Any:
        try:
            return read(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(error) from None

    return convert


def given(options: argparse.Namespace, *names: str) -> dict[str, Any]:
    """Those of the named flags that were given, with their values."""
    return {name: value for name in names if (value := getattr(options, name)) is not None}


def _how_to_read(rule: HouseRule) -> dict[str, Any]:
    if isinstance(rule.standard, bool):
        return {"action": argparse.BooleanOptionalAction}
    is_any_number = isinstance(rule.allowed, range)
    return {
        "type": explained(partial(read_rule, rule)),
        "metavar": "N" if is_any_number else "{" + ",".join(map(spelled, rule.allowed)) + "}",
    }
