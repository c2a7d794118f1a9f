import random

import pytest
from pygame import Rect

from war.game.placement import Placement
from war.system import fitting

LAPTOP = Rect(0, 0, 1920, 1040)
BESIDE = Rect(1920, 0, 1280, 1024)


def with_frame(window):
    framed = window.inflate(2 * fitting.BORDER, 0)
    framed.top -= fitting.TITLE_BAR
    framed.height += fitting.TITLE_BAR + fitting.BORDER
    return framed


@pytest.mark.parametrize("percent", [100, 125, 150, 175, 200, 250, 300])
@pytest.mark.parametrize("pixels", [(1366, 768), (1920, 1080), (3840, 2160), (1080, 1920)])
def test_the_first_window_and_its_frame_fit_at_every_scale(pixels, percent):
    width, height = (side * 100 // percent for side in pixels)
    usable = Rect(0, 0, width, height - 48)
    assert usable.contains(with_frame(fitting.first_window(usable)))


@pytest.mark.parametrize(
    ("screen", "size"),
    [
        ((1920, 1080), (1536, 864)),
        ((3440, 1440), (2048, 1152)),
        ((1080, 1920), (864, 1536)),
        ((800, 480), (640, 434)),
    ],
)
def test_the_first_window_is_most_of_the_screen_and_never_very_wide(screen, size):
    assert fitting.first_window(Rect((0, 0), screen)).size == size


def test_the_first_window_is_in_the_middle_of_what_panels_leave():
    usable = Rect(70, 30, 1850, 1050)
    assert fitting.first_window(usable).center == usable.center


@pytest.mark.parametrize(
    ("left_at", "screens", "comes_to"),
    [
        ((2000, 100, 800, 600), [LAPTOP, BESIDE], (2000, 100, 800, 600)),
        ((2000, 100, 800, 600), [LAPTOP], (560, 220, 800, 600)),
        ((1800, 100, 800, 600), [LAPTOP, BESIDE], (1926, 100, 800, 600)),
        ((100, -300, 800, 600), [LAPTOP], (100, 40, 800, 600)),
        ((100, 100, 3000, 2000), [LAPTOP], (6, 40, 1908, 994)),
        ((100, 100, 5, 0), [LAPTOP], (100, 100, 640, 480)),
    ],
    ids=["as it was", "monitor gone", "astride two", "title bar hidden", "too big", "too small"],
)
def test_a_remembered_window(left_at, screens, comes_to):
    assert fitting.remembered_window(Placement(*left_at), screens) == Rect(comes_to)


def test_any_numbers_in_a_save_give_a_usable_window_that_then_stays_put():
    chance = random.Random(1)
    screens = [LAPTOP, BESIDE]
    for _ in range(500):
        limits = chance.choices([10, 3000, 10**12], k=4)
        placement = Placement(*(chance.randint(-limit, limit) for limit in limits))
        window = fitting.remembered_window(placement, screens)
        assert any(screen.contains(window) for screen in screens)
        assert window.width >= 640 and window.height >= 480
        assert fitting.remembered_window(Placement(*window), screens) == window


def test_the_smallest_size_gives_way_to_a_smaller_screen():
    assert fitting.smallest_size(LAPTOP) == (640, 480)
    assert fitting.smallest_size(Rect(0, 0, 800, 480)) == (640, 434)
