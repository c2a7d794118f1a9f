"""Makes words of unknown length fit a place: a player's own, or a translation."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from war.ui.drawing import lettering, running_text

# Below this share of its size, text is cut short instead of shrunk.
LEAST_SHRINK = 0.86


@lru_cache(maxsize=64)
def shortened(name: str, size: float, width: float) -> str:
    """`name`, or as much of it as the display lettering can fit in `width`."""
    return _cut(name, lambda text: lettering.width_of(text, size) * LEAST_SHRINK <= width)


@lru_cache(maxsize=128)
def shortened_text(text: str, size: float, width: float) -> str:
    """The same, for running text."""
    return _cut(text, lambda text: running_text.width_of(text, size) * LEAST_SHRINK <= width)


def _cut(text: str, fits: Callable[[str], bool]) -> str:
    shown = text
    while len(text) > 1 and not fits(shown):
        text = text[:-1].rstrip(" ·")
        shown = f"{text}…"
    return shown


# The ladder shows each rival's name in turn.
@lru_cache(maxsize=12)
def headline_lines(
    text: str, sizes: Sequence[float], width: float, height: float
) -> tuple[tuple[str, ...], float]:
    """One line or two balanced ones, at the first of `sizes` that they fit at."""
    words = text.split(" ")
    pairs = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words))]

    def widest(lines: tuple[str, ...], size: float) -> float:
        return max(lettering.width_of(line, size, raised=True) for line in lines)

    halves = min(pairs, key=lambda pair: widest(pair, sizes[0]), default=(text,))
    for size in sizes:
        for lines in ((text,), halves):
            if widest(lines, size) <= width and len(lines) * size <= height:
                return lines, size
    return halves, sizes[-1]
