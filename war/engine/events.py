"""What happens in a round, in the order a spectator sees it."""

from typing import NamedTuple

from war.engine.cards import Card, Side


class Turned(NamedTuple):
    """Both sides turn up their top card."""

    player: Card
    opponent: Card


class Tied(NamedTuple):
    """The face-up cards match. `depth` is 1 for a war, 2 for a double war, and so on."""

    depth: int


class Staked(NamedTuple):
    """Both sides lay cards face down. A side that is short lays fewer."""

    player: tuple[Card, ...]
    opponent: tuple[Card, ...]


class Forfeited(NamedTuple):
    """A side cannot fight the war, and gives up the cards it still holds."""

    side: Side
    cards: tuple[Card, ...]


class Taken(NamedTuple):
    """The winner puts these cards under their pile, in this order."""

    winner: Side
    cards: tuple[Card, ...]


class Returned(NamedTuple):
    """Neither side can fight, so each puts its own cards back under its pile."""

    player: tuple[Card, ...]
    opponent: tuple[Card, ...]


Event = Turned | Tied | Staked | Forfeited | Taken | Returned
