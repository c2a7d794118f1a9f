"""A timeline that is being written, from start to end."""

import math
from bisect import bisect_left

from war.animation.channel import Channel
from war.animation.cues import Cue
from war.animation.easing import Easing, ease_in_out, ease_out
from war.animation.frame import (
    Banner,
    Burst,
    Caption,
    Counts,
    Lanes,
    Place,
    Score,
    Shape,
    Slot,
    Stance,
    Standing,
    Tag,
    Words,
    nothing,
)
from war.animation.moods import Expression
from war.animation.timeline import Call, Remark, Timeline, Track
from war.animation.timing import BANNER_SLAM, COUNTER_ROLL, QUIP, Timing
from war.engine.cards import FEWEST_SEATS, Card, Seat
from war.engine.game import Game
from war.game.moments import aces_seen


def lanes_for(counts: Counts) -> Lanes:
    return tuple(seat for seat, count in enumerate(counts) if count)


def front_for(lanes: Lanes, counts: Counts) -> float:
    """Only two lanes have a front line between them."""
    return counts[lanes[0]] / sum(counts) if len(lanes) == FEWEST_SEATS else 0.5


def resting_faces(standing: Standing) -> tuple[Expression, ...]:
    endangered = standing.endangered
    return tuple(
        Expression.AFRAID if seat in endangered else Expression.CALM
        for seat in range(len(standing.counts))
    )


def _placings(game: Game, rounds: int) -> tuple[int, ...]:
    """A seat that is out comes after all that were still in then."""

    def placing(seat: Seat) -> int:
        out_in = bisect_left(game.counts, True, hi=rounds, key=lambda counts: not counts[seat])
        return 1 + sum(map(bool, game.counts[out_in]))

    return tuple(0 if held else placing(seat) for seat, held in enumerate(game.counts[rounds]))


