"""The children's board: any key flips, and none does harm."""

import pygame
import pytest

from tests.labels import words_on
from tools.tour.stops import sit_down
from war.game.presets import CHILDRENS_RULES
from war.game.tables import Table, seated


@pytest.fixture
def children(launch):
    def start(*names):
        game = launch()
        sit_down(game, 7, Table(seated(names), CHILDRENS_RULES, for_children=True))
        game.settle()
        return game

    return start


@pytest.mark.parametrize(
    ("keys", "awaited"),
    [(["e", "f", "5", "tab", "ctrl q"], 1), (["n", "m", "6", "return", "f11", "left"], 0)],
)
def test_each_half_of_the_keyboard_flips_for_its_own_seat(children, keys, awaited):
    for key in keys:
        game = children("Ann", "Bob")
        game.press(key)
        game.wait(2)
        assert game.table.frame().awaited == (awaited,)
        assert not (game.has_quit or game.is_full_screen or game.session.settings.muted)


def test_a_child_alone_flips_with_either_half(children):
    game = children("", None)
    for key in "ak":
        game.press(key)
        game.settle()
    assert game.round == 2


def test_a_palm_neither_ends_the_game_nor_hurries_it(children):
    game = children("Ann", "Bob")
    game.key(pygame.KEYDOWN, "space")
    game.wait(6)
    assert game.round == 1
    for _ in range(50):
        game.press(*"aenk")
        game.wait(0.1)
    assert game.round <= 4


def test_escape_opens_the_menu(children):
    game = children("", None)
    assert "Menu Esc" in words_on(game)
    game.press("escape")
    game.settle()
    assert "New game" in words_on(game)
