"""That what is drawn on the table belongs to the right seat."""

import pytest

from tests.labels import labels_on
from tests.wcag import luminance
from war.screens.table.layout import table_layout

SIZE = (1280, 720)
TWO_SEATS, FOUR_SEATS = ("", None), ("", None, None, None)


def layout_of(game):
    frame = game.table.frame()
    return table_layout(SIZE, frame.shape, frame.lanes[1])


def colour_at(picture, x, y):
    return tuple(picture.get_at((int(x), int(y))))[:3]


def colours_along(picture, box):
    return [colour_at(picture, x, box.centre_y) for x in range(int(box.x), int(box.right))]


@pytest.mark.parametrize("players", [TWO_SEATS, FOUR_SEATS])
def test_the_tag_and_the_halo_are_on_the_winners_card_in_the_winners_colour(launch, players):
    game, winners = launch(1, size=SIZE, players=players), set()
    for number in range(1, 7):
        game.skip_to_round(number)
        winner = game.table.game.winners[number]
        winners.add(winner)
        (tag,) = (label for label in labels_on(game) if label.text.startswith("+"))
        picture, liveries = game.picture(), game.app.canvas.theme.liveries
        for seat, lane in layout_of(game).lanes.items():
            card = lane.duel.box
            beside = colour_at(picture, card.x - card.width * 0.025, card.centre_y)
            assert (beside == liveries[winner].bright) == (seat == winner)
            assert lane.tag.contains((tag.box.centre_x, tag.box.centre_y)) == (seat == winner)
    assert len(winners) > 1


def test_a_card_shows_its_back_while_it_is_awaited_and_then_its_face(launch):
    game = launch(34, size=SIZE)

    def is_pale(seat):
        row = colours_along(game.picture(), layout_of(game).lanes[seat].duel.box)
        return sum(map(luminance, row)) / len(row) > 0.4

    for awaited in (True, False):
        game.settle()
        game.press("q")
        game.settle()
        assert (is_pale(0), is_pale(1)) == (not awaited, True)


def test_each_seat_has_a_mark_for_each_of_its_own_aces(launch):
    game = launch(1, size=SIZE)
    game.skip_to_round(60)
    picture, marks = game.picture(), []
    for lane in layout_of(game).lanes.values():
        row = colours_along(picture, lane.plate.aces.moved(0, -lane.plate.aces.height * 0.45))
        pale = [luminance(colour) > 0.6 for colour in row]
        marks.append(round(sum(pale) / (lane.plate.aces.height / 1.4)))
    assert marks == [len(aces) for aces in game.table.frame().aces] == [3, 1]


def test_in_a_war_the_bar_has_the_stakes_in_gold_between_the_two_piles(launch):
    game = launch(34, size=SIZE)
    game.settle()
    game.press("q")
    game.settle()
    theme, bar = game.app.canvas.theme, layout_of(game).bar
    picture, pitch = game.picture(), (bar.width - 5) / 52
    segments = [colour_at(picture, bar.x + 2 + pitch * (n + 0.5), bar.centre_y) for n in range(52)]
    blue, red = (livery.bright for livery in theme.liveries)
    assert segments == [blue] * 21 + [theme.gold] * 10 + [red] * 21


def test_the_leader_has_the_middle_of_the_ground(launch):
    game = launch(1, size=SIZE)
    game.skip_to_round(60)
    assert game.table.standing.counts == (40, 12)
    red, _, blue = colour_at(game.picture(), SIZE[0] * 0.6, 100)
    assert blue > red
