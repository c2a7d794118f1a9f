"""The table at one instant. It names places, never pixels, so it suits any window."""

from enum import Enum, auto
from typing import NamedTuple

from war.engine.cards import Card, Position
from war.text.side import Side

Counts = tuple[int, int]
Pair = tuple[Card, Card]

LOW_ON_CARDS = 5


def counts_of(position: Position) -> Counts:
    player, opponent = position
    return len(player), len(opponent)


class Recap(NamedTuple):
    """A round's last face-up cards, and the side whose card won, if either did."""

    cards: Pair
    winner: Side | None


class Place(Enum):
    DECK = auto()
    PILE = auto()
    UNDER_PILE = auto()
    DUEL = auto()
    STAKES = auto()


class Slot(NamedTuple):
    """A place for one card. Among the stakes it is `number`, from 0, of `room`."""

    place: Place
    side: Side
    number: int = 0
    room: int = 0


class Stance(NamedTuple):
    """How a card carries itself. `push` is in card widths; it and `tilt` point at the enemy."""

    scale: float = 1
    push: float = 0
    tilt: float = 0
    glow: float = 0
    dim: float = 0
    # A prize turns gold: among overlapping stakes, a glow would cut across its neighbours.
    gilt: float = 0


class Sprite(NamedTuple):
    """A card that is off its pile. `turn` runs from 0, face down, to 1, face up."""

    card: Card
    back: Side
    source: Slot
    target: Slot
    travel: float
    turn: float
    stance: Stance


class Standing(NamedTuple):
    """The score as of the last cards to land."""

    rounds: int
    counts: Counts

    @property
    def endangered(self) -> Side | None:
        fewest, most = sorted(self.counts)
        return Side(self.counts.index(fewest)) if 0 < fewest <= LOW_ON_CARDS < most else None


class Caption(NamedTuple):
    text: str = ""
    detail: str = ""


class Banner(NamedTuple):
    text: str
    # How deep a war it announces: 0 if it is not about a war.
    depth: int = 0


class Burst(NamedTuple):
    """A jolt and its sparks, from a tie (no side) or from the side that strikes."""

    start: float
    force: float
    side: Side | None = None


class Frame(NamedTuple):
    time: float
    sprites: list[Sprite]
    piles: Counts
    # The cards that are still to be dealt.
    deck: Counts
    standing: Standing
    round_number: int
    # The counters: what they read, what they are rolling to, and how far they have rolled.
    score: tuple[Counts, Counts, float]
    caption: Caption
    banner: Banner | None
    banner_entrance: float
    # The depth of the war, easing in and out; it warms and turns the backdrop.
    heat: float
    recap: Recap | None
    recap_opacity: float
    # Whether the recap stands in for the cards in play, at their size and above them.
    recap_pinned: bool
    bursts: list[Burst]
    racing: float
