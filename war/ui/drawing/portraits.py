"""A face in a ring of its seat's colour."""

from functools import lru_cache

from war.animation.frame import Expression
from war.ui.drawing import artwork
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.colour import NIGHT, WHITE, Colour, css
from war.ui.drawing.theme import Livery


def _circle(radius: float) -> str:
    arc = f"a{radius} {radius} 0 0 1 0"
    return f"M100 {100 - radius}{arc} {2 * radius}{arc} {-2 * radius}"


@lru_cache(maxsize=64)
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
) -> None:
    svg, box = portrait_svg(face, expression, livery, looks_left), box.fitting(1)
    canvas.picture(svg, box.scaled(zoom), tint, sharp_at=box.size)
