import pygame
import pytest

from tests.screens.games import QUICK_LOSS
from war.ui.commands import Seek


@pytest.fixture
def replay(launch):
    game = launch(1)
    game.finish()
    game.press("r")
    return game


def point_on_scrubber(game, fraction):
    chart = game.box_of(Seek())
    return chart.x + chart.width * fraction, chart.centre_y


def test_it_plays_from_the_deal_and_pauses_in_mid_air(replay):
    while replay.title != "War - replay, round 2, you 26, CPU 26":
        replay.wait(0.1)
    replay.wait(0.3)
    replay.press("space")
    frozen = replay.table.frame()
    replay.wait(2)
    assert frozen.sprites
    assert replay.table.frame(0.01) == frozen
    replay.press("space")
    replay.wait(1.2)
    assert "round 3," in replay.title


def test_a_pause_just_as_a_round_begins_shows_that_round(replay):
    replay.wait_until(lambda: replay.table.cursor == 3)
    replay.press("space")
    assert replay.table.frame().time == 0


@pytest.mark.parametrize(("back", "forward"), [("left", "right"), (",", "."), ("<", ">")])
def test_it_steps_both_ways_and_stops_at_both_ends(replay, back, forward):
    replay.press(back, back, forward, forward, forward)
    replay.settle()
    assert "round 3," in replay.title
    replay.press(back)
    assert "round 2," in replay.title
    replay.press("end", forward)
    replay.settle()
    assert "round 118, you 52, CPU 0" in replay.title
    replay.press("home")
    assert "round 0," in replay.title


def test_the_keypad_stands_for_home_and_end(replay):
    replay.press("[1]")
    assert "round 118," in replay.title
    replay.press("[7]")
    assert "round 0," in replay.title


@pytest.mark.parametrize(("back", "forward"), [("page up", "page down"), ("[", "]")])
def test_it_jumps_from_war_to_war(replay, back, forward):
    wars = replay.table.game.war_rounds
    for number in wars:
        replay.press(forward)
        assert replay.table.cursor == number
    replay.wait(0.7)
    assert replay.table.frame().banner
    replay.press(forward)
    assert "no war after" in replay.notice
    replay.press(back)
    assert replay.table.cursor == wars[-2]


def test_a_click_or_a_drag_on_the_scrubber_goes_to_any_round_at_once(replay):
    replay.mouse(pygame.MOUSEBUTTONDOWN, point_on_scrubber(replay, 0.5))
    assert "round 59," in replay.title
    replay.mouse(pygame.MOUSEMOTION, (2000, 5))
    assert "round 118," in replay.title
    replay.mouse(pygame.MOUSEBUTTONUP, point_on_scrubber(replay, 10 / 118))
    replay.mouse(pygame.MOUSEMOTION, point_on_scrubber(replay, 0.9))
    assert "round 10," in replay.title
    assert replay.table.standing.counts == replay.table.game.counts[10]


def test_the_scrubber_stays_put_through_a_war(replay):
    before = replay.box_of(Seek())
    replay.press("page down")
    replay.wait_until(lambda: replay.table.frame().heat >= 1)
    assert replay.box_of(Seek()) == before
    replay.click(Seek())
    assert replay.round == 59


def test_a_pad_alone_goes_from_war_to_war_and_leaves_the_scrubber_again(replay):
    first, second, *_ = replay.table.game.war_rounds
    replay.press_on_pad("Up", "Up", "Right", "Right")
    assert replay.round == second
    replay.press_on_pad("Left")
    assert replay.round == first
    replay.press_on_pad("Down")
    assert replay.focused.action != Seek()


def test_a_click_on_the_results_chart_opens_the_replay_there(launch):
    game = launch(QUICK_LOSS)
    game.finish()
    game.settle()
    game.mouse(pygame.MOUSEMOTION, (1, 1))
    game.click(Seek())
    assert "replay, round 4," in game.title


def test_playing_it_to_the_end_counts_nothing_and_escape_returns_to_the_results(replay):
    before = replay.saved()["stats"], replay.session.games.current.seconds
    replay.press(*"+++")
    replay.settle()
    assert "round 118," in replay.title
    replay.press("space")
    assert "round 0," in replay.title
    replay.press("escape")
    assert replay.title == "War - You won"
    assert (replay.saved()["stats"], replay.session.games.current.seconds) == before


def test_r_does_nothing_until_the_game_is_over(launch):
    game = launch(1)
    game.press("r")
    assert "replay" not in game.title
