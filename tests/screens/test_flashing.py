"""Nothing flashes more than three times a second."""

from itertools import product

import pygame
import pytest

from tests.wcag import luminance
from war.animation.timing import Timing

TWO_SEATS, FOUR_SEATS = ("", None), ("", None, None, None)
OTHER_AUTOPLAY = [
    *((1, speed, TWO_SEATS) for speed in (1, 2, 4)),
    *((843, speed, TWO_SEATS) for speed in (2, 8)),
    *((3, speed, FOUR_SEATS) for speed in (2, 8)),
]


def most_flashes_in_a_second(game, frames_per_tap=0):
    """Of any patch a sixth of the screen each way, which is the least that WCAG 2.3.1 counts.

    A flash is a rise and a fall of 0.1 in the patch's luminance.
    """
    frames = []
    for step in range(150):
        game.press(*["space"] * (frames_per_tap and step % frames_per_tap == 0))
        game.wait(1 / 60)
        small = pygame.transform.smoothscale(game.picture(), (18, 18))
        cells = [[luminance(small.get_at((x, y))) for x in range(18)] for y in range(18)]
        corners = product(range(16), repeat=2)
        frames.append(
            [sum(sum(row[x : x + 3]) for row in cells[y : y + 3]) / 9 for x, y in corners]
        )

    def most_swings(levels):
        swings, extreme, direction = [], levels[0], 1
        for step, level in enumerate(levels):
            change = (level - extreme) * direction
            if change <= -0.1:
                swings.append(step)
                direction = -direction
            if change > 0 or change <= -0.1:
                extreme = level
        return max((sum(at <= other < at + 60 for other in swings) for at in swings), default=0)

    return max(map(most_swings, zip(*frames, strict=True))) // 2


@pytest.mark.parametrize(
    ("deal", "speed", "players"),
    [
        (1, 8, TWO_SEATS),
        *(pytest.param(*case, marks=pytest.mark.slow) for case in OTHER_AUTOPLAY),
    ],
)
def test_in_autoplay(launch, deal, speed, players):
    game = launch(deal, speed=speed, players=players)
    game.settle()
    game.press("a")
    assert most_flashes_in_a_second(game) <= 3


@pytest.mark.parametrize("frames_per_tap", [8, 15, 22, 30])
@pytest.mark.slow
def test_under_fast_taps(launch, frames_per_tap):
    game = launch(1)
    game.settle()
    assert most_flashes_in_a_second(game, frames_per_tap) <= 3


@pytest.mark.slow
def test_in_a_fast_forward(launch):
    game = launch(35628)
    game.settle()
    game.press("e")
    assert most_flashes_in_a_second(game) <= 3


@pytest.mark.slow
def test_without_brisk_play_top_speed_would_flash(launch, monkeypatch):
    monkeypatch.setattr("war.screens.table_scene.timing_for", lambda *_: Timing())
    game = launch(1, speed=8)
    game.press("a")
    assert most_flashes_in_a_second(game) > 3
