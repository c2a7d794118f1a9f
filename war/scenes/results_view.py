"""How the results look."""

from functools import lru_cache
from typing import NamedTuple

from war.drawing import artwork, lettering, shapes
from war.drawing.box import Box, Size
from war.drawing.canvas import CENTRE, LEFT, Canvas
from war.drawing.fitting import headline_lines, shortened, shortened_text
from war.drawing.portraits import draw_portrait
from war.motion.easing import lerp, overshoot, progress
from war.motion.frame import Expression
from war.play.headlines import Fact
from war.play.medals import Medal
from war.play.seats import Cast
from war.scenes.report import Placing, Report
from war.table.page import page

_WIDEST, _TALLEST_WIDE, _TALLEST = 1180, 700, 1000
_MARGIN, _GAP = 14, 10
_OTHERS_HEIGHT, _CHART_HEIGHT, _FACT_HEIGHT, _TALL_FACT_HEIGHT = 56, 96, 84, 56
_TURNING_POINT_ROOM = 20
_FACE, _TALL_FACE = 270, 190
_VERDICT_HEIGHT, _LENGTH_HEIGHT, _NOTES_HEIGHT = 36, 26, 48
_VERDICT_SIZE, _HEADLINE_SIZES, _HEADLINE_SPACING = 25, (62, 54, 46, 40, 34, 29), 1.5
_LENGTH_SIZE, _NOTE_SIZE = 20, 18
_NAME_SIZE, _PLACE_SIZE, _DETAIL_SIZE, _FIGURE_SIZE, _FACT_SIZE = 15, 26, 16, 32, 17
_WIDEST_PLACING, _WIDEST_FACT, _WIDEST_MEDALS = 290, 380, 560
_MEDAL_STEP = 0.62
_PANEL_ALPHA = 0.6
# Shares of the entrance.
_FACE_POP, _HEADLINE_DELAY, _HEADLINE_POP = 0.35, 0.15, 0.35


class ResultsLayout(NamedTuple):
    face: Box
    verdict: Box
    headline: Box
    length: Box
    notes: Box
    align: float
    others: Box
    chart: Box
    facts: Box
    medals: Box


@lru_cache(maxsize=4)
def results_layout(size: Size, has_others: bool, has_medals: bool) -> ResultsLayout:
    frame = page(size)
    body = frame.body.inset(0, _MARGIN).at_most(_WIDEST, _TALLEST if frame.tall else _TALLEST_WIDE)
    # Medals come only with two seats, where the one loser needs no ranking.
    strip_height = _OTHERS_HEIGHT if has_others or has_medals else 0
    facts_height = 3 * _TALL_FACT_HEIGHT + 2 * _GAP if frame.tall else _FACT_HEIGHT
    hero, strip, _, chart, facts = body.rows(
        [None, strip_height, _TURNING_POINT_ROOM, _CHART_HEIGHT, facts_height], _GAP
    )
    if frame.tall:
        face, words = hero.rows([_TALL_FACE, None])
    else:
        face, words = hero.columns([min(_FACE, hero.height), None], gap=3 * _GAP)
    verdict, headline, length, notes = words.rows(
        [_VERDICT_HEIGHT, None, _LENGTH_HEIGHT, _NOTES_HEIGHT]
    )
    align = CENTRE if frame.tall else LEFT
    medals = strip.at_most(_WIDEST_MEDALS)
    return ResultsLayout(
        face.fitting(1), verdict, headline, length, notes, align, strip, chart, facts, medals
    )


def fact_boxes(area: Box, count: int) -> list[Box]:
    if area.height > _FACT_HEIGHT:
        return area.rows([_TALL_FACT_HEIGHT] * count, _GAP)
    return area.at_most(count * (_WIDEST_FACT + _GAP)).columns([None] * count, _GAP)


