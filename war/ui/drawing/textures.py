"""A cache of textures at the screen's real pixel size, made without holding up a frame."""

import io
from collections import OrderedDict
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from time import perf_counter
from typing import Any, NamedTuple

import pygame

from war.system.display import Renderer, Texture

# The time in a frame for sharpening what can be stretched meanwhile, and for making anything.
SHARPENING_TIME = 0.003
MAKING_TIME = 0.007
# The textures may hold as many pixels as this many windows. A deep war needs them all.
WINDOWS_OF_PIXELS = 1.75
LEAST_PIXELS = 2_500_000
# An SVG drawn larger than this goes to the painting thread, and a draft stands in for it.
QUICK_PIXELS = 30_000
DRAFT_PIXELS = 4_000


class Recipe(NamedTuple):
    """Stands for the SVG `compose(*parts)`, which is not composed until it has to be painted."""

    compose: Callable[..., str]
    parts: tuple[Any, ...]


Svg = str | Recipe


class Picture(NamedTuple):
    """What a texture shows: `source`, as `painter` paints it at this size in pixels."""

    painter: Callable[[Any, int, int], pygame.Surface]
    source: str | Recipe
    width: int
    height: int

    @property
    def pixels(self) -> int:
        return self.width * self.height

    def paint(self) -> pygame.Surface:
        return self.painter(self.source, self.width, self.height)

    def draft(self) -> "Picture":
        shrink = (DRAFT_PIXELS / self.pixels) ** 0.5
        return self._replace(
            width=round(self.width * shrink) or 1, height=round(self.height * shrink) or 1
        )


def paint_svg(svg: Svg, width: int, height: int) -> pygame.Surface:
    document = svg.compose(*svg.parts) if isinstance(svg, Recipe) else svg
    return pygame.image.load_sized_svg(io.BytesIO(document.encode()), (width, height))


class TextureCache:
    def __init__(self, renderer: Renderer) -> None:
        # How often this frame has had to make do. While it has, another frame should follow.
        self.stand_ins = 0
        # The seconds that this frame has spent on making textures.
        self.time_spent = 0.0
        self._renderer = renderer
        self._textures: OrderedDict[Picture, Texture] = OrderedDict()
        self._sizes_of: dict[str | Recipe, list[Picture]] = {}
        self._being_painted: dict[Picture, Future[pygame.Surface]] = {}
        # The SVG loader releases the GIL, so most of this work is done alongside the game.
        self._painting_thread = ThreadPoolExecutor(max_workers=1)
        self._on_show: Iterable[Picture] = ()
        self._pixels = 0
        self._most_pixels = LEAST_PIXELS

    def resize(self, window_pixels: int) -> None:
        self._most_pixels = max(LEAST_PIXELS, round(WINDOWS_OF_PIXELS * window_pixels))
        for painting in self._being_painted.values():
            painting.cancel()
        self._being_painted.clear()

    def begin_frame(self, on_show: Iterable[Picture]) -> None:
        """`on_show` are the last frame's. They may stay, though nothing asks for them again."""
        self._on_show = on_show
        self.stand_ins = 0
        self.time_spent, started = 0.0, perf_counter()
        # They are painted in order.
        for picture in list(self._being_painted):
            if not self._being_painted[picture].done() or self.time_spent >= SHARPENING_TIME:
                break
            self._add(picture, self._being_painted.pop(picture).result)
            self.time_spent = perf_counter() - started

    def texture(self, picture: Picture) -> Texture | None:
        """The texture; else the same picture at another size; else, out of time, nothing."""
        if texture := self._textures.get(picture):
            self._textures.move_to_end(picture)
            return texture

        stand_in = self._stand_in(picture)
        if picture.painter is paint_svg and picture.pixels > QUICK_PIXELS:
            self.prepare(picture)
            self.stand_ins += 1
            return stand_in or self._make(picture.draft(), MAKING_TIME)
        texture = self._make(picture, SHARPENING_TIME if stand_in else MAKING_TIME)
        if texture is None:
            self.stand_ins += 1
        return texture or stand_in

    def prepare(self, picture: Picture) -> None:
        """Start on an SVG that will be needed soon."""
        if picture in self._textures:
            self._textures.move_to_end(picture)
        elif picture not in self._being_painted:
            started = perf_counter()
            self._being_painted[picture] = self._painting_thread.submit(picture.paint)
            self._make_room()
            self.time_spent += perf_counter() - started

    def wait(self) -> None:
        """Return once the painting thread has caught up."""
        wait(self._being_painted.values())

    def clear(self) -> None:
        self._textures.clear()
        self._sizes_of.clear()
        self._pixels = 0

    def close(self) -> None:
        self._painting_thread.shutdown(cancel_futures=True)

    def _stand_in(self, picture: Picture) -> Texture | None:
        sizes = self._sizes_of.get(picture.source)
        if not sizes:
            return None
        largest = max(sizes, key=lambda size: size.width)
        self._textures.move_to_end(largest)
        return self._textures[largest]

    def _make(self, picture: Picture, time_allowed: float) -> Texture | None:
        return self._add(picture, picture.paint) if self.time_spent < time_allowed else None

    def _add(self, picture: Picture, surface: Callable[[], pygame.Surface]) -> Texture:
        if picture in self._textures:
            return self._textures[picture]
        started = perf_counter()
        texture = self._textures[picture] = Texture.from_surface(self._renderer, surface())
        self._sizes_of.setdefault(picture.source, []).append(picture)
        self._pixels += picture.pixels
        self._make_room()
        self.time_spent += perf_counter() - started
        return texture

    def _make_room(self) -> None:
        """Pictures that are still being painted take memory too."""
        self._keep_those_on_show()
        room = self._most_pixels - sum(picture.pixels for picture in self._being_painted)
        while self._pixels > room and len(self._textures) > 1:
            self._drop_oldest()

    def _keep_those_on_show(self) -> None:
        for picture in self._on_show:
            if picture in self._textures:
                self._textures.move_to_end(picture)
        self._on_show = ()

    def _drop_oldest(self) -> None:
        picture, _ = self._textures.popitem(last=False)
        self._pixels -= picture.pixels
        self._sizes_of[picture.source].remove(picture)
        if not self._sizes_of[picture.source]:
            del self._sizes_of[picture.source]
