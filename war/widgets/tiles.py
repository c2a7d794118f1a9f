"""Figures on show: a label, a value in display lettering, and perhaps a note."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from war.drawing import shapes
from war.drawing.box import Box
from war.drawing.canvas import Canvas
from war.drawing.palette import GOLD, INK, MIST, PAPER, SLATE, Colour
from war.save.stats import Stats
from war.text import words


class Tile(NamedTuple):
    label: str
    value: str
    note: str = ""
    record: bool = False


def statistic_tiles(stats: Stats, records: Iterable[str] = ()) -> list[Tile]:
    broken = {words.RECORD_NAMES[name] for name in records}
    figures = words.six_statistics(stats)
    return [Tile(label, value, record=label in broken) for label, value in figures.items()]


def draw_tiles(
    canvas: Canvas, tiles: Sequence[Tile], area: Box, columns: int, ground: Colour = INK
) -> None:
    canvas.part(_draw_tiles, tuple(tiles), area, columns, ground)


def _draw_tiles(
    canvas: Canvas, tiles: Sequence[Tile], area: Box, columns: int, ground: Colour
) -> None:
    cells = area.grid(columns, -(-len(tiles) // columns), gap=8)
    noted = any(tile.note for tile in tiles)
    for tile, cell in zip(tiles, cells, strict=False):
        shapes.panel(canvas, cell, GOLD if tile.record else ground)
        quiet, loud = (SLATE, INK) if tile.record else (MIST, PAPER)
        inner = cell.inset(12, 8).at_most(cell.width, 92 if noted else 66)
        label, value, note = inner.rows([17, None, 17 if noted else 0])
        canvas.text(tile.label, label, 16, quiet)
        canvas.letters(tile.value, value, min(30, value.height - 9), loud)
        if tile.note:
            canvas.text(tile.note, note, 15, quiet)
