"""The timelines around the rounds: the deal, a table at rest, and the fast-forward."""

import math
from functools import partial

from war.animation import hands, table_words
from war.animation.channel import Channel
from war.animation.choreography import round_timeline
from war.animation.cues import Cue
from war.animation.easing import ease_in_out, ease_out
from war.animation.frame import Banner, Place, Score, Slot, Standing
from war.animation.playhead import Playhead
from war.animation.script import Script, front_for, resting_faces
from war.animation.timeline import FACE_UP, Timeline, Track
from war.animation.timing import FAST_FORWARD, FAST_FORWARD_HOLD, Timing
from war.engine.cards import Card, Seat, cards_in
from war.engine.events import Turned
from war.engine.game import Game
from war.game.moments import aces_seen
from war.game.rivals import Rival
from war.game.seats import Cast

_FAST_FORWARD_STEPS = 42
_STEPS_PER_PAIR = 6


def deal_timeline(game: Game, timing: Timing) -> Timeline:
    script, dealt = Script(game, 0, timing), [0] * game.seats
    script.piles = Channel.of(tuple(dealt))
    script.score = Channel.of(Score(tuple(dealt), game.counts[0]))
    # Bottom cards first, as each lands on the one before.
    order = sorted(
        (depth, seat, card)
        for seat, pile in enumerate(game.start)
        for depth, card in enumerate(cards_in(pile[::-1]))
    )
    for index, (_, seat, card) in enumerate(order):
        leaves = script.now = index * timing.deal_gap
        if index % 2 == 0:
            script.sound(Cue.DEAL)
        path = Channel.of(Slot(Place.DECK, seat))
        path = path.to(Slot(Place.PILE, seat), leaves, timing.deal_flight, ease_out)
        script.now += timing.deal_flight
        script.extras.append(Track(card, leaves, script.now, path, Channel.of(seat)))
        dealt[seat] += 1
        to_come = tuple(whole - part for whole, part in zip(game.counts[0], dealt, strict=True))
        script.show_score(Score(tuple(dealt), to_come), over=0)
    hands.fill_hands(script, game.start)
    return script.timeline()


def at_rest(game: Game, rounds: int, cast: Cast, rival: Rival | None = None) -> Playhead:
    """The table as that many rounds left it."""
    if rounds == 0:
        script = Script(game, 0, Timing())
        hands.show_hands(script, game.start)
        return Playhead(script.timeline())
    timeline = round_timeline(game, rounds, cast, None, Timing(), rival=rival)
    return Playhead(timeline, time=timeline.rests_at)


def before_move(game: Game, moves: int, cast: Cast) -> Playhead:
    """A table of Tactics as it stood after that many moves, awaiting the next."""
    so_far = Game(game.start, game.rules)
    for move in game.moves[:moves]:
        so_far.position.play(move)
    return at_rest(so_far, so_far.rounds + 1, cast)


def fast_forward_timeline(game: Game, from_round: int) -> Timeline:
    """The rest of a finished game, as a race through some of its rounds."""
    script, skipped = Script(game, from_round, Timing()), game.rounds - from_round
    script.momentous = True
    script.proclaim(Banner(table_words.FAST_FORWARD))
    script.sound(Cue.FAST_FORWARD)
    script.racing = script.racing.to(1, 0, FAST_FORWARD)
    step_length = FAST_FORWARD / _FAST_FORWARD_STEPS
    for step in range(_FAST_FORWARD_STEPS + 1):
        now = script.now = step * step_length
        rounds = from_round + max(1, round(skipped * ease_in_out(step / _FAST_FORWARD_STEPS)))
        standing = Standing(rounds, game.counts[rounds])
        script.standing = script.standing.to(standing, now)
        script.round_number = script.round_number.to(rounds, now)
        script.piles = script.piles.to(standing.counts, now)
        script.show_score(Score.settled(standing.counts), over=0)
        if step % _STEPS_PER_PAIR == 0:
            span = step_length * _STEPS_PER_PAIR
            until = (
                math.inf if step == _FAST_FORWARD_STEPS else (step + _STEPS_PER_PAIR) * step_length
            )
            script.front = script.front.to(front_for(script.lanes.last, standing.counts), now, span)
            script.expressions = script.expressions.to(resting_faces(standing), now)
            script.aces = script.aces.to(aces_seen(game, rounds), now)
            script.extras += [
                Track(
                    card, now, until, Channel.of(Slot(Place.DUEL, seat)), Channel.of(seat), FACE_UP
                )
                for seat, card in _last_cards_turned(game, rounds).items()
            ]
    # How many rounds were left would be news until the cards have shown it.
    script.write(partial(table_words.SKIPPED, skipped))
    script.now += FAST_FORWARD_HOLD
    return script.timeline()


def _last_cards_turned(game: Game, number: int) -> dict[Seat, Card]:
    layers = (event.cards for event in game.events(number) if isinstance(event, Turned))
    return {seat: card for layer in layers for seat, card in enumerate(layer) if card is not None}
