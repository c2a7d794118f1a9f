"""The outline of a character in the running font, for the rare ones that `glyphs.svg` lacks."""

import pygame

from war.ui.drawing.box import Point
from war.ui.drawing.colour import WHITE
from war.ui.drawing.running_text import font

# At this size a capital is 200 pixels tall, and so twice the lettering's.
_SIZE, _CAPITAL_PIXELS = 284, 200
# The lettering is narrower than the font, and heavier.
_ACROSS, _DOWN = 0.43, 0.5
_THICKENING = (10, 6)
_PIXELS_A_CORNER = 4


def traced(character: str) -> list[list[Point]]:
    """Its rings, outer and inner. Capitals run from y=0 to y=100, and the ink begins at x=0."""
    # An H before it shows where the capitals are, and the space gives an accent its place.
    ink = pygame.mask.from_surface(font(_SIZE).render(f"H    {character}", True, WHITE))
    ink = ink.convolve(pygame.Mask(_THICKENING, fill=True))
    h, *parts = sorted(ink.connected_components(), key=lambda part: _bounds(part).left)
    paper = pygame.Mask(ink.get_size(), fill=True)
    paper.erase(ink, (0, 0))
    inside = paper.get_rect().inflate(-2, -2)
    holes = [part for part in paper.connected_components() if inside.contains(_bounds(part))]
    left = min((_bounds(part).left for part in parts), default=0)
    top = _bounds(h).bottom - _CAPITAL_PIXELS
    return [
        [((x - left) * _ACROSS, (y - top) * _DOWN) for x, y in part.outline(_PIXELS_A_CORNER)]
        for part in (*parts, *holes)
    ]


def _bounds(part: pygame.Mask) -> pygame.Rect:
    return part.get_bounding_rects()[0]
