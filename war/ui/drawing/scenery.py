"""A rival's place, drawn from `assets/places/` as flat polygons.

Each file is a <rect> of sky, and then <path>s of convex polygons, as "Mx y x y x yZ", with the
landmark at x = 0. It is drawn in the order written, and each pixel painted over costs time.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from war.ui.drawing import artwork
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.colour import NIGHT, Colour, blend
from war.ui.drawing.polygons import Polygon, as_quads, cut

_VIEW_BOX = Box(-1200, 0, 2000, 900)
_SKY = re.compile(r'<rect [^>]*fill="#(\w+)"')
_PATH = re.compile(r'<path fill="#(\w+)" d="([^"]*)"')
_POLYGON = re.compile("M([^Z]*)Z")

# By firelight a colour turns towards this one, and never passes it, so that text stays legible.
_FIRE, _FIRE_BRIGHTNESS = (152, 22, 20), 72
# Shadows glow a little.
_GLOW = 0.8
_BRIGHTNESS_WEIGHTS = (0.3, 0.59, 0.11)


class View(NamedTuple):
    """A place is seen to the right of a leaning line through the point (`edge`, `level`)."""

    # Where the landmark should be, as a share of the window's width.
    landmark: float
    edge: float
    level: float
    slant: float


class _Piece(NamedTuple):
    """In pixels, with how far it reaches to the left and the right, allowing for the slant."""

    corners: Polygon
    quads: list[Polygon]
    left: float
    right: float


def draw_scenery(canvas: Canvas, face: str, view: View, fire: float, gloom: float) -> None:
    """The sky fills the whole window, so whatever lies left of the edge is drawn afterwards."""
    sky, layers = _seen(face, canvas.size, canvas.scale, view)
    canvas.clear(_lit(sky, fire, gloom))
    for colour, quads in layers:
        canvas.pixel_quads(quads, _lit(colour, fire, gloom))


# The ladder shows each rival's in turn.
@lru_cache(maxsize=12)
def _seen(
    face: str, size: Size, scale: float, view: View
) -> tuple[Colour, list[tuple[Colour, list[Polygon]]]]:
    """The sky, and each path's colour and quads."""
    edge, level, (width, height) = view.edge * scale, view.level * scale, size
    sky, paths = _placed(face, (width * scale, height * scale), view.landmark, level, view.slant)
    layers = []
    for colour, pieces in paths:
        quads: list[Polygon] = []
        for piece in pieces:
            if piece.left >= edge:
                quads += piece.quads
            elif piece.right > edge:
                _, seen = cut(piece.corners, edge, level, view.slant)
                quads += as_quads(seen)
        if quads:
            layers.append((colour, quads))
    return sky, layers


# A resize places it afresh on every frame.
@lru_cache(maxsize=1)
def _read(face: str) -> tuple[Colour, list[tuple[Colour, list[Polygon]]]]:
    """The sky, and each path's colour and polygons."""
    svg = artwork.place(face)
    (sky,) = _SKY.findall(svg)
    return _colour(sky), [
        (_colour(fill), [_corners(polygon) for polygon in _POLYGON.findall(path)])
        for fill, path in _PATH.findall(svg)
    ]


def _colour(digits: str) -> Colour:
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


def _corners(polygon: str) -> Polygon:
    numbers = [float(number) for number in polygon.split()]
    return list(zip(numbers[0::2], numbers[1::2], strict=True))


# A front line cuts the same pieces in many places.
@lru_cache(maxsize=1)
def _placed(
    face: str, window: Size, landmark: float, level: float, slant: float
) -> tuple[Colour, list[tuple[Colour, list[_Piece]]]]:
    """The sky, and the paths, enlarged to cover the window."""
    width, height = window
    zoom = max(width / _VIEW_BOX.width, height / _VIEW_BOX.height)
    across = min(max(landmark * width, width - _VIEW_BOX.right * zoom), -_VIEW_BOX.x * zoom)
    down = (height - _VIEW_BOX.height * zoom) / 2

    def placed(polygon: Polygon) -> _Piece:
        # Between whole pixels, SDL's own software renderer leaves cracks.
        corners: Polygon = [(round(across + x * zoom), round(down + y * zoom)) for x, y in polygon]
        reaches = [x + slant * (y - level) for x, y in corners]
        return _Piece(corners, as_quads(corners), min(reaches), max(reaches))

    sky, paths = _read(face)
    return sky, [(colour, [placed(polygon) for polygon in polygons]) for colour, polygons in paths]


def _lit(colour: Colour, fire: float, gloom: float) -> Colour:
    colour = blend(colour, _ember(colour), fire) if fire else colour
    return blend(colour, NIGHT, gloom) if gloom else colour


@lru_cache(maxsize=64)
def _ember(colour: Colour) -> Colour:
    brightness = sum(part * share for part, share in zip(colour, _BRIGHTNESS_WEIGHTS, strict=True))
    return blend(NIGHT, _FIRE, min(1, brightness / _FIRE_BRIGHTNESS) ** _GLOW)
