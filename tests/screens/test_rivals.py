"""The ladder and its ending, as a player meets them."""

import pytest

from tests.labels import words_on
from tests.save.helpers import FIXTURES
from tools.saves import winning_deal
from tools.tour.ladder import climbed, stand_on
from war.game.feats import feats_against
from war.game.rivals import RIVAL_BY_FACE, RIVALS
from war.screens.end_scene import PAUSE
from war.screens.ladder.ending import Coronation, Hear
from war.screens.ladder.ladder import Challenge, Rivals
from war.screens.title.title import Title

FIRST, LAST = RIVALS[0], RIVALS[-1]


@pytest.fixture
def at_the_ladder(launch):
    def start(ladder, chooses=True, **flags):
        game = launch(**flags)
        stand_on(game, ladder, chooses)
        game.press("g")
        game.settle()
        return game

    return start


@pytest.fixture
def at_the_ending(at_the_ladder, monkeypatch):
    """Wins the deciding game of the final."""

    def start(**flags):
        deal = winning_deal(LAST.flipping_table())
        monkeypatch.setattr("war.game.session.random_deal_number", lambda: deal)
        game = at_the_ladder(climbed(len(RIVALS) - 1, final=(1, 1)), chooses=False, **flags)
        game.press("space")
        game.finish()
        game.wait_until(lambda: isinstance(game.top, Coronation), "space", gap=PAUSE + 0.1)
        return game

    return start


def gold_labels(game):
    return [item.label for item in game.buttons if item.is_default]


def table_of(game):
    return game.table.playthrough.table


def test_g_then_space_starts_a_newcomer_on_the_choosing_ladder(launch):
    game = launch()
    game.press("g")
    assert gold_labels(game) == ["Challenge: Clover Jack"]
    game.press("space")
    assert table_of(game) == FIRST.choosing_table


@pytest.mark.parametrize("key", ["g", "escape"])
def test_the_ladder_closes_on_what_it_covered(launch, key):
    game = launch()
    game.press("h", "g", "h", "g", key)
    assert isinstance(game.top, Title)


def test_it_goes_back_to_a_game_under_way(at_the_ladder):
    game = at_the_ladder(climbed(0), chooses=False)
    game.press("space")
    game.skip_to_round(2)
    playing = game.table.playthrough
    game.press("g", "space")
    assert game.table.playthrough is playing


def test_a_rival_further_up_cannot_be_played_and_one_who_is_beaten_can(at_the_ladder):
    game = at_the_ladder(climbed(2))
    game.click(Challenge(3))
    assert (type(game.top), "first" in game.notice) == (Rivals, True)
    game.wait(0.5)
    game.click(Challenge(0))
    assert table_of(game) == FIRST.choosing_table


def test_the_rival_in_focus_shows_and_speaks_habit_rule_and_stars(at_the_ladder):
    game, rival = at_the_ladder(climbed(4)), RIVALS[2]
    game.focus_on(Challenge(2))
    first, second = (feat.words() for feat in feats_against(rival.face, chooses=True))
    for fact in (rival.name(), rival.habit(), "Two Jokers beat", "Win a game", first, second):
        assert fact in words_on(game)
        assert fact in game.focused.spoken
    assert f"Star won: {first}" in game.focused.spoken
    assert f"Star to win: {second}" in game.focused.spoken


def test_a_pad_reaches_every_rival_by_following_the_stairs(at_the_ladder):
    game = at_the_ladder(climbed(0))
    game.focus_on(Challenge(0))
    reached = []
    for move in [
        "Right",
        "Right",
        "Right",
        "Up",
        "Left",
        "Left",
        "Left",
        "Up",
        "Right",
        "Right",
        "Up",
    ]:
        game.press_on_pad(move)
        reached.append(game.focused.action)
    assert reached == [Challenge(rung) for rung in range(1, len(RIVALS))]


def test_a_climber_by_flipping_is_invited_across_and_keeps_their_place(at_the_ladder):
    game = at_the_ladder(climbed(4), chooses=False)
    assert "Try Choosing" in words_on(game)
    game.click("Choosing")
    assert gold_labels(game) == ["Challenge: Clover Jack"]
    assert "Try Choosing" not in words_on(game)
    game.wait(0.5)
    game.click("Flipping")
    game.press("space")
    assert table_of(game) == RIVALS[4].flipping_table()


def test_losses_show_the_tilt_when_flipping_and_the_tip_when_choosing(at_the_ladder):
    beaten_twice = climbed(0, losses={FIRST.face: 2})
    flipping = words_on(at_the_ladder(beaten_twice, chooses=False))
    assert ("2 of your rival's best cards" in flipping, FIRST.tip() in flipping) == (True, False)
    choosing = words_on(at_the_ladder(beaten_twice))
    assert ("of your rival's best cards" in choosing, FIRST.tip() in choosing) == (False, True)


def test_the_final_shows_its_score(at_the_ladder):
    game = at_the_ladder(climbed(len(RIVALS) - 1, final=(0, 1)))
    assert "Best of three: 0 to 1" in words_on(game)


def test_the_ending_passes_every_rival_and_comes_to_rest_on_the_throne(at_the_ending):
    game, seen = at_the_ending(), ""
    while game.top.moving:
        seen += words_on(game)
        game.wait(1)
    assert all(rival.name() in seen for rival in RIVALS[1:])
    assert "Champion!" in words_on(game)
    game.focus_on(Hear(0))
    assert FIRST.defeat() in words_on(game)


def test_space_cuts_the_procession_short_but_not_the_crowning(at_the_ending):
    game = at_the_ending()
    game.wait(PAUSE + 0.1)
    game.press("space", "space")
    assert (type(game.top), gold_labels(game)) == (Coronation, ["Continue"])
    game.wait(3)
    game.press("space")
    assert not isinstance(game.top, Coronation)


def test_with_reduced_motion_the_ending_opens_on_the_champion(at_the_ending):
    game = at_the_ending(reduced_motion=True)
    assert "Champion!" in words_on(game)
    game.wait(PAUSE + 0.1)
    assert not game.top.moving


@pytest.mark.parametrize("rival", ["queen-hearts", "king-hearts"])
def test_an_old_game_against_a_rival_with_allies_can_be_finished(tmp_path, launch, rival):
    (tmp_path / "save.json").write_bytes((FIXTURES / "version-2-full.json").read_bytes())
    game = launch()
    game.session.challenge(RIVAL_BY_FACE[rival])
    game.press("space")
    game.wait(1)
    assert game.title.count("CPU") > 1
    game.finish()
    game.settle()
    assert "“" in words_on(game)
    assert f"{RIVAL_BY_FACE[rival].name()}: “" in game.top.announcement()


def test_the_ladder_offers_to_continue_a_duel_that_was_left(at_the_ladder):
    game = at_the_ladder(climbed(0), chooses=False)
    game.press("space")
    game.skip_to_round(1)
    duel = game.session.games.current.id
    game.press("x", "g")
    game.settle()
    assert "Continue" in words_on(game)
    game.press("space")
    assert game.session.games.current.id == duel
