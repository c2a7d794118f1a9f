"""The title's logo and its two hands of cards, which arrive and then sway."""

import math

from war.animation.easing import ease_in_out, ease_out, pop, progress
from war.engine.cards import ACE, JACK, KING, QUEEN, Card, Suit
from war.ui.drawing import artwork
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.card_painter import Spot, draw_turning

_HANDS = (
    (Card.of(JACK, Suit.CLUBS), Card.of(QUEEN, Suit.DIAMONDS), Card.of(ACE, Suit.SPADES)),
    (Card.of(JACK, Suit.DIAMONDS), Card.of(QUEEN, Suit.SPADES), Card.of(KING, Suit.HEARTS)),
)
# In card widths, for each card further back in a hand: how far out it lies, and how far down.
_FAN_STEP, _FAN_DROOP = 0.33, 0.05
_FAN_TILT, _FAN_TILT_PER_CARD, _BOB = 5, 9, 5
# Shares of the entrance.
_FLY_IN, _FLY_IN_GAP, _TURN_OVER, _TURN_OVER_GAP = 0.45, 0.08, 0.35, 0.1
_AFTER_THE_LOGO = 0.04
# In radians for each second of sway. They differ, so that nothing moves in step.
_LOGO_BOB_RATE, _CARD_BOB_RATE, _FAN_RATE = 1.7, 2, 1.3


def draw_logo(canvas: Canvas, box: Box, entrance: float, sway: float) -> None:
    zoom = pop(progress(entrance, 0, _FLY_IN))
    bob = _BOB * math.sin(sway * _LOGO_BOB_RATE)
    canvas.picture(artwork.logo(), box.scaled(zoom).moved(0, bob), sharp_at=box.size)


def draw_hands(canvas: Canvas, front: Spot, entrance: float, sway: float) -> None:
    """Each side's cards fly in from its edge, fan out and turn over."""
    middle = canvas.whole.centre_x
    for hand, livery, outwards in zip(_HANDS, canvas.theme.liveries, (-1, 1), strict=True):
        for index, card in enumerate(hand):
            behind = len(hand) - 1 - index
            arrived = ease_out(progress(entrance, _AFTER_THE_LOGO + _FLY_IN_GAP * index, _FLY_IN))
            if not arrived:
                continue
            reach = middle - front.x + behind * front.width * _FAN_STEP + (1 - arrived) * middle
            bob = _BOB * math.sin(sway * _CARD_BOB_RATE + index + outwards)
            droop = behind**2 * front.width * _FAN_DROOP + bob
            tilt = _FAN_TILT + behind * (_FAN_TILT_PER_CARD + math.sin(sway * _FAN_RATE))
            spot = Spot(middle + outwards * reach, front.y + droop, front.width, outwards * tilt)
            turn = ease_in_out(progress(entrance, _FLY_IN + _TURN_OVER_GAP * index, _TURN_OVER))
            draw_turning(canvas, card, livery, spot, turn)
