"""The layout of the results, and all that lies below their headline."""

from functools import lru_cache
from typing import NamedTuple

from war.animation.easing import lerp, overshoot
from war.game.headlines import MOST_FACTS, Fact
from war.game.medals import Medal
from war.game.seats import Cast
from war.screens.results.report import Placing
from war.screens.table.scene_layout import scene_layout
from war.ui.drawing import artwork, lettering, running_text, shapes
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import LEFT, Canvas, is_tall
from war.ui.drawing.fitting import shortened, shortened_text
from war.ui.drawing.portraits import draw_portrait

_WIDEST, _TALLEST_WIDE, _TALLEST = 1180, 700, 1000
_MARGIN, _GAP = 14, 10
_OTHERS_HEIGHT, _CHART_HEIGHT, _FACT_HEIGHT, _TALL_FACT_HEIGHT = 56, 96, 84, 56
_TURNING_POINT_ROOM = 20
_MEDAL_SIZE = 20
_NAME_SIZE, _PLACE_SIZE, _DETAIL_SIZE, _FIGURE_SIZE, _FACT_SIZE = 15, 26, 16, 32, 17
_WIDEST_PLACING, _WIDEST_MEDALS = 310, 760
# The emblems overlap if they would take more than this share of their strip.
_EMBLEMS_SHARE = 0.38


class ResultsLayout(NamedTuple):
    hero: Box
    others: Box
    chart: Box
    facts: Box
    medals: Box


@lru_cache(maxsize=4)
def results_layout(size: Size, has_others: bool, has_medals: bool, facts: int) -> ResultsLayout:
    scene = scene_layout(size)
    body = scene.body.inset(0, _MARGIN).at_most(_WIDEST, _TALLEST if scene.tall else _TALLEST_WIDE)
    # Medals come only with two seats, where the one loser needs no ranking.
    strip_height = _OTHERS_HEIGHT if has_others or has_medals else 0
    row_height = (_TALL_FACT_HEIGHT if scene.tall else _FACT_HEIGHT) + _GAP
    most_rows = MOST_FACTS if scene.tall else 1
    room, needed = most_rows * row_height, min(facts, most_rows) * row_height
    # The chart takes whatever the facts leave.
    hero, strip, _, foot = body.rows(
        [None, strip_height, _TURNING_POINT_ROOM, _CHART_HEIGHT + room], _GAP
    )
    chart, below = foot.rows([None, needed])
    _, facts_area = below.rows([_GAP, None])
    return ResultsLayout(hero, strip, chart, facts_area, medals=strip.at_most(_WIDEST_MEDALS))


def draw_ranking(canvas: Canvas, area: Box, others: tuple[Placing, ...], cast: Cast) -> None:
    cells = area.at_most(len(others) * _WIDEST_PLACING).columns([None] * len(others), _GAP / 2)
    for (seat, place, how), cell in zip(others, cells, strict=True):
        livery = canvas.theme.liveries[seat]
        shapes.panel(canvas, cell, canvas.theme.ink)
        number, words = cell.inset(_GAP / 2, 3).columns([_PLACE_SIZE, None], _GAP / 2)
        canvas.letters(str(place), number, _PLACE_SIZE)
        if not is_tall(canvas.size):
            face, words = words.columns([words.height, None], _GAP / 2)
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
    shares = [None] * len(facts)
    cells = area.rows(shares, _GAP) if is_tall(canvas.size) else area.columns(shares, _GAP)
    for fact, cell in zip(facts, cells, strict=True):
        shapes.panel(canvas, cell, theme.ink)
        width = lettering.width_of(fact.figure, _FIGURE_SIZE)
        inner = cell.inset(_MARGIN, 0)
        if not is_tall(canvas.size):
            inner = inner.at_most(
                width + _MARGIN + running_text.width_of(fact.words, _FACT_SIZE) + 1
            )
        figure, words = inner.columns([width, None], _MARGIN)
        colour = theme.paper if fact.seat is None else theme.liveries[fact.seat].text
        canvas.letters(fact.figure, figure, _FIGURE_SIZE, colour)
        canvas.paragraph(fact.words, words, _FACT_SIZE, align=LEFT)


def draw_medals(
    canvas: Canvas, box: Box, medals: tuple[Medal, ...], lines: tuple[str, str], arrived: float
) -> None:
    with canvas.faded(arrived):
        shapes.panel(canvas, box, canvas.theme.ink)
        side = box.height + _GAP
        width = min(side * len(medals), box.width * _EMBLEMS_SHARE)
        step = (width - side) / max(1, len(medals) - 1)
        emblems, words = box.inset(_GAP, 4).columns([width, None], _GAP)
        for index, medal in enumerate(medals):
            emblem = Box(emblems.x + index * step, box.centre_y - side / 2, side, side)
            zoomed = emblem.scaled(lerp(2, 1, overshoot(arrived)))
            canvas.picture(artwork.medal(medal.id), zoomed, sharp_at=emblem.size)
        styles = ((_MEDAL_SIZE, canvas.theme.gold_lit), (_DETAIL_SIZE, canvas.theme.paper))
        for line, row, (size, colour) in zip(lines, words.rows([None, None]), styles, strict=True):
            canvas.text(shortened_text(line, size, row.width), row, size, colour, LEFT)
