"""The table at one instant. It names places, never pixels, so it suits any window."""

from collections.abc import Callable
from enum import IntEnum, auto
from typing import NamedTuple

from war.animation.moods import Expression
from war.engine.cards import Card, Seat
from war.game.moments import Aces

Counts = tuple[int, ...]
# The seats that have a lane, from left to right.
Lanes = tuple[Seat, ...]
# A sentence is worded only when it is shown, so that a change of language takes effect at once.
Words = Callable[[], str]

LOW_ON_CARDS = 5


def nothing() -> str:
    return ""


class Place(IntEnum):
    DECK = auto()
    PILE = auto()
    UNDER_PILE = auto()
    HAND = auto()
    DUEL = auto()
    STAKES = auto()
    # Above everything, in the middle of the table.
    SPOTLIGHT = auto()
    # Beside a portrait, where its Aces are marked.
    MARKS = auto()


class Shape(NamedTuple):
    """What kind of table it is, for its layout."""

    seats: int
    hand: int


class Slot(NamedTuple):
    """A place for one card. Where several lie together it is `number`, from 0, of `room`."""

    place: Place
    seat: Seat
    number: int = 0
    room: int = 0


class Stance(NamedTuple):
    """How a card carries itself. `push` is in card widths; it and `tilt` point at the middle."""

    scale: float = 1
    push: float = 0
    tilt: float = 0
    glow: float = 0
    dim: float = 0
    # A prize takes its captor's colour: among overlapping stakes, a glow would cut across others.
    wash: float = 0
    # In card widths.
    rise: float = 0


class Sprite(NamedTuple):
    """A card that is off its pile. `turn` runs from 0, face down, to 1, face up."""

    card: Card
    # Whose colours it has on its back, and in its glow.
    owner: Seat
    source: Slot
    target: Slot
    travel: float
    turn: float
    stance: Stance


class Standing(NamedTuple):
    """The score as of the last round to be seen through."""

    rounds: int
    counts: Counts

    @property
    def endangered(self) -> tuple[Seat, ...]:
        if not min(self.counts) <= LOW_ON_CARDS < max(self.counts):
            return ()
        return tuple(seat for seat, count in enumerate(self.counts) if 0 < count <= LOW_ON_CARDS)


class Score(NamedTuple):
    """What the counters and the bar show. In the deal, `staked` is what is still to come."""

    held: Counts
    staked: Counts

    @classmethod
    def settled(cls, counts: Counts) -> "Score":
        return cls(counts, (0,) * len(counts))


class Caption(NamedTuple):
    text: Words = nothing
    detail: Words = nothing
    # The seat whose colour the detail has. With none it is about the stakes.
    seat: Seat | None = None
    # That of the house rule which the detail states.
    picture: str = ""


class Banner(NamedTuple):
    words: Words
    # How deep a war it announces: 0 if it is not about a war.
    depth: int = 0
    # The seat whose colour it has.
    seat: Seat | None = None
    # A call-out is smaller, and sits above its seat's card.
    is_call_out: bool = False


class Tag(NamedTuple):
    """Who has taken the round, and by how many cards its count grows."""

    seat: Seat
    cards: int


class Burst(NamedTuple):
    """A jolt and its sparks, from a tie (no seat) or from the seat that strikes."""

    start: float
    force: float
    seat: Seat | None = None


class Frame(NamedTuple):
    time: float
    shape: Shape
    sprites: list[Sprite]
    piles: Counts
    # The cards that are still to be dealt.
    deck: int
    standing: Standing
    round_number: int
    # These two have what is being left, what is being approached, and how far along the way it is.
    score: tuple[Score, Score, float]
    lanes: tuple[Lanes, Lanes, float]
    # The share of the cards that the leftmost lane holds.
    front: float
    expressions: tuple[Expression, ...]
    aces: Aces
    # By seat: the place in which it went out, or 0.
    placings: tuple[int, ...]
    awaited: tuple[Seat, ...]
    tag: Tag | None
    caption: Caption
    # What the rival is saying.
    quip: Words | None
    banner: Banner | None
    banner_entrance: float
    # The depth of the war, easing in and out; it warms the backdrop.
    heat: float
    # How far the backdrop's rays have turned: by one pair before each deciding card.
    spin: float
    # How far the cards on the table are in shade, while others have the spotlight.
    shade: float
    bursts: list[Burst]
    racing: float