class Script:
    """It opens on a still table. `now` is where the next beat begins."""

    def __init__(self, game: Game, rounds: int, timing: Timing) -> None:
        standing = Standing(rounds, game.counts[rounds])
        self.game = game
        self.hand = game.rules.hand
        self.timing = timing
        self.now = 0.0
        self.round_number = Channel.of(standing.rounds)
        self.standing = Channel.of(standing)
        self.score = Channel.of(Score.settled(standing.counts))
        self.piles = Channel.of(standing.counts)
        self.lanes = Channel.of(lanes_for(standing.counts))
        self.front = Channel.of(front_for(self.lanes.last, standing.counts))
        self.expressions = Channel.of(resting_faces(standing))
        self.aces = Channel.of(aces_seen(game, rounds))
        self.awaited: Channel[tuple[Seat, ...]] = Channel.of(())
        self.tag: Channel[Tag | None] = Channel.of(None)
        self.caption = Channel.of(Caption())
        self.banner: Channel[Banner | None] = Channel.of(None)
        self.heat = Channel.of(0.0)
        self.spin = Channel.of(0.0)
        self.shade = Channel.of(0.0)
        self.racing = Channel.of(0.0)
        # The cards of this round, and those that only pass through, such as the last round's.
        self.tracks: dict[Card, Track] = {}
        self.extras: list[Track] = []
        # By seat, in the order in which they lie.
        self.hands: list[dict[Card, Track]] = [{} for _ in standing.counts]
        self.quips: list[tuple[float, Words]] = []
        self.call: Call | None = None
        self.momentous = False
        self._bursts: list[Burst] = []
        self._beats: list[tuple[float, Cue | Remark]] = []

    def timeline(self, settling: float = 0) -> Timeline:
        """`settling` is how long things go on moving after `now`."""
        in_hand = [track for hand in self.hands for track in hand.values()]
        return Timeline(
            duration=math.inf if self.call else self.now,
            rests_at=max([self.now + settling, *(at + QUIP for at, _ in self.quips)]),
            shape=Shape(self.game.seats, self.hand),
            placings=_placings(self.game, self.standing.last.rounds),
            quips=tuple(self.quips),
            round_number=self.round_number,
            standing=self.standing,
            score=self.score,
            piles=self.piles,
            lanes=self.lanes,
            front=self.front,
            expressions=self.expressions,
            aces=self.aces,
            awaited=self.awaited,
            tag=self.tag,
            caption=self.caption,
            banner=self.banner,
            heat=self.heat,
            spin=self.spin,
            shade=self.shade,
            racing=self.racing,
            tracks=(*self.extras, *self.tracks.values(), *in_hand),
            bursts=tuple(self._bursts),
            beats=tuple(sorted(self._beats, key=lambda beat: beat[0])),
            call=self.call,
            momentous=self.momentous,
        )

    def lay(self, card: Card, slot: Slot, over: float, ease: Easing) -> None:
        """Take a card from the hand or the pile of the slot's seat."""
        if card in self.hands[slot.seat]:
            self.tracks[card] = self.hands[slot.seat].pop(card)
            self.move(card, slot, over, ease)
            return
        path = Channel.of(Slot(Place.PILE, slot.seat)).to(slot, self.now, over, ease)
        self.tracks[card] = Track(card, self.now, math.inf, path, Channel.of(slot.seat))

    def move(self, card: Card, slot: Slot, over: float, ease: Easing = ease_in_out) -> None:
        track = self.tracks[card]
        track.slot = track.slot.to(slot, self.now, over, ease)

    def turn(self, card: Card, face_up: float, over: float) -> None:
        track = self.tracks[card]
        track.turn = track.turn.to(face_up, self.now, over)

    def pose(
        self, card: Card, stance: Stance, over: float, ease: Easing = ease_in_out, late: float = 0
    ) -> None:
        track = self.tracks[card]
        track.stance = track.stance.to(stance, self.now + late, over, ease)

    def give(self, card: Card, seat: Seat) -> None:
        track = self.tracks[card]
        track.owner = track.owner.to(seat, self.now)

    def land(self, card: Card, slot: Slot, over: float) -> None:
        """Send a card to its last place, from which it joins that seat's pile."""
        self.give(card, slot.seat)
        self.move(card, slot, over)
        self.tracks[card].lands = self.now + over

    def put_under_pile(self, card: Card, seat: Seat) -> None:
        self.land(card, Slot(Place.UNDER_PILE, seat), self.timing.collect)
        self.pose(card, Stance(), self.timing.collect / 2)
        self.turn(card, 0, self.timing.turn_back)

    def show_score(self, score: Score, over: float = COUNTER_ROLL) -> None:
        self.score = self.score.to(score, self.now, over, ease_out)

    def mark_ace(self, ace: Card, holder: Seat, late: float = 0) -> None:
        marks = [set(aces) - {ace} for aces in self.aces.last]
        marks[holder].add(ace)
        self.aces = self.aces.to(tuple(tuple(sorted(aces)) for aces in marks), self.now + late)

    def express(self, seat: Seat, expression: Expression) -> None:
        faces = list(self.expressions.last)
        faces[seat] = expression
        self.expressions = self.expressions.to(tuple(faces), self.now)

    def write(
        self, text: Words, detail: Words = nothing, seat: Seat | None = None, picture: str = ""
    ) -> None:
        self.caption = self.caption.to(Caption(text, detail, seat, picture), self.now)

    def proclaim(self, banner: Banner | None) -> None:
        self.banner = self.banner.to(banner, self.now, BANNER_SLAM)

    def say(
        self, words: Words, matters: bool = False, brief: Words | None = None, lasts: bool = False
    ) -> None:
        self._beats.append((self.now, Remark(words, matters, brief, lasts)))

    def sound(self, cue: Cue, late: float = 0) -> None:
        self._beats.append((self.now + late, cue))

    def burst(self, force: float, seat: Seat | None = None, late: float = 0) -> None:
        if self.timing.kinetic:
            self._bursts.append(Burst(self.now + late, force, seat))
