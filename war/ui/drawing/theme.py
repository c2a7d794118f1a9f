"""How things look: the game's colours, each seat's, and the player's comforts.

Every text colour has at least 4.5:1 on the grounds that it is used on.
"""

import colorsys
from functools import cache, lru_cache
from typing import NamedTuple

from war.game.seats import shades_of
from war.ui.drawing.colour import NIGHT, WHITE, Colour, blend

_TEXT_PALENESS, _DISC_PALENESS = 0.5, 0.62
# A war turns a ground's hue a little towards violet or flame, and deepens it.
_WAR_HUE_TURN, _WAR_SATURATION = 0.045, 1.3
_FIRST_GREEN, _LAST_GREEN = 0.1, 0.5


class Livery(NamedTuple):
    """A seat's colours. `name` is also the name of its card back."""

    name: str
    bright: Colour
    text: Colour
    # Behind a portrait.
    disc: Colour
    ground: Colour
    war_ground: Colour


@cache
def livery_named(name: str) -> Livery:
    bright, ground = shades_of(name)
    text, disc = blend(bright, WHITE, _TEXT_PALENESS), blend(bright, WHITE, _DISC_PALENESS)
    return Livery(name, bright, text, disc, ground, _heated(ground))


def _heated(ground: Colour) -> Colour:
    hue, saturation, value = colorsys.rgb_to_hsv(*ground)
    # Greens would grow too pale for the captions if they turned.
    is_green = _FIRST_GREEN < hue < _LAST_GREEN
    hue += 0 if is_green else _WAR_HUE_TURN
    red, green, blue = colorsys.hsv_to_rgb(hue % 1, min(1, saturation * _WAR_SATURATION), value)
    return round(red), round(green), round(blue)


class Theme:
    """Made by `theme_for`, so that equal themes are one object and are quick to compare."""

    night = NIGHT
    ink = (22, 27, 51)
    slate = (40, 47, 88)
    slate_lit = (58, 67, 120)
    mist = (184, 192, 224)
    paper = (247, 239, 220)
    gold = (255, 197, 61)
    gold_lit = (255, 222, 133)
    # The chosen one of several buttons.
    chosen = (47, 180, 217)
    chosen_lit = (108, 214, 244)
    alarm = (255, 160, 150)
    # The tint of what has not been won yet.
    locked = (68, 72, 108)
    # A double war's name, and a deeper one's.
    flame = (255, 160, 50)
    white_heat = (255, 250, 235)

    def __init__(self, colours: tuple[str, ...], four_colour: bool, reduced_motion: bool) -> None:
        # By seat.
        self.liveries = tuple(map(livery_named, colours))
        self.four_colour = four_colour
        # No shakes, sparks, spins or confetti.
        self.reduced_motion = reduced_motion


@lru_cache(maxsize=16)
def theme_for(
    colours: tuple[str, ...] = ("blue", "red"),
    four_colour: bool = False,
    reduced_motion: bool = False,
) -> Theme:
    return Theme(colours, four_colour, reduced_motion)
