"""The sunburst behind every scene, in the colour of each lane. It is geometry, with no texture."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from war.animation.frame import FIERCEST_WAR
from war.ui.drawing.box import Point
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.colour import WHITE, Colour, blend
from war.ui.drawing.lettering import SLANT
from war.ui.drawing.theme import Livery

_RAYS = 24
# Each ring's outer edge, as a share of the way to a corner, and how much it darkens.
_RINGS = ((0.45, 0.0), (0.72, 0.16), (1.9, 0.34))
_RAY_PALENESS, _PALENESS_PER_WAR = 0.035, 0.012

Polygon = list[Point]


class Ground(NamedTuple):
    livery: Livery
    # How far its colour has drained away.
    gloom: float = 0


class Mood(NamedTuple):
    """`edges` part the grounds, level with the centre. `spin` counts pairs of rays."""

    grounds: tuple[Ground, ...]
    edges: tuple[float, ...]
    centre_y: float
    slant: float = SLANT
    spin: float = 0
    heat: float = 0


class _Piece(NamedTuple):
    """Part of a ray, with how far it reaches to the left and the right, allowing for the slant."""

    corners: Polygon
    left: float
    right: float


def draw_backdrop(canvas: Canvas, mood: Mood) -> None:
    """Each pixel is covered once, since with no graphics card that is what a frame costs."""
    scale, (width, height) = canvas.scale, canvas.size
    centre = (width / 2 * scale, mood.centre_y * scale)
    mesh = _mesh(centre, math.hypot(width, height) / 2 * scale, mood.spin % 1, mood.slant)
    edges = [edge * scale for edge in mood.edges]
    heat = round(min(mood.heat, FIERCEST_WAR), 1)
    shades = [_shades(ground, heat, canvas.theme.night) for ground in mood.grounds]
    for stripe, pieces in enumerate(mesh):
        by_ground: list[list[Polygon]] = [[] for _ in mood.grounds]
        for corners, left, right in pieces:
            ground = 0
            for edge in edges:
                if edge >= right:
                    break
                if edge > left:
                    before, corners = _cut(corners, edge, centre[1], mood.slant)
                    by_ground[ground] += _as_quads(before)
                ground += 1
            by_ground[ground] += _as_quads(corners)
        for quads, colours in zip(by_ground, shades, strict=True):
            canvas.pixel_quads(quads, colours[stripe])


@lru_cache(maxsize=2)
def _mesh(centre: Point, reach: float, spin: float, slant: float) -> list[list[_Piece]]:
    """The pieces of each stripe: the dark and the pale rays of each ring in turn."""
    x, y = centre
    angles = [(ray + 2 * spin) * math.tau / _RAYS for ray in range(_RAYS + 1)]
    spokes = [(math.cos(angle), math.sin(angle)) for angle in angles]
    radii = [0, *(reach * share for share, _ in _RINGS)]
    circles = [[(x + dx * radius, y + dy * radius) for dx, dy in spokes] for radius in radii]
    levelled = [[px + slant * (py - y) for px, py in circle] for circle in circles]
    stripes = []
    for (inner, outer), (near, far) in zip(pairwise(circles), pairwise(levelled), strict=True):
        reaches = list(zip(near, far, far[1:], near[1:], strict=False))
        quads = zip(inner, outer, outer[1:], inner[1:], strict=False)
        ring = [
            _Piece(list(quad), min(xs), max(xs)) for quad, xs in zip(quads, reaches, strict=True)
        ]
        stripes += [ring[0::2], ring[1::2]]
    return stripes


def _cut(corners: Polygon, edge: float, level: float, slant: float) -> tuple[Polygon, Polygon]:
    """The parts of a convex polygon to the left and the right of a leaning line."""
    left: Polygon = []
    right: Polygon = []
    x0, y0 = corners[-1]
    past0 = x0 + slant * (y0 - level) - edge
    for x1, y1 in corners:
        past1 = x1 + slant * (y1 - level) - edge
        if (past0 < 0) != (past1 < 0):
            share = past0 / (past0 - past1)
            crossing = (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
            left.append(crossing)
            right.append(crossing)
        (left if past1 < 0 else right).append((x1, y1))
        x0, y0, past0 = x1, y1, past1
    return left, right


def _as_quads(corners: Polygon) -> list[Polygon]:
    """The renderer fills quads. One that repeats a corner is a triangle."""
    if len(corners) == 4:
        return [corners]
    last = len(corners) - 1
    return [
        [corners[0], corners[index], corners[index + 1], corners[min(index + 2, last)]]
        for index in range(1, last, 2)
    ]


@lru_cache(maxsize=128)
def _shades(ground: Ground, heat: float, night: Colour) -> list[Colour]:
    """The colour of each stripe."""
    livery, gloom = ground
    dark_ray = blend(livery.ground, livery.war_ground, (heat / FIERCEST_WAR) ** 0.6)
    pale_ray = blend(dark_ray, WHITE, _RAY_PALENESS + _PALENESS_PER_WAR * heat)
    return [
        blend(ray, night, 1 - (1 - darkness) * (1 - gloom))
        for _, darkness in _RINGS
        for ray in (dark_ray, pale_ray)
    ]
