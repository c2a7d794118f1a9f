"""Where a screen can ask to go next, so that no screen need import another."""

from enum import Enum, auto
from typing import NamedTuple

from war.engine.cards import Seat
from war.game.playthrough import Playthrough
from war.text.language import Phrase
from war.ui.commands import Action


class Go(Enum):
    TITLE = auto()
    # The current game, or its results if it is over.
    BOARD = auto()
    RESULTS = auto()
    # The results as they were left, with no fanfare.
    BACK_TO_RESULTS = auto()
    MEDALS = auto()
    CLOSE = auto()


class Watch(NamedTuple):
    """The replay of a finished game: playing from the deal, or else paused at a round."""

    playthrough: Playthrough
    round: int | None = None


class Rename(NamedTuple):
    seat: Seat


class Ask(NamedTuple):
    """A question. Each answer is a label and what it does; declining does nothing."""

    heading: Phrase
    explanation: Phrase
    decline: Phrase
    answers: tuple[tuple[Phrase, Action], ...]


Destination = Go | Watch | Rename | Ask
