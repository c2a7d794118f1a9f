"""The kinds of value in the file. A reader returns one as the game holds it, or complains."""

import json
from collections.abc import Callable, Collection
from enum import Enum
from typing import Any

from war.engine.cards import Piles
from war.engine.notation import NotationError, parse_piles
from war.game.limits import LARGEST
from war.save import messages
from war.text.language import Phrase
from war.text.sentences import sentence

Document = dict[str, Any]
Reader = Callable[[Any], Any]

LONGEST_ID = 64


class BadValueError(Exception):
    """Says what the value must be. Whoever catches it knows the file and the place."""

    def __init__(self, message: Phrase, **values: str | int) -> None:
        self.complaint = sentence(message, **values)


def whole_number(least: int, most: int) -> Reader:
    def read(value: Any) -> int:
        if type(value) not in (int, float) or not least <= value <= most or value % 1:
            raise BadValueError(messages.NOT_WHOLE, least=least, most=most)
        return int(value)

    return read


def number(least: int, most: int) -> Reader:
    def read(value: Any) -> float:
        if type(value) not in (int, float) or not least <= value <= most:
            raise BadValueError(messages.NOT_A_NUMBER, least=least, most=most)
        return float(value)

    return read


def or_null(reader: Reader) -> Reader:
    return lambda value: None if value is None else reader(value)


def or_default(reader: Reader, value: Any, default: Any) -> Any:
    try:
        return reader(value)
    except BadValueError:
        return default


def one_of(choices: Collection[Any]) -> Reader:
    if isinstance(choices, range):
        return whole_number(choices.start, choices.stop - 1)
    by_spelling = {plain(choice): choice for choice in choices}

    def read(value: Any) -> Any:
        if not isinstance(value, list | dict) and value in by_spelling:
            choice = by_spelling[value]
            # Python holds that true equals 1; a save does not.
            if isinstance(value, bool) == isinstance(choice, bool):
                return choice
        raise BadValueError(messages.NOT_A_CHOICE, choices=", ".join(map(json.dumps, by_spelling)))

    return read


def plain(value: Any) -> Any:
    return value.value if isinstance(value, Enum) else value


def an_object(value: Any) -> Document:
    if not isinstance(value, dict):
        raise BadValueError(messages.NOT_AN_OBJECT)
    return value


def a_list(value: Any) -> list[Any]:
    if not isinstance(value, list):
        raise BadValueError(messages.NOT_A_LIST)
    return value


def is_id(value: Any) -> bool:
    return isinstance(value, str) and len(value) <= LONGEST_ID


def an_id(value: Any) -> str:
    if not is_id(value):
        raise BadValueError(messages.NOT_AN_ID)
    return str(value)


def wins(value: Any) -> dict[str, int]:
    try:
        return {an_id(label): COUNT(won) for label, won in an_object(value).items()}
    except BadValueError:
        raise BadValueError(messages.NOT_WINS) from None


def piles(seats: int) -> Reader:
    def read(value: Any) -> Piles:
        try:
            position = parse_piles(value if isinstance(value, str) else "")
        except NotationError:
            raise BadValueError(messages.NOT_CARDS) from None
        if len(position) != seats:
            raise BadValueError(messages.NOT_CARDS)
        return position

    return read


COUNT = whole_number(0, LARGEST)
SECONDS = number(0, LARGEST)
