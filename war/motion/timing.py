"""Every duration in the game, in seconds. Those in `Timing` are on the clock that speed drives."""

import math
from typing import NamedTuple

# Input
RUSH = 0.08
HURRY_FACTOR = 3.5
HOLD_DELAY = 0.35
# Presses closer together than this are one run of taps.
TAP_GAP = 0.7

# Interface
SCENE_CHANGE = 0.2
BUTTON_HOVER = 0.12
BUTTON_PRESS = 0.18
NOTICE_FADE = 0.15
NOTICE_BRIEF = 2.0
NOTICE_LONG = 9.0
TITLE_ENTRANCE = 0.9
TITLE_ALIVE = 3.5
TITLE_SETTLE = 1.0
RESULTS_ENTRANCE = 1.2
RESULTS_CELEBRATION = 4.0

# The table
COUNTER_ROLL = 0.16
BANNER_SLAM = 0.16
SHAKE = 0.2
SPARKS = 0.55
RECAP_FADE = 0.18
FAST_FORWARD = 0.7
FAST_FORWARD_HOLD = 0.25

# From this speed, or with rounds tapped through in less than this time, the pair is pinned.
BRISK_SPEED = 4
BRISK_ROUND = 0.42


class Timing(NamedTuple):
    deal_gap: float = 0.017
    deal_flight: float = 0.26
    slide: float = 0.22
    flip_delay: float = 0.09
    flip: float = 0.24
    strike: float = 0.09
    read: float = 0.38
    collect: float = 0.28
    turn_back: float = 0.17
    collect_gap: float = 0.025
    most_collect_gaps: float = 0.3

    freeze: float = 0.09
    banner: float = 0.5
    stake_gap: float = 0.1
    stake_flight: float = 0.17
    suspense: float = 0.3
    suspense_per_war: float = 0.1
    deciding_flip: float = 0.42
    war_read: float = 0.5
    reveal: float = 0.24
    reveal_gap: float = 0.04
    spoils_read: float = 0.95
    curtain: float = 0.35

    # Glows and dimming, which would strobe if rounds came more than three a second.
    glow: bool = True
    # Shakes, sparks and lunges.
    kinetic: bool = True
    # The latest pair stays up while the cards pass beneath it, so that it can be read.
    pinned_pair: bool = False


def timing_for(speed: float, reduced_motion: bool, tapped_after: float = math.inf) -> Timing:
    """`tapped_after` is how long the last round had, if a key press cut it short."""
    timing = Timing()
    if tapped_after < math.inf:
        # The faces should be up before the next tap.
        timing = timing._replace(slide=0.15, flip_delay=0.03, flip=0.14, read=0.5, glow=False)
    if speed > 1:
        timing = timing._replace(glow=False)
    if speed >= BRISK_SPEED:
        # Ordinary rounds fly by, but a war keeps enough of its length to be followed.
        timing = timing._replace(banner=1.4, war_read=1, spoils_read=3, curtain=2, kinetic=False)
    if speed >= BRISK_SPEED or tapped_after < BRISK_ROUND:
        # Pale faces on the move would flicker, so cards show them only beneath the pinned pair.
        late_flip = timing.slide * 0.6
        timing = timing._replace(pinned_pair=True, flip_delay=late_flip, flip=0.1, turn_back=0)
    return timing._replace(glow=False, kinetic=False) if reduced_motion else timing
