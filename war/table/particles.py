"""Sparks, confetti and shakes. Each is a function of its age, with no state."""

import math

from war.drawing.box import Box, Point
from war.drawing.canvas import Canvas, Quad
from war.drawing.palette import GOLD, PAPER, SIDE, Colour
from war.motion.easing import ease_out, progress, scatter
from war.motion.timing import RESULTS_CELEBRATION, SHAKE, SPARKS

_SPARKS_PER_FORCE = 8
_CONFETTI = [tuple(scatter(piece, salt) for salt in range(4)) for piece in range(90)]
_CONFETTI_COLOURS = (GOLD, PAPER, SIDE[0])


def shake(age: float, force: float) -> Point:
    reach = (3 + 3.5 * force) * (1 - progress(age, 0, SHAKE))
    return reach * math.sin(age * 95), reach * math.cos(age * 71) * 0.7


def draw_sparks(canvas: Canvas, origin: Point, age: float, force: float, colour: Colour) -> None:
    life = progress(age, 0, SPARKS)
    count = round(_SPARKS_PER_FORCE * (force + 1.5))
    flown = ease_out(life) * (340 + 60 * force)
    shards: list[Quad] = []
    for index in range(count):
        angle = (index + scatter(index)) * math.tau / count
        dx, dy = math.cos(angle), math.sin(angle)
        reach = 150 + flown * (0.3 + 0.8 * scatter(index, 1))
        x, y = origin[0] + dx * reach, origin[1] + dy * reach
        half_length, half_width = 60 * (1 - life), 7 * (1 - life)
        shards.append(_shard(x, y, dx, dy, half_length, half_width))
    canvas.quads(shards[0::2], colour)
    canvas.quads(shards[1::2], PAPER)


def draw_confetti(canvas: Canvas, age: float, words: Box) -> None:
    """It dwindles as it passes `words`, and has all fallen by the end of the celebration."""
    width, height = canvas.size
    pieces: list[Quad] = []
    for across, delay, pace, phase in _CONFETTI:
        length = RESULTS_CELEBRATION * (0.45 + 0.2 * pace)
        fallen = progress(age, delay * (RESULTS_CELEBRATION - length), length)
        swing = age * (3 + 4 * pace) + phase * math.tau
        x, y = across * width + 26 * math.sin(swing / 2), fallen * (height + 60) - 30
        clearance = max(words.x - x, x - words.right, words.y - y, y - words.bottom)
        size = progress(clearance, 0, 30)
        length, breadth = 11 * size, 7 * size * math.sin(swing * 1.3)
        pieces.append(_shard(x, y, math.cos(swing), math.sin(swing), length, breadth))
    for index, colour in enumerate(_CONFETTI_COLOURS):
        canvas.quads(pieces[index :: len(_CONFETTI_COLOURS)], colour)


def _shard(x: float, y: float, dx: float, dy: float, length: float, width: float) -> Quad:
    return (
        (x + dx * length, y + dy * length),
        (x - dy * width, y + dx * width),
        (x - dx * length, y - dy * length),
        (x + dy * width, y - dx * width),
    )
