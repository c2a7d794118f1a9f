"""Textures at the screen's real pixel size, made without ever holding up a frame."""

import io
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from time import perf_counter

import pygame

from war.system.display import Renderer, Texture

Painter = Callable[[str, int, int], pygame.Surface]
# A painter, what it paints, and the width and height in pixels.
Order = tuple[Painter, str, int, int]

# The time in a frame for sharpening what can be stretched meanwhile, and for making anything.
SHARPENING_TIME = 0.003
MAKING_TIME = 0.007
# The textures may hold as many pixels as this many windows.
WINDOWS_OF_PIXELS = 2
LEAST_PIXELS = 2_500_000
# An SVG drawn larger than this goes to the painting thread, and a draft stands in for it.
QUICK_PIXELS = 30_000
DRAFT_PIXELS = 4_000


def paint_svg(svg: str, width: int, height: int) -> pygame.Surface:
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (width, height))


class Gallery:
    def __init__(self, renderer: Renderer) -> None:
        # How often this frame has had to make do. While it has, another frame should follow.
        self.stand_ins = 0
        self._renderer = renderer
        self._textures: OrderedDict[Order, Texture] = OrderedDict()
        self._sizes: dict[tuple[Painter, str], list[Order]] = {}
        self._painting: dict[Order, Future[pygame.Surface]] = {}
        # The SVG loader releases the GIL, so this thread really does work alongside the game.
        self._easel = ThreadPoolExecutor(max_workers=1)
        self._pixels = 0
        self._most_pixels = LEAST_PIXELS
        self._time_spent = 0.0

    def resize(self, window_pixels: int) -> None:
        self._most_pixels = max(LEAST_PIXELS, WINDOWS_OF_PIXELS * window_pixels)
        for future in self._painting.values():
            future.cancel()
        self._painting.clear()

    def begin_frame(self) -> None:
        self.stand_ins = 0
        self._time_spent = 0.0
        for order, future in list(self._painting.items()):
            if future.done() and self._time_spent < SHARPENING_TIME:
                self._hang(order, self._painting.pop(order).result)

    def texture(self, order: Order) -> Texture | None:
        """The texture; else the same picture at another size; else, out of time, nothing."""
        if texture := self._textures.get(order):
            self._textures.move_to_end(order)
            return texture

        painter, source, width, height = order
        stand_in = self._stand_in(order)
        if painter is paint_svg and width * height > QUICK_PIXELS:
            self.prepare(order)
            shrink = (DRAFT_PIXELS / (width * height)) ** 0.5
            draft = (painter, source, round(width * shrink), round(height * shrink))
            self.stand_ins += 1
            return stand_in or self._make(draft, MAKING_TIME)
        texture = self._make(order, SHARPENING_TIME if stand_in else MAKING_TIME)
        self.stand_ins += texture is None
        return texture or stand_in

    def prepare(self, order: Order) -> None:
        """Start on an SVG that will be needed soon."""
        if order in self._textures:
            self._textures.move_to_end(order)
        elif order not in self._painting:
            self._painting[order] = self._easel.submit(*order)

    def keep(self, orders: list[Order]) -> None:
        """These are still on show, though nothing has asked for them."""
        textures = self._textures
        for order in orders:
            if order in textures:
                textures.move_to_end(order)

    def wait(self) -> None:
        """Return once the painting thread has caught up."""
        wait(self._painting.values())

    def clear(self) -> None:
        self._textures.clear()
        self._sizes.clear()
        self._pixels = 0

    def close(self) -> None:
        self._easel.shutdown(cancel_futures=True)

    def _stand_in(self, order: Order) -> Texture | None:
        sizes = self._sizes.get(order[:2])
        if not sizes:
            return None
        largest = max(sizes, key=lambda size: size[2])
        self._textures.move_to_end(largest)
        return self._textures[largest]

    def _make(self, order: Order, time_allowed: float) -> Texture | None:
        painter, source, width, height = order
        if self._time_spent >= time_allowed:
            return None
        return self._hang(order, lambda: painter(source, width, height))

    def _hang(self, order: Order, surface: Callable[[], pygame.Surface]) -> Texture:
        if order in self._textures:
            return self._textures[order]
        started = perf_counter()
        texture = self._textures[order] = Texture.from_surface(self._renderer, surface())
        self._sizes.setdefault(order[:2], []).append(order)
        self._pixels += order[2] * order[3]
        while self._pixels > self._most_pixels and len(self._textures) > 1:
            self._drop_oldest()
        self._time_spent += perf_counter() - started
        return texture

    def _drop_oldest(self) -> None:
        order, _ = self._textures.popitem(last=False)
        self._pixels -= order[2] * order[3]
        self._sizes[order[:2]].remove(order)
        if not self._sizes[order[:2]]:
            del self._sizes[order[:2]]
