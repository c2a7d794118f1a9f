"""What every scene and overlay looks like, as far as a test can tell."""

from itertools import combinations, product
from typing import NamedTuple

import pygame
import pytest

from tests.wcag import contrast, luminance
from tools.tour import ALL_HOUSE_RULES, SIZES, STOPS
from war.drawing.box import Box
from war.drawing.canvas import Canvas
from war.drawing.card_painter import ASPECT
from war.drawing.palette import PAPER
from war.motion.timing import Timing
from war.system.display import first_window_size
from war.table.layout import table_layout
from war.widgets.buttons import Style

SQUARE_AND_ODD_SIZES = ((800, 600), (900, 900), (640, 720), (3440, 1440))


class Label(NamedTuple):
    text: str
    box: Box
    colour: tuple


@pytest.fixture
def labels_of(monkeypatch):
    """The words on the top screen, and with `hidden`, a way to draw everything but them."""
    labels, hidden = [], []

    def spy_on(name):
        draw = getattr(Canvas, name)

        def spy(canvas, text, box, size, colour=PAPER, *args, **kwargs):
            with canvas.faded(0 if hidden and name != "headline" else 1):
                place = draw(canvas, text, box, size, colour, *args, **kwargs)
            if text:
                labels.append(Label(text, place, None if name == "headline" else colour))
            return place

        monkeypatch.setattr(Canvas, name, spy)

    for name in ("text", "letters", "headline"):
        spy_on(name)
    monkeypatch.setattr(Canvas, "part", lambda canvas, draw, *args: draw(canvas, *args))

    def collect(game, hide=False):
        hidden[:] = [True] * hide
        director, canvas = game.director, game.app.canvas
        labels.clear()
        game.app.draw()
        if director.overlays:
            labels.clear()
            director.top.draw(canvas, 0)
            director.attention.draw(canvas, game.app.router.buttons, game.app.now)
            director.stage.notices.draw(canvas, director.top.notice_area(canvas.size))
        return list(labels)

    return collect


def overlap(first, second):
    across = min(first.right, second.right) - max(first.x, second.x)
    down = min(first.bottom, second.bottom) - max(first.y, second.y)
    return across > 0.5 and down > 0.5


def inside(inner, outer):
    corners = [(inner.x + 0.5, inner.y + 0.5), (inner.right - 0.5, inner.bottom - 0.5)]
    return all(outer.contains(corner) for corner in corners)


@pytest.fixture(params=STOPS, ids=lambda stop: stop.name)
def game(request, tmp_path):
    game = request.param.visit(tmp_path, SIZES[0])
    yield game
    game.close()


def test_at_every_size_nothing_is_clipped_and_nothing_overlaps(game, labels_of):
    for size in SIZES + SQUARE_AND_ODD_SIZES:
        game.resize(size)
        labels, canvas = labels_of(game), game.app.canvas
        window, buttons = Box(0, 0, *canvas.size), game.app.router.buttons
        # A rolling counter shows its old and new figures at once.
        labels = [
            label
            for label in labels
            if not (label.text.isdigit() and label.box.height == 54 and rolling(game))
        ]
        assert labels
        for label in labels:
            assert inside(label.box, window), (size, label)
            assert label.box.height * canvas.scale >= 8, (size, label)
        for first, second in combinations(labels, 2):
            assert not overlap(first.box, second.box), (size, first, second)
        for first, second in combinations(buttons, 2):
            assert not overlap(first.box, second.box), (size, first, second)
        for item in buttons:
            assert inside(item.box, window), (size, item)
            touching = [label for label in labels if overlap(label.box, item.box)]
            if item.style is not Style.UNSEEN:
                assert {label.text for label in touching} == {item.key, item.label} - {""}, size
                assert all(inside(label.box, item.box) for label in touching), (size, item)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("board-house-rules", "House rules"),
        ("board-at-rest", "Best time 1:36"),
        ("results-victory", "9 skipped rounds"),
        ("results-victory", "New record: best streak, best time"),
        ("results-loop", "could never end"),
    ],
)
def test_what_a_screen_must_say(tmp_path, labels_of, name, words):
    game = next(stop for stop in STOPS if stop.name == name).visit(tmp_path, SIZES[0])
    labels = labels_of(game)
    game.close()
    assert words in " ".join(label.text for label in labels)


