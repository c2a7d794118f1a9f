"""The file's short texts: a player, a game's moves and a packed list. Bad ones raise ValueError."""

import base64
import json
import re
import zlib
from enum import Enum
from functools import lru_cache
from typing import Any

from war.engine.cards import EVERY_CARD
from war.game.tables import CHALLENGER, COLOURS, COURT, FACES, Player
from war.text.names import clean_name

# A seat's face is written as its card, which keeps a game on one short line: "queen-hearts" is QH.
# A face from outside the court is written out, in capitals.
_CARD_OF_FACE = {face: face.upper() for face in (*FACES, CHALLENGER)} | {
    face: "".join(word[0] for word in face.upper().split("-")) for face in COURT
}
_FACE_OF_CARD = {card: face for face, card in _CARD_OF_FACE.items()} | {None: ""}
_PLAYER = re.compile(
    r"(?P<computer>cpu )?(?P<colour>[a-z-]+)(?: (?P<card>[A-Z-]+))?(?::(?P<name>.*))?"
)
# One for each card, from 2C to AS, and then the Jokers.
_LETTERS = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ01"
_TO_LETTERS = bytes.maketrans(bytes(EVERY_CARD), _LETTERS)
_TO_CARDS = bytes.maketrans(_LETTERS, bytes(EVERY_CARD))
_MOST_UNPACKED = 1_000_000


def plain(value: Any) -> Any:
    return value.value if isinstance(value, Enum) else value


def player_text(player: Player) -> str:
    """Such as "blue", "cpu red KS" or "green QH: Ann"."""
    words = ["cpu", player.colour] if player.computer else [player.colour]
    if player.face:
        words.append(_CARD_OF_FACE[player.face])
    return " ".join(words) + (f": {player.name}" if player.name else "")


@lru_cache(maxsize=256)  # The same few players fill the history.
def parse_player(text: str) -> Player:
    parts = _PLAYER.fullmatch(text)
    colours = COLOURS + FACES if parts and parts["computer"] else COLOURS
    if not (parts and parts["colour"] in colours and parts["card"] in _FACE_OF_CARD):
        raise ValueError(text)
    name = clean_name(parts["name"] or "")
    return Player(bool(parts["computer"]), parts["colour"], _FACE_OF_CARD[parts["card"]], name)


def moves_text(moves: bytes) -> str:
    return moves.translate(_TO_LETTERS).decode()


def parse_moves(text: str) -> bytes:
    letters = text.encode()
    if letters.translate(None, delete=_LETTERS):
        raise ValueError(text)
    return letters.translate(_TO_CARDS)


def packed(part: Any) -> str:
    return base64.b64encode(zlib.compress(json.dumps(part).encode())).decode()


def unpacked(text: str) -> Any:
    try:
        return json.loads(zlib.decompressobj().decompress(base64.b64decode(text), _MOST_UNPACKED))
    except (zlib.error, RecursionError) as error:
        raise ValueError(text) from error
