import pytest

from tests.game.slow_story import SlowStory, dealt, typed
from war.engine.endings import Ending
from war.engine.rules import Rules
from war.game.story import Peak, Story


def test_a_comeback():
    # The first seat loses its Two, and then wins a war and the last card.
    story = Story(typed("2C 9D 3C 3D 3H AH / 5C 9S 4C 4D 4H"))
    assert (story.ranking, story.places, story.out_in) == ((0, 1), (1, 2), (None, 3))
    assert (story.fewest_cards(0), story.lead(0, 1), story.lead(0, 99)) == (5, -1, 11)
    assert story.deepest_war(0) == Peak(1, 2)
    assert (story.lead_changes, story.ahead_from(0), story.rounds_behind(0)) == (2, 2, 1)


def test_the_later_a_seat_goes_out_the_better_it_places():
    story = Story(typed("2C / 3C 4C / AC KC"))
    assert (story.ranking, story.places, story.out_in) == ((2, 1, 0), (3, 2, 1), (1, 2, None))


def test_seats_that_go_out_together_share_a_place():
    story = Story(typed("2C 5C / 3C 4C / AC KC / 6C"))
    assert (story.ranking, story.places) == ((2, 0, 1, 3), (2, 2, 1, 4))


def test_at_the_limit_seats_place_by_their_cards():
    story = Story(typed("2C 5C / 3C 4C 7C / AC KC / 6C 8C", Rules(limit=1)))
    assert (story.places, story.out_in) == ((3, 2, 1, 3), (None,) * 4)


@pytest.mark.parametrize(
    ("cards", "ending", "places"),
    [
        ("2S 3S 5S / 4S 6S", Ending.LOOP, (1, 1)),
        ("5C / 5D", Ending.EXHAUSTED, (1, 1)),
    ],
)
def test_all_who_are_in_at_a_draw_share_first_place(cards, ending, places):
    story = Story(typed(cards))
    assert (story.ending, story.places) == (ending, places)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_it_agrees_with_the_events(seats):
    for number in range(1, 7):
        game = dealt(number, seats, Rules(deck=32))
        story, slow = Story(game), SlowStory(game)
        assert story.ranking[0] == slow.winner
        assert story.lead_changes == slow.lead_changes()
        for seat in range(seats):
            assert story.fewest_cards(seat) == min(slow.held(seat))
            assert story.rounds_behind(seat) == slow.rounds_behind(seat)
            assert story.longest_run(seat).value == max(slow.runs(seat), default=0)
            assert story.deepest_war(seat).value == slow.deepest_war(seat)
            assert story.count_of_wars_won(seat) == slow.wars_won(seat)
