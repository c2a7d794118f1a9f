"""Every face at the table, each on its step: the winner's is the largest and the highest."""

from typing import NamedTuple

from war.animation.easing import pop, progress
from war.animation.moods import Expression
from war.engine.cards import FEWEST_SEATS
from war.game.seats import Cast
from war.screens.results.report import Placing, Report
from war.ui.drawing import shapes
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import Canvas, is_tall
from war.ui.drawing.fitting import shortened, shortened_text
from war.ui.drawing.portraits import draw_portrait

_GAP = 8
# The first place's step is taller, and its column is this many times as wide.
_STEP, _TOP_STEP, _TOP_WIDTH = 54, 66, 1.5
_LEAST_WIDTH, _LARGEST_FACE = 184, 340
# A face sinks into its step, by this share of its size.
_SINK = 0.03
_SMALLER_FACE, _TALL_TOP_SHARE = 0.6, 0.6
_CROWN_ROOM = 0.13
_EDGE = 5
_NAME_SIZE, _TOP_NAME_SIZE, _HOW_SIZE = 16, 21, 17
_BADGE, _PLACE_SIZE = 44, 22
# In seconds. The faces come on from the first place down.
_FACE_POP, _FACE_DELAY = 0.4, 0.12
ENTRANCE = 0.8


class Stand(NamedTuple):
    placing: Placing
    face: Box
    step: Box


def stands(area: Box, size: Size, report: Report, cast: Cast) -> tuple[Stand, ...]:
    """Two stand as they sat. More stand as athletes do, or in a tall window in two rows."""
    placings = report.placings
    if any(cast[seat].crowned for seat, place, _ in placings if place == 1):
        _, area = area.rows([area.height * _CROWN_ROOM, None])
    if len(placings) == FEWEST_SEATS:
        return _in_row(area, sorted(placings))
    first, second, *others = placings
    if not is_tall(size):
        return _in_row(area, [second, first, *others])
    if first.place == second.place:
        upper, lower = area.rows([None, None], _GAP)
        return _in_row(upper, [first, second]) + _in_row(lower, others)
    upper, lower = area.rows([area.height * _TALL_TOP_SHARE, None], _GAP)
    return _in_row(upper, [first]) + _in_row(lower, [second, *others])


def _in_row(area: Box, placings: list[Placing]) -> tuple[Stand, ...]:
    best = min(placing.place for placing in placings)
    largest = min(area.height - (_TOP_STEP if best == 1 else _STEP), _LARGEST_FACE)
    unit = max(largest / _TOP_WIDTH, _LEAST_WIDTH)
    wanted = [unit * (_TOP_WIDTH if placing.place == 1 else 1) for placing in placings]
    gaps = _GAP * (len(placings) - 1)
    row = area.at_most(sum(wanted) + gaps, largest + _TOP_STEP)
    widths = [width * (row.width - gaps) / sum(wanted) for width in wanted]
    placed = []
    for placing, column in zip(placings, row.columns(widths, _GAP), strict=True):
        _, step = column.rows([None, _TOP_STEP if placing.place == 1 else _STEP])
        is_smaller = best == 1 and placing.place > 1
        side = min(column.width, largest * (_SMALLER_FACE if is_smaller else 1))
        face = Box(column.centre_x - side / 2, step.y - side * (1 - _SINK), side, side)
        placed.append(Stand(placing, face, step))
    return tuple(placed)


def draw_podium(canvas: Canvas, area: Box, report: Report, cast: Cast, age: float) -> None:
    for stand in stands(area, canvas.size, report, cast):
        (seat, place, _), face = stand.placing, stand.face
        player, livery = cast[seat], canvas.theme.liveries[seat]
        arrived = progress(age, (place - 1) * _FACE_DELAY, _FACE_POP)
        with canvas.faded(arrived):
            draw_portrait(
                canvas,
                player.face,
                livery,
                face,
                _expression(place, report),
                looks_left=face.centre_x > area.centre_x + _GAP,
                zoom=pop(arrived),
                crowned=player.crowned,
            )
        canvas.part(_draw_step, stand, player.name, len(cast) > FEWEST_SEATS)


def _expression(place: int, report: Report) -> Expression:
    if place == 1:
        return Expression.CALM if report.winner is None else Expression.TRIUMPHANT
    is_runner_up = place == 2 and len(report.placings) > FEWEST_SEATS
    return Expression.PLEASED if is_runner_up else Expression.STUNG


def _draw_step(canvas: Canvas, stand: Stand, name: str, is_numbered: bool) -> None:
    (seat, place, how), face, step = stand
    theme, livery = canvas.theme, canvas.theme.liveries[seat]
    edge, front = step.rows([_EDGE, None])
    canvas.fill(front, theme.ink)
    canvas.fill(edge, livery.bright)
    size = _TOP_NAME_SIZE if place == 1 else _NAME_SIZE
    upper, lower = front.inset(_GAP / 2, _GAP / 2).rows([None, _HOW_SIZE])
    canvas.letters(shortened(name, size, upper.width), upper, size, livery.text)
    canvas.text(shortened_text(how, _HOW_SIZE, lower.width), lower, _HOW_SIZE)
    if is_numbered:
        badge = Box(max(step.x, face.x - _BADGE / 4), step.y - _BADGE - _GAP / 2, _BADGE, _BADGE)
        canvas.picture(shapes.DISC, badge.inset(-3, -3), theme.night)
        canvas.picture(shapes.DISC, badge, theme.gold if place == 1 else theme.paper)
        canvas.letters(str(place), badge, _PLACE_SIZE, theme.ink)
