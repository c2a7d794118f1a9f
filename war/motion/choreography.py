"""Turns a round's events into its timeline."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from war.engine.cards import Card
from war.engine.events import DroppedOut, Event, Returned, Staked, Taken, Tied, Turned, Won
from war.motion.channel import Channel
from war.motion.cues import Cue
from war.motion.easing import Easing, ease_in, ease_in_out, ease_out, overshoot
from war.motion.frame import (
    Banner,
    Burst,
    Caption,
    Frame,
    Pair,
    Place,
    Recap,
    Slot,
    Stance,
    Standing,
)
from war.motion.timeline import Timeline, Track
from war.motion.timing import BANNER_SLAM, COUNTER_ROLL, RECAP_FADE, Timing
from war.text import words
from war.text.side import Side

_TIE_CUES = (Cue.TIE, Cue.DOUBLE_TIE, Cue.TRIPLE_TIE)
_STAKES_PER_ROW = 4


def round_timeline(
    events: Sequence[Event], previous: Frame, timing: Timing, last: bool
) -> Timeline:
    """The round that follows on from the frame `previous`. `last` is whether it ends the game."""
    script = _Script(previous, timing, recap_of(events))
    won = any(isinstance(event, Won) for event in events)
    for event in events:
        match event:
            case Turned((Card() as player, Card() as opponent)):
                script.turn_up((player, opponent))
            case Tied(depth):
                script.declare_war(depth)
            case Staked((mine, theirs)):
                script.stake((mine, theirs))
            case DroppedOut(seat, cards) if won:
                script.forfeit(Side(seat), cards)
            case Taken(winner, cards):
                script.take(Side(winner), cards)
            case Returned((mine, theirs)):
                script.give_back((mine, theirs))
    return script.finish(last)


def recap_of(events: Sequence[Event]) -> Recap:
    *_, (player, opponent) = (event.cards for event in events if isinstance(event, Turned))
    assert player is not None and opponent is not None
    winners = (Side(won.seat) for won in events if isinstance(won, Won) and won.card is not None)
    return Recap((player, opponent), next(winners, None))


class _Script:
    """Writes a timeline from start to end; `now` is where the next beat begins."""

    def __init__(self, previous: Frame, timing: Timing, ending: Recap) -> None:
        self.ending = ending
        self.timing = timing
        self.now = 0.0
        self.start = previous.standing
        self.depth = 0
        self.pair: Pair | None = None
        self.held = list(self.start.counts)
        self.stakes: tuple[list[Card], list[Card]] = ([], [])
        self.tracks: dict[Card, Track] = {}
        self.bursts: list[Burst] = []
        self.cues = [(0.0, Cue.HEARTBEAT)] if self.start.endangered is not None else []
        # In continuous play the last round's counters are still rolling as this one starts.
        self.score = Channel.of(previous.score[0]).to(self.start.counts, 0, COUNTER_ROLL, ease_out)
        self.caption = Channel.of(previous.caption)
        self.banner: Channel[Banner | None] = Channel.of(None)
        self.heat = Channel.of(0.0)
        self.recap = Channel.of(previous.recap)
        self.recap_opacity = Channel.of(1.0 if timing.pinned_pair else previous.recap_opacity)
        if not timing.pinned_pair:
            self.recap_opacity = self.recap_opacity.to(0, 0, timing.slide / 2, ease_out)
            self.say("")

    def turn_up(self, pair: Pair) -> None:
        timing = self.timing
        self.pair = pair
        self.sound(Cue.SLIDE)
        for side in Side:
            self.lay(side, pair[side], Slot(Place.DUEL, side), timing.slide, ease_out)
        flip, arrived = timing.flip, self.now + timing.slide
        if self.depth:
            self.now = arrived
            self.show_score()
            self.hold_breath(pair)
            flip = timing.deciding_flip
        else:
            self.now += timing.flip_delay
        for card in pair:
            self.turn(card, 1, flip)
        self.now = max(self.now + flip, arrived)
        self.sound(Cue.FLIP, late=-flip / 5)

    def hold_breath(self, pair: Pair) -> None:
        suspense = self.timing.suspense + self.timing.suspense_per_war * min(self.depth, 3)
        self.sound(Cue.SUSPENSE)
        self.say(self.caption.last.text, f"{len(self.tracks)} cards at stake")
        for card in pair:
            self.pose(card, Stance(scale=1.05, push=-0.03, tilt=-2), suspense)
        self.now += suspense
        for card in pair:
            self.pose(card, Stance(), self.timing.deciding_flip, ease_in)

    def declare_war(self, depth: int) -> None:
        assert self.pair
        self.depth = depth
        self.recap = self.recap.to(None, self.now)
        self.now += self.timing.freeze
        force = min(depth, len(_TIE_CUES))
        self.sound(_TIE_CUES[force - 1])
        self.say(words.tie(self.pair[0], depth))
        self.banner = self.banner.to(Banner(words.war_name(depth), depth), self.now, BANNER_SLAM)
        self.heat = self.heat.to(depth, self.now, self.timing.banner, ease_out)
        self.burst(force)
        self.show_score()
        for card in self.pair:
            self.pose(card, Stance(push=-0.05, tilt=-2 * force), BANNER_SLAM, overshoot)
        self.now += self.timing.banner

    def stake(self, laid: tuple[Sequence[Card], Sequence[Card]]) -> None:
        """Move the tied pair aside, and thump the face-down cards down next to it."""
        assert self.pair
        timing = self.timing
        needed = max(len(self.stakes[side]) + 1 + len(laid[side]) for side in Side)
        # Sized for the cards so far: room for the wars to come would give them away.
        room = math.ceil(needed / _STAKES_PER_ROW) * _STAKES_PER_ROW
        for side in Side:
            self.stakes[side].append(self.pair[side])
            self.pose(self.pair[side], Stance(), timing.slide)
            for number, card in enumerate(self.stakes[side]):
                self.move(card, Slot(Place.STAKES, side, number, room), timing.slide)
        self.now += timing.slide * 0.6

        for pair in zip_longest(*laid):
            for side, card in zip(Side, pair, strict=True):
                if card is not None:
                    slot = Slot(Place.STAKES, side, len(self.stakes[side]), room)
                    self.stakes[side].append(card)
                    self.lay(side, card, slot, timing.stake_flight, ease_in)
            self.sound(Cue.STAKE, late=timing.stake_flight)
            self.show_score(over=timing.stake_gap)
            self.now += timing.stake_gap
        self.now += timing.stake_flight

    def forfeit(self, side: Side, cards: Sequence[Card]) -> None:
        self.say(words.cannot_fight(side))
        if cards:
            self.stake((cards, ()) if side is Side.PLAYER else ((), cards))

    def take(self, winner: Side, cards: Sequence[Card]) -> None:
        assert self.pair
        timing, loser = self.timing, winner.other
        winning, losing = self.pair[winner], self.pair[loser]
        forfeited = self.ending.winner is None
        reason = words.cannot_fight(loser) if forfeited else words.beats(winning, losing)
        verdict = f"{reason}: {words.takes(winner, len(cards))}"
        self.say(verdict)
        won = winner == Side.PLAYER
        if not forfeited:
            self.strike(winner, winning, losing)
        if self.depth:
            self.sound(Cue.WAR_WON if won else Cue.WAR_LOST)
            self.now += timing.war_read
            self.show_spoils(winner, verdict, captured=sorted({*self.stakes[loser], losing}))
        else:
            self.sound(Cue.TAKE if won else Cue.GIVE)
            self.pin_pair()
            self.now += timing.read
        self.collect([(card, winner) for card in cards])

    def strike(self, winner: Side, winning: Card, losing: Card) -> None:
        timing = self.timing
        if timing.pinned_pair and not self.depth:
            return
        glow, dim = (1.0, 0.4) if timing.glow or self.depth else (0.0, 0.0)
        lunge = (0.2 if self.depth else 0.13) if timing.kinetic else 0
        self.pose(winning, Stance(1.08, lunge, lunge * 35, glow), timing.strike, ease_in)
        if self.depth:
            self.burst(min(self.depth, 3), winner, late=timing.strike)
        recoil = timing.strike * 2.5
        self.pose(winning, Stance(scale=1.06, glow=glow), recoil, ease_out, late=timing.strike)
        beaten = Stance(0.92, -0.05, -5, dim=dim)
        self.pose(losing, beaten, recoil, overshoot, late=timing.strike * 0.7)

    def show_spoils(self, winner: Side, verdict: str, captured: list[Card]) -> None:
        self.turn_stakes_over()
        self.say(verdict, words.capture(winner, captured))
        prized = dict(words.prizes(captured))
        for card in self.stakes[winner.other]:
            if card.rank in prized:
                self.pose(card, Stance(scale=1.04, gilt=1), self.timing.reveal)
        self.now += self.timing.spoils_read + self.timing.war_read * min(self.depth - 1, 3) / 2

    def turn_stakes_over(self) -> None:
        hidden = [[card for card in row if not self.tracks[card].turn.last] for row in self.stakes]
        if not any(hidden):
            return
        for pair in zip_longest(*hidden):
            self.sound(Cue.DEAL, late=self.timing.reveal / 2)
            for card in pair:
                if card is not None:
                    self.turn(card, 1, self.timing.reveal)
            self.now += self.timing.reveal_gap
        self.now += self.timing.reveal

    def give_back(self, cards: tuple[Sequence[Card], Sequence[Card]]) -> None:
        self.say("Neither side can fight on: each takes its cards back")
        self.turn_stakes_over()
        self.now += self.timing.spoils_read
        self.collect([(card, side) for side in Side for card in cards[side] if card in self.tracks])

    def collect(self, cards: list[tuple[Card, Side]]) -> None:
        timing = self.timing
        gap = min(timing.collect_gap, timing.most_collect_gaps / len(cards))
        self.pin_pair()
        self.banner = self.banner.to(None, self.now)
        self.heat = self.heat.to(0, self.now, timing.collect + gap * (len(cards) - 1))
        if self.depth:
            self.sound(Cue.SLIDE)
        for card, side in cards:
            self.held[side] += 1
            self.move(card, Slot(Place.UNDER_PILE, side), timing.collect)
            self.pose(card, Stance(), timing.collect / 2)
            self.turn(card, 0, timing.turn_back)
            back = self.tracks[card].back.to(side, self.now)
            self.change(card, back=back, lands=self.now + timing.collect)
            self.now += gap
        self.now += timing.collect - gap
        self.show_score()

    def pin_pair(self) -> None:
        if self.timing.pinned_pair:
            self.recap = self.recap.to(self.ending, self.now)

    def finish(self, last: bool) -> Timeline:
        landed = Standing(self.start.rounds + 1, (self.held[0], self.held[1]))
        duration = self.now + (self.timing.curtain if last else 0)
        return Timeline(
            duration=duration,
            rests_at=duration + max(RECAP_FADE, COUNTER_ROLL),
            round_number=Channel.of(landed.rounds),
            standing=Channel.of(self.start).to(landed, self.now),
            score=self.score,
            piles=Channel.of(self.start.counts),
            caption=self.caption,
            banner=self.banner,
            heat=self.heat,
            recap=self.recap.to(self.ending, self.now),
            recap_opacity=self.recap_opacity.to(1, self.now, RECAP_FADE, ease_in),
            recap_pinned=self.timing.pinned_pair,
            tracks=tuple(self.tracks.values()),
            bursts=tuple(self.bursts),
            cues=tuple(self.cues),
            momentous=last or self.depth > 0,
        )

    def lay(self, side: Side, card: Card, slot: Slot, over: float, ease: Easing) -> None:
        self.held[side] -= 1
        path = Channel.of(Slot(Place.PILE, side)).to(slot, self.now, over, ease)
        self.tracks[card] = Track(card, self.now, math.inf, path, Channel.of(side))

    def move(self, card: Card, slot: Slot, over: float) -> None:
        self.change(card, slot=self.tracks[card].slot.to(slot, self.now, over))

    def turn(self, card: Card, face_up: float, over: float) -> None:
        self.change(card, turn=self.tracks[card].turn.to(face_up, self.now, over))

    def pose(
        self, card: Card, stance: Stance, over: float, ease: Easing = ease_in_out, late: float = 0
    ) -> None:
        self.change(card, stance=self.tracks[card].stance.to(stance, self.now + late, over, ease))

    def change(self, card: Card, **changes: Any) -> None:
        self.tracks[card] = replace(self.tracks[card], **changes)

    def show_score(self, over: float = COUNTER_ROLL) -> None:
        self.score = self.score.to((self.held[0], self.held[1]), self.now, over, ease_out)

    def say(self, text: str, detail: str = "") -> None:
        self.caption = self.caption.to(Caption(text, detail), self.now)

    def sound(self, cue: Cue, late: float = 0) -> None:
        self.cues.append((self.now + late, cue))

    def burst(self, force: float, side: Side | None = None, late: float = 0) -> None:
        if self.timing.kinetic:
            self.bursts.append(Burst(self.now + late, force, side))
