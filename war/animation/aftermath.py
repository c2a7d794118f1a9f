"""The end of a round: the new score, and whatever that score means."""

from functools import partial

from war.animation import asides, hands, table_words
from war.animation.cues import Cue
from war.animation.easing import ease_out
from war.animation.frame import Banner, Score, Standing, Words
from war.animation.moods import Expression
from war.animation.round_script import RoundScript
from war.animation.script import front_for, lanes_for
from war.animation.spoils import light_the_winner
from war.animation.timing import COUNTER_ROLL, FRONT_MOVE, LATE_GLOW
from war.engine.cards import Seat
from war.engine.endings import Ending
from war.game.banter import line_after
from war.game.moments import LEAST_RUN, aces_seen, regains_lead, run_of_wins

_ROUNDS_OF_WARNING = 3
_RUNS_APART = 5


def close_round(script: RoundScript) -> None:
    game, timing = script.game, script.timing
    after = Standing(script.number, game.counts[script.number])
    winner = game.winners[script.number]
    script.standing = script.standing.to(after, script.now)
    script.show_score(Score.settled(after.counts))
    script.aces = script.aces.to(aces_seen(game, script.number), script.now)
    _move_front(script)
    gone = [seat for seat in script.lanes.last if not after.counts[seat]]
    for seat in after.endangered:
        script.express(seat, Expression.AFRAID)
    for seat in gone:
        script.express(seat, Expression.STUNG)

    is_last = game.outcome is not None and script.number == game.rounds
    if is_last:
        _lower_curtain(script)
    elif winner is not None:
        _warn_of_last_cards(script, after)
        if gone:
            _see_out(script, gone, winner)
        if script.number == game.rules.limit:
            _begin_sudden_death(script)
        elif not gone:
            _call_out(script, winner)
        _let_the_rival_speak(script)
    # A war has been read already, and needs only its new score to show before the next round.
    script.now += COUNTER_ROLL if script.depth else timing.read - timing.strike
    if winner is not None and script.hand and not is_last:
        hands.clear_the_middle(script, winner)
    elif winner is not None:
        light_the_winner(script, winner, late=LATE_GLOW)


def _let_the_rival_speak(script: RoundScript) -> None:
    if script.game.rules.limit - script.number == _ROUNDS_OF_WARNING:
        asides.show_rule(script, "limit")
    if script.rival and (line := line_after(script.rival, script.game, script.number)):
        asides.speak(script, line)
        script.momentous = True
        script.now += script.timing.quip_read


def _move_front(script: RoundScript) -> None:
    """It follows the counters."""
    front = front_for(script.lanes.last, script.standing.last.counts)
    start = max(script.now + COUNTER_ROLL, FRONT_MOVE)
    script.front = script.front.to(front, start, FRONT_MOVE, ease_out)


def _warn_of_last_cards(script: RoundScript, after: Standing) -> None:
    caption = script.caption.last
    if after.endangered and caption.seat is None:
        seat = min(after.endangered, key=after.counts.__getitem__)
        warning = script.counting(seat, table_words.CARDS_LEFT, after.counts[seat])
        script.write(caption.text, warning, seat)
        script.say(warning)


def _see_out(script: RoundScript, gone: list[Seat], winner: Seat) -> None:
    """Each seat has its moment, and then their lanes close."""
    timing = script.timing
    script.momentous = True
    script.now += timing.war_read
    for seat in gone:
        farewell = script.about(seat, table_words.IS_OUT)
        script.proclaim(Banner(farewell, seat=seat))
        script.say(farewell, matters=True, lasts=True)
        script.sound(Cue.OUT)
        script.now += timing.out_read
        if (card := script.duel.pop(seat, None)) is not None:
            script.put_under_pile(card, winner)
    script.now += timing.collect
    script.proclaim(None)
    if not script.dropped_out:
        script.write(farewell)  # The caption may name a card that has left with its seat.
    script.lanes = script.lanes.to(
        lanes_for(script.standing.last.counts), script.now, timing.lanes_close
    )
    script.now += timing.lanes_close
    _move_front(script)


def _begin_sudden_death(script: RoundScript) -> None:
    script.momentous = True
    script.proclaim(Banner(table_words.SUDDEN_DEATH))
    script.write(script.caption.last.text, table_words.NEXT_LEAD_WINS)
    script.say(table_words.SUDDEN_DEATH, matters=True, lasts=True)
    script.say(table_words.NEXT_LEAD_WINS)
    script.sound(Cue.SUDDEN_DEATH)
    script.now += script.timing.out_read


def _call_out(script: RoundScript, winner: Seat) -> None:
    """Brisk play stops only for the rare ones."""
    if script.banner.last:
        return
    words: Words
    if regains_lead(script.game, script.number, winner):
        words = table_words.BACK_IN_FRONT
    elif (run := run_of_wins(script.game, script.number)) and _is_worth_a_call(script, run):
        words = partial(table_words.IN_A_ROW, run)
    else:
        return
    script.momentous |= script.timing.brisk
    script.proclaim(Banner(words, seat=winner, is_call_out=True))
    script.express(winner, Expression.TRIUMPHANT)
    script.say(words)
    script.sound(Cue.CALL_OUT)
    script.now += script.timing.call_out_read


def _is_worth_a_call(script: RoundScript, run: int) -> bool:
    return not script.timing.brisk or run == LEAST_RUN or run % _RUNS_APART == 0


def _lower_curtain(script: RoundScript) -> None:
    outcome = script.game.outcome
    assert outcome is not None
    script.momentous = True
    if outcome.winner is not None:
        script.express(outcome.winner, Expression.TRIUMPHANT)
    if outcome.ending is Ending.MOST_CARDS:
        script.proclaim(Banner(table_words.TIME_IS_UP))
        script.say(table_words.TIME_IS_UP, matters=True)
        asides.show_rule(script, "limit")
    script.now += script.timing.curtain
