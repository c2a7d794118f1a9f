"""Whatever was earned is shown once, at the next chance."""

import pytest

from tests.labels import words_on
from tests.screens.games import QUICK_LOSS, QUICK_WIN, is_on_board
from tests.screens.test_results import show_results
from tools.tour.results import play_unseen
from war.engine.skills import flip
from war.game.ladder import Ladder
from war.game.medals import MEDALS
from war.game.rivals import RIVALS
from war.game.tables import Table, seated
from war.screens.end_scene import PAUSE
from war.screens.ladder.ending import Coronation
from war.screens.ladder.ladder import Rivals
from war.screens.results import shelf
from war.screens.rewards.card_back import NewCardBack
from war.screens.title.title import Title

FIRST = RIVALS[0]


def test_more_medals_than_fit_are_each_shown_with_name_and_feat(launch):
    game = launch(QUICK_WIN)
    game.finish()
    medals, read = [MEDALS[name] for name in game.session.profile.medals], ""
    assert len(medals) > shelf.PLACES
    while game.app.moving:
        game.wait(shelf.TURN)
        read += words_on(game)
    assert all(f"{medal.name()} {medal.feat()}" in read for medal in medals)
    game.press("escape")
    assert isinstance(game.top, Title)


def test_medals_that_the_results_had_no_time_for_wait_on_the_title(launch):
    game = launch(QUICK_WIN)
    game.finish()
    names = [MEDALS[name].name() for name in game.session.profile.medals]
    game.press("escape")
    game.wait(PAUSE)
    assert [name for name in names if name in words_on(game)] == names[shelf.PLACES :]
    game.press("escape")
    assert isinstance(game.top, Title)


def test_after_n_in_the_last_round_the_next_results_show_the_medal_and_the_card_back(launch):
    game = launch(QUICK_LOSS)
    play_unseen(game, FIRST.flipping_table(), flip, winner=0)
    game.press("d")
    game.type(str(QUICK_LOSS))
    game.press("return")
    game.wait(1)
    assert is_on_board(game)
    game.finish()
    assert "Victory Win a game" in words_on(game)
    game.wait_until(lambda: isinstance(game.top, NewCardBack))
    game.press("escape")
    game.wait(1)
    assert not isinstance(game.top, NewCardBack)


def test_after_quitting_in_the_last_round_the_ending_is_shown_once(launch):
    game = launch()
    game.session.prefer("flipping_ladder", Ladder(next=len(RIVALS) - 1, final=(1, 0)))
    play_unseen(game, RIVALS[-1].flipping_table(), flip, winner=0)
    game.wait(0.1)
    assert isinstance(game.top, Title), "nothing gives the result away before the cards do"
    game, shown = launch(), []
    while not isinstance(game.top, Title):
        shown.append(type(game.top))
        game.press("escape")
    assert shown[:2] == [Coronation, NewCardBack]
    assert isinstance(launch().top, Title)


@pytest.mark.parametrize("device", ["keyboard", "mouse", "pad"])
def test_a_won_card_back_is_unveiled_on_the_way_to_the_ladder_and_can_be_put_on(launch, device):
    game = show_results(launch(), FIRST.flipping_table(), winner=0)
    game.press("space")
    assert FIRST.name() in game.top.announcement()
    game.wait(PAUSE + 0.1)
    if device == "mouse":
        game.click("Put it on")
    elif device == "pad":
        game.press_on_pad("Y")
    else:
        game.press("a")
    assert game.session.profile.look == FIRST.face
    while not isinstance(game.top, Rivals):
        game.wait(PAUSE + 0.1)
        game.press("space")
    assert game.session.profile.unseen == ()


def test_a_shared_game_shows_whose_each_medal_is(launch):
    game = launch(profile="Ann")
    game.session.profiles.add("Bob")
    show_results(game, Table(seated(["Ann", "Bob"])), winner=1)
    assert "Bob: New medal: Victory" in game.top.announcement()
    assert "Ann: New medal: Victory" not in game.top.announcement()
