"""The top of the board: both counters, and the tug-of-war bar with a segment for each card."""

from functools import lru_cache

from war import words
from war.engine.cards import Side
from war.motion.easing import lerp
from war.motion.frame import Frame
from war.view import shapes
from war.view.box import Box
from war.view.canvas import LEFT, RIGHT, Canvas
from war.view.lettering import SLANT
from war.view.palette import GOLD, NIGHT, PAPER, SIDE, SIDE_TEXT, SLATE, Colour

_COUNTER_WIDTH = 100
_COUNTER_SIZE = 54


def draw_hud(canvas: Canvas, box: Box, frame: Frame) -> None:
    canvas.fill(Box(-20, -20, canvas.size[0] + 40, box.bottom + 20), NIGHT)
    counters = box.columns([_COUNTER_WIDTH, None, _COUNTER_WIDTH], gap=14)
    _, bar, labels, _ = counters.pop(1).rows([17, 30, None, 4])
    _draw_bar(canvas, bar, frame)

    endangered = frame.standing.endangered
    for side, align in zip(Side, (LEFT, RIGHT), strict=True):
        canvas.letters(words.SIDE_NAMES[side], labels, 17, SIDE_TEXT[side], align)
        _draw_counter(canvas, counters[side], frame, side, GOLD if side is endangered else PAPER)
    title = f"ROUND {frame.round_number:,}" if frame.round_number else "READY"
    canvas.letters(title, labels, 17)


def _draw_counter(canvas: Canvas, box: Box, frame: Frame, side: Side, colour: Colour) -> None:
    before, after, rolled = frame.score
    align = LEFT if side is Side.PLAYER else RIGHT
    if before[side] == after[side]:
        canvas.letters(str(after[side]), box, _COUNTER_SIZE, colour, align)
        return
    # The old figure leaves and the new one arrives: upwards for a gain, downwards for a loss.
    travel = 30 if after[side] > before[side] else -30
    opacity = canvas.opacity
    for count, shift, share in ((before, -rolled, 1 - rolled), (after, 1 - rolled, rolled)):
        canvas.opacity = opacity * share * share
        canvas.letters(str(count[side]), box.moved(0, shift * travel), _COUNTER_SIZE, colour, align)
    canvas.opacity = opacity


def _draw_bar(canvas: Canvas, box: Box, frame: Frame) -> None:
    before, after, rolled = frame.score
    player, opponent = (round(lerp(before[side], after[side], rolled)) for side in Side)
    total = sum(frame.standing.counts)
    stakes_end = max(player, total - opponent)
    # Stakes stand taller as well as lit, so that colour is not all that tells them apart.
    tall = frame.round_number > 0
    for colour, segments in (
        (SIDE[Side.PLAYER], _segments(box, total, False)[:player]),
        (GOLD if tall else SLATE, _segments(box, total, tall)[player:stakes_end]),
        (SIDE[Side.OPPONENT], _segments(box, total, False)[stakes_end:]),
    ):
        shapes.plates(canvas, segments, colour)
    if player and player == stakes_end < total:
        seam = _segments(box, total, False)[player]
        canvas.picture(shapes.DIAMOND, Box.around(seam.x + 4.5, box.y - 8, 12, 12), PAPER)


@lru_cache(maxsize=4)
def _segments(box: Box, total: int, tall: bool) -> list[Box]:
    pitch = (box.width - box.height * SLANT) / total
    height = box.height + (9 if tall else 0)
    width = pitch - min(3.5, pitch * 0.24) + height * SLANT
    left = box.x + (pitch + box.height * SLANT) / 2
    return [Box.around(left + index * pitch, box.centre_y, width, height) for index in range(total)]
