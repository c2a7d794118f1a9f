"""The top of the results: the winner's face, beside the headline."""

from functools import lru_cache
from typing import NamedTuple

from war.animation.easing import pop, progress
from war.animation.frame import Expression
from war.engine.cards import FEWEST_SEATS
from war.game.seats import Cast
from war.screens.results.report import Report
from war.ui.drawing import lettering, running_text
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import CENTRE, LEFT, LINE_SPACING, Canvas
from war.ui.drawing.fitting import headline_lines, shortened
from war.ui.drawing.portraits import draw_portrait

_FACE, _TALL_FACE, _GAP = 280, 190, 30
_LENGTH_HEIGHT, _ACCENT_ROOM, _VERDICT_ROOM = 36, 16, 8
_LENGTH_SIZE, _NOTE_SIZE = 20, 18
# The first of these that fits.
_VERDICT_SIZES = (42, 35, 28)
_HEADLINE_SIZES, _HEADLINE_SPACING = (66, 58, 50, 44, 38, 32, 27), 1.5
# Shares of the entrance.
_FACE_POP, _HEADLINE_DELAY, _HEADLINE_POP = 0.35, 0.15, 0.35


class Hero(NamedTuple):
    face: Box
    # All the words, and then each part of them.
    words: Box
    verdict: Box
    verdict_size: float
    headline: tuple[tuple[str, Box], ...]
    headline_size: float
    length: Box
    notes: Box
    align: float


@lru_cache(maxsize=2)
def lay_out_hero(area: Box, tall: bool, report: Report) -> Hero:
    """The face and the words together lie in the middle, however many words there are."""
    side = _TALL_FACE if tall else min(_FACE, area.height)
    _, room = area.rows([side, None]) if tall else area.columns([side, None], _GAP)
    notes = running_text.wrapped("\n".join(report.notes), _NOTE_SIZE, room.width)
    notes_height = len(notes) * _NOTE_SIZE * LINE_SPACING
    verdict_size = _verdict_size(report.verdict, room.width)
    verdict_height = verdict_size + _VERDICT_ROOM + _ACCENT_ROOM
    spare = room.height - verdict_height - _LENGTH_HEIGHT - notes_height
    lines, size = headline_lines(
        report.telling.headline, _HEADLINE_SIZES, room.width, spare / _HEADLINE_SPACING
    )
    heights = [verdict_height, len(lines) * size * _HEADLINE_SPACING, _LENGTH_HEIGHT, notes_height]
    if tall:
        face, words = area.at_most(area.width, side + sum(heights)).rows([side, None])
    else:
        widest = max(
            lettering.width_of(report.verdict, verdict_size),
            running_text.width_of(report.length, _LENGTH_SIZE),
            *(lettering.width_of(line, size, raised=True) for line in lines),
            *(running_text.width_of(line, _NOTE_SIZE) for line in notes),
        )
        face, words = area.at_most(side + _GAP + widest + 1).columns([side, None], _GAP)
        words = words.at_most(words.width, sum(heights))
    verdict, headline, length, notes_box = words.rows(heights)
    verdict = verdict._replace(height=verdict.height - _ACCENT_ROOM)
    rows = tuple(zip(lines, headline.rows([None] * len(lines)), strict=True))
    align = CENTRE if tall else LEFT
    return Hero(face.fitting(1), words, verdict, verdict_size, rows, size, length, notes_box, align)


def _verdict_size(verdict: str, width: float) -> float:
    fitting = (size for size in _VERDICT_SIZES if lettering.width_of(verdict, size) <= width)
    return next(fitting, _VERDICT_SIZES[-1])


def draw_hero(canvas: Canvas, hero: Hero, report: Report, cast: Cast, entrance: float) -> None:
    theme, winner = canvas.theme, report.winner
    if winner is None:
        _draw_level_faces(canvas, hero.face, cast)
    else:
        livery, zoom = theme.liveries[winner], pop(progress(entrance, 0, _FACE_POP))
        draw_portrait(
            canvas, cast[winner].face, livery, hero.face, Expression.TRIUMPHANT, zoom=zoom
        )
    colour = theme.paper if winner is None else theme.liveries[winner].text
    verdict = shortened(report.verdict, hero.verdict_size, hero.verdict.width)
    canvas.letters(verdict, hero.verdict, hero.verdict_size, colour, hero.align)
    landed = progress(entrance, _HEADLINE_DELAY, _HEADLINE_POP)
    with canvas.faded(landed):
        for line, row in hero.headline:
            canvas.headline(line, row, hero.headline_size, theme.paper, hero.align, pop(landed))
    canvas.text(report.length, hero.length, _LENGTH_SIZE, theme.paper, hero.align)
    canvas.paragraph("\n".join(report.notes), hero.notes, _NOTE_SIZE, theme.gold_lit, hero.align)


def _draw_level_faces(canvas: Canvas, box: Box, cast: Cast) -> None:
    cells = box.grid(2, 2) if len(cast) > FEWEST_SEATS else box.columns([None, None])
    for seat, (player, cell) in enumerate(zip(cast, cells, strict=False)):
        livery = canvas.theme.liveries[seat]
        draw_portrait(canvas, player.face, livery, cell, looks_left=seat % 2 == 1)
