"""The ladder, climbed through its screens."""

import pytest

from tests.screens.games import click, default_label, finish, rounds_played
from tools.saves import seasoned, winning_deal
from war.game.rivals import RIVALS
from war.game.tables import CLASSIC
from war.screens.ladder.ending import Coronation
from war.screens.ladder.ladder import Challenge, Rivals
from war.screens.results.results import Results
from war.ui.commands import Command, Cycle

FIRST = RIVALS[0]


@pytest.fixture
def next_deal(monkeypatch):
    """Fixes the number that the next random deal will have."""
    return lambda number: monkeypatch.setattr("war.game.session.random_deal_number", lambda: number)


def test_the_ladder_is_climbed_to_its_ending_and_can_be_climbed_again(launch, next_deal):
    game = launch()
    game.press("g")
    for rival in RIVALS:
        next_deal(winning_deal(rival.table))
        assert rival.name() in default_label(game)
        game.press("space")
        assert game.table.playthrough.table == rival.table
        finish(game)
        assert game.title == "War - You won"
        assert isinstance(game.top, Coronation) == (rival is RIVALS[-1])
        game.wait(1.1)
        game.press("return")
    assert (type(game.top), default_label(game)) == (Results, "Climb again")
    game.wait(1.1)
    game.press("return")
    assert (type(game.top), FIRST.name() in default_label(game)) == (Rivals, True)
    ladder = launch().session.profile.ladder
    assert (ladder.next, len(ladder.beaten), ladder.climbs) == (0, len(RIVALS), 1)


def test_a_loss_costs_only_a_rematch_and_after_a_win_n_is_the_usual_table(launch, next_deal):
    wins = winning_deal(FIRST.table)
    while (following := winning_deal(FIRST.table, after=wins)) == wins + 1:
        wins = following
    game = launch()
    next_deal(wins + 1)
    game.press("g", "space")
    finish(game)
    assert (game.title, default_label(game)) == ("War - CPU won", "Rematch")
    next_deal(wins)
    game.press("n")
    assert game.table.playthrough.table == FIRST.table
    finish(game)
    assert default_label(game) == "Next rival"
    game.press("n")
    assert game.table.playthrough.table == CLASSIC


def test_a_rival_further_up_cannot_be_played_and_one_who_is_beaten_can(launch, tmp_path):
    (tmp_path / "save.json").write_text(seasoned(games=0, rivals_beaten=2), encoding="utf-8")
    game = launch()
    click(game, Command.RIVALS, Challenge(3))
    assert (game.session.games.current, "first" in game.notice) == (None, True)
    click(game, Challenge(0))
    assert game.table.playthrough.table == FIRST.table


@pytest.mark.parametrize("last_round", [False, True])
def test_the_ladder_goes_back_to_a_rivals_game_under_way(launch, next_deal, last_round):
    game = launch()
    next_deal(winning_deal(FIRST.table))
    game.press("g", "space")
    playing = game.session.games.current
    while not (playing.outcome if last_round else rounds_played(game)):
        game.wait(0.1)
        game.press("space")
        game.wait(1 / 60)
    game.press("g")
    assert FIRST.name() in default_label(game)
    game.press("space")
    assert game.table.playthrough is playing


def test_a_beaten_rivals_look_can_be_chosen_in_options(launch, next_deal):
    game = launch()
    click(game, Command.OPTIONS, Cycle("look"))
    assert (game.session.profile.look, "Beat a rival" in game.notice) == ("", True)
    next_deal(winning_deal(FIRST.table))
    game.press("g", "space")
    finish(game)
    game.press("o")
    click(game, Cycle("look"))
    assert launch(1).table.cast[0].colour == FIRST.face
