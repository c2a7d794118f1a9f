"""The two-colour sunburst behind every scene. It is flat geometry, so it needs no texture."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from war.engine.cards import Side
from war.view.box import Size
from war.view.canvas import Canvas, Quad
from war.view.lettering import SLANT
from war.view.palette import NIGHT, SIDE_GROUND, WAR_GROUND, WHITE, Colour, blend

_RAYS_PER_SIDE = 12
# Each ring's outer edge, as a share of the way to a corner, and how much it darkens.
_RINGS = ((0.38, 0.0), (0.56, 0.14), (0.76, 0.3), (1.9, 0.46))
_SEAM = -math.pi / 2 + math.atan(SLANT)


class Mood(NamedTuple):
    """`spin` counts pairs of rays."""

    centre_y: float = 0.42
    spin: float = 0
    heat: float = 0
    # How far each side's colour has drained away.
    gloom: tuple[float, float] = (0, 0)
    # The side whose colour fills both halves.
    conqueror: Side | None = None


def draw_backdrop(canvas: Canvas, mood: Mood) -> None:
    layers = _geometry(canvas.size, mood.centre_y, mood.spin % 1)
    for colour, quads in zip(_colours(mood.heat, mood.gloom, mood.conqueror), layers, strict=True):
        canvas.quads(quads, colour)


@lru_cache(maxsize=4)
def _colours(heat: float, gloom: tuple[float, float], conqueror: Side | None) -> list[Colour]:
    colours = []
    for side in Side:
        owner = side if conqueror is None else conqueror
        ground = blend(SIDE_GROUND[owner], WAR_GROUND[owner], min(1, heat / 3) ** 0.6)
        for stripe in (ground, blend(ground, WHITE, 0.035 + 0.012 * min(heat, 3))):
            colours += [
                blend(stripe, NIGHT, 1 - (1 - dark) * (1 - gloom[side])) for _, dark in _RINGS
            ]
    return colours


@lru_cache(maxsize=4)
def _geometry(size: Size, centre_y: float, spin: float) -> list[list[Quad]]:
    """The quads of each colour, in the order of `_colours`."""
    width, height = size
    x, y = width / 2, height * centre_y
    radii = [0, *(math.hypot(width, height) / 2 * share for share, _ in _RINGS)]
    ray = math.pi / _RAYS_PER_SIDE
    layers: list[list[Quad]] = [[] for _ in range(4 * len(_RINGS))]
    for side in Side:
        first = _SEAM + (math.pi if side is Side.PLAYER else 0)
        for index in range(-2, _RAYS_PER_SIDE):
            # A ray that straddles the seam is cut off there.
            start, end = max(0, index + 2 * spin), min(_RAYS_PER_SIDE, index + 2 * spin + 1)
            if start >= end:
                continue
            ax, ay = math.cos(first + start * ray), math.sin(first + start * ray)
            bx, by = math.cos(first + end * ray), math.sin(first + end * ray)
            edges = [((x + ax * r, y + ay * r), (x + bx * r, y + by * r)) for r in radii]
            for ring, ((a, b), (c, d)) in enumerate(pairwise(edges)):
                layers[(side * 2 + index % 2) * len(_RINGS) + ring].append((a, c, d, b))
    return layers
