"""The top of the board: both counters, and the tug-of-war bar with a segment for each card."""

from functools import lru_cache

from war.drawing import shapes
from war.drawing.box import Box
from war.drawing.canvas import LEFT, RIGHT, Canvas
from war.drawing.lettering import SLANT
from war.drawing.palette import GOLD, NIGHT, PAPER, SIDE, SIDE_TEXT, SLATE, Colour
from war.motion.easing import lerp
from war.motion.frame import Frame
from war.text import words
from war.text.side import Side

_COUNTER_WIDTH = 100
_COUNTER_SIZE = 54
# Between the counters: a margin, the bar, its labels, a margin.
_ROWS = (17, 30, None, 4)


def draw_hud(canvas: Canvas, box: Box, frame: Frame) -> None:
    before, after, rolled = frame.score
    counters = box.columns([_COUNTER_WIDTH, None, _COUNTER_WIDTH], gap=14)
    middle = counters.pop(1)
    canvas.part(_draw_band, middle, frame.round_number)
    player, opponent = (round(lerp(before[side], after[side], rolled)) for side in Side)
    dealt = frame.round_number > 0
    canvas.part(_draw_bar, middle, player, opponent, sum(frame.standing.counts), dealt)
    endangered = frame.standing.endangered
    for side, align in zip(Side, (LEFT, RIGHT), strict=True):
        colour = GOLD if side is endangered else PAPER
        canvas.part(_draw_counter, counters[side], before[side], after[side], rolled, colour, align)


def _draw_band(canvas: Canvas, middle: Box, round_number: int) -> None:
    canvas.fill(Box(-60, -20, canvas.size[0] + 120, middle.bottom + 20), NIGHT)
    _, _, labels, _ = middle.rows(_ROWS)
    for side, align in zip(Side, (LEFT, RIGHT), strict=True):
        canvas.letters(words.SIDE_NAMES[side], labels, 17, SIDE_TEXT[side], align)
    canvas.letters(f"ROUND {round_number:,}" if round_number else "READY", labels, 17)


def _draw_counter(
    canvas: Canvas, box: Box, before: int, after: int, rolled: float, colour: Colour, align: float
) -> None:
    if before == after:
        canvas.letters(str(after), box, _COUNTER_SIZE, colour, align)
        return
    # The old figure leaves and the new one arrives: upwards for a gain, downwards for a loss.
    travel = 30 if after > before else -30
    for count, shift in ((before, -rolled), (after, 1 - rolled)):
        with canvas.faded(min(1, 2.2 * (1 - abs(shift)) ** 2)):
            canvas.letters(str(count), box.moved(0, shift * travel), _COUNTER_SIZE, colour, align)


def _draw_bar(
    canvas: Canvas, middle: Box, player: int, opponent: int, total: int, dealt: bool
) -> None:
    _, box, _, _ = middle.rows(_ROWS)
    segments, stakes_end = _segments(box, total, tall=False), max(player, total - opponent)
    shapes.plates(canvas, segments[:player], SIDE[Side.PLAYER])
    shapes.plates(canvas, segments[stakes_end:], SIDE[Side.OPPONENT])
    # Stakes stand taller as well as lit, so that colour is not all that tells them apart.
    stakes = _segments(box, total, tall=dealt)[player:stakes_end]
    shapes.plates(canvas, stakes, GOLD if dealt else SLATE)
    if 0 < player == stakes_end < total:
        canvas.picture(shapes.DIAMOND, Box.around(segments[player].x + 4, box.y - 8, 12, 12), PAPER)


@lru_cache(maxsize=4)
def _segments(box: Box, total: int, tall: bool) -> list[Box]:
    pitch = (box.width - box.height * SLANT) / total
    height = box.height + (9 if tall else 0)
    width = pitch - min(3.5, pitch * 0.24) + height * SLANT
    left = box.x + (pitch + box.height * SLANT) / 2
    return [Box.around(left + index * pitch, box.centre_y, width, height) for index in range(total)]
