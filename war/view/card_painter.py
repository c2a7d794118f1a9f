"""Draws cards: one in any pose, or a whole pile."""

import math
from typing import NamedTuple

from war.engine.cards import Card, Side
from war.view import shapes
from war.view.box import Box, Size
from war.view.canvas import Canvas
from war.view.card_art import back_svg, face_svg
from war.view.palette import GOLD, NIGHT, PAPER, SIDE, WHITE, blend

ASPECT = 1.4
# How much each card adds to a pile's height, in card widths.
THICKNESS = 0.0062
_SHADOW_TEXTURE = (75, 100)
_EDGE = blend(PAPER, NIGHT, 0.42)
_SHADE = (58, 56, 150)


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


class CardPainter(NamedTuple):
    canvas: Canvas
    four_colour: bool

    def prepare(self, card: Card, width: float) -> None:
        self.canvas.prepare(face_svg(card, self.four_colour), card_size(width))

    def card(
        self,
        card: Card,
        back: Side,
        spot: Spot,
        sharp_width: float,
        turn: float = 1,
        lift: float = 0,
        glow: float = 0,
        dim: float = 0,
    ) -> None:
        """`turn` is 0 face down and 1 face up. With `lift`, the card parts from its shadow."""
        canvas = self.canvas
        x, y, width, angle = spot
        facing = abs(math.cos(math.pi * turn))
        height = width * ASPECT
        drop = width * (0.035 + 0.1 * lift)
        shadow = Box.around(x + drop / 2, y + drop, width * 1.2 * facing, height + width * 0.2)
        canvas.picture(shapes.CARD_SHADOW, shadow, NIGHT, 0.7 - 0.25 * lift, angle, _SHADOW_TEXTURE)

        y -= width * 0.07 * lift
        width, height = width * (1 + 0.09 * lift), height * (1 + 0.09 * lift)
        if glow > 0:
            halo = Box.around(x, y, width * 1.2 * facing, height + width * 0.2)
            sharp_halo = (sharp_width * 1.2, sharp_width * 1.6)
            canvas.picture(shapes.CARD_HALO, halo, GOLD, min(1, glow), angle, sharp_halo)
        # A card catches less light as it turns edge-on.
        shade = min(1, max(dim, 0.55 * (1 - facing)))
        canvas.picture(
            face_svg(card, self.four_colour) if turn > 0.5 else back_svg(back),
            Box.around(x, y, max(width * facing, 2), height),
            blend(WHITE, _SHADE, shade) if shade > 0 else WHITE,
            angle=angle,
            sharp_at=card_size(sharp_width),
        )

    def pile(self, side: Side, count: int, base: Spot) -> None:
        """A face-down stack that rises from `base`, as thick as its count."""
        canvas, box = self.canvas, base.box
        if count == 0:
            return
        rise = (count - 1) * THICKNESS * base.width
        shadow = box.inset(-base.width * 0.1, -base.width * 0.1).moved(3, base.width * 0.04)
        canvas.picture(shapes.CARD_SHADOW, shadow, NIGHT, 0.7, base.angle, _SHADOW_TEXTURE)
        if count > 1:
            canvas.picture(shapes.CARD_SILHOUETTE, box, blend(PAPER, NIGHT, 0.12), angle=base.angle)
        if not base.angle:
            inner = box.inset(base.width * 0.03, 0)
            lines = range(3, count, 3)
            edges = (box.bottom - 1.5 - line * THICKNESS * base.width for line in lines)
            canvas.fill_all((Box(inner.x, y, inner.width, 0.8) for y in edges), _EDGE)
        canvas.picture(back_svg(side), box.moved(0, -rise), angle=base.angle)

    def empty_place(self, side: Side, spot: Spot, alpha: float = 0.3) -> None:
        self.canvas.picture(shapes.CARD_OUTLINE, spot.box, SIDE[side], alpha)