def test_help_tells_the_rules_of_the_game_at_hand(launch, labels_of):
    game = launch(1, **ALL_HOUSE_RULES)
    game.session.choose("stake", 3)
    game.press("h")
    text = " ".join(label.text for label in labels_of(game))
    assert "stakes one card face down" in text
    assert "last card" not in text


def test_the_title_does_not_tell_how_an_unseen_war_ended(launch, labels_of):
    game = launch(1665)
    game.skip_to_round(0)
    game.press("space", "escape")
    game.settle()
    assert "Deal #1,665, round 1" in [label.text for label in labels_of(game)]


def rolling(game):
    return game.table.frame().score[2] < 1


def test_all_text_has_a_contrast_of_4_5(game, labels_of):
    labels = labels_of(game, hide=True)
    picture, scale = game.picture(), game.app.canvas.scale
    for text, box, colour in labels:
        for step in range(10) if colour else ():
            point = (
                round((box.x + box.width * (step + 0.5) / 10) * scale),
                round(box.centre_y * scale),
            )
            assert contrast(colour, picture.get_at(point)) >= 4.5, text


@pytest.mark.parametrize("size", SIZES + SQUARE_AND_ODD_SIZES)
@pytest.mark.parametrize("name", ["board-whole-deck", "board-six-wars", "board-triple-war"])
def test_the_longest_chains_fit_and_every_index_shows(tmp_path, size, name):
    game = next(stop for stop in STOPS if stop.name == name).visit(tmp_path, size)
    canvas, sprites = game.app.canvas, game.table.frame().sprites
    game.close()
    layout = table_layout(canvas.size)
    spots = [
        layout.spot(sprite.target, 0) for sprite in sorted(sprites, key=lambda s: s.target.number)
    ]
    for index, spot in enumerate(spots):
        corner = spot.box._replace(width=spot.width * 0.25, height=spot.width * ASPECT * 0.33)
        assert spot.width * canvas.scale >= 40
        assert inside(
            spot.box, Box(0, layout.hud.bottom, canvas.size[0], layout.chart.y - layout.hud.bottom)
        )
        assert not any(overlap(corner, later.box) for later in spots[index + 1 :])
        assert not any(overlap(spot.box, layout.pile_box(side)) for side in (0, 1))


@pytest.mark.parametrize("size", SIZES + SQUARE_AND_ODD_SIZES)
def test_the_caption_is_below_every_place_that_cards_travel_between(launch, size):
    layout = table_layout(launch(size=size).app.canvas.size)
    places = [*(spot.box for spot in layout.duel + layout.piles), *layout.stakes]
    assert max(place.bottom for place in places) <= layout.caption.y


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


@pytest.mark.parametrize(("deal", "speed"), [(1, 1), (1, 2), (843, 2), (1, 4), (1, 8), (843, 8)])
def test_nothing_flashes_more_than_three_times_a_second_in_autoplay(launch, deal, speed):
    game = launch(deal, speed=speed)
    game.settle()
    game.press("a")
    assert most_flashes_in_a_second(game) <= 3


@pytest.mark.parametrize("frames_per_tap", [8, 15, 22, 30])
def test_nothing_flashes_more_than_three_times_a_second_under_fast_taps(launch, frames_per_tap):
    game = launch(1)
    game.settle()
    assert most_flashes_in_a_second(game, frames_per_tap) <= 3


def test_without_the_pinned_pair_top_speed_would_flash(launch, monkeypatch):
    monkeypatch.setattr("war.scenes.table_scene.timing_for", lambda *_: Timing())
    game = launch(1, speed=8)
    game.press("a")
    assert most_flashes_in_a_second(game) > 3


@pytest.mark.parametrize(
    ("desktop", "window"),
    [
        ((3200, 1800), (2560, 1440)),
        ((3440, 1440), (2048, 1152)),
        ((1080, 1920), (864, 1536)),
        ((640, 480), (640, 480)),
    ],
)
def test_the_first_window_is_sized_from_the_desktop(desktop, window):
    assert first_window_size(desktop) == window


def test_remembered_parts_give_the_same_picture_as_drawing_afresh(launch):
    game = launch(1665)
    game.press("space")
    for _ in range(25):
        game.wait(0.35)
        game.picture()
        remembered = pygame.image.tobytes(game.picture(), "RGB")
        game.send(pygame.RENDER_DEVICE_RESET)
        assert pygame.image.tobytes(game.picture(), "RGB") == remembered
