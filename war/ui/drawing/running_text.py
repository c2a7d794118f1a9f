"""Sentences, in pygame-ce's bundled font. A `size` is the height of a line's letters."""

from functools import cache, lru_cache

import pygame

from war.ui.drawing.colour import WHITE

# The font's hinting spaces small letters unevenly, so they are set large and scaled down.
_MASTER_SIZES = (64, 128, 256)


@cache
def _font(master_size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(None, master_size)


@lru_cache(maxsize=1024)
def width_of(text: str, size: float) -> float:
    font = _font(_MASTER_SIZES[1])
    return font.size(text)[0] * size / font.get_height()


@lru_cache(maxsize=128)
def wrapped(text: str, size: float, width: float) -> tuple[str, ...]:
    if "\n" in text:
        return tuple(line for part in text.split("\n") for line in wrapped(part, size, width))
    lines: list[str] = []
    # Only at plain spaces: French keeps its question marks close with no-break ones.
    for word in filter(None, text.split(" ")):
        if lines and width_of(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)


def paint(text: str, width: int, height: int) -> pygame.Surface:
    """White letters, to be tinted."""
    master_size = next((size for size in _MASTER_SIZES if size >= 2.5 * height), _MASTER_SIZES[-1])
    return pygame.transform.smoothscale(
        _font(master_size).render(text, True, WHITE), (width, height)
    )
