"""Draws cards: one in any pose, or a whole pile."""

from __future__ import annotations

import math
from typing import NamedTuple

from war.animation.easing import hump, lerp
from war.engine.cards import Card
from war.ui.drawing import shapes
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.card_art import back_svg, face_svg
from war.ui.drawing.colour import WHITE, Colour, blend
from war.ui.drawing.textures import Recipe, Svg
from war.ui.drawing.theme import Livery, Theme

ASPECT = 1.4

# These are in card widths: what each card adds to a pile's height; how far a shadow or a halo
# reaches past its card; how far a shadow drops; and how a lifted card's drops, rises and grows.
THICKNESS = 0.013
_FRINGE = 0.1
_CORNER = 0.07
_DROP = 0.035
_LIFT_DROP, _LIFT_RISE, _LIFT_GROWTH = 0.1, 0.07, 0.09

# One size of each serves every card.
_SHADOW_TEXTURE, _HALO_TEXTURE = (75, 100), (180, 240)
_SHADOW_ALPHA, _LIFTED_SHADOW_ALPHA = 0.7, 0.45
_SHADE = (58, 56, 150)
_EDGE_ON_SHADE = 0.55
_EDGE_ON_WIDTH = 2
# A prize is washed with its captor's colour. Any deeper, and the suits' own would be lost.
_WASH = 0.4
_CARDS_PER_PILE_LINE = 2
_PILE_SIDE, _PILE_LINE = (blend(Theme.paper, Theme.night, shade) for shade in (0.12, 0.42))
_EMPTY_PLACE_ALPHA = 0.4
# The piece of a pile's lowest card that shows beneath the rest.
_PILE_FOOT = (Box(0, 0.7, 1, 0.3),)


class Spot(NamedTuple):
    """Where a card is: its centre, its width and its clockwise angle."""

    x: float
    y: float
    width: float
    angle: float = 0

    @classmethod
    def filling(cls, box: Box, angle: float = 0) -> Spot:
        """The largest card that fits in `box`."""
        return cls(box.centre_x, box.centre_y, min(box.width, box.height / ASPECT), angle)

    @property
    def box(self) -> Box:
        return Box.around(self.x, self.y, self.width, self.width * ASPECT)

    def towards(self, other: Spot, amount: float) -> Spot:
        return Spot(
            lerp(self.x, other.x, amount),
            lerp(self.y, other.y, amount),
            lerp(self.width, other.width, amount),
            lerp(self.angle, other.angle, amount),
        )

    def mirrored(self, axis: float) -> Spot:
        return Spot(2 * axis - self.x, self.y, self.width, -self.angle)


class Lighting(NamedTuple):
    """How a card is lit. `glow` rings it with `colour`, and `wash` tints it with that."""

    colour: Colour = WHITE
    glow: float = 0
    wash: float = 0
    dim: float = 0

    def tint(self, facing: float = 1) -> Colour:
        # A card catches less light as it turns edge-on.
        shade = min(1, max(self.dim, _EDGE_ON_SHADE * (1 - facing)))
        tint = blend(WHITE, self.colour, self.wash * _WASH) if self.wash > 0 else WHITE
        return blend(tint, _SHADE, shade) if shade > 0 else tint


PLAIN = Lighting()


def card_size(width: float) -> Size:
    return width, width * ASPECT


def face_of(canvas: Canvas, card: Card) -> Recipe:
    return Recipe(face_svg, (card, canvas.theme.four_colour))


