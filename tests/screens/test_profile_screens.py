"""Adding, naming, changing and deleting profiles."""

import pytest

from tests.screens.games import click
from tests.screens.reading import read
from war.game.contents import MOST_PROFILES
from war.ui.commands import Command, Cycle


def enter(game, name):
    game.type(name)
    game.press("return")


def names(game):
    return [profile.name for profile in game.session.contents.profiles]


@pytest.fixture
def household(launch):
    """Ann has a game under way. Bob has just been added, and is playing."""
    game = launch(1)
    game.skip_to_round(1)
    click(game, Command.MENU, "More", "Profiles", "Add")
    enter(game, "Bob")
    enter(game, "Ann")
    return game


def test_the_first_is_named_when_a_second_is_added_and_keeps_their_games(household):
    assert (names(household), household.session.profile.name) == (["Ann", "Bob"], "Bob")
    household.press("escape")
    assert "Bob" in read(household)
    household.press("i")
    assert "Ann is playing" in household.top.status()
    household.press("space")
    assert household.round == 1


def test_the_first_name_typed_is_the_newcomers_and_the_first_player_may_stay_nameless(launch):
    game = launch()
    click(game, Command.MENU, "More", "Profiles", "Add")
    enter(game, "Bob")
    game.press("escape")
    assert (names(game), game.session.profile.name) == (["", "Bob"], "Bob")


def test_a_name_that_is_taken_is_refused_with_the_reason(household):
    click(household, "Add")
    enter(household, "aNN")
    assert "already a profile called Ann" in read(household)
    assert names(household) == ["Ann", "Bob"]


def test_a_new_name_and_face_are_remembered(launch, household):
    face = household.session.profile.face
    click(household, Cycle("face"), "Rename")
    enter(household, "by")
    profile = launch().session.profile
    assert (profile.name, profile.face in (face, "")) == ("Bobby", False)


def test_deleting_asks_first_and_never_takes_the_last(household):
    click(household, "Delete")
    assert "This deletes Bob" in read(household)
    household.press("return")
    assert names(household) == ["Ann", "Bob"]
    click(household, "Delete", "Delete")
    assert (names(household), "Delete" in read(household)) == (["Ann"], False)


def test_there_is_no_adding_beyond_twelve(household):
    for number in range(2, MOST_PROFILES):
        assert "Add" in read(household)
        household.session.profiles.add(str(number))
    assert "Add" not in read(household)
