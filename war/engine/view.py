"""What a skill is given to choose from. It has no way to the order of the cards not yet seen."""

from typing import NamedTuple

from war.engine.cards import Card, Seat
from war.engine.rules import Rules


class View(NamedTuple):
    rules: Rules
    # Whose move it is, after how many whole rounds, and after how many ties in this one.
    seat: Seat
    rounds: int
    ties: int
    last_winner: Seat | None
    # The card to answer, if this is not the lead.
    led: Card | None
    legal: tuple[Card, ...]
    # By seat: its hand, and the pile behind that. A card that has not been seen there is None.
    hands: tuple[tuple[Card, ...], ...]
    piles: tuple[tuple[Card | None, ...], ...]
    # The earlier layers of this round.
    table: tuple[Card | None, ...]
    # The cards that all those Nones stand for, lowest first.
    unseen: tuple[Card, ...]
