"""Convex polygons, for pictures that are drawn as geometry."""

from war.ui.drawing.box import Point

Polygon = list[Point]


def cut(corners: Polygon, edge: float, level: float, slant: float) -> tuple[Polygon, Polygon]:
    """The parts of a convex polygon to the left and the right of a leaning line."""
    left: Polygon = []
    right: Polygon = []
    x0, y0 = corners[-1]
    past0 = x0 + slant * (y0 - level) - edge
    for x1, y1 in corners:
        past1 = x1 + slant * (y1 - level) - edge
        if (past0 < 0) != (past1 < 0):
            share = past0 / (past0 - past1)
            crossing = (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
            left.append(crossing)
            right.append(crossing)
        (left if past1 < 0 else right).append((x1, y1))
        x0, y0, past0 = x1, y1, past1
    return left, right


def as_quads(corners: Polygon) -> list[Polygon]:
    """The renderer fills quads. One that repeats a corner is a triangle."""
    if len(corners) == 4:
        return [corners]
    last = len(corners) - 1
    return [
        [corners[index], corners[index + 1], corners[last - index - 1], corners[last - index]]
        for index in range(last // 2)
    ]
