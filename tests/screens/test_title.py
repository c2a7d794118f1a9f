"""The title: the ways to play, and the game that is under way."""

import pytest

from tests.labels import words_on
from tests.screens.games import QUICK_WIN, WAR_FIRST, click, default_label
from tests.screens.reading import read
from war.game.presets import TACTICS
from war.game.tables import CLASSIC
from war.ui.commands import Command


def table_in_play(game):
    return game.session.games.current.table


def test_a_newcomer_flips_in_two_presses_and_sees_no_profiles(launch):
    game = launch()
    assert "Player 1" not in read(game)
    game.press("i", "space", "space")
    game.settle()
    assert (table_in_play(game), game.session.games.current.round) == (CLASSIC, 1)


def test_tactics_is_dealt_at_the_saved_skill_and_then_continued(launch):
    game = launch(skill="flip")
    game.press("x")
    dealt = game.session.games.current
    assert (dealt.table.rules, dealt.table.skill) == (TACTICS, "flip")
    dealt.skip(rounds=1)
    game.press("escape", "x")
    assert game.session.games.current is dealt


@pytest.mark.parametrize("keys", ["x", "g space", "j space"])
@pytest.mark.parametrize("rounds", [0, 1])
def test_after_another_kind_of_game_the_plain_one_is_one_press_away(launch, keys, rounds):
    game = launch()
    game.press(*keys.split())
    assert table_in_play(game) != CLASSIC
    game.session.games.current.skip(rounds)
    game = launch()
    click(game, "Classic game" if rounds else "Play")
    assert table_in_play(game) == CLASSIC


def test_a_table_of_ones_own_is_named_and_one_press_is_the_classic_game_again(launch):
    game = launch(players=("", ""), jokers=True, skill="master")
    assert "Your table: Blue, Red  ·  With Jokers" in read(game)
    click(game, "Classic game")
    assert table_in_play(game) == game.session.settings.table == CLASSIC._replace(skill="master")


def test_the_classic_game_asks_before_it_clears_the_names_of_guests(launch):
    game = launch(players=("Ann", "Bob"))
    click(game, "Classic game", Command.BACK)
    assert game.session.settings.table.players[0].name == "Ann"
    click(game, "Classic game", "Back to classic")
    assert table_in_play(game) == CLASSIC


def test_it_says_whom_you_are_playing_and_how_it_stands(launch):
    game = launch(1)
    game.skip_to_round(3)
    rival = game.table.cast[1].name
    assert game.title == "War - round 3, you 27, CPU 25"
    game = launch()
    assert f"You 27 {rival} 25" in read(game)
    assert (default_label(game), "You: 27 cards" in game.top.announcement()) == ("Continue", True)


def test_it_does_not_tell_who_won_a_war_that_was_left_half_way(dealt):
    game = dealt(WAR_FIRST)
    rival = game.table.cast[1].name
    game.press("space")
    game.wait(0.5)
    game.press("escape")
    assert f"You 26 {rival} 26" in read(game)


def test_it_does_not_tell_how_a_game_ended(dealt):
    game = dealt(QUICK_WIN)
    game.press("e", "escape")
    shown = read(game)
    assert ("see how your game ends" in shown, "You ?" in shown, "Won 0" in shown) == (True,) * 3


def test_a_button_works_before_it_has_faded_in(launch):
    game = launch()
    assert words_on(game) == ""
    game.click(Command.PLAY)
    assert game.round == 0
