"""Makes a player's own words fit a place, where they might be any width."""

from functools import lru_cache

from war.drawing import lettering

# Below this share of its size, text is cut short instead of shrunk.
LEAST_SHRINK = 0.86


@lru_cache(maxsize=64)
def shortened(name: str, size: float, width: float) -> str:
    """`name`, or as much of it as the display lettering can fit in `width`."""
    shown = name
    while len(name) > 1 and lettering.width_of(shown, size) * LEAST_SHRINK > width:
        name = name[:-1].rstrip()
        shown = f"{name}…"
    return shown
