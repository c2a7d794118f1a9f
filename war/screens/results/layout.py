"""Where each part of the results lies. The podium takes whatever room the rest leave."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from war.engine.cards import FEWEST_SEATS
from war.screens.results.report import Report
from war.screens.table.scene_layout import scene_layout
from war.ui.drawing.box import Box, Size

GAP = 10

_WIDEST, _TALLEST_WIDE, _TALLEST = 1180, 720, 1060
_MARGIN = 10
_VERDICT, _MATCH, _STORY, _NOTE = 106, 34, 40, 22
_TALL_VERDICT, _TALL_STORY, _TALL_STARS, _TALL_LAST_WORD = 136, 68, 92, 58
_TILE, _TALL_TILE, _TALL_MEDAL, _CROWDED_CHART = 80, 68, 56, 104
# In a wide window, the tiles share a row if they can each have this width. None grows beyond so
# many times that.
_MEDAL_WIDTH, _TILE_WIDTH, _MOST_STRETCH = 296, 440, 1.3
# A rival's stars and last word stand on either side of the podium.
_DUEL_PODIUM, _WIDEST_WING, _TALLEST_WING = 440, 310, 260
_TALL_DUEL_PODIUM = 420


class ResultsLayout(NamedTuple):
    verdict: Box
    match: Box
    podium: Box
    stars: Box
    last_word: Box
    story: Box
    length: Box
    credit: Box
    medals: Box
    advice: Box
    # The chart, or in Tactics the move that mattered.
    replay: Box


@lru_cache(maxsize=4)
def results_layout(size: Size, report: Report, medals: int, looks_back: bool) -> ResultsLayout:
    scene = scene_layout(size)
    body = scene.body.inset(0, _MARGIN).at_most(_WIDEST, _TALLEST if scene.tall else _TALLEST_WIDE)
    boxes = (_tall if scene.tall else _wide)(body, report, medals, looks_back)
    boxes["length"], boxes["credit"] = boxes.pop("notes").moved(0, -GAP / 2).rows([_NOTE, None])
    return ResultsLayout(**(dict.fromkeys(ResultsLayout._fields, Box(0, 0, 0, 0)) | boxes))


def _tall(body: Box, report: Report, medals: int, looks_back: bool) -> dict[str, Box]:
    chart = _TALL_TILE if len(report.placings) == FEWEST_SEATS else _CROWDED_CHART
    heights = {
        "verdict": _TALL_VERDICT,
        "match": _MATCH if report.match else 0,
        "last_word": _TALL_LAST_WORD if report.last_word else 0,
        "podium": None,
        "story": _TALL_STORY if report.story_of else _STORY,
        "notes": _NOTE * (2 if report.credit else 1),
        "stars": _TALL_STARS if report.stars else 0,
        "medals": _TALL_MEDAL * medals,
        "advice": _TALL_TILE if report.advice else 0,
        "replay": chart if looks_back else 0,
    }
    if len(report.placings) == FEWEST_SEATS:
        # Two faces can be no wider than the window, so more room would only leave gaps.
        rest = sum(height + GAP for height in heights.values() if height)
        body = body.at_most(body.width, rest + _TALL_DUEL_PODIUM)
    return _stacked(body, heights, GAP / 2)


def _wide(body: Box, report: Report, medals: int, looks_back: bool) -> dict[str, Box]:
    upper = {"medals": _MEDAL_WIDTH * medals}
    lower = {"advice": _TILE_WIDTH * bool(report.advice), "replay": _TILE_WIDTH * looks_back}
    if sum((upper | lower).values()) + 2 * GAP <= body.width:
        upper, lower = {}, upper | lower
    tile = _TILE if len(report.placings) == FEWEST_SEATS else _CROWDED_CHART
    heights = {
        "verdict": _VERDICT,
        "match": _MATCH if report.match else 0,
        "podium": None,
        "story": _STORY,
        "notes": _NOTE * (2 if report.credit else 1),
        "upper": _TILE if any(upper.values()) else 0,
        "lower": tile if any(lower.values()) else 0,
    }
    boxes = _stacked(body, heights, GAP)
    for name, widths in (("upper", upper), ("lower", lower)):
        if name in boxes:
            boxes |= _side_by_side(boxes.pop(name), widths)
    if report.stars:
        stage = boxes["podium"].at_most(_DUEL_PODIUM + 2 * (_WIDEST_WING + GAP))
        left, boxes["podium"], right = stage.columns([None, _DUEL_PODIUM, None], GAP)
        boxes["stars"] = left.at_most(left.width, _TALLEST_WING)
        boxes["last_word"] = right.at_most(right.width, _TALLEST_WING)
    return boxes


def _stacked(area: Box, heights: Mapping[str, float | None], gap: float) -> dict[str, Box]:
    used = {name: height for name, height in heights.items() if height != 0}
    return dict(zip(used, area.rows(list(used.values()), gap), strict=True))


def _side_by_side(row: Box, widths: Mapping[str, float]) -> dict[str, Box]:
    used = {name: width for name, width in widths.items() if width}
    gaps = GAP / 2 * (len(used) - 1)
    stretch = min((row.width - gaps) / sum(used.values()), _MOST_STRETCH)
    stretched = [width * stretch for width in used.values()]
    return dict(
        zip(used, row.at_most(sum(stretched) + gaps).columns(stretched, GAP / 2), strict=True)
    )
