"""The two-colour sunburst behind every scene. It is flat geometry, so it needs no texture."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from war.drawing.canvas import Canvas
from war.drawing.lettering import SLANT
from war.drawing.palette import NIGHT, SIDE_GROUND, WAR_GROUND, WHITE, Colour, blend
from war.text.side import Side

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
    width, height = (side * canvas.scale for side in canvas.size)
    x, y = width / 2, height * mood.centre_y
    radii = [0, *(math.hypot(width, height) / 2 * share for share, _ in _RINGS)]
    shift = 2 * (mood.spin % 1)
    # The rays' edges, counted in rays. One that straddles the seam is cut off there.
    edges = [min(max(ray + shift, 0), _RAYS_PER_SIDE) for ray in range(-2, _RAYS_PER_SIDE + 1)]
    for side in Side:
        first = _SEAM + (math.pi if side is Side.PLAYER else 0)
        angles = [first + edge * math.pi / _RAYS_PER_SIDE for edge in edges]
        spokes = [(math.cos(angle), math.sin(angle)) for angle in angles]
        circles = [[(x + dx * radius, y + dy * radius) for dx, dy in spokes] for radius in radii]
        owner = side if mood.conqueror is None else mood.conqueror
        shades = _shades(owner, round(min(mood.heat, 3), 1), mood.gloom[side])
        for (inner, outer), stripes in zip(pairwise(circles), shades, strict=True):
            ring = list(zip(inner, outer, outer[1:], inner[1:], strict=False))
            for parity, colour in enumerate(stripes):
                canvas.pixel_quads(ring[parity::2], colour)


@lru_cache(maxsize=128)
def _shades(owner: Side, heat: float, gloom: float) -> list[list[Colour]]:
    """The colours of the two stripes in each ring."""
    ground = blend(SIDE_GROUND[owner], WAR_GROUND[owner], (heat / 3) ** 0.6)
    stripes = (ground, blend(ground, WHITE, 0.035 + 0.012 * heat))
    return [
        [blend(stripe, NIGHT, 1 - (1 - dark) * (1 - gloom)) for stripe in stripes]
        for _, dark in _RINGS
    ]
