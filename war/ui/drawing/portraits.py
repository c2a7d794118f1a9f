"""A face in a ring of its seat's colour."""

from functools import lru_cache

from war.animation.moods import Expression
from war.ui.drawing import artwork
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.colour import NIGHT, WHITE, Colour, css
from war.ui.drawing.textures import Recipe
from war.ui.drawing.theme import Livery

# The crown's square picture and its top left corner, in widths of the portrait.
_CROWN_SIDE, _CROWN_CORNER, _CROWN_TILT = 0.56, (-0.01, -0.145), 30


def _circle(radius: float) -> str:
    arc = f"a{radius} {radius} 0 0 1 0"
    return f"M100 {100 - radius}{arc} {2 * radius}{arc} {-2 * radius}"


def portrait(face: str, expression: Expression, livery: Livery, looks_left: bool) -> Recipe:
    return Recipe(portrait_svg, (face, expression, livery, looks_left))


def portrait_svg(face: str, expression: Expression, livery: Livery, looks_left: bool) -> str:
    """The figures are drawn looking to the right, with each expression in a hidden group."""
    figure = artwork.part(f"portraits/{face}")
    figure = figure.replace(f'id="{expression.value}" display="none"', "")
    turn = 'transform="translate(200 0) scale(-1 1)"' if looks_left else ""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="216" height="216" viewBox="-8 -8 216 216">'
        f'<path d="{_circle(107)}" fill="{css(NIGHT)}"/>'
        f'<path d="{_circle(96)}" fill="{css(livery.disc)}"/>'
        f"<g {turn}>{figure}</g>"
        f'<path d="{_circle(96.5)}" fill="none" stroke="{css(livery.bright)}" stroke-width="10"/>'
        "</svg>"
    )


def draw_portrait(
    canvas: Canvas,
    face: str,
    livery: Livery,
    box: Box,
    expression: Expression = Expression.CALM,
    looks_left: bool = False,
    tint: Colour = WHITE,
    zoom: float = 1,
    crowned: bool = False,
) -> None:
    svg, box = portrait(face, expression, livery, looks_left), box.fitting(1)
    canvas.picture(svg, box.scaled(zoom), tint, sharp_at=box.size)
    if crowned:
        draw_crown(canvas, box, looks_left, tint, zoom)


def draw_crown(
    canvas: Canvas, face: Box, looks_left: bool = False, tint: Colour = WHITE, zoom: float = 1
) -> None:
    """On the portrait that fills `face`. It sits askew, so that little of it sticks out above."""
    zoomed, side = face.scaled(zoom), face.width * _CROWN_SIDE
    box = Box(zoomed.x, zoomed.y, side * zoom, side * zoom)
    box = box.moved(*(zoomed.width * share for share in _CROWN_CORNER))
    if looks_left:
        box = box.mirrored(face.centre_x)
    canvas.picture(_crown_svg(looks_left), box, tint, sharp_at=(side, side))


@lru_cache(maxsize=2)
def _crown_svg(looks_left: bool) -> str:
    turn = f"rotate({_CROWN_TILT if looks_left else -_CROWN_TILT} 100 68)"
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-10 -42 220 220">'
        f'<g transform="{turn}">{artwork.part("crown")}</g></svg>'
    )
