"""Each seat's face, name, count and Aces."""

from war.animation.frame import Frame, Score, Standing
from war.animation.moods import Expression
from war.engine.cards import Card, Seat
from war.game.moments import Aces
from war.game.seats import Cast, Character
from war.screens.table.places import Nameplate, TableLayout
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.card_art import ace_mark_svg
from war.ui.drawing.card_painter import ASPECT
from war.ui.drawing.colour import Colour
from war.ui.drawing.fitting import shortened
from war.ui.drawing.portraits import draw_portrait, portrait

# How far a counter's figures travel as they roll, in their own heights.
_ROLL = 0.55
_MARK_GAP = 2


def draw_nameplates(canvas: Canvas, layout: TableLayout, frame: Frame, cast: Cast) -> None:
    canvas.part(_draw_players, layout, cast, frame.expressions, frame.aces)
    canvas.part(_draw_counters, layout, frame.score, frame.standing, frame.round_number > 0)


def _draw_players(
    canvas: Canvas, layout: TableLayout, cast: Cast, expressions: tuple[Expression, ...], aces: Aces
) -> None:
    for seat, lane in layout.lanes.items():
        canvas.part(_draw_player, lane.plate, seat, cast[seat], expressions[seat], aces[seat])


def _draw_counters(
    canvas: Canvas,
    layout: TableLayout,
    score: tuple[Score, Score, float],
    standing: Standing,
    is_dealt: bool,
) -> None:
    (before, after, rolled), endangered = score, standing.endangered
    for seat, lane in layout.lanes.items():
        colour = canvas.theme.alarm if seat in endangered else canvas.theme.paper
        old, new = _count(before, seat, is_dealt), _count(after, seat, is_dealt)
        canvas.part(_draw_counter, lane.plate, old, new, rolled if old != new else 1, colour)


def _count(score: Score, seat: Seat, is_dealt: bool) -> int:
    """A stake is its owner's until it is lost, so that a count moves once, by the tag's figure."""
    return score.held[seat] + (score.staked[seat] if is_dealt else 0)


def prepare_faces(
    canvas: Canvas, layout: TableLayout, cast: Cast, faces: tuple[tuple[Expression, ...], ...]
) -> None:
    for seat, lane in layout.lanes.items():
        livery, plate = canvas.theme.liveries[seat], lane.plate
        for expression in {expressions[seat] for expressions in faces}:
            svg = portrait(cast[seat].face, expression, livery, plate.looks_left)
            canvas.prepare(svg, plate.portrait.size)


def _draw_player(
    canvas: Canvas,
    plate: Nameplate,
    seat: Seat,
    player: Character,
    expression: Expression,
    aces: tuple[Card, ...],
) -> None:
    livery, size = canvas.theme.liveries[seat], plate.name.height
    draw_portrait(
        canvas,
        player.face,
        livery,
        plate.portrait,
        expression,
        plate.looks_left,
        crowned=player.crowned,
    )
    canvas.letters(
        shortened(player.name, size, plate.name.width), plate.name, size, livery.text, plate.align
    )
    box, width = plate.aces, plate.aces.height / ASPECT
    left = box.x + (box.width - len(aces) * (width + _MARK_GAP) + _MARK_GAP) * plate.align
    for index, ace in enumerate(aces):
        mark = Box(left + index * (width + _MARK_GAP), box.y, width, box.height)
        canvas.picture(ace_mark_svg(ace.suit, canvas.theme.four_colour), mark)


def _draw_counter(
    canvas: Canvas, plate: Nameplate, before: int, after: int, rolled: float, colour: Colour
) -> None:
    box, size = plate.counter, plate.counter.height
    if before == after:
        canvas.letters(str(after), box, size, colour, plate.align)
        return
    # The old figure leaves and the new one arrives: upwards for a gain, downwards for a loss.
    travel = size * _ROLL * (1 if after > before else -1)
    for count, shift in ((before, -rolled), (after, 1 - rolled)):
        with canvas.faded(min(1, 2.2 * (1 - abs(shift)) ** 2)):
            canvas.letters(str(count), box.moved(0, shift * travel), size, colour, plate.align)
