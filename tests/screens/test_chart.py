from types import SimpleNamespace

import pytest

from war.engine.game import Game, first_legal_move
from war.engine.notation import parse_piles
from war.engine.rules import STANDARD
from war.game.tables import COLOURS
from war.screens.chart import draw_plot
from war.ui.drawing.box import Box
from war.ui.drawing.colour import NIGHT
from war.ui.drawing.textures import paint_svg
from war.ui.drawing.theme import theme_for

WIDTH, HEIGHT = 400, 120


def column_after_one_round(cards):
    """The chart's colours from top to bottom, and each seat's own."""
    game = Game(parse_piles(cards), STANDARD)
    game.position.play_on(first_legal_move)
    liveries, pictures = theme_for(COLOURS[: game.seats]).liveries, []
    canvas = SimpleNamespace(picture=lambda svg, _: pictures.append(paint_svg(svg, WIDTH, HEIGHT)))
    draw_plot(canvas, Box(0, 0, WIDTH, HEIGHT), game, liveries, game.rounds, game.rounds)
    column = [tuple(pictures[0].get_at((WIDTH // game.rounds, y)))[:3] for y in range(HEIGHT)]
    return column, [livery.bright for livery in liveries]


@pytest.mark.parametrize(
    ("cards", "heights"),
    [
        ("AC AD / 2C 2D", [90, 30]),
        ("2C 2D / AC AD", [30, 90]),
        ("2C 2D / AC AD / 3C 3D / 4C 4D", [15, 75, 15, 15]),
    ],
)
def test_each_band_is_as_tall_as_its_seats_share_in_seat_order(cards, heights):
    column, colours = column_after_one_round(cards)
    assert [column.count(colour) for colour in colours] == pytest.approx(heights, abs=4)
    assert sorted(colours, key=column.index) == colours


def test_a_dark_line_parts_every_two_bands():
    column, colours = column_after_one_round("2C 2D / AC AD / 3C 3D / 4C 4D")
    for colour in colours[1:]:
        top = column.index(colour)
        assert NIGHT in column[top - 4 : top]