def draw_hero(
    canvas: Canvas, layout: ResultsLayout, report: Report, cast: Cast, entrance: float
) -> None:
    theme, winner = canvas.theme, report.winner
    zoom = lerp(0.3, 1, overshoot(progress(entrance, 0, _FACE_POP)))
    if winner is None:
        _draw_level_faces(canvas, layout.face, cast)
    else:
        livery, face = theme.liveries[winner], cast[winner].face
        draw_portrait(canvas, face, livery, layout.face, Expression.TRIUMPHANT, zoom=zoom)
    colour = theme.paper if winner is None else theme.liveries[winner].text
    verdict = shortened(report.verdict, _VERDICT_SIZE, layout.verdict.width)
    canvas.letters(verdict, layout.verdict, _VERDICT_SIZE, colour, layout.align)

    landed = progress(entrance, _HEADLINE_DELAY, _HEADLINE_POP)
    box = layout.headline
    lines, size = headline_lines(
        report.telling.headline, _HEADLINE_SIZES, box.width, box.height / _HEADLINE_SPACING
    )
    rows = box.at_most(box.width, len(lines) * size * _HEADLINE_SPACING).rows([None] * len(lines))
    for line, row in zip(lines, rows, strict=True):
        with canvas.faded(landed):
            canvas.headline(
                line, row, size, theme.paper, layout.align, lerp(0.5, 1, overshoot(landed))
            )
    canvas.text(report.length, layout.length, _LENGTH_SIZE, theme.paper, layout.align)
    canvas.paragraph(
        "\n".join(report.notes), layout.notes, _NOTE_SIZE, theme.gold_lit, layout.align
    )


def _draw_level_faces(canvas: Canvas, box: Box, cast: Cast) -> None:
    cells = box.grid(2, 2) if len(cast) > 2 else box.scaled(1.05).columns([None, None])
    for index, (player, livery, cell) in enumerate(
        zip(cast, canvas.theme.liveries, cells, strict=False)
    ):
        draw_portrait(canvas, player.face, livery, cell, looks_left=index % 2 == 1)


def draw_ranking(canvas: Canvas, area: Box, others: tuple[Placing, ...], cast: Cast) -> None:
    cells = area.at_most(len(others) * _WIDEST_PLACING).columns([None] * len(others), _GAP / 2)
    for (seat, place, how), cell in zip(others, cells, strict=True):
        livery = canvas.theme.liveries[seat]
        shapes.panel(canvas, cell, canvas.theme.night, _PANEL_ALPHA)
        number, face, words = cell.inset(_GAP / 2, 3).columns(
            [_PLACE_SIZE, cell.height - 6, None], 4
        )
        canvas.letters(str(place), number, _PLACE_SIZE)
        draw_portrait(canvas, cast[seat].face, livery, face)
        name, detail = words.rows([None, None])
        canvas.letters(
            shortened(cast[seat].name, _NAME_SIZE, name.width), name, _NAME_SIZE, livery.text, LEFT
        )
        canvas.text(
            shortened_text(how, _DETAIL_SIZE, detail.width), detail, _DETAIL_SIZE, align=LEFT
        )


def draw_facts(canvas: Canvas, area: Box, facts: tuple[Fact, ...]) -> None:
    theme = canvas.theme
    for fact, cell in zip(facts, fact_boxes(area, len(facts)), strict=True):
        shapes.panel(canvas, cell, theme.night, _PANEL_ALPHA)
        width = lettering.width_of(fact.figure, _FIGURE_SIZE)
        figure, words = cell.inset(_MARGIN, 0).columns([width, None], _MARGIN)
        colour = theme.paper if fact.seat is None else theme.liveries[fact.seat].text
        canvas.letters(fact.figure, figure, _FIGURE_SIZE, colour)
        canvas.paragraph(fact.words, words, _FACT_SIZE, align=LEFT)


def draw_medals(
    canvas: Canvas, box: Box, medals: tuple[Medal, ...], lines: tuple[str, str], arrived: float
) -> None:
    with canvas.faded(arrived):
        shapes.panel(canvas, box, canvas.theme.night, _PANEL_ALPHA)
        side = box.height + _GAP
        width = side * (1 + (len(medals) - 1) * _MEDAL_STEP)
        emblems, words = box.inset(_GAP, 4).columns([width, None], _GAP)
        for index, medal in enumerate(medals):
            emblem = Box(
                emblems.x + index * side * _MEDAL_STEP, box.centre_y - side / 2, side, side
            )
            zoomed = emblem.scaled(lerp(2, 1, overshoot(arrived)))
            canvas.picture(artwork.medal(medal.id), zoomed, sharp_at=emblem.size)
        styles = ((_LENGTH_SIZE, canvas.theme.gold_lit), (_DETAIL_SIZE, canvas.theme.paper))
        for line, row, (size, colour) in zip(lines, words.rows([None, None]), styles, strict=True):
            canvas.text(shortened_text(line, size, row.width), row, size, colour, LEFT)
