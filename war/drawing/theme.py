"""How things look: the game's colours, each seat's, and the player's comforts.

Every text colour has at least 4.5:1 on the grounds that it is used on.
"""

import colorsys
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from war.drawing.colour import WHITE, Colour, blend
from war.play.rivals import RIVAL_BY_FACE

# Each seat colour's bright shade and its ground. A rival's are in the rival's own entry.
_SEAT_COLOURS = {
    "blue": ((47, 180, 217), (17, 72, 120)),
    "red": ((240, 84, 76), (120, 24, 56)),
    "green": ((88, 196, 110), (18, 80, 58)),
    "purple": ((176, 122, 240), (68, 40, 128)),
}
_TEXT_PALENESS, _DISC_PALENESS = 0.5, 0.62
# A war turns a ground's hue a little towards violet or flame, and deepens it.
_WAR_HUE_TURN, _WAR_SATURATION = 0.045, 1.3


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
    if rival := RIVAL_BY_FACE.get(name):
        bright, ground = rival.bright, rival.ground
    else:
        bright, ground = _SEAT_COLOURS[name]
    text, disc = blend(bright, WHITE, _TEXT_PALENESS), blend(bright, WHITE, _DISC_PALENESS)
    return Livery(name, bright, text, disc, ground, _heated(ground))


def _heated(ground: Colour) -> Colour:
    hue, saturation, value = colorsys.rgb_to_hsv(*ground)
    is_green = 0.1 < hue < 0.5  # These would grow too pale for the captions if they turned.
    hue += 0 if is_green else _WAR_HUE_TURN
    red, green, blue = colorsys.hsv_to_rgb(hue % 1, min(1, saturation * _WAR_SATURATION), value)
    return round(red), round(green), round(blue)


@dataclass(frozen=True, eq=False)
class Theme:
    """Made by `theme_for`, so that equal themes are one object and are quick to compare."""

    # By seat.
    liveries: tuple[Livery, ...]
    four_colour: bool
    # No shakes, sparks, spins or confetti.
    calm: bool

    night: Colour = (12, 15, 32)
    ink: Colour = (22, 27, 51)
    slate: Colour = (40, 47, 88)
    slate_lit: Colour = (58, 67, 120)
    mist: Colour = (184, 192, 224)
    paper: Colour = (247, 239, 220)
    gold: Colour = (255, 197, 61)
    gold_lit: Colour = (255, 222, 133)
    # The chosen one of several buttons.
    chosen: Colour = (47, 180, 217)
    chosen_lit: Colour = (108, 214, 244)
    alarm: Colour = (255, 160, 150)


@lru_cache(maxsize=16)
def theme_for(
    colours: tuple[str, ...] = ("blue", "red"), four_colour: bool = False, calm: bool = False
) -> Theme:
    return Theme(tuple(map(livery_named, colours)), four_colour, calm)
