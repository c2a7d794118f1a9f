"""Drawing in layout units, which scale with the window and are much like pixels at 1280×720.

A frame is first a list of renderer calls, and is then sent to the renderer in one go. So a part
that has not changed since the last frame costs only a copy of its calls: see `Canvas.part`.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Concatenate, ParamSpec

import pygame

from war.drawing import lettering, running_text
from war.drawing.box import Box, Point, Size
from war.drawing.gallery import Gallery, Order, paint_svg
from war.drawing.palette import NIGHT, PAPER, WHITE, Colour
from war.system.display import Renderer, Texture

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LINE_SPACING = 1.22
# The least room that a layout can count on, in a wide window and in a tall one.
WIDE_ROOM = (960, 720)
TALL_ROOM = (640, 1040)

Quad = tuple[Point, Point, Point, Point]
_Call = tuple[Callable[..., object], Sequence[Any]]
_Parts = dict[Hashable, tuple[list[_Call], list[Order]]]
P = ParamSpec("P")


def is_tall(size: Size) -> bool:
    return size[0] < WIDE_ROOM[0] - 1


class Canvas:
    def __init__(self, renderer: Renderer) -> None:
        self.gallery = Gallery(renderer)
        self.size: Size = WIDE_ROOM
        self.scale = 1.0
        self._opacity = 1.0
        self._offset: Point = (0.0, 0.0)
        self._renderer = renderer
        self._pixels = (0, 0)
        self._calls: list[_Call] = []
        self._orders: list[Order] = []
        self._parts: _Parts = {}
        self._earlier_parts: _Parts = {}
        self.fit_window()

    def fit_window(self) -> None:
        width, height = pixels = self._renderer.get_viewport().size
        if pixels != self._pixels and width and height:
            self._pixels = pixels
            self.scale = max(min(width / w, height / h) for w, h in (WIDE_ROOM, TALL_ROOM))
            self.size = (width / self.scale, height / self.scale)
            self.gallery.resize(width * height)
            self._parts.clear()

    def forget_textures(self) -> None:
        self.gallery.clear()
        self._calls, self._parts, self._earlier_parts = [], {}, {}

    def close(self) -> None:
        """Call before closing the window: a texture that outlives it points at freed memory."""
        self.gallery.close()
        self.forget_textures()

    def from_window(self, point: Point) -> Point:
        """A mouse position, which on a dense screen is in points and not in pixels."""
        x, y = self._renderer.coordinates_from_window(point)
        return x / self.scale, y / self.scale

    def begin(self) -> None:
        self.fit_window()
        self.gallery.begin_frame()
        self._earlier_parts, self._parts = self._parts, {}
        self._calls, self._orders = [], []

    def render(self) -> None:
        self._renderer.draw_color = NIGHT
        self._renderer.clear()
        for call, arguments in self._calls:
            call(*arguments)

    def present(self) -> None:
        self.render()
        self._renderer.present()

    def part(
        self, draw: Callable[Concatenate["Canvas", P], None], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Call `draw(self, *args)`, whose picture must depend on nothing else, unless the last
        frame made the same call."""
        key = (draw, args, *kwargs.items(), self._opacity, self._offset)
        if known := self._earlier_parts.get(key):
            self._parts[key] = calls, orders = known
            self._calls += calls
            self._orders += orders
            self.gallery.keep(orders)
            return
        first_call, first_order, stand_ins = (
            len(self._calls),
            len(self._orders),
            self.gallery.stand_ins,
        )
        draw(self, *args, **kwargs)
        if self.gallery.stand_ins == stand_ins:
            self._parts[key] = self._calls[first_call:], self._orders[first_order:]

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        outer = self._opacity
        self._opacity *= opacity
        yield
        self._opacity = outer

    @contextmanager
    def shifted(self, x: float, y: float) -> Iterator[None]:
        outer = self._offset
        self._offset = (outer[0] + x, outer[1] + y)
        yield
        self._offset = outer

    def fill(self, box: Box, colour: Colour, alpha: float = 1) -> None:
        self.fill_all((box,), colour, alpha)

    def fill_all(self, boxes: Iterable[Box], colour: Colour, alpha: float = 1) -> None:
        self._use(colour, alpha)
        scale, (dx, dy), fill_rect = self.scale, self._offset, self._renderer.fill_rect
        for x, y, width, height in boxes:
            left, top = round((x + dx) * scale), round((y + dy) * scale)
            right, bottom = round((x + width + dx) * scale), round((y + height + dy) * scale)
            self._calls.append((fill_rect, ((left, top, right - left or 1, bottom - top or 1),)))

    def quads(self, quads: Iterable[Quad], colour: Colour, alpha: float = 1) -> None:
        scale, (dx, dy) = self.scale, self._offset
        in_pixels = [[((x + dx) * scale, (y + dy) * scale) for x, y in quad] for quad in quads]
        self.pixel_quads(in_pixels, colour, alpha)

    def pixel_quads(
        self, quads: Iterable[Sequence[Point]], colour: Colour, alpha: float = 1
    ) -> None:
        """Quads whose corners are in pixels already, for a mesh that shares most of them."""
        self._use(colour, alpha)
        fill_quad = self._renderer.fill_quad
        self._calls += [(fill_quad, quad) for quad in quads]

    def picture(
        self,
        svg: str,
        box: Box,
        tint: Colour = WHITE,
        alpha: float = 1,
        angle: float = 0,
        sharp_at: Size | None = None,
    ) -> None:
        """Draw an SVG. One that changes size names its resting size, so one texture serves."""
        self._stamp(self._order(svg, sharp_at or box[2:]), box, tint, alpha, angle)

    def repeat(self, svg: str, boxes: Sequence[Box], tint: Colour) -> None:
        """Draw an SVG in a row of like boxes, for much less than many calls to `picture`."""
        *_, width, height = order = self._order(svg, boxes[0][2:])
        scale, (dx, dy) = self.scale, self._offset
        if texture := self._tinted(order, tint, 1):
            top = round((boxes[0].y + dy) * scale)
            self._calls += [
                (texture.draw, (None, ((box.x + dx) * scale, top, width, height))) for box in boxes
            ]

    def prepare(self, svg: str, size: Size) -> None:
        self.gallery.prepare(self._order(svg, size))

    def text(
        self, text: str, box: Box, size: float, colour: Colour = PAPER, align: float = CENTRE
    ) -> Box:
        """One line of running text, shrunk to fit if it must be. Returns the room it took."""
        width = running_text.width_of(text, size)
        if width > box.width:
            width, size = box.width, size * box.width / width
        place = Box(
            box.x + (box.width - width) * align, box.y + (box.height - size) / 2, width, size
        )
        pixels_wide, pixels_high = round(width * self.scale), round(size * self.scale)
        if pixels_wide and pixels_high:
            self._stamp((running_text.paint, text, pixels_wide, pixels_high), place, colour)
        return place

    def lines(
        self, lines: Sequence[str], box: Box, size: float, colour: Colour, align: float = CENTRE
    ) -> None:
        """Lines of running text, midway down `box`."""
        block = Box.around(box.centre_x, box.centre_y, box.width, len(lines) * size * LINE_SPACING)
        for line, row in zip(lines, block.rows([None] * len(lines)), strict=True):
            self.text(line, row, size, colour, align)

    def letters(
        self, text: str, box: Box, size: float, colour: Colour = PAPER, align: float = CENTRE
    ) -> Box:
        """Like `text`, in display lettering whose capitals are `size` tall."""
        letters = lettering.plain(text)
        place, sheet = letters.placed(box, size, align)
        self.picture(letters.svg, sheet, colour)
        return place

    def headline(self, text: str, box: Box, size: float, colour: Colour, zoom: float = 1) -> Box:
        letters = lettering.headline(text, colour)
        place, sheet = letters.placed(box, size, CENTRE)
        self.picture(letters.svg, sheet.scaled(zoom), sharp_at=sheet[2:])
        return place

    def prepare_headline(self, text: str, box: Box, size: float, colour: Colour) -> None:
        letters = lettering.headline(text, colour)
        self.prepare(letters.svg, letters.placed(box, size, CENTRE)[1][2:])

    def _order(self, svg: str, size: Size) -> Order:
        return paint_svg, svg, round(size[0] * self.scale) or 1, round(size[1] * self.scale) or 1

    def _stamp(
        self, order: Order, box: Box, tint: Colour, alpha: float = 1, angle: float = 0
    ) -> None:
        texture = self._tinted(order, tint, alpha)
        if texture is None:
            return
        scale, (dx, dy) = self.scale, self._offset
        x, y, width, height = box
        width, height = width * scale, height * scale
        x, y = (x + dx) * scale, (y + dy) * scale
        if not angle and abs(width - order[2]) + abs(height - order[3]) <= 1:
            # At its own size a texture sits on whole pixels, or filtering would blur it.
            x, y, width, height = round(x), round(y), order[2], order[3]
        self._calls.append((texture.draw, (None, (x, y, width, height), angle)))

    def _tinted(self, order: Order, tint: Colour, alpha: float) -> Texture | None:
        if texture := self.gallery.texture(order):
            self._orders.append(order)
            self._calls += (
                (setattr, (texture, "color", tint)),
                (setattr, (texture, "alpha", round(255 * alpha * self._opacity))),
            )
        return texture

    def _use(self, colour: Colour, alpha: float) -> None:
        alpha *= self._opacity
        # Blending costs a software renderer dearly, so opaque shapes go without.
        mode = pygame.BLENDMODE_NONE if alpha >= 1 else pygame.BLENDMODE_BLEND
        self._calls += (
            (setattr, (self._renderer, "draw_blend_mode", mode)),
            (setattr, (self._renderer, "draw_color", (*colour, round(255 * alpha)))),
        )
