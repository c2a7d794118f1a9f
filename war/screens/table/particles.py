"""Shakes, sparks and confetti. Each is a function of its age alone, so there is nothing to step."""

import math
from functools import lru_cache

from war.animation.easing import ease_out, lerp, progress, scatter
from war.animation.timing import CELEBRATION, SHAKE, SPARKS
from war.ui.drawing.box import Box, Point
from war.ui.drawing.canvas import Canvas, Quad
from war.ui.drawing.colour import Colour

_SHAKE_REACH, _SHAKE_REACH_PER_FORCE = 3, 3.5
_SHAKE_RATE_ACROSS, _SHAKE_RATE_DOWN = 95, 71
_SHAKE_FLATNESS = 0.7

_LEAST_SPARKS, _SPARKS_PER_FORCE = 12, 8
_SPARK_START, _SPARK_FLIGHT, _SPARK_FLIGHT_PER_FORCE = 150, 340, 60
_SPARK_LENGTH, _SPARK_WIDTH = 60, 7
_SLOWEST_SPARK, _QUICKEST_SPARK = 0.3, 1.1

_GLORY_RAYS, _SHORT_RAY, _RAY_WIDTH, _GLORY_STRETCH = 28, 0.8, 0.085, 1.35

_CONFETTI = [tuple(scatter(piece, salt) for salt in range(4)) for piece in range(90)]
_CONFETTI_LENGTH, _CONFETTI_WIDTH, _CONFETTI_DRIFT = 11, 7, 26
# In radians a second. A piece tumbles a little faster than it swings.
_SLOWEST_SWING, _QUICKEST_SWING, _TUMBLE = 3, 7, 1.3
# A piece's time in the air, as a share of the celebration.
_QUICKEST_FALL, _SLOWEST_FALL = 0.45, 0.65
# How far beyond the window a piece starts and ends, and how near to words it dwindles.
_CONFETTI_MARGIN = 30


def shake(age: float, force: float) -> Point:
    reach = (_SHAKE_REACH + _SHAKE_REACH_PER_FORCE * force) * (1 - progress(age, 0, SHAKE))
    across, down = math.sin(age * _SHAKE_RATE_ACROSS), math.cos(age * _SHAKE_RATE_DOWN)
    return reach * across, reach * down * _SHAKE_FLATNESS


def draw_sparks(canvas: Canvas, origin: Point, age: float, force: float, colour: Colour) -> None:
    life = progress(age, 0, SPARKS)
    count = round(_LEAST_SPARKS + _SPARKS_PER_FORCE * force)
    flown = ease_out(life) * (_SPARK_FLIGHT + _SPARK_FLIGHT_PER_FORCE * force)
    length, width = _SPARK_LENGTH * (1 - life), _SPARK_WIDTH * (1 - life)
    shards: list[Quad] = []
    for dx, dy, pace in _sparks(count):
        reach = _SPARK_START + flown * pace
        shards.append(_shard(origin[0] + dx * reach, origin[1] + dy * reach, dx, dy, length, width))
    canvas.quads(shards[0::2], colour)
    canvas.quads(shards[1::2], canvas.theme.paper)


@lru_cache(maxsize=4)
def _sparks(count: int) -> list[tuple[float, float, float]]:
    """Each one's direction, across and down, and its pace."""
    angles = [(index + scatter(index)) * math.tau / count for index in range(count)]
    return [
        (math.cos(angle), math.sin(angle), lerp(_SLOWEST_SPARK, _QUICKEST_SPARK, scatter(index, 1)))
        for index, angle in enumerate(angles)
    ]


def draw_glory(canvas: Canvas, origin: Point, reach: float, turn: float, colour: Colour) -> None:
    """Rays that stand out from behind a card."""
    rays: list[Quad] = []
    for index in range(_GLORY_RAYS):
        angle = (index + turn) * math.tau / _GLORY_RAYS
        dx, dy = math.cos(angle), math.sin(angle)
        length = reach * (_SHORT_RAY if index % 2 else 1) / 2
        # The rays are squat, to keep clear of the banner above.
        dx, dy = dx * _GLORY_STRETCH, dy / _GLORY_STRETCH
        x, y = origin[0] + dx * length, origin[1] + dy * length
        rays.append(_shard(x, y, dx, dy, length, length * _RAY_WIDTH))
    canvas.quads(rays[0::2], colour)
    canvas.quads(rays[1::2], canvas.theme.paper)


def draw_confetti(canvas: Canvas, age: float, colour: Colour, words: Box) -> None:
    """It dwindles as it passes `words`, and has all fallen by the end of the celebration."""
    width, height = canvas.size
    pieces: list[Quad] = []
    for across, delay, pace, phase in _CONFETTI:
        fall = CELEBRATION * lerp(_QUICKEST_FALL, _SLOWEST_FALL, pace)
        fallen = progress(age, delay * (CELEBRATION - fall), fall)
        swing = age * lerp(_SLOWEST_SWING, _QUICKEST_SWING, pace) + phase * math.tau
        x = across * width + _CONFETTI_DRIFT * math.sin(swing / 2)
        y = lerp(-_CONFETTI_MARGIN, height + _CONFETTI_MARGIN, fallen)
        clearance = max(words.x - x, x - words.right, words.y - y, y - words.bottom)
        size = progress(clearance, 0, _CONFETTI_MARGIN)
        length, breadth = (
            _CONFETTI_LENGTH * size,
            _CONFETTI_WIDTH * size * math.sin(swing * _TUMBLE),
        )
        pieces.append(_shard(x, y, math.cos(swing), math.sin(swing), length, breadth))
    colours = (colour, canvas.theme.paper, canvas.theme.gold)
    for index, shade in enumerate(colours):
        canvas.quads(pieces[index :: len(colours)], shade)


def _shard(x: float, y: float, dx: float, dy: float, length: float, width: float) -> Quad:
    return (
        (x + dx * length, y + dy * length),
        (x - dy * width, y + dx * width),
        (x - dx * length, y - dy * length),
        (x + dy * width, y - dx * width),
    )
