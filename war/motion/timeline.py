"""An immutable script for the table, and the frame that it gives for any time."""

from dataclasses import dataclass, field

from war.engine.cards import Card
from war.motion.channel import Channel
from war.motion.cues import Cue
from war.motion.frame import (
    Banner,
    Burst,
    Caption,
    Counts,
    Frame,
    Place,
    Recap,
    Slot,
    Sprite,
    Stance,
    Standing,
)
from war.motion.timing import SPARKS
from war.text.side import Side


@dataclass(frozen=True, slots=True)
class Track:
    """One card, from when it leaves a stack until it lands in a pile."""

    card: Card
    leaves: float
    lands: float
    slot: Channel[Slot]
    back: Channel[Side]
    turn: Channel[float] = field(default_factory=lambda: Channel.of(0.0))
    stance: Channel[Stance] = field(default_factory=lambda: Channel.of(Stance()))

    def sprite(self, time: float) -> Sprite:
        before, stance, amount = self.stance.blend(time)
        if amount != 1:
            stance = Stance(*(a + (b - a) * amount for a, b in zip(before, stance, strict=True)))
        source, target, travel = self.slot.blend(time)
        back, turn = self.back.value(time), self.turn.level(time)
        return Sprite(self.card, back, source, target, travel, turn, stance)


@dataclass(frozen=True)
class Timeline:
    """The next timeline may begin at `duration`. If none does, this one settles by `rests_at`."""

    duration: float
    rests_at: float
    round_number: Channel[int]
    standing: Channel[Standing]
    score: Channel[Counts]
    # The piles, not counting what the tracks take from them or add to them.
    piles: Channel[Counts]
    caption: Channel[Caption]
    banner: Channel[Banner | None] = field(default_factory=lambda: Channel.of(None))
    heat: Channel[float] = field(default_factory=lambda: Channel.of(0.0))
    recap: Channel[Recap | None] = field(default_factory=lambda: Channel.of(None))
    recap_opacity: Channel[float] = field(default_factory=lambda: Channel.of(1.0))
    recap_pinned: bool = False
    racing: Channel[float] = field(default_factory=lambda: Channel.of(0.0))
    tracks: tuple[Track, ...] = ()
    bursts: tuple[Burst, ...] = ()
    cues: tuple[tuple[float, Cue], ...] = ()
    # A war or a last round: a key press may speed it up, but not cut it short.
    momentous: bool = False

    def sample(self, time: float) -> Frame:
        sprites, piles, deck = [], list(self.piles.value(time)), [0, 0]
        for track in self.tracks:
            origin = track.slot.values[0]
            if time < track.leaves:
                deck[origin.side] += origin.place is Place.DECK
                continue
            piles[origin.side] -= origin.place is Place.PILE
            if time < track.lands:
                sprites.append(track.sprite(time))
            else:
                piles[track.slot.last.side] += 1
        _, banner, banner_entrance = self.banner.blend(time)
        return Frame(
            time=time,
            sprites=sprites,
            piles=(piles[0], piles[1]),
            deck=(deck[0], deck[1]),
            standing=self.standing.value(time),
            round_number=self.round_number.value(time),
            score=self.score.blend(time),
            caption=self.caption.value(time),
            banner=banner,
            banner_entrance=banner_entrance,
            heat=self.heat.level(time),
            recap=self.recap.value(time),
            recap_opacity=self.recap_opacity.level(time),
            recap_pinned=self.recap_pinned,
            bursts=[burst for burst in self.bursts if 0 <= time - burst.start < SPARKS],
            racing=self.racing.level(time),
        )
