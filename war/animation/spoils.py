"""The part of a round in which it is won: the blow, the stakes shown, and the cards taken."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from war.animation import asides, card_names, table_words
from war.animation.cues import Cue
from war.animation.easing import ease_in, ease_out, overshoot
from war.animation.frame import Banner, Place, Slot, Stance, Tag, Words, nothing
from war.animation.moods import FIERCEST_WAR, Expression
from war.animation.round_script import ONLOOKER, RoundScript
from war.engine.cards import ACE, JACK, Card, Seat
from war.engine.events import Reason, Won
from war.text.aloud import spoken

_WINNING = Stance(glow=1)
_BEATEN = Stance(scale=0.88, push=-0.02, tilt=-4, dim=0.13)
_PRIZE = Stance(wash=1)
_IN_THE_SPOTLIGHT = Stance(glow=1)
_IN_THE_SHADE = 0.55
# How far the winning card lunges, in card widths; and how many degrees it tilts for each of those.
_LUNGE, _WAR_LUNGE, _LUNGE_TILT = 0.13, 0.2, 35
_LUNGE_SCALE = 1.08
# The shout, the name of the house rule that explains it, and the sound.
_UPSETS = {
    Reason.JOKER: (table_words.JOKER, "jokers", Cue.JOKER),
    Reason.UNDERDOG: (table_words.UNDERDOG, "underdog", Cue.UNDERDOG),
    Reason.UPSTART: (table_words.UPSTART, "upstart", Cue.UNDERDOG),
}


def take(script: RoundScript, won: Won, taken: Sequence[Card]) -> None:
    """The cards in the middle stay on show, for the next round to sweep up."""
    winner = won.seat
    captured = [card for card in taken if script.laid_by(card) != winner]
    takes = script.counting(winner, table_words.TAKES, len(captured))
    _give_verdict(script, won, takes, len(captured))
    if script.depth:
        _show_spoils(script, won, takes, captured)
    if aces := [card for card in captured if card.rank == ACE]:
        _capture_aces(script, winner, aces)
    if script.depth:
        asides.show_rule(script, "pickup")
        _collect(script, [(card, winner) for card in taken])


def give_back(script: RoundScript, returned: Sequence[Sequence[Card]]) -> None:
    script.write(table_words.CARDS_GO_BACK)
    script.say(table_words.CARDS_GO_BACK, matters=True)
    _turn_stakes_over(script)
    script.now += script.timing.spoils_read
    _collect(script, [(card, seat) for seat, own in enumerate(returned) for card in own])


def _give_verdict(script: RoundScript, won: Won, takes: Words, count: int) -> None:
    timing, winner, reason = script.timing, won.seat, _reason(script, won)
    script.tag = script.tag.to(Tag(winner, count), script.now)
    # That a seat cannot fight was said as it dropped out.
    verdict = takes if won.reason is Reason.UNOPPOSED else lambda: spoken(reason(), takes())
    script.say(verdict, matters=script.depth > 0 or won.reason in _UPSETS, brief=takes)
    _strike(script, won)
    good_news = script.is_good_news(winner)
    if won.reason in _UPSETS:
        shout, rule, cue = _UPSETS[won.reason]
        script.write(*asides.rule_caption(rule, script.game.rules, reason)._replace(seat=winner))
        script.say(script.caption.last.detail)
        script.proclaim(Banner(shout, seat=winner))
        script.sound(cue)
        script.burst(1, winner, late=timing.strike)
        script.express(winner, Expression.TRIUMPHANT)
        script.now += timing.upset_read
    elif script.depth:
        script.write(reason, takes, winner)
        script.sound(Cue.WAR_WON if good_news else Cue.WAR_LOST)
        script.express(winner, Expression.TRIUMPHANT)
    else:
        script.write(reason)
        script.sound(Cue.TAKE if good_news else Cue.GIVE)
        if not timing.brisk and winner not in script.before.endangered:
            script.express(winner, Expression.PLEASED)
    script.now += timing.war_read if script.depth else timing.strike


def _reason(script: RoundScript, won: Won) -> Words:
    if won.card is not None and won.beaten is not None:
        return partial(card_names.beats, won.card, won.beaten)
    if won.reason is Reason.UNOPPOSED:
        return script.about(script.dropped_out[-1], table_words.CANNOT_FIGHT)
    return table_words.NOBODY_CAN_FIGHT


def _strike(script: RoundScript, won: Won) -> None:
    timing = script.timing
    is_ordinary = not script.depth and won.reason not in _UPSETS
    is_lit = timing.glow or not is_ordinary
    if timing.kinetic and won.card is not None and not (timing.brisk and is_ordinary):
        lunge = _WAR_LUNGE if script.depth else _LUNGE
        blow = Stance(_LUNGE_SCALE, lunge, lunge * _LUNGE_TILT, glow=float(is_lit))
        script.pose(won.card, blow, timing.strike, ease_in)
        script.pose(won.card, Stance(glow=blow.glow), timing.recoil, ease_out, late=timing.strike)
        if script.depth:
            script.burst(min(script.depth, FIERCEST_WAR), won.seat, late=timing.strike)
    if is_lit:
        light_the_winner(script, won.seat, late=timing.strike)


def light_the_winner(script: RoundScript, winner: Seat, late: float) -> None:
    for seat, card in script.duel.items():
        lost = ONLOOKER if seat in script.onlookers else _BEATEN
        stance, ease = (_WINNING, ease_out) if seat == winner else (lost, overshoot)
        script.pose(card, stance, script.timing.recoil, ease, late)


def _show_spoils(script: RoundScript, won: Won, takes: Words, captured: list[Card]) -> None:
    timing, winner = script.timing, won.seat
    _turn_stakes_over(script)
    best = max(card.rank for card in captured)
    # Aces get a moment of their own.
    is_prized = best >= JACK and best != ACE
    prizes = [card for card in captured if is_prized and card.rank == best]
    # Where the cards on show do not explain the win, the caption must go on doing so.
    if prizes and won.beaten is not None:
        script.write(takes, partial(card_names.captured, prizes), winner)
        script.say(partial(card_names.captured, prizes))
    for card in prizes:
        script.express(script.laid_by(card), Expression.STUNG)
        if card not in script.duel.values():
            script.give(card, winner)
            script.pose(card, _PRIZE, timing.reveal)
    deeper_wars = min(script.depth - 1, FIERCEST_WAR)
    script.now += timing.spoils_read + timing.spoils_read_per_war * deeper_wars


def _turn_stakes_over(script: RoundScript) -> None:
    timing = script.timing
    hidden = [[card for card in row if not script.tracks[card].turn.last] for row in script.stakes]
    if not any(hidden):
        return
    for layer in zip_longest(*hidden):
        script.sound(Cue.DEAL, late=timing.reveal / 2)
        for card in layer:
            if card is not None:
                script.turn(card, 1, timing.reveal)
                script.now += timing.reveal_gap
    script.now += timing.reveal
    for seat, row in enumerate(hidden):
        for card in row:
            if card.rank == ACE:
                script.mark_ace(card, seat)


def _capture_aces(script: RoundScript, winner: Seat, aces: list[Card]) -> None:
    """They rise above a darkened table, and then fly to their new owner."""
    timing, shout = script.timing, partial(card_names.captured, aces)
    script.momentous = True
    script.duel = {seat: card for seat, card in script.duel.items() if card not in aces}
    script.shade = script.shade.to(_IN_THE_SHADE, script.now, timing.ace_rise)
    stances = {card: script.tracks[card].stance.last for card in script.duel.values()}
    for card, stance in stances.items():
        script.pose(card, stance._replace(glow=0), timing.ace_rise)
    for number, ace in enumerate(aces):
        script.express(script.laid_by(ace), Expression.STUNG)
        script.give(ace, winner)
        script.move(
            ace, Slot(Place.SPOTLIGHT, winner, number, len(aces)), timing.ace_rise, ease_out
        )
        script.pose(ace, _IN_THE_SPOTLIGHT, timing.ace_rise)
    script.express(winner, Expression.TRIUMPHANT)
    script.proclaim(Banner(shout, seat=winner))
    # The spotlight covers the tag and the caption, so they wait until it has gone.
    tag, caption = script.tag.last, script.caption.last
    script.tag = script.tag.to(None, script.now)
    script.write(nothing)
    script.say(shout, matters=True)
    lost_by_a_person = any(not script.cast[script.laid_by(ace)].computer for ace in aces)
    stings = lost_by_a_person and not script.is_good_news(winner)
    script.sound(Cue.ACE_LOST if stings else Cue.ACE_CAPTURED)
    script.burst(FIERCEST_WAR, winner, late=timing.ace_rise / 2)
    script.now += timing.ace_rise + timing.ace_read

    script.tag = script.tag.to(tag, script.now)
    script.write(*caption)
    script.shade = script.shade.to(0, script.now, timing.ace_flight)
    for card, stance in stances.items():
        script.pose(card, stance, timing.ace_flight)
    for ace in aces:
        script.land(ace, Slot(Place.MARKS, winner), timing.ace_flight)
    script.now += timing.ace_flight
    for ace in aces:
        script.mark_ace(ace, winner)


def _collect(script: RoundScript, bound_for: Sequence[tuple[Card, Seat]]) -> None:
    """Clear the stakes away."""
    timing = script.timing
    staked = [
        (card, seat)
        for card, seat in bound_for
        if script.tracks[card].slot.last.place is Place.STAKES
    ]
    gap = min(timing.collect_gap, timing.most_collect_gaps / max(1, len(staked)))
    if (banner := script.banner.last) and banner.depth:
        script.proclaim(None)
    script.heat = script.heat.to(0, script.now, timing.collect + gap * len(staked))
    script.sound(Cue.SLIDE)
    for card, seat in staked:
        script.put_under_pile(card, seat)
        script.now += gap
    script.now += timing.collect
