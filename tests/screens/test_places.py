"""The rivals' places, as they are drawn behind a scene."""

import pygame
import pytest

from tests.sweeps import sampled
from tests.wcag import contrast, luminance
from war.animation.moods import FIERCEST_WAR
from war.game.rivals import RIVALS
from war.game.tables import COLOURS
from war.screens.table.backdrop import Ground, Mood, draw_backdrop
from war.screens.table.scene_layout import scene_layout
from war.system.display import Display
from war.ui.drawing import artwork
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.textures import paint_svg
from war.ui.drawing.theme import livery_named, theme_for

FACES = [rival.face for rival in RIVALS]
BLUE, RED = Ground(livery_named("blue")), Ground(livery_named("red"))
# The shape of a place's file, so that all of it shows.
WHOLE = (1080, 486)
UNPAINTED = (0, 255, 0)


@pytest.fixture(scope="module")
def backdrop():
    """Draws one, and returns the part of it that no console covers."""
    display = Display(WHOLE, vsync=False)
    canvas = Canvas(display.renderer)

    def draw(place, grounds=(BLUE,), aside=0, **more):
        edges = (canvas.whole.centre_x + aside,) if len(grounds) > 1 else ()
        canvas.begin()
        canvas.clear(UNPAINTED)
        draw_backdrop(canvas, Mood(grounds, edges, canvas.whole.centre_y, place=place, **more))
        canvas.render()
        height = int(scene_layout(canvas.size).console.y * canvas.scale)
        return display.renderer.to_surface().subsurface(0, 0, WHOLE[0], height)

    yield draw
    canvas.close()
    display.close()


def colours_of(picture):
    packed = set(memoryview(pygame.image.tobytes(picture, "RGBA")).cast("I"))
    return [tuple(colour.to_bytes(4, "little")[:3]) for colour in packed]


def share_alike(first, second):
    alike = pygame.transform.threshold(None, first, None, (12,) * 3, None, 0, second)
    return alike / (first.width * first.height)


@pytest.mark.parametrize("face", FACES)
def test_a_place_is_drawn_as_its_file_shows_it(backdrop, face):
    drawn = backdrop(face).convert(pygame.Surface((1, 1), pygame.SRCALPHA))
    painted = paint_svg(artwork.place(face), *WHOLE).subsurface(drawn.get_rect()).convert(drawn)
    # They differ along the edges, which only the SVG loader smooths.
    assert share_alike(drawn, painted) > 0.93


@pytest.mark.parametrize("heat", [0, *sampled([0.2, 0.5, 1, 2, FIERCEST_WAR], 1)])
@pytest.mark.parametrize("face", FACES)
def test_text_has_a_contrast_of_4_5_anywhere_on_a_place(backdrop, face, heat):
    theme, lightest = theme_for(), max(colours_of(backdrop(face, heat=heat)), key=luminance)
    names = [livery_named(colour).text for colour in (*COLOURS, *FACES)]
    inks = (theme.paper, theme.gold, theme.mist, *names)
    assert min(contrast(ink, lightest) for ink in inks) >= 4.5


@pytest.mark.parametrize("face", FACES)
def test_a_war_lights_a_place_with_fire(backdrop, face):
    def redness(heat):
        red, green, blue, _ = pygame.transform.average_color(backdrop(face, heat=heat))
        return red - (green + blue) / 2

    assert redness(1) > max(redness(0) + 5, 20)


def test_a_place_stays_on_its_own_side_of_the_front_line(backdrop):
    plain, with_place = backdrop(None, (BLUE, RED)), backdrop("queen-clubs", (BLUE, RED))
    left = pygame.Rect(0, 0, 480, plain.height)
    right = left.move(600, 0)
    assert share_alike(plain.subsurface(left), with_place.subsurface(left)) == 1
    assert share_alike(plain.subsurface(right), with_place.subsurface(right)) == 0


@pytest.mark.parametrize("spin", [0, 0.3])
@pytest.mark.parametrize("aside", [-200, 0, 7, 200])
def test_the_rays_fill_the_window_wherever_the_front_line_is(backdrop, aside, spin):
    picture = backdrop(None, (BLUE, RED), aside, spin=spin)
    # SDL's own software renderer leaves a few cracks.
    assert pygame.mask.from_threshold(picture, UNPAINTED, (1, 1, 1)).count() < 200


@pytest.mark.parametrize("aside", [-200, 0, 7, 15, 200])
def test_a_place_comes_right_up_to_the_front_line(backdrop, aside):
    beside_rays = backdrop("queen-clubs", (BLUE, RED), aside, landmark=0.75)
    alone = backdrop("queen-clubs", (RED,), landmark=0.75)
    level, edge = WHOLE[1] // 2, round(WHOLE[0] / 2 + aside * WHOLE[1] / 720)
    strip = pygame.Rect(edge + 2, level - 3, 20, 6)
    assert share_alike(beside_rays.subsurface(strip), alone.subsurface(strip)) > 0.95
