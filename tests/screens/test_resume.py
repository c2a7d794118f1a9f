"""Coming back to a game: after quitting, after a kill, and after N."""

import pygame
import pytest

from tests.labels import words_on
from tests.screens.games import (
    LONG_GAME,
    QUICK_WIN,
    TWO_PEOPLE,
    WAR_FIRST,
    click,
    current_game,
    default_label,
    stats,
)
from tools.puppet import Puppet
from war.engine.rules import Pickup
from war.ui.commands import Command


def test_the_title_offers_the_same_table_and_the_game_ends_as_it_would_have(launch):
    rules = {"stake": 2, "pickup": Pickup.SHUFFLED}
    game = launch(1, **rules)
    game.skip_to_round(30)
    title, words = game.title, words_on(game)

    game = launch()
    assert default_label(game) == "Continue"
    game.press("space")
    game.settle()
    assert (game.title, words_on(game)) == (title, words)
    game.press("e")

    game = launch()
    assert (default_label(game), stats(game, "played")) == ("Play", (1,))
    game = launch(1, **rules)
    game.press("e")
    unbroken, resumed = game.saved()["history"]
    assert (resumed["rounds"], resumed["winner"]) == (unbroken["rounds"], unbroken["winner"])


@pytest.mark.parametrize("players", [("", None), TWO_PEOPLE])
def test_a_game_that_is_left_in_a_war_resumes_at_the_card_that_was_awaited(dealt, players):
    game = dealt(WAR_FIRST, players=players)
    game.press("q", "l")
    game.settle()
    awaited = game.table.frame().awaited
    assert awaited

    game = dealt(None)
    game.press("space")
    game.settle()
    assert (game.round, game.table.frame().awaited) == (0, awaited)
    game.press("q", "l")
    game.settle()
    assert game.title.endswith(("you 31, CPU 21", "Blue 31, Red 21"))


def test_typed_cards_resume_too_and_still_do_not_count(launch):
    launch("A K Q / 2 3 4").skip_to_round(1)
    game = launch()
    game.press("space")
    assert "round 1, you 4, CPU 2" in game.title
    game.press("e", "e")
    assert stats(game, "played") == (0,)


def test_a_kill_loses_only_the_last_few_seconds(launch):
    game = launch(LONG_GAME)
    game.press("a")
    game.wait(2)
    for _ in range(20):
        game.wait(0.7)
        assert game.round - current_game(game)["round"] <= 2
    assert game.round > 5


def test_u_takes_back_n_and_a_notice_says_that_it_can(launch):
    game = launch(1)
    game.skip_to_round(5)
    title = game.title
    game.press("n")
    assert "round 5. Press U" in game.notice
    game.press("u")
    assert game.title == title


def test_pressing_n_again_and_again_and_quitting_does_not_put_the_game_out_of_reach(launch):
    game = launch(1)
    game.skip_to_round(5)
    game.press("n", "n", "n")
    assert game.notice == ""
    game = launch()
    click(game, Command.MENU, "More", Command.EARLIER_GAME)
    assert (current_game(game)["deal"], game.round) == (1, 5)


def test_a_deal_from_the_command_line_does_not_cost_the_saved_game(launch):
    launch(1).skip_to_round(5)
    game = launch(2)
    assert "round 5" in game.notice
    game.skip_to_round(2)
    game.press("u")
    assert "round 5" in game.title
    game.press("u")
    assert "round 2" in game.title


def test_n_does_not_cost_the_game_that_another_window_left(launch, tmp_path):
    game, other = launch(), Puppet(tmp_path, 1)
    other.skip_to_round(9)
    other.close()
    game.press("n")
    game.saved()
    game.press("u")
    assert "round 9," in game.title


def test_u_goes_back_to_the_results_without_counting_them_again(launch):
    game = launch(QUICK_WIN)
    game.press("e", "e", "n", "u")
    assert (game.title, stats(game, "played")) == ("War - You won", (1,))


def test_u_with_nothing_to_take_back_says_so(launch):
    game = launch(1)
    game.press("u")
    assert "no earlier game" in game.notice


def test_a_slip_of_n_while_space_is_held_does_not_start_the_new_deal(launch):
    game = launch(1)
    game.key(pygame.KEYDOWN, "space")
    game.wait(3)
    game.press("n")
    game.wait(3)
    assert game.round == 0


def test_a_double_click_on_continue_plays_no_round(launch):
    launch(1).skip_to_round(5)
    game = launch()
    box = game.box_of(Command.PLAY)
    for _ in range(2):
        game.click_at((box.centre_x, box.centre_y))
    game.settle()
    assert game.round == 5


@pytest.mark.parametrize("keys", ["", "space", "e", "q a", "escape space", "h h", "n u"])
def test_a_resumed_game_is_skipped_and_counted_once_whatever_is_pressed(launch, keys):
    launch(LONG_GAME).skip_to_round(3)
    game = launch()
    game.press("space", "e")
    game.wait(0.1)
    game.press(*keys.split())
    game.settle()
    assert (game.title, stats(game, "played")) == ("War - CPU won", (1,))