def draw_card(
    canvas: Canvas,
    svg: Svg,
    spot: Spot,
    sharp_width: float | None = None,
    facing: float = 1,
    lift: float = 0,
    lighting: Lighting = PLAIN,
) -> None:
    """`facing` falls to 0 as the card turns edge-on. With `lift`, it parts from its shadow."""
    x, y, width, angle = spot
    sharp_width = sharp_width or width
    # A card that lies flat covers all but the rim of what is under it.
    lies_flat = facing == 1 and not lift
    drop = width * (_DROP + _LIFT_DROP * lift)
    shadow = _fringed(x + drop / 2, y + drop, width, facing)
    darkness = lerp(_SHADOW_ALPHA, _LIFTED_SHADOW_ALPHA, lift)
    night = canvas.theme.night
    if lies_flat:
        canvas.pieces(
            shapes.CARD_SHADOW, shadow, shapes.RIM, night, darkness, angle, _SHADOW_TEXTURE
        )
    else:
        canvas.picture(shapes.CARD_SHADOW, shadow, night, darkness, angle, _SHADOW_TEXTURE)

    y -= width * _LIFT_RISE * lift
    width *= 1 + _LIFT_GROWTH * lift
    if lighting.glow > 0:
        halo, glow = _fringed(x, y, width, facing), min(1, lighting.glow)
        canvas.pieces(
            shapes.CARD_HALO, halo, shapes.RIM, lighting.colour, glow, angle, _HALO_TEXTURE
        )
    box = Box.around(x, y, max(width * facing, _EDGE_ON_WIDTH), width * ASPECT)
    canvas.picture(svg, box, lighting.tint(facing), angle=angle, sharp_at=card_size(sharp_width))


def facing_at(turn: float) -> float:
    """`turn` is 0 face down and 1 face up."""
    return abs(math.cos(math.pi * turn))


def draw_turning(canvas: Canvas, card: Card, livery: Livery, spot: Spot, turn: float) -> None:
    """A card on show, which turns over where it is."""
    face = face_of(canvas, card)
    canvas.prepare(face, card_size(spot.width))
    svg = face if turn > 0.5 else back_svg(livery.name)
    draw_card(canvas, svg, spot, facing=facing_at(turn), lift=hump(turn))


def draw_back(canvas: Canvas, livery: Livery, spot: Spot) -> None:
    draw_card(canvas, back_svg(livery.name), spot)


def draw_pile(canvas: Canvas, livery: Livery, count: int, base: Spot, sharp_width: float) -> None:
    """A face-down stack that rises from `base`, as thick as its count."""
    theme, box, sharp = canvas.theme, base.box, card_size(sharp_width)
    thickness, drop = THICKNESS * base.width, _DROP * base.width
    shadow = _fringed(base.x + drop / 2, base.y + drop, base.width)
    canvas.pieces(
        shapes.CARD_SHADOW, shadow, shapes.RIM, theme.night, _SHADOW_ALPHA, sharp_at=_SHADOW_TEXTURE
    )
    if count > 1:
        canvas.pieces(shapes.CARD_SILHOUETTE, box, _PILE_FOOT, _PILE_SIDE, sharp_at=sharp)
        height = count * thickness
        side = Box(box.x + 1, box.bottom - _CORNER * base.width - height, base.width - 2, height)
        canvas.fill(side, _PILE_SIDE)
    left, foot, length = box.x + drop, box.bottom - 1.5, base.width - 2 * drop
    heights = range(_CARDS_PER_PILE_LINE, count, _CARDS_PER_PILE_LINE)
    lines = [Box(left, foot - height * thickness, length, 0.8) for height in heights]
    canvas.fill_all(lines, _PILE_LINE)
    canvas.picture(back_svg(livery.name), box.moved(0, -(count - 1) * thickness), sharp_at=sharp)


def draw_empty_place(
    canvas: Canvas, livery: Livery, spot: Spot, sharp_width: float | None = None
) -> None:
    outline, sharp = shapes.CARD_OUTLINE, card_size(sharp_width or spot.width)
    canvas.pieces(outline, spot.box, shapes.RIM, livery.bright, _EMPTY_PLACE_ALPHA, sharp_at=sharp)


def _fringed(x: float, y: float, width: float, facing: float = 1) -> Box:
    """The box of a shadow or a halo."""
    return Box.around(x, y, width * (1 + 2 * _FRINGE) * facing, width * (ASPECT + 2 * _FRINGE))
