"""The durations that the table and the screens share, in seconds. Speed drives `Timing`'s."""

import math
from typing import Any, NamedTuple

# Input
RUSH = 0.08
HURRY_FACTOR = 3.5
HOLD_DELAY = 0.35
DOUBLE_CLICK = 0.45
# Presses closer together than this are one run of taps.
TAP_GAP = 0.7
# The pause that must end a run of taps before one of them can leave the results.
PAUSE_AFTER_TAPS = 1.0

# In Tactics, a press this soon after a turn begins was not meant for it.
TURN_GRACE = 0.2

# Interface
SCENE_CHANGE = 0.2
BUTTON_HOVER = 0.12
BUTTON_PRESS = 0.18
NOTICE_FADE = 0.15
NOTICE_BRIEF = 2.0
NOTICE_MIDDLING = 4.5
NOTICE_LONG = 9.0
TITLE_ENTRANCE = 0.9
TITLE_ALIVE = 3.5
TITLE_SETTLE = 1.0
MEDAL_ARRIVES = 1.6
MEDAL_POP = 0.35
CELEBRATION = 4.0
CROWNING = 2.4

# The table
COUNTER_ROLL = 0.16
BANNER_SLAM = 0.16
SHAKE = 0.2
SPARKS = 0.55
CARD_LIFT = 0.1
QUIP = 3.0
FRONT_MOVE = 0.3
# A round that was shown without its glow gets it once the table has been at rest this long.
LATE_GLOW = 0.3
FAST_FORWARD = 0.7
FAST_FORWARD_HOLD = 0.25

# From this speed, or with rounds tapped through in less than this time, play is brisk.
BRISK_SPEED = 4
BRISK_ROUND = 0.42
# The faces should be up before the next tap.
_TAPPED: dict[str, Any] = {"slide": 0.15, "flip_delay": 0.03, "flip": 0.14, "read": 0.75}
_BRISK_READ = 0.75
_BRISK_PAUSES: dict[str, Any] = {
    "banner": 0.3,
    "suspense": 0.22,
    "war_read": 0.2,
    "spoils_read": 0.4,
    "upset_read": 0.4,
    "ace_read": 0.45,
    "call_out_read": 0.5,
    "out_read": 0.6,
    "curtain": 0.3,
}


class Timing(NamedTuple):
    deal_gap: float = 0.017
    deal_flight: float = 0.18
    slide: float = 0.22
    flip_delay: float = 0.11
    flip: float = 0.24
    # In Tactics: a computer's pause before its move, and a card's way from the pile to the hand.
    think: float = 0.22
    draw: float = 0.28
    # The hand closes up this long after a card leaves. It is less than the pause that follows.
    close_up_delay: float = 0.045
    strike: float = 0.09
    recoil: float = 0.22
    read: float = 0.6
    collect: float = 0.28
    turn_back: float = 0.14
    collect_gap: float = 0.025
    most_collect_gaps: float = 0.6

    freeze: float = 0.09
    banner: float = 0.5
    move_aside: float = 0.13
    stake_gap: float = 0.1
    stake_flight: float = 0.17
    suspense: float = 0.3
    suspense_per_war: float = 0.1
    deciding_flip: float = 0.42
    war_read: float = 0.5
    reveal: float = 0.24
    # Between one stake and the next, so that they turn over in a ripple.
    reveal_gap: float = 0.025
    spoils_read: float = 0.95
    spoils_read_per_war: float = 0.25

    # A Joker's win, or an underdog's.
    upset_read: float = 0.8
    ace_rise: float = 0.35
    ace_read: float = 0.9
    ace_flight: float = 0.45
    call_out_read: float = 0.45
    quip_read: float = 1.5
    out_read: float = 1.1
    lanes_close: float = 0.45
    curtain: float = 0.5

    # Glows and dimming, which would strobe if rounds came more than three a second.
    glow: bool = True
    # Shakes, sparks and lunges.
    kinetic: bool = True
    # Pale faces on the move would flicker, so new cards slip in beneath the old ones.
    brisk: bool = False


def timing_for(speed: float, reduced_motion: bool, tapped_after: float = math.inf) -> Timing:
    """`tapped_after` is how long the last round had, if a key press cut it short."""
    timing = Timing()
    if tapped_after < math.inf:
        timing = timing._replace(glow=False, **_TAPPED)
    if speed > 1:
        timing = timing._replace(glow=False)
    if speed >= BRISK_SPEED:
        # Ordinary rounds fly by, but a war keeps enough of its length to be followed.
        # Its pauses take the same real time at any such speed, so a chain of wars cannot flash.
        pauses = {name: seconds * speed for name, seconds in _BRISK_PAUSES.items()}
        timing = timing._replace(kinetic=False, **pauses)
    if speed >= BRISK_SPEED or tapped_after < BRISK_ROUND:
        timing = timing._replace(brisk=True, read=_BRISK_READ, turn_back=0)
    return timing._replace(glow=False, kinetic=False) if reduced_motion else timing
