"""A table's players as the file writes them: one short text each."""

import re
from functools import lru_cache
from typing import Any

from war.engine.cards import FEWEST_SEATS, MOST_SEATS
from war.game.tables import COLOURS, COURT, FACES, Player
from war.save import messages
from war.save.values import BadValueError
from war.text.names import BadName, clean_name

# A seat's face is written as its card, which keeps a game on one short line: "queen-hearts" is QH.
# A face from outside the court is written out, in capitals.
_CARD_OF_FACE = {face: face.upper() for face in FACES} | {
    face: "".join(word[0] for word in face.upper().split("-")) for face in COURT
}
_FACE_OF_CARD = {card: face for face, card in _CARD_OF_FACE.items()} | {None: ""}
_PLAYER = re.compile(
    r"(?P<computer>cpu )?(?P<colour>[a-z-]+)(?: (?P<card>[A-Z-]+))?(?::(?P<name>.*))?"
)
_EXAMPLE_PLAYERS = '["blue QH: Ann", "cpu red"]'


def read_players(value: Any) -> tuple[Player, ...]:
    is_texts = isinstance(value, list) and all(isinstance(text, str) for text in value)
    if not is_texts or not FEWEST_SEATS <= len(value) <= MOST_SEATS:
        raise _not_players()
    players = tuple(map(_player, value))
    colours = [player.colour for player in players]
    faces = [player.face for player in players if player.face]
    if len(set(colours)) < len(colours) or len(set(faces)) < len(faces):
        raise _not_players()
    return players


def read_own_players(value: Any) -> tuple[Player, ...]:
    """Those of a table that the player sets, where nobody has a rival's colours."""
    players = read_players(value)
    if any(player.colour not in COLOURS for player in players):
        raise _not_players()
    return players


def player_text(player: Player) -> str:
    """Such as "blue", "cpu red KS" or "green QH: Ann"."""
    words = ["cpu", player.colour] if player.computer else [player.colour]
    if player.face:
        words.append(_CARD_OF_FACE[player.face])
    return " ".join(words) + (f": {player.name}" if player.name else "")


@lru_cache(maxsize=256)  # The same few players fill the history.
def _player(text: str) -> Player:
    parts = _PLAYER.fullmatch(text)
    colours = COLOURS + FACES if parts and parts["computer"] else COLOURS
    if not (parts and parts["colour"] in colours and parts["card"] in _FACE_OF_CARD):
        raise _not_players()
    try:
        name = clean_name(parts["name"] or "")
    except BadName:
        raise BadValueError(messages.NOT_A_NAME) from None
    return Player(bool(parts["computer"]), parts["colour"], _FACE_OF_CARD[parts["card"]], name)


def _not_players() -> BadValueError:
    return BadValueError(messages.NOT_PLAYERS, example=_EXAMPLE_PLAYERS)
