"""A part is drawn once and then reused, whatever fades or shifts it."""

import pygame
import pytest

from war.ui.drawing import shapes
from war.ui.drawing.box import Box
from war.ui.drawing.textures import Recipe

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


def test_only_the_parts_that_have_changed_are_drawn_again(launch):
    canvas, drawn = launch().app.canvas, []

    def card(canvas, name):
        drawn.append(name)

    def hand(canvas, names):
        for name in names:
            canvas.part(card, name)

    def drawn_for(names):
        drawn.clear()
        canvas.begin()
        canvas.part(hand, list(names))
        return "".join(drawn)

    assert [drawn_for(names) for names in ("abc", "abc", "cbd", "a")] == ["abc", "", "d", "a"]


def test_a_recipe_is_composed_only_when_it_is_painted(launch):
    canvas, composed = launch().app.canvas, []

    def disc(name):
        composed.append(name)
        return shapes.DISC

    for _ in range(3):
        canvas.begin()
        canvas.picture(Recipe(disc, ("once",)), SQUARE)
    assert composed == ["once"]


def test_a_picture_that_was_needed_before_it_was_ready_does_not_hold_up_the_next(launch):
    canvas, large = launch().app.canvas, Box(0, 0, 400, 400)
    canvas.begin()
    canvas.prepare(shapes.DISC, SQUARE.size)
    canvas.picture(shapes.DISC, SQUARE)
    for _ in range(3):
        canvas.textures.wait()
        canvas.begin()
        canvas.picture(shapes.DIAMOND, large)
    assert canvas.textures.stand_ins == 0
