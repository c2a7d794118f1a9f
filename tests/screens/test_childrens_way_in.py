"""Choosing a children's game, and the menu above it."""

from string import ascii_lowercase

from tests.screens.games import click
from tests.screens.reading import read
from war.game.stats import Stats
from war.game.tables import CLASSIC
from war.ui.commands import Command


def dealt_table(game):
    table = game.session.games.current.table
    return table.for_children, table.rules.limit, table.people, table.rules.head_start


def test_two_presses_deal_twenty_rounds_against_the_computer(launch):
    game = launch()
    game.press("j", "space")
    assert (dealt_table(game), game.session.settings.table) == ((True, 20, (0,), 0), CLASSIC)


def test_the_head_start_is_for_either_person_and_never_the_computer(launch):
    game = launch()
    game.press("j")
    click(game, "Two people", "Head start: Red", Command.PLAY)
    assert dealt_table(game) == (True, 20, (0, 1), 2)
    game.session.games.current.skip()
    game = launch()
    game.press("j")
    click(game, "Head start: Red, chosen", "Against the computer", Command.PLAY)
    assert dealt_table(game) == (True, 20, (0,), 0)


def test_a_palm_does_nothing_before_the_game_either(launch):
    game = launch()
    settings = game.session.settings
    game.press("j", *ascii_lowercase, "-", "space")
    assert (dealt_table(game), game.session.settings) == ((True, 20, (0,), 0), settings)


def test_it_says_nothing_of_the_game_that_was_left_and_leaves_the_statistics_alone(launch):
    game = launch(1)
    game.skip_to_round(1)
    game.press("j", "space")
    assert "You left a game" not in read(game)
    game.session.games.current.skip()
    profile = launch().session.profile
    assert (len(profile.history), profile.stats) == (1, Stats())


def test_a_palm_on_the_keyboard_does_nothing_in_the_menu_or_what_it_opens(launch):
    game = launch()
    game.press("j", "space", "escape")
    assert "every letter flips a card" in read(game)
    for button in ("Keep playing", "More", "Options"):
        if button != "Keep playing":
            click(game, button)
        before = (game.top, game.session.settings, game.session.games.current)
        game.press(*ascii_lowercase, "-", "=", "f11", "ctrl q")
        assert (game.top, game.session.settings, game.session.games.current) == before
        assert not game.has_quit
        game.press("escape", "escape")
