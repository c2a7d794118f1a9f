"""The hands of Tactics: how they are filled, played from, and left at the end of a round."""

import math

from war.animation.channel import Channel
from war.animation.cues import Cue
from war.animation.easing import ease_out
from war.animation.frame import Place, Slot, nothing
from war.animation.round_script import RoundScript
from war.animation.script import Script
from war.animation.timeline import FACE_DOWN, FACE_UP, Call, Track
from war.animation.turns import Turns
from war.engine.cards import ACE, Card, Piles, Seat, cards_in


def show_hands(script: Script, piles: Piles) -> None:
    """The script opens with them already face up."""
    for seat, pile in enumerate(piles):
        for place, card in enumerate(cards_in(pile[: script.hand])):
            slot = Channel.of(Slot(Place.HAND, seat, place, script.hand))
            script.hands[seat][card] = Track(card, 0, math.inf, slot, Channel.of(seat), FACE_UP)
    script.piles = Channel.of(tuple(max(0, len(pile) - script.hand) for pile in piles))


def fill_hands(script: Script, piles: Piles) -> None:
    """Draw from the piles, a card for each seat at a time, until the hands are those of `piles`."""
    for place in range(script.hand):
        wanting = [
            seat for seat, pile in enumerate(piles) if len(script.hands[seat]) <= place < len(pile)
        ]
        for seat in wanting:
            _draw(script, seat, Card(piles[seat][place]), script.now)
        if wanting:
            script.sound(Cue.DEAL)
            script.now += script.timing.stake_gap
    last_drawn = max((track.leaves for hand in script.hands for track in hand.values()), default=0)
    script.now = max(script.now, last_drawn + script.timing.draw)


def await_move(script: RoundScript, seat: Seat) -> None:
    """The round stops here, until that seat has played."""
    script.awaited = script.awaited.to((seat,), script.now)
    script.call = Call(script.depth, (seat,), script.now, script.now + script.timing.think)


def play_card(script: RoundScript, seat: Seat, card: Card, turns: Turns) -> None:
    """Once it has left, the others close up, and the next card of the pile joins them."""
    timing = script.timing
    script.awaited = script.awaited.to((seat,), script.now)
    played_at = turns._replace(all_from=math.inf).time_of(script.depth, seat)
    script.now = script.now + timing.think if played_at == math.inf else max(script.now, played_at)
    script.awaited = script.awaited.to((), script.now)
    script.lay_in_duel({seat: card})
    script.sound(Cue.FLIP, late=timing.slide / 2)
    script.say(script.shows(seat, card))
    if script.depth:
        script.show_stakes()
        script.write(*script.caption.last._replace(text=nothing))
        script.tell_the_stakes()
    else:
        script.write(nothing)
    _close_up(script, seat, script.now + timing.close_up_delay)
    script.now += timing.draw


def _close_up(script: RoundScript, seat: Seat, at: float) -> None:
    hand = script.hands[seat]
    for place, track in enumerate(hand.values()):
        slot = Slot(Place.HAND, seat, place, script.hand)
        track.slot = track.slot.to(slot, at, script.timing.slide)
    pile = script.game.piles_after(script.number - 1)[seat]
    behind = (card for card in pile if card not in hand and card not in script.tracks)
    if (card := next(behind, None)) is not None:
        _draw(script, seat, Card(card), at)


def clear_the_middle(script: RoundScript, winner: Seat) -> None:
    """The next card is chosen at a bare table, with any won cards that come round in hand."""
    for card in script.duel.values():
        script.put_under_pile(card, winner)
    script.tag = script.tag.to(None, script.now)
    script.now += script.timing.collect
    fill_hands(script, script.game.piles_after(script.number))


def _draw(script: Script, seat: Seat, card: Card, at: float) -> None:
    length = script.timing.draw
    slot = Slot(Place.HAND, seat, len(script.hands[seat]), script.hand)
    path = Channel.of(Slot(Place.PILE, seat)).to(slot, at, length, ease_out)
    turn = FACE_DOWN.to(1, at, length)
    script.hands[seat][card] = Track(card, at, math.inf, path, Channel.of(seat), turn)
    if card.rank == ACE:
        script.mark_ace(card, seat, late=at - script.now + length)
