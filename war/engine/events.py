"""What happens in a round, in the order a spectator sees it.

A round opens with `Turned`. Each tie adds `Tied` and any `DroppedOut`, then `Staked` and `Turned`
if the war is fought. It closes with `Won` and `Taken`, or with `Returned`, and then any `WentOut`.
In Tactics, a `Played` for each seat comes before every `Turned`.
"""

from enum import Enum
from typing import NamedTuple

from war.engine.cards import Card, Seat


class Reason(Enum):
    """Why a seat won a round."""

    HIGHER = "higher"
    JOKER = "joker"
    # The deck's lowest rank beat an Ace.
    UNDERDOG = "underdog"
    # A court card beat the rank above it.
    UPSTART = "upstart"
    # It was the only seat that could fight the war.
    UNOPPOSED = "unopposed"
    # No seat could fight the war, and it held the most cards.
    MOST_CARDS = "most-cards"
    # No seat could fight or held the most, and it had the largest pile outside the tie.
    OUTSIDER = "outsider"


class Played(NamedTuple):
    """A seat plays a card of its hand. It is `forced` if it had to match the rank that was led."""

    seat: Seat
    card: Card
    forced: bool


class Turned(NamedTuple):
    """A face-up layer: each seat's card, or None for a seat that takes no part in it."""

    cards: tuple[Card | None, ...]


class Tied(NamedTuple):
    """These seats' cards tie for best. `depth` is 1 for a war, 2 for a double war, and so on."""

    depth: int
    seats: tuple[Seat, ...]


class DroppedOut(NamedTuple):
    """A seat cannot fight the war. All that it still holds, if anything, leaves its pile."""

    seat: Seat
    cards: tuple[Card, ...]


class Staked(NamedTuple):
    """The cards that each seat lays face down. A short seat lays fewer, and an onlooker none."""

    cards: tuple[tuple[Card, ...], ...]


class Won(NamedTuple):
    """The round is decided. If a card decided it, `beaten` is the best other card of its layer."""

    seat: Seat
    reason: Reason
    card: Card | None = None
    beaten: Card | None = None


class Taken(NamedTuple):
    """The winner puts these cards under its pile, in this order."""

    winner: Seat
    cards: tuple[Card, ...]


class Returned(NamedTuple):
    """Nobody wins. Each seat puts back what it gave up by dropping out, then what it laid."""

    cards: tuple[tuple[Card, ...], ...]


class WentOut(NamedTuple):
    """The round has left this seat with no card."""

    seat: Seat


Event = Played | Turned | Tied | DroppedOut | Staked | Won | Taken | Returned | WentOut
