"""Every duration in the game, in seconds. Those in `Timing` are on the clock that speed drives."""

from typing import NamedTuple

# Input
RUSH = 0.08
HURRY_FACTOR = 3.5
HOLD_DELAY = 0.35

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

BRISK_FROM_SPEED = 4


class Timing(NamedTuple):
    deal_gap: float = 0.017
    deal_flight: float = 0.26
    slide: float = 0.22
    flip_delay: float = 0.09
    flip: float = 0.24
    strike: float = 0.09
    read: float = 0.38
    collect: float = 0.28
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
    reveal_gap: float = 0.04
    spoils_read: float = 0.95
    curtain: float = 0.35

    # Glows and dimming, which would strobe if rounds came more than three a second.
    glow: bool = True
    # Shakes, sparks, lunges and the turning backdrop.
    kinetic: bool = True
    # The latest pair stays up while the cards pass beneath it, so that it can be read.
    pinned_pair: bool = False


_STANDARD = Timing()
# For a player who taps faster than rounds play: the faces are up before the next tap.
_EAGER = Timing(slide=0.13, flip_delay=0.01, flip=0.12, strike=0.06, read=0.5, glow=False)
# Ordinary rounds fly by, but a war keeps enough of its length to be followed.
_BRISK = Timing(
    banner=1.4,
    war_read=1.0,
    spoils_read=3.0,
    curtain=2.0,
    glow=False,
    kinetic=False,
    pinned_pair=True,
)


def timing_for(speed: float, reduced_motion: bool, rushed: bool = False) -> Timing:
    timing = _BRISK if speed >= BRISK_FROM_SPEED else _EAGER if rushed else _STANDARD
    return timing._replace(glow=False, kinetic=False) if reduced_motion else timing
