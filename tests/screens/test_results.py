import pygame
import pytest

from tests.labels import labels_on, words_on
from tests.screens.games import QUICK_LOSS, QUICK_WIN, default_label, listen, stats
from tools.tour.results import CHILDRENS_TABLE, TACTICS_TABLE, play_unseen
from war.animation.cues import Cue
from war.engine.skills import flip, steady
from war.game.ladder import Ladder
from war.game.rivals import RIVALS
from war.screens import routes
from war.screens.destinations import Go
from war.screens.end_scene import PAUSE
from war.screens.menu import Menu

FIRST, LAST = RIVALS[0], RIVALS[-1]


def show_results(game, table, winner, skill=steady, after=100):
    play_unseen(game, table, skill, winner, after)
    routes.go(game.app.context, Go.RESULTS)
    game.wait(PAUSE + 0.1)
    return game


@pytest.fixture(params=["classic", "children"])
def just_ended(request, launch):
    game = launch(QUICK_LOSS)
    if request.param == "children":
        play_unseen(game, CHILDRENS_TABLE, flip, winner=1)
        routes.go(game.app.context, Go.RESULTS)
    else:
        game.finish()
    return game


def test_space_waits_for_a_flipping_thumb_to_stop(just_ended):
    for _ in range(4):
        just_ended.wait(1.3)
        just_ended.press("space")
        assert just_ended.shows_results
    just_ended.wait(PAUSE + 0.1)
    just_ended.press("space")
    assert just_ended.round == 0


def test_space_waits_for_a_held_thumb_to_lift(just_ended):
    just_ended.key(pygame.KEYDOWN, "space")
    just_ended.wait(2 * PAUSE)
    just_ended.key(pygame.KEYUP, "space")
    just_ended.press("space")
    assert just_ended.shows_results


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_results_come_to_rest(launch, reduced_motion):
    game = launch(QUICK_LOSS, reduced_motion=reduced_motion)
    game.finish()
    game.wait(PAUSE + 0.1 if reduced_motion else 4.1)
    assert not game.app.moving


def test_who_won_is_the_largest_thing_and_the_story_bears_their_name(launch):
    game = launch(QUICK_LOSS)
    game.finish()
    game.wait(1)
    winner = game.top.cast[1].name
    assert max(labels_on(game), key=lambda label: label.box.height).text == f"{winner} wins!"
    assert f"{winner} {game.top.report.story}" in words_on(game)
    assert f"{winner}: {game.top.report.story}" in game.top.announcement()


def test_every_seat_has_its_placing(launch):
    game = launch(3, players=("Zoë", "Миша", "", None))
    game.finish()
    assert "Zoë Out in round 41 3" in words_on(game)
    assert "Zoë: Out in round 41. Place 3." in game.top.announcement()


def test_a_loss_to_a_rival_gives_the_tip_and_space_is_a_rematch(launch):
    game = show_results(launch(), FIRST.choosing_table, winner=1, skill=flip)
    for words in (FIRST.tip(), FIRST.gloat(), *(feat.words() for feat in FIRST.feats(True))):
        assert words in words_on(game)
        assert words in game.top.announcement()
    assert default_label(game) == "Rematch"
    game.press("space")
    assert game.table.playthrough.table == FIRST.choosing_table


def test_a_loss_on_the_flipping_ladder_tells_the_tilt_of_the_next_deal(launch):
    game = launch()
    for losses in (1, 2):
        show_results(game, FIRST.flipping_table(), winner=1, after=100 * losses)
    assert "your 2 worst cards" in words_on(game)
    game.press("space")
    assert game.table.game.rules.tilt == 2


def test_a_star_is_new_only_once(launch):
    game = show_results(launch(), FIRST.flipping_table(), winner=0)
    assert "New star: Win a game" in game.top.announcement()
    show_results(game, FIRST.flipping_table(), winner=0, after=200)
    assert "Star won: Win a game" in game.top.announcement()


@pytest.mark.parametrize(
    ("winners", "score", "button"),
    [
        ([0], "1 to 0", "Next game"),
        ([1, 1], "0 to 2", "Rematch"),
        ([0, 0], "2 to 0", "Take the crown"),
    ],
)
def test_the_final_shows_its_score(launch, winners, score, button):
    game = launch()
    game.session.prefer("flipping_ladder", Ladder(next=len(RIVALS) - 1))
    for number, winner in enumerate(winners):
        show_results(game, LAST.flipping_table(), winner, after=100 * number)
    assert f"Best of three: {score}" in words_on(game)
    assert default_label(game) == button
    assert (LAST.defeat() in words_on(game)) == (score == "2 to 0")


def test_the_same_deal_again_does_not_count_twice(launch):
    game = show_results(launch(), TACTICS_TABLE, winner=1, skill=flip)
    first = game.top.playthrough
    assert "Steady: 0 won of 1" in words_on(game)
    game.press("z")
    assert (game.round, game.table.game.start) == (0, first.game.start)
    game.finish()
    assert "does not count again" in words_on(game)
    assert stats(game, "played") == (1,)


def test_z_is_only_for_tactics(launch):
    game = launch(QUICK_WIN)
    game.finish()
    game.press("z")
    assert game.shows_results


def test_r_opens_the_replay_at_the_move_that_mattered(launch):
    game = show_results(launch(), TACTICS_TABLE, winner=1, skill=flip)
    lesson = game.top.review.lesson
    assert f"Round {lesson.round}: This slip cost about {lesson.cards} cards." in words_on(game)
    game.press("r")
    on_show = {sprite.card for sprite in game.table.frame().sprites if sprite.turn == 1}
    assert on_show >= {card for hand in lesson.view.hands for card in hand}
    marks = {mark.word: mark.card for mark in game.table.marks()}
    assert marks == {"Played": lesson.played, "Master": lesson.best}
    assert "Master would play:" in game.top.status()
    game.press("end")
    assert not game.table.marks()
    game.click("The move that mattered")
    assert game.table.marks()
    game.press("space")
    game.wait_until(lambda: game.round == lesson.round)


def test_at_a_childrens_end_no_letter_does_anything_and_escape_opens_the_menu(launch, monkeypatch):
    game = launch()
    heard = listen(game, monkeypatch)
    show_results(game, CHILDRENS_TABLE, winner=1)
    assert Cue.DEFEAT not in heard
    ending, settings = game.top, game.session.settings
    game.press(*"abcdefghijklmnopqrstuvwxyz")
    assert (game.top, game.session.settings) == (ending, settings)
    game.press("escape")
    assert isinstance(game.top, Menu)
    game.press("escape", "space")
    assert game.table.playthrough.table == CHILDRENS_TABLE
