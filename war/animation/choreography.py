"""Turns a round's events into its timeline, up to the moment when it is decided."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from war.animation import asides, card_names, hands, table_words
from war.animation.aftermath import close_round
from war.animation.cues import Cue
from war.animation.easing import ease_in, ease_out, overshoot
from war.animation.frame import Banner, Frame, Place, Slot, Stance, nothing
from war.animation.moods import FIERCEST_WAR
from war.animation.round_script import ONLOOKER, RoundScript
from war.animation.spoils import give_back, take
from war.animation.timeline import Call, Timeline
from war.animation.timing import BANNER_SLAM, COUNTER_ROLL, FRONT_MOVE, LATE_GLOW, Timing
from war.animation.turns import EVERYONE_AT_ONCE, Turns
from war.engine.cards import ACE, FEWEST_SEATS, Card, Seat
from war.engine.events import DroppedOut, Played, Returned, Staked, Taken, Tied, Turned, Won
from war.engine.game import Game
from war.engine.position import Position
from war.game.banter import line_for_a_tie
from war.game.rivals import Rival
from war.game.seats import Cast

_TIE_CUES = (Cue.TIE, Cue.DOUBLE_TIE, Cue.TRIPLE_TIE)
_STAKES_PER_ROW = 4
_BREATH_HELD = Stance(scale=1.04, push=-0.03, tilt=-2)
# The sound of a flip comes a little before the card lies flat.
_FLIP_SOUND = 0.8


def round_timeline(
    game: Game,
    number: int,
    cast: Cast,
    previous: Frame | None,
    timing: Timing,
    turns: Turns = EVERYONE_AT_ONCE,
    rival: Rival | None = None,
) -> Timeline:
    """That round, following on from the frame `previous`. It stops where the play has got to."""
    script = RoundScript(game, number, cast, timing, rival)
    hands.show_hands(script, game.piles_after(number - 1))
    if previous:
        script.follow_on_from(previous)
    won, events = None, game.events(number)
    if number > game.rounds and not script.hand:
        events.append(_next_layer(game.position))
    for event, following in zip_longest(events, events[1:]):
        match event:
            case Played(seat, card):
                hands.play_card(script, seat, card, turns)
            case Turned(layer) if not script.hand:
                _turn_up(script, layer, turns, is_played=following is not None)
            case Tied(depth, seats):
                _declare_war(script, depth, seats)
            case DroppedOut(seat, rest):
                _drop_out(script, seat, rest)
            case Staked(stakes):
                # A seat with one card left fights too, though it has none to stake.
                turning = following.cards if isinstance(following, Turned) else stakes
                fighters = [seat for seat, card in enumerate(turning) if card is not None]
                _stake(script, {seat: stakes[seat] for seat in fighters})
            case Won():
                won = event
            case Taken(_, taken):
                assert won is not None
                take(script, won, taken)
            case Returned(returned):
                give_back(script, returned)
    if number > game.rounds:
        if script.hand:
            hands.await_move(script, *game.position.to_move)
        return script.timeline(settling=max(timing.collect, COUNTER_ROLL))
    close_round(script)
    return script.timeline(settling=LATE_GLOW + max(FRONT_MOVE, timing.recoil))


def _next_layer(position: Position) -> Turned:
    """One card can turn while another is awaited, so this is staged ahead of the play."""
    tops = {seat: Card(position.piles[seat][0]) for seat in position.playing}
    return Turned(tuple(map(tops.get, position.seats)))


def _turn_up(
    script: RoundScript, layer: Sequence[Card | None], turns: Turns, is_played: bool
) -> None:
    """Each card turns when its owner turns it. A computer's never keeps anyone waiting."""
    laid = {seat: card for seat, card in enumerate(layer) if card is not None}
    if script.depth:
        _lay_deciding_cards(script, laid)
    ready = script.now
    times = {
        seat: ready if script.cast[seat].computer else max(ready, turns.time_of(script.depth, seat))
        for seat in laid
    }
    awaited = [seat for seat in laid if times[seat] > ready]
    _await(script, awaited)
    if script.depth and awaited:
        script.sound(Cue.AWAITED)
    names_each = len(laid) > FEWEST_SEATS or bool(awaited)

    for time in sorted(set(times.values()) - {math.inf}):
        script.now = time
        together = {seat: card for seat, card in laid.items() if times[seat] == time}
        awaited = [seat for seat in awaited if seat not in together]
        _await(script, awaited)
        _turn_together(script, together)
        if awaited and not script.depth:
            script.write(nothing)  # In brisk play, the last round's verdict is still there.
        for seat, card in together.items():
            if card.rank == ACE:
                script.mark_ace(card, seat)
            if names_each:
                script.say(script.shows(seat, card))
    if not is_played:
        script.call = Call(
            script.depth, tuple(awaited), script.war_declared_at, max(times.values())
        )


