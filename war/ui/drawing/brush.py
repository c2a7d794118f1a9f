"""The few things that are asked of the renderer, in pixels. Fades, shifts and light are added."""

from collections.abc import Iterable, Sequence

import pygame

from war.system.display import Renderer, Texture
from war.ui.drawing.box import Point
from war.ui.drawing.colour import WHITE, Colour, multiplied

Rect = tuple[float, float, float, float]
# A piece of a texture, where it goes from the texture's corner, and the point that it turns about.
Piece = tuple[Rect, Rect, Point]


class Brush:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._opacity, self._dx, self._dy, self._light = 1.0, 0, 0, WHITE
        self._outer: list[tuple[float, int, int, Colour]] = []

    def push(self, opacity: float, dx: int, dy: int, light: Colour) -> None:
        """Fade, shift and light all that is drawn until the matching `pop`."""
        self._outer.append((self._opacity, self._dx, self._dy, self._light))
        self._opacity *= opacity
        self._dx += dx
        self._dy += dy
        self._light = multiplied(self._light, light)

    def pop(self) -> None:
        self._opacity, self._dx, self._dy, self._light = self._outer.pop()

    def crop(self, rect: Rect | None) -> None:
        self._renderer.set_viewport(rect)

    def clear(self, colour: Colour) -> None:
        self._use(colour, 1)
        if self._opacity < 1:
            self._renderer.fill_rect(self._renderer.get_viewport())
        else:
            self._renderer.clear()

    def rects(self, rects: Iterable[Rect], colour: Colour, alpha: float) -> None:
        self._use(colour, alpha)
        for x, y, width, height in rects:
            self._renderer.fill_rect((x + self._dx, y + self._dy, width, height))

    def quads(self, quads: Iterable[Sequence[Point]], colour: Colour, alpha: float) -> None:
        self._use(colour, alpha)
        if self._dx or self._dy:
            quads = ([(x + self._dx, y + self._dy) for x, y in quad] for quad in quads)
        for quad in quads:
            self._renderer.fill_quad(*quad)

    def stamp(
        self, texture: Texture, places: Iterable[Rect], tint: Colour, alpha: float, angle: float
    ) -> None:
        self._tint(texture, tint, alpha)
        for x, y, width, height in places:
            texture.draw(None, (x + self._dx, y + self._dy, width, height), angle)

    def stamp_pieces(
        self,
        texture: Texture,
        pieces: Iterable[Piece],
        left: float,
        top: float,
        tint: Colour,
        alpha: float,
        angle: float,
    ) -> None:
        self._tint(texture, tint, alpha)
        left, top = left + self._dx, top + self._dy
        for source, (x, y, width, height), centre in pieces:
            texture.draw(source, (left + x, top + y, width, height), angle, centre)  # type: ignore[arg-type]

    def _tint(self, texture: Texture, tint: Colour, alpha: float) -> None:
        texture.color = tint if self._light == WHITE else multiplied(tint, self._light)
        texture.alpha = round(255 * alpha * self._opacity)

    def _use(self, colour: Colour, alpha: float) -> None:
        alpha *= self._opacity
        # Blending costs a software renderer dearly, so opaque shapes go without.
        mode = pygame.BLENDMODE_NONE if alpha >= 1 else pygame.BLENDMODE_BLEND
        self._renderer.draw_blend_mode = mode
        self._renderer.draw_color = (*colour, round(255 * alpha))
