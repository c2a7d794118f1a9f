"""What is behind every scene: a sunburst in the colour of each lane, or a rival's place.

Both are geometry. With no graphics card, a texture that fills the window costs twice as much.
"""

import math
from bisect import bisect
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from war.animation.moods import FIERCEST_WAR
from war.screens.table.scene_layout import scene_layout
from war.ui.drawing.box import Size
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.colour import WHITE, Colour, blend
from war.ui.drawing.lettering import SLANT
from war.ui.drawing.polygons import Polygon, as_quads, cut
from war.ui.drawing.scenery import View, draw_scenery
from war.ui.drawing.theme import Livery

_RAYS = 24
# Each ring's outer edge, as a share of the way to a corner, and how much it darkens.
_RINGS = ((0.45, 0.0), (0.72, 0.16), (1.9, 0.34))
_RAY_PALENESS, _PALENESS_PER_WAR = 0.035, 0.012
# The share of a place's own colour that each tie leaves. Half-way to fire, green would be grey.
_UNBURNT = 0.25
# A place runs on beneath the sunburst by up to this much, so that it is seldom cut afresh.
_CUT_EVERY = 16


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
    # A rival's face. That rival's place then stands in for the last ground.
    place: str | None = None
    # Where its landmark stands, as a share of the width, if not in the middle of that ground.
    landmark: float | None = None


def draw_backdrop(canvas: Canvas, mood: Mood) -> None:
    heat = round(min(mood.heat, FIERCEST_WAR), 1)
    shades = [_shades(ground, heat, canvas.theme.night) for ground in mood.grounds]
    if not mood.place:
        _draw_sunburst(canvas, mood, shades)
        return
    # A place's detail is paid for by leaving out what the console will cover.
    with canvas.cropped(scene_layout(canvas.size).console.y):
        _draw_place(canvas, mood.place, mood, heat)
        if mood.edges:
            _draw_sunburst(canvas, mood, shades[:-1])


def _draw_place(canvas: Canvas, place: str, mood: Mood, heat: float) -> None:
    # The landmark does not move with the front line.
    landmark = mood.landmark or 1 - 0.5 / len(mood.grounds)
    edge = mood.edges[-1] // _CUT_EVERY * _CUT_EVERY if mood.edges else -math.inf
    view = View(landmark, edge, mood.centre_y, mood.slant)
    fire = 1 - _UNBURNT**heat
    canvas.part(draw_scenery, place, view, fire, mood.grounds[-1].gloom)


def _draw_sunburst(canvas: Canvas, mood: Mood, shades: list[list[Colour]]) -> None:
    """On the first grounds, one for each list of `shades`."""
    rays = _rays(canvas.size, canvas.scale, mood.edges, mood.centre_y, mood.slant, mood.spin % 1)
    for by_shade, colours in zip(rays, shades, strict=False):
        for quads, colour in zip(by_shade, colours, strict=True):
            canvas.pixel_quads(quads, colour)


# Two scenes are drawn while one gives way to the other.
@lru_cache(maxsize=2)
def _rays(
    size: Size, scale: float, edges: tuple[float, ...], centre_y: float, slant: float, spin: float
) -> list[list[list[Polygon]]]:
    """For each ground, its quads of each shade, in pixels. Each pixel is covered once."""
    edges = tuple(edge * scale for edge in edges)
    # Rays that start from the front line need little cutting along it.
    x, y = edges[0] if len(edges) == 1 else size[0] / 2 * scale, centre_y * scale
    reach, bottom = math.hypot(*size) / 2 * scale, size[1] * scale
    angles = [(ray + 2 * spin) * math.tau / _RAYS for ray in range(_RAYS + 1)]
    spokes = [(math.cos(angle), math.sin(angle)) for angle in angles]
    radii = [0, *(reach * share for share, _ in _RINGS)]
    circles = [[(x + dx * radius, y + dy * radius) for dx, dy in spokes] for radius in radii]
    # The ground that each point lies on.
    grounds = [[bisect(edges, px + slant * (py - y)) for px, py in circle] for circle in circles]
    if len(edges) == 1:
        # An edge through the centre parts only the rays that it runs along.
        grounds[0] = grounds[1]
    quads: list[list[list[Polygon]]] = [[[] for _ in 2 * _RINGS] for _ in range(len(edges) + 1)]
    for ring, (inner, outer) in enumerate(pairwise(circles)):
        near, far = grounds[ring : ring + 2]
        for ray, ((_, y0), (_, y1)) in enumerate(pairwise(inner)):
            if (y0 < 0 and y1 < 0) or (y0 > bottom and y1 > bottom):
                continue  # It lies beyond the window.
            corners = [inner[ray], outer[ray], outer[ray + 1], inner[ray + 1]]
            shade = 2 * ring + ray % 2
            if near[ray] == far[ray] == far[ray + 1] == near[ray + 1]:
                quads[near[ray]][shade].append(corners)
                continue
            first, _, _, last = sorted((near[ray], far[ray], far[ray + 1], near[ray + 1]))
            for ground in range(first, last):
                before, corners = cut(corners, edges[ground], y, slant)
                quads[ground][shade] += as_quads(before)
            quads[last][shade] += as_quads(corners)
    return quads


@lru_cache(maxsize=128)
def _shades(ground: Ground, heat: float, night: Colour) -> list[Colour]:
    """The colours of the dark and the pale rays of each ring in turn."""
    livery, gloom = ground
    dark_ray = blend(livery.ground, livery.war_ground, (heat / FIERCEST_WAR) ** 0.6)
    pale_ray = blend(dark_ray, WHITE, _RAY_PALENESS + _PALENESS_PER_WAR * heat)
    return [
        blend(ray, night, 1 - (1 - darkness) * (1 - gloom))
        for _, darkness in _RINGS
        for ray in (dark_ray, pale_ray)
    ]
