"""The menu and the help."""

import pytest

from tests.screens.games import click, is_on_board
from tests.screens.reading import read
from war.ui.commands import Command

# These have buttons of their own on the board, the results, the replay or the title.
ON_A_SCENE = "Space E A B R Z I < > PgUp PgDn Home End"
MOVING_AND_TYPING = "Enter Tab Shift+Tab Left Right Up Down Ctrl+V Backspace"


def offered(game):
    return [item.action for item in game.buttons if item.takes_focus]


def test_six_buttons_and_one_more_page_reach_every_command(launch):
    game = launch(1)
    game.press("b")
    first = offered(game)
    click(game, "More")
    missing = set(Command) - {*first, *offered(game)}
    assert len(first) == 6
    assert {command.keys[0] for command in missing} <= {
        *f"{ON_A_SCENE} {MOVING_AND_TYPING}".split()
    }


@pytest.mark.parametrize("page", [(), ("More",)])
def test_a_click_anywhere_outside_closes_it(launch, page):
    game = launch(1, size=(1280, 720))
    for point in [(5, 360), (1275, 360), (640, 5), (640, 715)]:
        game.press("b")
        click(game, *page)
        game.wait(0.5)
        game.click_at(point)
        assert is_on_board(game)


@pytest.mark.parametrize(("key", "expected"), [("space", "Suits never matter"), ("x", "Match")])
def test_the_help_opens_at_the_game_that_is_being_played(launch, key, expected):
    game = launch()
    game.press(key, "h")
    assert expected in read(game)


def test_the_help_lists_every_letter_that_is_a_command(launch):
    game = launch()
    game.press("h")
    click(game, "Keys")
    letters = {c.keys[0] for c in Command if c.keys and c.keys[0].isalpha() and len(c.keys[0]) == 1}
    assert letters <= set(read(game).split())
