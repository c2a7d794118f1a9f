"""The band along the top: the tug-of-war bar, with a segment for each card, and the round."""

from functools import lru_cache

from war.animation import table_words
from war.animation.easing import lerp
from war.animation.frame import Frame, Score
from war.engine.rules import NO_LIMIT
from war.screens import words
from war.screens.table.places import TableLayout
from war.screens.table.scene_layout import SLIDE
from war.text.language import Phrase
from war.ui.drawing import shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.lettering import SLANT

_READY = Phrase("Ready")


_STAKE_GROWTH = 9
_MARKER, _MARKER_LEAN = 10, 4
_WIDEST_GAP, _GAP_SHARE = 3.5, 0.24
# The countdown stands out for this many rounds.
_LAST_ROUNDS = 5
# A short game has a pip for each round.
_MOST_PIPS, _PIP_PITCH, _PIP_HEIGHT, _SPENT_PIP_HEIGHT = 40, 13, 7, 2

Spans = tuple[tuple[int, int], ...]


def draw_score_bar(canvas: Canvas, layout: TableLayout, frame: Frame, limit: int) -> None:
    spans = _spans_between(*frame.score)
    dealt = frame.round_number > 0
    canvas.part(_draw_bar, layout.band, layout.bar, spans, sum(frame.standing.counts), dealt)
    canvas.part(_draw_round, layout.round, frame.round_number, frame.standing.rounds, limit)
    if NO_LIMIT < limit <= _MOST_PIPS:
        canvas.part(_draw_pips, layout.band, limit, max(0, limit - frame.standing.rounds))


@lru_cache(maxsize=1)
def _spans_between(before: Score, after: Score, rolled: float) -> Spans:
    return tuple(
        (round(lerp(start, new_start, rolled)), round(lerp(end, new_end, rolled)))
        for (start, end), (new_start, new_end) in zip(
            spans_held(before), spans_held(after), strict=True
        )
    )


def spans_held(score: Score) -> Spans:
    """The segments that each seat holds. Its stakes lie on the side that faces the others."""
    spans, start, total = [], 0, sum(score.held) + sum(score.staked)
    for held, staked in zip(score.held, score.staked, strict=True):
        end = start + held + staked
        spans.append((end - held, end) if end == total else (start, start + held))
        start = end
    return tuple(spans)


def _draw_bar(canvas: Canvas, band: Box, bar: Box, spans: Spans, total: int, dealt: bool) -> None:
    theme = canvas.theme
    canvas.fill(Box(-SLIDE, 0, canvas.size[0] + 2 * SLIDE, band.bottom), theme.night)
    segments, staked = _segments(bar, total, 0), set(range(total))
    for livery, (start, end) in zip(theme.liveries, spans, strict=True):
        shapes.plates(canvas, segments[start:end], livery.bright)
        staked -= set(range(start, end))
    # Stakes stand taller as well as lit, so that colour is not all that tells them apart.
    stakes = _segments(bar, total, _STAKE_GROWTH if dealt else 0)
    shapes.plates(canvas, [stakes[index] for index in staked], theme.gold if dealt else theme.slate)
    if staked:
        return
    for start, end in spans:
        if 0 < start < end:
            x = segments[start].x + _MARKER_LEAN
            marker = Box.around(x, bar.y - _MARKER / 2, _MARKER, _MARKER)
            canvas.picture(shapes.DIAMOND, marker, theme.paper)


@lru_cache(maxsize=4)
def _segments(box: Box, total: int, growth: float) -> list[Box]:
    pitch = (box.width - box.height * SLANT) / total
    height = box.height + growth
    width = pitch - min(_WIDEST_GAP, pitch * _GAP_SHARE) + height * SLANT
    left = box.x + (pitch + box.height * SLANT) / 2
    return [Box.around(left + index * pitch, box.centre_y, width, height) for index in range(total)]


def _draw_round(canvas: Canvas, box: Box, number: int, played: int, limit: int) -> None:
    is_urgent = limit != NO_LIMIT and limit - played <= _LAST_ROUNDS
    colour = canvas.theme.alarm if is_urgent else canvas.theme.paper
    canvas.letters(round_label(number, played, limit), box, box.height, colour)


def _draw_pips(canvas: Canvas, band: Box, limit: int, left: int) -> None:
    theme = canvas.theme
    row = Box(
        band.centre_x - limit * _PIP_PITCH / 2, band.bottom - 1, limit * _PIP_PITCH, _PIP_HEIGHT
    )
    canvas.fill(row.inset(-_PIP_HEIGHT, -3).moved(0, 1), theme.night)
    pips = row.columns([None] * limit, gap=4)
    canvas.fill_all(
        (pip.at_most(pip.width, _SPENT_PIP_HEIGHT) for pip in pips[left:]), theme.slate_lit
    )
    canvas.fill_all(pips[:left], theme.alarm if left <= _LAST_ROUNDS else theme.paper)


def round_label(number: int, played: int, limit: int) -> str:
    """`number` is the round on the table, which is not `played` until it has been decided."""
    if limit == NO_LIMIT:
        return words.ROUND(number=number) if number else _READY()
    return table_words.SUDDEN_DEATH() if number > limit else words.ROUNDS_LEFT(limit - played)
