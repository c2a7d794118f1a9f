"""Coming back to a game: after quitting, after a kill, and after N."""

import pygame

from war.engine.rules import STANDARD, Pickup, Rules
from war.motion.choreography import recap_of
from war.play.commands import Command
from war.play.session import Session
from war.save.store import Store


def first_button(game):
    return game.app.router.buttons[0].label


def test_the_title_offers_the_same_round_rules_and_clock(launch):
    game = launch(1, stake=2, pickup=Pickup.SHUFFLED)
    game.skip_to_round(30)
    title, position, seconds = (
        game.title,
        game.session.current.position,
        game.session.current.seconds,
    )

    game = launch()
    assert (first_button(game), game.session.settings.rules) == ("Continue", STANDARD)
    game.press("space")
    resumed = game.session.current
    assert (game.title, resumed.position) == (title, position)
    assert (resumed.game.rules, resumed.seconds) == (Rules(2, Pickup.SHUFFLED), round(seconds, 2))
    assert game.table.frame().recap == recap_of(resumed.game.events(30))

    game.press("e")
    game = launch()
    assert (first_button(game), game.session.stats.played) == ("Start", 1)


def test_typed_cards_resume_too_and_still_do_not_count(launch):
    launch("A K Q / 2 3 4").skip_to_round(1)
    game = launch()
    game.press("space")
    assert "round 1, you 4, CPU 2" in game.title
    game.press("e", "e")
    assert game.session.stats.played == 0


def test_a_kill_loses_only_the_last_few_seconds(launch, tmp_path):
    game = launch(35628)
    game.press("a")
    game.wait(2)
    for _ in range(30):
        game.wait(0.7)
        game.session.store.wait()
        survivor = Session(Store(tmp_path), {}).current
        assert game.session.current.cursor - survivor.cursor <= 3
        assert game.session.current.seconds - survivor.seconds <= 5


def test_u_takes_back_n_and_a_notice_says_that_it_can(launch):
    game = launch(1)
    game.skip_to_round(5)
    title = game.title
    game.press("n")
    assert "round 5" in game.director.stage.notices.current.text
    assert "U" in game.director.stage.notices.current.text
    game.press("u")
    assert game.title == title


def test_pressing_n_again_and_again_and_quitting_does_not_put_the_game_out_of_reach(launch):
    game = launch(1)
    game.skip_to_round(5)
    game.press("n", "n", "n")
    game = launch()
    game.press("space")
    game.click(Command.TAKE_BACK)
    assert (game.session.current.deal_number, game.session.current.cursor) == (1, 5)


def test_a_deal_from_the_command_line_does_not_cost_the_saved_game(launch):
    launch(1).skip_to_round(5)
    game = launch(2)
    game.skip_to_round(2)
    game.press("u")
    assert "round 5" in game.title
    game.press("u")
    assert "round 2" in game.title


def test_u_goes_back_to_the_results_without_counting_them_again(launch):
    game = launch(29778)
    game.press("e", "e", "n")
    assert game.director.stage.notices.current is None
    game.press("u")
    assert (game.title, game.session.stats.played) == ("War - You won", 1)


def test_u_with_nothing_to_take_back_says_so(launch):
    game = launch(1)
    game.press("u")
    assert "no new game to take back" in game.director.stage.notices.current.text


def test_a_slip_of_n_while_space_is_held_does_not_start_the_new_deal(launch):
    game = launch(1)
    game.key(pygame.KEYDOWN, "space")
    game.wait(3)
    game.press("n")
    game.wait(3)
    game.press("n", "u")
    assert game.session.current.deal_number == 1


def test_the_offer_of_u_goes_with_its_board(launch):
    game = launch(1)
    game.skip_to_round(5)
    game.press("n", "e", "e", "n")
    assert game.director.stage.notices.current is None
