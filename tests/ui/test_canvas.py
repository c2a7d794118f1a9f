"""A part is drawn once and then reused, whatever fades or shifts it."""

import pygame
import pytest

from war.ui.drawing import shapes
from war.ui.drawing.box import Box

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
SQUARE = Box(90, 90, 60, 60)
SHAPES = {
    "rectangle": lambda canvas: canvas.fill(SQUARE, WHITE),
    "quads": lambda canvas: shapes.panel(canvas, SQUARE, WHITE),
    "picture": lambda canvas: canvas.picture(shapes.DISC, SQUARE),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_part_fades_and_shifts_without_being_drawn_again(launch, shape):
    app, drawings = launch().app, []
    canvas = app.canvas

    def draw(canvas):
        drawings.append(shape)
        SHAPES[shape](canvas)

    def brightness_here_and_aside(opacity, shift):
        canvas.begin()
        canvas.clear(BLACK)
        with canvas.faded(opacity), canvas.shifted(shift, 0):
            canvas.part(draw)
        canvas.render()
        picture = app.display.renderer.to_surface()
        points = (pygame.Vector2(x, 120) * canvas.scale for x in (120, 420))
        return [picture.get_at(point).r for point in points]

    assert brightness_here_and_aside(1, 0) == [255, 0]
    assert brightness_here_and_aside(0.5, 300) == pytest.approx([0, 128], abs=2)
    assert brightness_here_and_aside(1, 0) == [255, 0]
    assert len(drawings) == 1
