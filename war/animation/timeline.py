"""An immutable script for the table, and the frame that it gives for any time."""

from dataclasses import dataclass
from typing import NamedTuple

from war.animation.channel import Channel
from war.animation.cues import Cue
from war.animation.frame import (
    Banner,
    Burst,
    Caption,
    Counts,
    Frame,
    Lanes,
    Place,
    Score,
    Shape,
    Slot,
    Sprite,
    Stance,
    Standing,
    Tag,
    Words,
)
from war.animation.moods import Expression
from war.animation.timing import QUIP, SPARKS
from war.engine.cards import Card, Seat
from war.game.moments import Aces

FACE_DOWN, FACE_UP = Channel.of(0.0), Channel.of(1.0)
AT_EASE = Channel.of(Stance())
_INTO_A_PILE = (Place.PILE, Place.UNDER_PILE, Place.MARKS)


@dataclass(eq=False, repr=False, slots=True)
class Track:
    """One card, from when it appears until it lands in a pile. Only its script alters it."""

    card: Card
    leaves: float
    lands: float
    slot: Channel[Slot]
    owner: Channel[Seat]
    turn: Channel[float] = FACE_DOWN
    stance: Channel[Stance] = AT_EASE

    def sprite(self, time: float) -> Sprite:
        before, stance, amount = self.stance.blend(time)
        if amount != 1:
            stance = Stance(*[a + (b - a) * amount for a, b in zip(before, stance, strict=True)])
        source, target, travel = self.slot.blend(time)
        owner, turn = self.owner.value(time), self.turn.level(time)
        return Sprite(self.card, owner, source, target, travel, turn, stance)


class Remark(NamedTuple):
    """Something for the voice to say. At speed, it says only what `matters`."""

    words: Words
    matters: bool = False
    # The same in fewer words, for when time is short. A round's verdict always has them.
    brief: Words | None = None
    # Whether it is still worth saying some rounds later.
    lasts: bool = False


class Call(NamedTuple):
    """The face-up layer that has yet to be played. These seats have not turned their cards."""

    layer: int
    seats: tuple[Seat, ...]
    # Before this time, nobody can know that the card is wanted.
    since: float
    # With no seat to wait for: when the last card begins to turn.
    due: float


class Timeline(NamedTuple):
    """The next timeline may begin at `duration`. If none does, this one settles by `rests_at`."""

    duration: float
    rests_at: float
    shape: Shape
    placings: tuple[int, ...]
    round_number: Channel[int]
    standing: Channel[Standing]
    score: Channel[Score]
    # The piles, not counting what the tracks take from them or add to them.
    piles: Channel[Counts]
    lanes: Channel[Lanes]
    front: Channel[float]
    expressions: Channel[tuple[Expression, ...]]
    aces: Channel[Aces]
    awaited: Channel[tuple[Seat, ...]]
    tag: Channel[Tag | None]
    caption: Channel[Caption]
    banner: Channel[Banner | None]
    heat: Channel[float]
    spin: Channel[float]
    shade: Channel[float]
    racing: Channel[float]
    tracks: tuple[Track, ...]
    bursts: tuple[Burst, ...]
    quips: tuple[tuple[float, Words], ...]
    beats: tuple[tuple[float, Cue | Remark], ...]
    call: Call | None
    # A war, a seat going out or a last round: a key press may speed it up, but not cut it short.
    momentous: bool

    def sample(self, time: float) -> Frame:
        sprites, piles, deck = [], list(self.piles.value(time)), 0
        for track in self.tracks:
            origin, end = track.slot.values[0], track.slot.last
            if time < track.leaves:
                deck += origin.place is Place.DECK
                continue
            if origin.place is Place.PILE:
                piles[origin.seat] -= 1
            if time < track.lands:
                sprites.append(track.sprite(time))
            elif end.place in _INTO_A_PILE:
                piles[end.seat] += 1
        _, banner, banner_entrance = self.banner.blend(time)
        return Frame(
            time=time,
            shape=self.shape,
            placings=self.placings,
            quip=next((line for at, line in reversed(self.quips) if 0 <= time - at < QUIP), None),
            sprites=sprites,
            piles=tuple(piles),
            deck=deck,
            standing=self.standing.value(time),
            round_number=self.round_number.value(time),
            score=self.score.blend(time),
            lanes=self.lanes.blend(time),
            front=self.front.level(time),
            expressions=self.expressions.value(time),
            aces=self.aces.value(time),
            awaited=self.awaited.value(time),
            tag=self.tag.value(time),
            caption=self.caption.value(time),
            banner=banner,
            banner_entrance=banner_entrance,
            heat=self.heat.level(time),
            spin=self.spin.level(time),
            shade=self.shade.level(time),
            bursts=[burst for burst in self.bursts if 0 <= time - burst.start < SPARKS],
            racing=self.racing.level(time),
        )
