"""Where each part of the results lies. The podium takes whatever room the rest leave."""

from functools import lru_cache
from typing import NamedTuple

from war.engine.cards import FEWEST_SEATS
from war.screens.results.report import Report
from war.screens.table.scene_layout import scene_layout
from war.ui.drawing.box import Box, Size

GAP = 10

_WIDEST, _TALLEST_WIDE, _TALLEST = 1180, 720, 1060
_MARGIN = 12
_VERDICT, _MATCH, _STORY, _NOTE = 96, 34, 40, 22
_TALL_VERDICT, _TALL_STORY, _TALL_STARS, _TALL_LAST_WORD = 116, 68, 92, 58
_MEDALS, _TALL_MEDAL, _TILE, _CROWDED_TILE = 84, 56, 68, 92
_WIDEST_TILE = 560
# A rival's stars and last word stand on either side of the podium.
_DUEL_PODIUM, _WIDEST_WING, _TALLEST_WING = 440, 310, 240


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
def results_layout(size: Size, report: Report, medals: int) -> ResultsLayout:
    scene = scene_layout(size)
    body = scene.body.inset(0, _MARGIN).at_most(_WIDEST, _TALLEST if scene.tall else _TALLEST_WIDE)
    tile = _TILE if len(report.placings) == FEWEST_SEATS else _CROWDED_TILE
    heights: dict[str, float | None] = {
        "verdict": _TALL_VERDICT if scene.tall else _VERDICT,
        "match": _MATCH if report.match else 0,
        "last_word": _TALL_LAST_WORD if scene.tall and report.last_word else 0,
        "podium": None,
        "story": _TALL_STORY if scene.tall else _STORY,
        "notes": _NOTE * (2 if report.credit else 1),
        "stars": _TALL_STARS if scene.tall and report.stars else 0,
        "medals": _TALL_MEDAL * medals if scene.tall else _MEDALS if medals else 0,
        "advice": tile if scene.tall and report.advice else 0,
        "replay": tile,
    }
    used = {name: height for name, height in heights.items() if height != 0}
    boxes = dict.fromkeys(heights, Box(0, 0, 0, 0))
    boxes |= zip(used, body.rows(list(used.values()), GAP / 2 if scene.tall else GAP), strict=True)
    boxes["length"], boxes["credit"] = boxes.pop("notes").moved(0, -GAP / 2).rows([_NOTE, None])
    if report.stars and not scene.tall:
        stage = boxes["podium"].at_most(_DUEL_PODIUM + 2 * (_WIDEST_WING + GAP))
        left, boxes["podium"], right = stage.columns([None, _DUEL_PODIUM, None], GAP)
        boxes["stars"] = left.at_most(left.width, _TALLEST_WING)
        boxes["last_word"] = right.at_most(right.width, _TALLEST_WING)
    if report.advice and not scene.tall:
        pair = boxes["replay"].at_most(2 * _WIDEST_TILE)
        boxes["advice"], boxes["replay"] = pair.columns([None, None], GAP)
    elif not scene.tall:
        boxes["replay"] = boxes["replay"].at_most(_WIDEST_TILE)
    return ResultsLayout(**boxes)
