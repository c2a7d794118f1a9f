from itertools import combinations, product

import pytest

from tests.labels import inside, overlap
from war.animation.frame import Place, Shape, Slot
from war.screens.table.layout import table_layout
from war.screens.table.scene_layout import scene_layout
from war.ui.drawing.box import Box
from war.ui.drawing.card_painter import ASPECT

# In layout units: 4:3, 16:9, square, ultra-wide, and three tall ones.
SIZES = [(960, 720), (1280, 720), (960, 960), (1720, 720), (640, 1040), (640, 1138), (925, 1040)]
PAIR = (Shape(2, 0), (0, 1))
TABLES = [
    PAIR,
    (Shape(4, 0), (1, 3)),
    (Shape(4, 0), (0, 1, 2)),
    (Shape(4, 0), (0, 1, 2, 3)),
    (Shape(2, 3), (0, 1)),
    (Shape(2, 5), (0, 1)),
]


@pytest.fixture(params=SIZES, ids=str)
def size(request):
    return request.param


@pytest.fixture(params=TABLES, ids=str)
def layout(request, size):
    return table_layout(size, *request.param)


def test_at_16_by_9_the_table_has_three_quarters_of_the_height_and_the_cards_half():
    layout = table_layout((1280, 720), *PAIR)
    assert scene_layout((1280, 720)).console.y - layout.band.bottom >= 0.75 * 720
    assert layout.lanes[0].duel.box.height >= 720 / 2


def test_every_place_is_on_the_table_and_clear_of_the_others(size, layout):
    table = Box(0, layout.band.bottom, size[0], scene_layout(size).console.y - layout.band.bottom)
    lanes = layout.lanes.values()
    places = [
        box
        for lane in lanes
        for box in (lane.duel.box, lane.pile.box, lane.stakes, lane.tray)
        if box.width
    ]
    assert all(inside(box, table) for box in places)
    portraits = [lane.plate.portrait for lane in lanes]
    for first, second in combinations([*places, *portraits, layout.war_caption], 2):
        assert not overlap(first, second)


def test_the_longest_chains_fit_and_every_index_shows(layout):
    for (seat, lane), room in product(layout.lanes.items(), range(4, 29, 4)):
        spots = [layout.spot(Slot(Place.STAKES, seat, number, room)) for number in range(room)]
        for index, spot in enumerate(spots):
            corner = spot.box._replace(width=spot.width * 0.25, height=spot.width * ASPECT * 0.33)
            assert spot.width >= 38
            assert inside(spot.box, lane.stakes)
            assert not any(overlap(corner, later.box) for later in spots[index + 1 :])


@pytest.mark.parametrize("front", [0, 1])
def test_each_pile_keeps_its_own_ground_wherever_the_front_line_is(size, front):
    layout = table_layout(size, *PAIR)
    (edge,) = layout.edges(size[0], front)
    left, right = (lane.pile_box for lane in layout.lanes.values())
    for y in (left.y, left.bottom):
        assert left.right < edge - layout.slant * (y - layout.centre[1]) < right.x


def test_the_front_line_moves_towards_the_seat_that_is_behind(size):
    layout = table_layout(size, *PAIR)
    behind, level, ahead = (layout.edges(size[0], front)[0] for front in (0.25, 0.5, 0.75))
    assert behind < level == size[0] / 2 < ahead


@pytest.mark.parametrize("hand", [3, 5])
def test_a_hand_is_large_and_lies_in_its_tray_with_every_index_showing(size, hand):
    for lane in table_layout(size, Shape(2, hand), (0, 1)).lanes.values():
        for place in range(hand):
            card = lane.hand_spot(place, hand)
            assert card.width >= 110
            assert inside(card.box, lane.tray)
            assert lane.hand_box(place, hand).width >= 0.45 * card.width
