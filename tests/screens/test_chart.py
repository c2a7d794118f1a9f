import pytest

from war.engine.game import Game
from war.engine.notation import parse_piles
from war.engine.rules import STANDARD
from war.game.tables import COLOURS
from war.screens.chart import draw_plot, live_span
from war.ui.drawing.box import Box
from war.ui.drawing.theme import theme_for

PLOT = Box(0, 0, 400, 100)


class Recorder:
    """Stands in for the canvas, and keeps the bars of each colour."""

    def __init__(self, seats):
        self.theme = theme_for(COLOURS[:seats])
        self.bars = []

    def fill(self, *_):
        pass

    def fill_all(self, boxes, _colour):
        self.bars.append(boxes)


def bars_of(cards):
    game = Game(parse_piles(cards), STANDARD)
    game.finish()
    canvas, rounds = Recorder(game.seats), game.rounds
    draw_plot(canvas, PLOT, game, canvas.theme.liveries, rounds, rounds)
    return canvas.bars


def test_the_first_seats_lead_goes_up_and_grows_with_it():
    first, second = bars_of("AC AD / 2C 2D")
    assert [(bar.y, bar.bottom) for bar in first] == [(25, 50), (0, 50)]
    assert second == []


def test_the_second_seats_lead_goes_down():
    first, second = bars_of("2C 2D / AC AD")
    assert [(bar.y, bar.bottom) for bar in second] == [(50, 75), (50, 100)]
    assert first == []


def test_three_seats_get_their_shares_stacked_in_seat_order():
    after_one_round = [bars[0] for bars in bars_of("2C 2D / AC AD / 3C 3D")]
    assert [bar.y for bar in after_one_round] == pytest.approx([0, 100 / 6, 500 / 6])
    assert after_one_round[-1].bottom == pytest.approx(100)


def test_a_live_chart_grows_in_steps_that_say_nothing_of_the_end():
    assert [live_span(rounds) for rounds in (0, 50, 51, 100, 101)] == [50, 50, 100, 100, 200]