def _await(script: RoundScript, seats: Sequence[Seat]) -> None:
    script.awaited = script.awaited.to(tuple(seats), script.now)


def _turn_together(script: RoundScript, laid: dict[Seat, Card]) -> None:
    timing = script.timing
    if script.depth:
        flip = timing.deciding_flip
        for card in laid.values():
            script.pose(card, Stance(), flip, ease_in)
    else:
        script.lay_in_duel(laid)
        flip = 0 if script.swaps_cards else timing.flip
        script.now += timing.slide if script.swaps_cards else timing.flip_delay
    for card in laid.values():
        script.turn(card, 1, flip)
    script.sound(Cue.FLIP, late=flip * _FLIP_SOUND)
    script.now += flip


def _lay_deciding_cards(script: RoundScript, laid: dict[Seat, Card]) -> None:
    timing = script.timing
    script.lay_in_duel(laid)
    script.now += timing.slide
    script.show_stakes()
    suspense = timing.suspense + timing.suspense_per_war * min(script.depth, FIERCEST_WAR)
    script.sound(Cue.SUSPENSE)
    script.spin = script.spin.to(script.depth, script.now, suspense)
    script.tell_the_stakes()
    for card in laid.values():
        script.pose(card, _BREATH_HELD, suspense)
    script.now += suspense


def _declare_war(script: RoundScript, depth: int, tied: Sequence[Seat]) -> None:
    timing, force = script.timing, min(depth, FIERCEST_WAR)
    script.depth, script.momentous = depth, True
    script.now += timing.freeze
    script.war_declared_at = script.now
    tie = partial(card_names.tie, script.duel[tied[0]], depth)
    script.sound(_TIE_CUES[force - 1])
    script.write(tie)
    asides.show_rule(script, "deck", "stake")
    if script.rival and depth == 1:
        asides.speak(script, line_for_a_tie(script.rival, script.game, script.number))
    script.say(tie, matters=True, brief=partial(table_words.war_name, depth))
    script.proclaim(Banner(partial(table_words.war_name, depth), depth))
    script.heat = script.heat.to(depth, script.now, timing.banner, ease_out)
    script.burst(force)
    script.show_stakes()
    script.onlookers = script.duel.keys() - set(tied)
    for seat, card in script.duel.items():
        stance = Stance(push=-0.05, tilt=-2 * force) if seat in tied else ONLOOKER
        script.pose(card, stance, BANNER_SLAM, overshoot)
    script.now += timing.banner


def _drop_out(script: RoundScript, seat: Seat, rest: Sequence[Card]) -> None:
    excuse = script.about(seat, table_words.CANNOT_FIGHT)
    script.write(excuse)
    script.say(excuse, matters=True)
    script.dropped_out.append(seat)
    script.onlookers.add(seat)
    _lay_face_down(script, {seat: rest}, _make_room(script, [seat], len(rest)))
    script.now += script.timing.war_read


def _stake(script: RoundScript, laid: dict[Seat, Sequence[Card]]) -> None:
    """Move the fighters' cards aside, and thump the face-down ones down next to them."""
    for seat in laid:
        card = script.duel.pop(seat)
        script.stakes[seat].append(card)
        script.pose(card, Stance(), script.timing.slide)
    room = _make_room(script, list(laid), max(map(len, laid.values())))
    script.now += script.timing.move_aside
    began = script.now
    _lay_face_down(script, laid, room)
    if script.hand:
        # A chosen card has no suspense for the rays to turn in.
        script.spin = script.spin.to(script.depth, began, script.now - began)
        script.tell_the_stakes()


def _make_room(script: RoundScript, seats: Sequence[Seat], more: int) -> int:
    """It is sized for the cards so far: room for the wars to come would give them away."""
    needed = max(len(script.stakes[seat]) for seat in seats) + more
    room = math.ceil(needed / _STAKES_PER_ROW) * _STAKES_PER_ROW
    for seat in seats:
        for number, card in enumerate(script.stakes[seat]):
            script.move(card, Slot(Place.STAKES, seat, number, room), script.timing.slide)
    return room


def _lay_face_down(script: RoundScript, laid: dict[Seat, Sequence[Card]], room: int) -> None:
    timing = script.timing
    for layer in zip_longest(*laid.values()):
        for seat, card in zip(laid, layer, strict=True):
            if card is not None:
                slot = Slot(Place.STAKES, seat, len(script.stakes[seat]), room)
                script.stakes[seat].append(card)
                script.lay(card, slot, timing.stake_flight, ease_in)
        script.sound(Cue.STAKE, late=timing.stake_flight)
        script.show_stakes(over=timing.stake_gap)
        script.now += timing.stake_gap
    script.now += timing.stake_flight
