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
    edge = mood.edges[-1] if mood.edges else -math.inf
    view = View(landmark, edge, mood.centre_y, mood.slant)
    fire = 1 - _UNBURNT**heat
    draw_scenery(canvas, place, view, fire, mood.grounds[-1].gloom)


def _draw_sunburst(canvas: Canvas, mood: Mood, shades: list[list[Colour]]) -> None:
    """On the first grounds, one for each list of `shades`. Each pixel is covered once."""
    scale, (width, height) = canvas.scale, canvas.size
    x, y, reach = width / 2 * scale, mood.centre_y * scale, math.hypot(width, height) / 2 * scale
    angles = [(ray + 2 * (mood.spin % 1)) * math.tau / _RAYS for ray in range(_RAYS + 1)]
    spokes = [(math.cos(angle), math.sin(angle)) for angle in angles]
    radii = [0, *(reach * share for share, _ in _RINGS)]
    circles = [[(x + dx * radius, y + dy * radius) for dx, dy in spokes] for radius in radii]
    edges, slant = [edge * scale for edge in mood.edges], mood.slant
    # The ground that each point lies on.
    grounds = [[bisect(edges, px + slant * (py - y)) for px, py in circle] for circle in circles]
    for ring, (inner, outer) in enumerate(pairwise(circles)):
        near, far = grounds[ring : ring + 2]
        if ring == 0 and edges == [x]:
            near = far  # An edge through the centre parts only the rays that it runs along.
        for pale in (0, 1):
            by_ground: list[list[Polygon]] = [[] for _ in mood.grounds]
            for ray in range(pale, _RAYS, 2):
                corners = [inner[ray], outer[ray], outer[ray + 1], inner[ray + 1]]
                if near[ray] == far[ray] == far[ray + 1] == near[ray + 1]:
                    by_ground[near[ray]].append(corners)
                    continue
                first, _, _, last = sorted((near[ray], far[ray], far[ray + 1], near[ray + 1]))
                for ground in range(first, last):
                    before, corners = cut(corners, edges[ground], y, slant)
                    by_ground[ground] += as_quads(before)
                by_ground[last] += as_quads(corners)
            for quads, colours in zip(by_ground, shades, strict=False):
                canvas.pixel_quads(quads, colours[2 * ring + pale])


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
