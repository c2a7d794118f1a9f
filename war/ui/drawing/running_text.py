"""Sentences, in the font Arimo Bold. A `size` is the height of a line's letters: one em."""

from functools import cache, lru_cache

import pygame

from war.asset_files import asset_path
from war.ui.drawing.colour import WHITE

# A painted line reaches this far above and below its letters, in ems, to hold accents and tails.
ABOVE, BELOW = 0.11, 0.01
LINE_SPACING = 1.22
# The font's hinting spaces small letters unevenly, so they are set large and scaled down.
_MASTER_SIZES = (48, 96, 192)


@cache
def font(size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(asset_path("fonts/Arimo-Bold.ttf"), size)


@lru_cache(maxsize=1024)
def width_of(text: str, size: float) -> float:
    """Word by word, since the font is slow to measure, and a new sentence is mostly old words."""
    return (sum(map(_ems, text.split(" "))) + text.count(" ") * _ems(" ")) * size


@lru_cache(maxsize=2048)
def _ems(word: str) -> float:
    return font(_MASTER_SIZES[1]).size(word)[0] / _MASTER_SIZES[1]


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
    master_size = next((size for size in _MASTER_SIZES if size >= 1.6 * height), _MASTER_SIZES[-1])
    return pygame.transform.smoothscale(
        font(master_size).render(text, True, WHITE), (width, height)
    )


def height_of(text: str, size: float, width: float) -> float:
    """Of the paragraph that it makes at that width."""
    return len(wrapped(text, size, width)) * size * LINE_SPACING
