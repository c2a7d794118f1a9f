"""Coming back to a game: after quitting, after a kill, and after N."""

import pygame
import pytest

from tests.screens.games import (
    LONG_GAME,
    QUICK_WIN,
    click,
    default_label,
    rounds_played,
)
from tools.saves import LONGEST_DEAL, LONGEST_RULES
from war.engine.rules import STANDARD, Pickup, Rules
from war.game.session import Session
from war.game.tables import CLASSIC
from war.save.store import Store
from war.screens.board.board import Board
from war.screens.book import TurnTo
from war.screens.help.help import Help
from war.screens.records.history_page import Open
from war.screens.replay import Replay
from war.screens.results.results import Results
from war.ui.commands import Command

FAR_IN = 3500


def test_the_title_offers_the_same_round_rules_and_clock(launch):
    game = launch(1, stake=2, pickup=Pickup.SHUFFLED)
    game.skip_to_round(30)
    title, left, caption = game.title, game.session.games.current, game.table.frame().caption.text()

    game = launch()
    assert (default_label(game), game.session.settings.table.rules) == ("Continue", STANDARD)
    game.press("space")
    resumed = game.session.games.current
    assert (game.title, resumed.position) == (title, left.position)
    assert resumed.game.rules == Rules(stake=2, pickup=Pickup.SHUFFLED)
    assert resumed.seconds == round(left.seconds, 2)
    assert game.table.frame().caption.text() == caption

    game.press("e")
    game = launch()
    assert (default_label(game), game.session.profile.stats.played) == ("Play", 1)


def test_typed_cards_resume_too_and_still_do_not_count(launch):
    launch("A K Q / 2 3 4").skip_to_round(1)
    game = launch()
    game.press("space")
    assert "round 1, you 4, CPU 2" in game.title
    game.press("e", "e")
    assert game.session.profile.stats.played == 0


def test_a_kill_loses_only_the_last_few_seconds(launch, tmp_path):
    game = launch(LONG_GAME)
    game.press("a")
    game.wait(2)
    for _ in range(20):
        game.wait(0.7)
        game.store.wait()
        survivor = Session(Store(tmp_path), {}).current
        assert rounds_played(game) - survivor.cursor <= 3
        assert game.session.games.current.seconds - survivor.seconds <= 5


def test_u_takes_back_n_and_a_notice_says_that_it_can(launch):
    game = launch(1)
    game.skip_to_round(5)
    title = game.title
    game.press("n")
    assert "round 5. Press U" in game.notice
    game.press("u")
    assert game.title == title


def test_u_reaches_back_through_the_unfinished_games(launch):
    game = launch(1)
    game.skip_to_round(8)
    title = game.title
    game.press("n")
    game.skip_to_round(1)
    game.press("n", "u")
    assert rounds_played(game) == 1
    game.press("u")
    assert game.title == title


def test_u_passes_over_a_finished_game_to_the_one_that_was_left(launch):
    game = launch(1)
    game.skip_to_round(20)
    title = game.title
    game.press("n", "e", "n")
    assert game.notice == ""
    game.press("u")
    assert game.title == title


def test_pressing_n_again_and_again_and_quitting_does_not_put_the_game_out_of_reach(launch):
    game = launch(1)
    game.skip_to_round(5)
    game.press("n", "n", "n")
    assert game.notice == ""
    game = launch()
    click(game, Command.MENU, Command.TAKE_BACK)
    assert (game.top.playthrough.deal_number, rounds_played(game)) == (1, 5)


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
    game, other = launch(), Session(Store(tmp_path), {})
    playthrough = other.deal(1)
    for _ in range(9):
        other.play_round(playthrough)
    other.close()
    game.press("n")
    game.store.wait()
    game.press("u")
    assert "round 9," in game.title


def test_u_goes_back_to_the_results_without_counting_them_again(launch):
    game = launch(QUICK_WIN)
    game.press("e", "e", "n", "u")
    assert (game.title, game.session.profile.stats.played) == ("War - You won", 1)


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
    assert rounds_played(game) == 0


@pytest.fixture
def far_in(tmp_path):
    """The save has the longest game, left far from its start."""
    session = Session(Store(tmp_path), {})
    playthrough = session.deal(LONGEST_DEAL, CLASSIC._replace(rules=LONGEST_RULES))
    for _ in range(FAR_IN):
        session.play_round(playthrough)
    session.close()
    assert playthrough.under_way


@pytest.mark.usefixtures("far_in")
class TestALongGame:
    def test_keys_pressed_while_it_is_worked_out_act_on_it(self, launch):
        game = launch()
        game.press("space", "space", "h")
        assert game.title == "War"
        game.settle()
        assert (type(game.top), rounds_played(game)) == (Help, FAR_IN + 1)
        assert game.table.playthrough is game.session.games.current

    def test_a_double_click_on_continue_plays_no_round(self, launch):
        game = launch()
        game.click(Command.PLAY)
        game.click(Command.PLAY)
        game.settle()
        assert (type(game.top), rounds_played(game)) == (Board, FAR_IN)

    def test_keys_after_u_do_not_play_the_game_that_was_left(self, launch):
        launch(QUICK_WIN)
        game = launch()
        game.press("space")
        left = game.session.games.current
        game.press("u", "q", "space")
        game.wait(0.2)
        assert (left.round, rounds_played(game)) == (0, FAR_IN + 1)
        assert "Back to your game" in game.notice

    def test_quitting_while_it_is_worked_out_is_not_lost(self, launch):
        game = launch()
        game.press("space", "ctrl q")
        game.wait(0.1)
        assert game.app.director.wants_to_quit

    @pytest.mark.parametrize("keys", ["", "space", "e", "q a", "escape space", "h h", "n u"])
    def test_it_is_skipped_and_counted_once_whatever_is_pressed(self, launch, keys):
        game = launch()
        game.press("space")
        game.settle()
        game.press("e", *keys.split())
        game.settle()
        assert (type(game.top), game.session.profile.stats.played) == (Results, 1)

    def test_it_opens_from_the_history_and_closes_back_to_it(self, launch):
        game = launch()
        game.press("space", "e", "e")
        game.settle()
        length = rounds_played(game)
        game = launch()
        game.press("s")
        click(game, TurnTo(2), Open(game.session.profile.history[0].id))
        game.press("end")
        game.settle()
        assert (type(game.top), game.table.standing.rounds) == (Replay, length)
        game.press("escape")
        assert game.top.page.title() == "History"
