"""Several people on one machine."""

import pytest

from tests.save.helpers import (
    LONG_LOSS,
    QUICK_LOSS,
    QUICK_WIN,
    contents_of,
    finish,
    opened,
    play_rounds,
    profile_in,
    tally,
)
from war.game.contents import MOST_PROFILES
from war.game.counting import Uncounted
from war.game.profile import Profile
from war.game.tables import Table, seated
from war.text.names import BadName

ANN_AND_BO = Table(seated(["Ann", "Bo"]))


@pytest.fixture
def ann(session):
    """Ann is playing, and Bo and Cy have profiles too."""
    session.rename(session.profile, "Ann")
    for name in ("Bo", "Cy"):
        session.profiles.add(name)
    session.keeper.wait()
    return session


def names_in(folder):
    return [profile.name for profile in contents_of(folder).profiles]


def test_each_has_their_own_games_and_the_machine_keeps_the_settings(tmp_path, ann):
    finish(ann, QUICK_WIN)
    left = play_rounds(ann, 5, LONG_LOSS)
    ann.choose("speed", 4)
    ann.switch_to(bo := ann.contents.named("Bo"))
    assert (ann.profile, ann.games.current, ann.settings.speed) == (Profile(bo.id, "Bo"), None, 4)
    assert finish(ann, QUICK_WIN).credit.uncounted is None
    assert opened(tmp_path, profile="Ann").games.current.id == left.id


def test_the_flag_holds_for_one_run_and_the_title_for_good(tmp_path, ann):
    ann.switch_to(ann.contents.named("Bo"))
    ann.close()
    for flag, name in [("cY", "Cy"), ("Di", "Di"), ("DI", "Di")]:
        finish(session := opened(tmp_path, profile=flag), QUICK_WIN)
        assert (session.profile.name, profile_in(tmp_path).name) == (name, "Bo")
    assert names_in(tmp_path) == ["Ann", "Bo", "Cy", "Di"]


def test_a_thirteenth_is_refused_with_the_reason(tmp_path, session):
    for number in range(1, MOST_PROFILES):
        session.profiles.add(str(number))
    session.close()
    with pytest.raises(BadName, match="There is room for 12 profiles"):
        opened(tmp_path, profile="One more")
    assert opened(tmp_path, profile="11").profile.name == "11"


@pytest.mark.parametrize(
    ("name", "reason"), [("BO", "already a profile called Bo"), ("", "needs a name")]
)
def test_a_name_that_is_taken_or_empty_is_refused(ann, name, reason):
    with pytest.raises(BadName, match=reason):
        ann.profiles.add(name)
    with pytest.raises(BadName, match=reason):
        ann.rename(ann.profile, name)


def test_a_name_that_a_rename_has_freed_makes_a_new_profile(tmp_path, ann):
    ann.rename(ann.contents.named("Bo"), "Bob")
    ann.switch_to(ann.profiles.add("Bo"))
    finish(ann, QUICK_WIN)
    played = {each.name: each.stats.played for each in contents_of(tmp_path).profiles}
    assert played == {"Ann": 0, "Bob": 0, "Cy": 0, "Bo": 1}


def test_deleting_the_first_leaves_the_others_whole_and_the_last_stays(tmp_path, ann):
    finish(ann, QUICK_WIN)
    finish(ann, QUICK_LOSS, ANN_AND_BO)
    _, bo, cy = ann.contents.profiles
    ann.delete(ann.profile)
    ann.close()
    assert (ann.profile, contents_of(tmp_path).profiles) == (bo, (bo, cy))
    for profile in (bo, cy):
        ann.delete(profile)
    ann.close()
    assert names_in(tmp_path) == ["Cy"]


def test_a_shared_game_is_in_each_players_history_and_wins_each_their_medals(tmp_path, ann):
    game = finish(ann, QUICK_WIN, Table(seated(["bo", "Ann"])))
    own, bo, cy = contents_of(tmp_path).profiles
    assert (own.history, bo.history, cy.history) == ((game.entry,), (game.entry,), ())
    assert ("victory" in own.medals, "victory" in bo.medals, len(bo.unseen)) == (
        False,
        True,
        len(bo.medals),
    )
    assert (0, "victory") in game.credit.others_medals
    assert (own.stats.played, bo.stats.played) == (0, 0)


def test_a_guest_wins_no_medal_for_whoever_opened_the_game(ann):
    finish(ann, QUICK_WIN, Table(seated(["Guest", ""])))
    assert (len(ann.profile.history), ann.profile.medals) == (1, {})


def test_a_shared_deal_is_a_repeat_whoever_opens_it(tmp_path, ann):
    finish(ann, QUICK_WIN, ANN_AND_BO)
    cy = opened(tmp_path, profile="Cy")
    assert finish(cy, QUICK_WIN, ANN_AND_BO).credit.uncounted is Uncounted.REPEAT
    assert tally(cy, ANN_AND_BO) == (1, 0)


def test_a_tally_the_table_and_its_games_follow_a_rename(tmp_path, ann):
    ann.set_table(ANN_AND_BO)
    finish(ann, QUICK_LOSS)
    left = play_rounds(ann, 2, LONG_LOSS)
    play_rounds(ann, 2, QUICK_WIN)
    ann.rename(ann.contents.named("Bo"), "Bob")
    finish(ann)
    later, renamed = opened(tmp_path), Table(seated(["Ann", "Bob"]))
    assert (
        ann.settings.table == later.settings.table == later.games.resume(left.id).table == renamed
    )
    assert (tally(later, renamed), len(later.contents.named("Bob").history)) == ((1, 1), 2)


def test_taking_a_guests_name_makes_no_namesakes_and_forgets_no_win(ann):
    ann.set_table(Table(seated(["Ann", "Di"])))
    finish(ann, QUICK_WIN)
    finish(ann, QUICK_LOSS)
    ann.rename(ann.profile, "Di")
    assert [player.name for player in ann.settings.table.players] == ["Di", ""]
    assert list(ann.contents.tallies[0].people.values()) == [1, 1]
