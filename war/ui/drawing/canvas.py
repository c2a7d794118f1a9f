"""Drawing in layout units, which scale with the window and are much like pixels at 1280×720.

A frame is first a list of strokes, which the `Brush` then makes in one go. So a part that has not
changed since the last frame is used again whole, even in a fade: see `Canvas.part`.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import lru_cache
from itertools import chain
from typing import Concatenate, ParamSpec

from war.system.display import Renderer, Texture
from war.text.language import current_language
from war.ui.drawing import lettering, running_text
from war.ui.drawing.box import Box, Point, Size
from war.ui.drawing.brush import Brush, Piece, Rect
from war.ui.drawing.colour import WHITE, Colour
from war.ui.drawing.parts import Part, Stroke
from war.ui.drawing.running_text import LINE_SPACING
from war.ui.drawing.textures import Picture, Svg, TextureCache, paint_svg
from war.ui.drawing.theme import Theme, theme_for

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
# The least room that a layout can count on, in a wide window and in a tall one.
WIDE_ROOM = (960, 720)
TALL_ROOM = (640, 1040)

Quad = tuple[Point, Point, Point, Point]
P = ParamSpec("P")
_AS_IT_IS = nullcontext()


def is_tall(size: Size) -> bool:
    return size[0] < WIDE_ROOM[0] - 1


class Canvas:
    """Nothing clears it between frames: every scene covers the whole window."""

    def __init__(self, renderer: Renderer) -> None:
        self.textures = TextureCache(renderer)
        self.size: Size = WIDE_ROOM
        self.scale = 1.0
        self.theme: Theme = theme_for()
        self._renderer = renderer
        self._pixels = (0, 0)
        self._language = current_language()
        # The whole frame, and the part of it that is being drawn.
        self._frame = self._part = Part()
        self._earlier_parts: dict[object, list[Part]] = {}
        self.fit_window()

    @property
    def whole(self) -> Box:
        return Box(0, 0, *self.size)

    @property
    def pictures(self) -> Iterable[Picture]:
        """Those of this frame."""
        return chain(self._frame.pictures, *[part.pictures for part in self._frame.inner])

    def fit_window(self) -> None:
        width, height = pixels = self._renderer.get_viewport().size
        if pixels != self._pixels and width and height:
            self._pixels = pixels
            self.scale = max(min(width / w, height / h) for w, h in (WIDE_ROOM, TALL_ROOM))
            self.size = (width / self.scale, height / self.scale)
            self.textures.resize(width * height)
            self._frame.inner.clear()

    def forget_textures(self) -> None:
        self.textures.clear()
        self._frame = self._part = Part()
        self._earlier_parts = {}

    def close(self) -> None:
        """Call before closing the window: a texture that outlives it points at freed memory."""
        self.textures.close()
        self.forget_textures()

    def from_window(self, point: Point) -> Point:
        """A mouse position, which on a dense screen is in points and not in pixels."""
        x, y = self._renderer.coordinates_from_window(point)
        return x / self.scale, y / self.scale

    def begin(self) -> None:
        self.fit_window()
        self.textures.begin_frame(on_show=self.pictures)
        if self._language != current_language():
            self._language = current_language()
            self._frame.inner.clear()
        self._earlier_parts = {}
        for part in self._frame.inner:
            self._earlier_parts.setdefault(part.draw, []).append(part)
        self._frame = self._part = Part()

    def render(self) -> None:
        self._frame.render(Brush(self._renderer))

    def part(
        self, draw: Callable[Concatenate["Canvas", P], None], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Call `draw(self, *args)`, unless the last frame made the same call.

        Its picture must depend on nothing but `args`, the theme and the language. They are
        kept to compare with the next frame's, so they must not be altered afterwards.
        """
        given, earlier = (args, kwargs, self.theme), self._earlier_parts.get(draw, [])
        for index, part in enumerate(earlier):
            if part.given == given:
                # Parts come in much the same order, so this keeps the next search short.
                del earlier[index]
                self._part.add(part)
                return
        outer, stand_ins = self._part, self.textures.stand_ins
        part = self._part = Part(draw)
        draw(self, *args, **kwargs)
        if self.textures.stand_ins == stand_ins:
            part.given = given
        outer.add(part)
        self._part = outer

    def faded(self, opacity: float) -> AbstractContextManager[None]:
        return _AS_IT_IS if opacity == 1 else self._altered(opacity, 0, 0, WHITE)

    def shifted(self, x: float, y: float) -> AbstractContextManager[None]:
        """By whole pixels, so that nothing blurs."""
        if not (x or y):
            return _AS_IT_IS
        return self._altered(1, round(x * self.scale), round(y * self.scale), WHITE)

    def lit(self, light: Colour) -> AbstractContextManager[None]:
        """Tint every picture."""
        return _AS_IT_IS if light == WHITE else self._altered(1, 0, 0, light)

    def cropped(self, height: float) -> AbstractContextManager[None]:
        """Leave out all that is drawn lower than `height`, except by `clear`."""
        crop = (0, 0, self._pixels[0], round(height * self.scale))
        return self._between((Brush.crop, (crop,)), (Brush.crop, (None,)))

    def clear(self, colour: Colour) -> None:
        """Fill the whole window, which a software renderer does fastest this way."""
        self._part.strokes.append((Brush.clear, (colour,)))

    def fill(self, box: Box, colour: Colour, alpha: float = 1) -> None:
        self.fill_all((box,), colour, alpha)

    def fill_all(self, boxes: Iterable[Box], colour: Colour, alpha: float = 1) -> None:
        scale, rects = self.scale, []
        for x, y, width, height in boxes:
            left, top = round(x * scale), round(y * scale)
            right, bottom = round((x + width) * scale), round((y + height) * scale)
            rects.append((left, top, right - left or 1, bottom - top or 1))
        self._part.strokes.append((Brush.rects, (rects, colour, alpha)))

    def quads(self, quads: Iterable[Quad], colour: Colour, alpha: float = 1) -> None:
        scale = self.scale
        in_pixels = [[(x * scale, y * scale) for x, y in quad] for quad in quads]
        self.pixel_quads(in_pixels, colour, alpha)

    def pixel_quads(
        self, quads: Sequence[Sequence[Point]], colour: Colour, alpha: float = 1
    ) -> None:
        """Quads whose corners are in pixels already, for a mesh that shares most of them."""
        self._part.strokes.append((Brush.quads, (quads, colour, alpha)))

    def picture(
        self,
        svg: Svg,
        box: Box,
        tint: Colour = WHITE,
        alpha: float = 1,
        angle: float = 0,
        sharp_at: Size | None = None,
    ) -> None:
        """Draw an SVG. One that changes size names its resting size, so one texture serves."""
        picture = self._svg_at(svg, sharp_at or box.size)
        if texture := self._texture(picture):
            place = self._in_pixels(picture, box, angle)
            self._part.strokes.append((Brush.stamp, (texture, (place,), tint, alpha, angle)))

    def pieces(
        self,
        svg: Svg,
        box: Box,
        pieces: tuple[Box, ...],
        tint: Colour = WHITE,
        alpha: float = 1,
        angle: float = 0,
        sharp_at: Size | None = None,
    ) -> None:
        """Like `picture`, but only these pieces of it, in shares of its width and height.

        With no graphics card every pixel costs, so what will be covered is best left out.
        """
        picture = self._svg_at(svg, sharp_at or box.size)
        if texture := self._texture(picture):
            x, y, width, height = self._in_pixels(picture, box, angle)
            cut = _cut_up(pieces, texture.width, texture.height, width, height)
            self._part.strokes.append(
                (Brush.stamp_pieces, (texture, cut, x, y, tint, alpha, angle))
            )

    def repeat(self, svg: Svg, boxes: Sequence[Box], tint: Colour) -> None:
        """Draw an SVG in a row of like boxes, for much less than many calls to `picture`."""
        picture = self._svg_at(svg, boxes[0].size)
        scale, width, height = self.scale, picture.width, picture.height
        top = round(boxes[0].y * scale)
        self._stamp(picture, [(box.x * scale, top, width, height) for box in boxes], tint)

    def prepare(self, svg: Svg, size: Size) -> None:
        self.textures.prepare(self._svg_at(svg, size))

    def text(
        self, text: str, box: Box, size: float, colour: Colour | None = None, align: float = CENTRE
    ) -> Box:
        """One line of running text, shrunk to fit if it must be. Returns the room it took."""
        width = running_text.width_of(text, size)
        if width > box.width:
            width, size = box.width, size * box.width / width
        place = Box(
            box.x + (box.width - width) * align, box.y + (box.height - size) / 2, width, size
        )
        above, below = running_text.ABOVE * size, running_text.BELOW * size
        line = Box(place.x, place.y - above, width, above + size + below)
        pixels_wide, pixels_high = round(width * self.scale), round(line.height * self.scale)
        if pixels_wide > 0 and pixels_high > 0:
            picture = Picture(running_text.paint, text, pixels_wide, pixels_high)
            self._stamp(picture, (self._in_pixels(picture, line),), colour or self.theme.paper)
        return place

    def paragraph(
        self, text: str, box: Box, size: float, colour: Colour | None = None, align: float = CENTRE
    ) -> None:
        """Running text on as many lines as it needs, midway down `box`."""
        lines = running_text.wrapped(text, size, box.width)
        block = Box.around(box.centre_x, box.centre_y, box.width, len(lines) * size * LINE_SPACING)
        for line, row in zip(lines, block.rows([None] * len(lines)), strict=True):
            self.text(line, row, size, colour, align)

    def letters(
        self, text: str, box: Box, size: float, colour: Colour | None = None, align: float = CENTRE
    ) -> Box:
        """Like `text`, in display lettering whose capitals are `size` tall."""
        letters = lettering.plain(text)
        place, sheet = letters.placed(box, size, align)
        self.picture(letters.svg, sheet, colour or self.theme.paper)
        return place

    def headline(
        self,
        text: str,
        box: Box,
        size: float,
        colour: Colour,
        align: float = CENTRE,
        zoom: float = 1,
    ) -> Box:
        letters = lettering.headline(text, colour)
        place, sheet = letters.placed(box, size, align)
        self.picture(letters.svg, sheet.scaled(zoom), sharp_at=sheet.size)
        return place

    def prepare_headline(self, text: str, box: Box, size: float, colour: Colour) -> None:
        letters = lettering.headline(text, colour)
        _, sheet = letters.placed(box, size, CENTRE)
        self.prepare(letters.svg, sheet.size)

    def _svg_at(self, svg: Svg, size: Size) -> Picture:
        width, height = size
        return Picture(
            paint_svg, svg, round(width * self.scale) or 1, round(height * self.scale) or 1
        )

    def _altered(self, *how: object) -> AbstractContextManager[None]:
        return self._between((Brush.push, how), (Brush.pop, ()))

    @contextmanager
    def _between(self, first: Stroke, last: Stroke) -> Iterator[None]:
        self._part.strokes.append(first)
        yield
        self._part.strokes.append(last)

    def _stamp(self, picture: Picture, places: Sequence[Rect], tint: Colour) -> None:
        if texture := self._texture(picture):
            self._part.strokes.append((Brush.stamp, (texture, places, tint, 1, 0)))

    def _in_pixels(self, picture: Picture, box: Box, angle: float = 0) -> Rect:
        scale, (x, y, width, height) = self.scale, box
        x, y, width, height = x * scale, y * scale, width * scale, height * scale
        if not angle and abs(width - picture.width) + abs(height - picture.height) <= 1:
            # At its own size a texture sits on whole pixels, or filtering would blur it.
            return round(x), round(y), picture.width, picture.height
        return x, y, width, height

    def _texture(self, picture: Picture) -> Texture | None:
        self._part.pictures.append(picture)
        return self.textures.texture(picture)


@lru_cache(maxsize=64)
def _cut_up(
    pieces: tuple[Box, ...], across: int, down: int, width: float, height: float
) -> list[Piece]:
    """Of a texture that is `across` by `down` texels, drawn at `width` by `height` pixels."""
    x_scale, y_scale, cut = width / across, height / down, []
    for source in _in_texels(pieces, across, down):
        left, top, wide, high = source
        x, y = left * x_scale, top * y_scale
        cut.append(
            (source, (x, y, wide * x_scale, high * y_scale), (width / 2 - x, height / 2 - y))
        )
    return cut


@lru_cache(maxsize=16)
def _in_texels(pieces: tuple[Box, ...], across: int, down: int) -> list[Rect]:
    """Each edge is rounded once, so that neighbours meet."""
    rects: list[Rect] = []
    for piece in pieces:
        left, top = round(piece.x * across), round(piece.y * down)
        right, bottom = round(piece.right * across), round(piece.bottom * down)
        rects.append((left, top, right - left, bottom - top))
    return rects
