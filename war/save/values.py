"""The kinds of value in the file. A reader returns one as the game holds it, or complains."""

import json
import re
from collections.abc import Callable, Collection
from enum import Enum
from functools import lru_cache
from typing import Any

from war.engine.cards import Position
from war.engine.notation import NotationError, parse_position
from war.save.limits import LARGEST
from war.save.tables import COLOURS, FACES, Player
from war.text import saving
from war.text.language import Phrase
from war.text.names import BadName, clean_name

Document = dict[str, Any]
Reader = Callable[[Any], Any]

LONGEST_ID = 64
SEAT_COUNTS = range(2, len(COLOURS) + 1)

# A seat's face is written as its card, which keeps a game on one short line: "queen-hearts" is QH.
_CARD_OF_FACE = {face: "".join(word[0] for word in face.upper().split("-")) for face in FACES}
_FACE_OF_CARD = {card: face for face, card in _CARD_OF_FACE.items()}
_PLAYER = re.compile(
    r"(?P<computer>cpu )?(?P<colour>[a-z-]+)(?: (?P<card>[JQK][CDHS]))?(?::(?P<name>.*))?"
)
_EXAMPLE_PLAYERS = '["blue QH: Ann", "cpu red"]'


class BadValueError(Exception):
    """Says what the value must be. Whoever catches it knows the file and the place."""

    def __init__(self, message: Phrase, **values: str | int) -> None:
        self.complaint = saving.sentence(message, **values)


def whole_number(least: int, most: int) -> Reader:
    def read(value: Any) -> int:
        if type(value) not in (int, float) or not least <= value <= most or value % 1:
            raise BadValueError(saving.NOT_WHOLE, least=least, most=most)
        return int(value)

    return read


def number(least: int, most: int) -> Reader:
    def read(value: Any) -> float:
        if type(value) not in (int, float) or not least <= value <= most:
            raise BadValueError(saving.NOT_A_NUMBER, least=least, most=most)
        return float(value)

    return read


def or_null(reader: Reader) -> Reader:
    return lambda value: None if value is None else reader(value)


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
        raise BadValueError(saving.NOT_A_CHOICE, choices=", ".join(map(json.dumps, by_spelling)))

    return read


def plain(value: Any) -> Any:
    return value.value if isinstance(value, Enum) else value


def an_object(value: Any) -> Document:
    if not isinstance(value, dict):
        raise BadValueError(saving.NOT_AN_OBJECT)
    return value


def a_list(value: Any) -> list[Any]:
    if not isinstance(value, list):
        raise BadValueError(saving.NOT_A_LIST)
    return value


def is_id(value: Any) -> bool:
    return isinstance(value, str) and len(value) <= LONGEST_ID


def an_id(value: Any) -> str:
    if not is_id(value):
        raise BadValueError(saving.NOT_AN_ID)
    return str(value)


def ids(value: Any) -> tuple[str, ...]:
    if not isinstance(value, list) or not all(map(is_id, value)):
        raise BadValueError(saving.NOT_IDS)
    return tuple(value)


def faces(value: Any) -> tuple[str, ...]:
    if not isinstance(value, list) or not all(face in FACES for face in value):
        raise BadValueError(saving.NOT_FACES, example=json.dumps(FACES[:2]))
    return tuple(value)


def wins(value: Any) -> dict[str, int]:
    try:
        return {an_id(label): COUNT(won) for label, won in an_object(value).items()}
    except BadValueError:
        raise BadValueError(saving.NOT_WINS) from None


def piles(seats: int) -> Reader:
    def read(value: Any) -> Position:
        try:
            position = parse_position(value if isinstance(value, str) else "")
        except NotationError:
            raise BadValueError(saving.NOT_CARDS) from None
        if len(position) != seats:
            raise BadValueError(saving.NOT_CARDS)
        return position

    return read


def players(value: Any) -> tuple[Player, ...]:
    is_texts = isinstance(value, list) and all(isinstance(text, str) for text in value)
    if not is_texts or len(value) not in SEAT_COUNTS:
        raise BadValueError(saving.NOT_PLAYERS, example=_EXAMPLE_PLAYERS)
    return tuple(map(_player, value))


def player_text(player: Player) -> str:
    """Such as "blue", "cpu red KS" or "green QH: Ann"."""
    words = ["cpu", player.colour] if player.computer else [player.colour]
    if player.face:
        words.append(_CARD_OF_FACE[player.face])
    return " ".join(words) + (f": {player.name}" if player.name else "")


@lru_cache(maxsize=256)  # The same few players fill the history.
def _player(text: str) -> Player:
    parts = _PLAYER.fullmatch(text)
    if parts is None or parts["colour"] not in COLOURS + FACES:
        raise BadValueError(saving.NOT_PLAYERS, example=_EXAMPLE_PLAYERS)
    try:
        name = clean_name(parts["name"] or "")
    except BadName:
        raise BadValueError(saving.NOT_A_NAME) from None
    face = _FACE_OF_CARD.get(parts["card"], "")
    return Player(bool(parts["computer"]), parts["colour"], face, name)


COUNT = whole_number(0, LARGEST)
SECONDS = number(0, LARGEST)
