"""Draws cards: one in any pose, or a whole pile."""

import math
from typing import NamedTuple

from war.drawing import shapes
from war.drawing.box import Box, Size
from war.drawing.canvas import Canvas
from war.drawing.card_art import back_svg
from war.drawing.palette import GOLD, NIGHT, PAPER, SIDE, WHITE, blend
from war.motion.easing import hump
from war.text.side import Side

ASPECT = 1.4
# How much each card adds to a pile's height, in card widths.
THICKNESS = 0.0062
_SHADOW_TEXTURE = (75, 100)
_PILE_SIDE = blend(PAPER, NIGHT, 0.12)
_PILE_EDGE = blend(PAPER, NIGHT, 0.42)
_SHADE = (58, 56, 150)
# Any deeper, and the four-colour deck's blue would turn green.
_GILT = (255, 228, 145)


class Spot(NamedTuple):
    """Where a card is: its centre, its width and its clockwise angle."""

    x: float
    y: float
    width: float
    angle: float = 0

    @property
    def box(self) -> Box:
        return Box.around(self.x, self.y, self.width, self.width * ASPECT)


def card_size(width: float) -> Size:
    return width, width * ASPECT


def draw_card(
    canvas: Canvas,
    face: str,
    back: Side,
    spot: Spot,
    sharp_width: float,
    turn: float = 1,
    lift: float = 0,
    glow: float = 0,
    dim: float = 0,
    gilt: float = 0,
) -> None:
    """`turn` is 0 face down and 1 face up. With `lift`, the card parts from its shadow."""
    x, y, width, angle = spot
    facing = abs(math.cos(math.pi * turn))
    drop = width * (0.035 + 0.1 * lift)
    shadow = Box.around(x + drop / 2, y + drop, width * 1.2 * facing, width * (ASPECT + 0.2))
    canvas.picture(shapes.CARD_SHADOW, shadow, NIGHT, 0.7 - 0.25 * lift, angle, _SHADOW_TEXTURE)

    y -= width * 0.07 * lift
    width *= 1 + 0.09 * lift
    if glow > 0:
        halo = Box.around(x, y, width * 1.2 * facing, width * (ASPECT + 0.2))
        sharp_halo = (sharp_width * 1.2, sharp_width * (ASPECT + 0.2))
        canvas.picture(shapes.CARD_HALO, halo, GOLD, min(1, glow), angle, sharp_halo)
    # A card catches less light as it turns edge-on.
    shade = min(1, max(dim, 0.55 * (1 - facing)))
    tint = blend(WHITE, _GILT, gilt) if gilt > 0 else WHITE
    canvas.picture(
        face if turn > 0.5 else back_svg(back),
        Box.around(x, y, max(width * facing, 2), width * ASPECT),
        blend(tint, _SHADE, shade) if shade > 0 else tint,
        angle=angle,
        sharp_at=card_size(sharp_width),
    )


def draw_turning(canvas: Canvas, face: str, back: Side, spot: Spot, turn: float) -> None:
    """A card on show, which turns over where it is."""
    canvas.prepare(face, card_size(spot.width))
    draw_card(canvas, face, back, spot, spot.width, turn, lift=hump(turn))


def draw_back(canvas: Canvas, side: Side, spot: Spot) -> None:
    draw_card(canvas, "", side, spot, spot.width, turn=0)


def draw_pile(canvas: Canvas, side: Side, count: int, base: Spot) -> None:
    """A face-down stack that rises from `base`, as thick as its count."""
    box, thickness = base.box, THICKNESS * base.width
    shadow = box.inset(-base.width * 0.1, -base.width * 0.1).moved(3, base.width * 0.04)
    canvas.picture(shapes.CARD_SHADOW, shadow, NIGHT, 0.7, sharp_at=_SHADOW_TEXTURE)
    if count > 1:
        canvas.picture(shapes.CARD_SILHOUETTE, box, _PILE_SIDE)
    edge = Box(box.x + base.width * 0.03, box.bottom - 1.5, base.width * 0.94, 0.8)
    canvas.fill_all((edge.moved(0, -line * thickness) for line in range(3, count, 3)), _PILE_EDGE)
    canvas.picture(back_svg(side), box.moved(0, -(count - 1) * thickness))


def draw_empty_place(canvas: Canvas, side: Side, spot: Spot) -> None:
    canvas.picture(shapes.CARD_OUTLINE, spot.box, SIDE[side], 0.35)
