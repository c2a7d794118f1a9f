"""Climbing the two ladders."""

import pytest

from tests.save.helpers import finish, opened, play_rounds, profile_in, win
from tools.saves import winning_deal
from war.game.feats import feats_done
from war.game.house_rules import MOST_TILT
from war.game.ladder import Ladder
from war.game.medals import ALL_STARS, CHAMPION
from war.game.profile import Prize, Reward
from war.game.rivals import RIVALS

FIRST, SECOND, *_, LAST = RIVALS
FACES = tuple(rival.face for rival in RIVALS)


def at_the_final(session, **more):
    session.prefer("chooses", False)
    session.prefer("flipping_ladder", Ladder(len(RIVALS) - 1, FACES[:-1], **more))


def test_only_beating_the_next_rival_moves_the_ladder(session):
    lost = win(session, FIRST.choosing_table, seat=1)
    out_of_turn = win(session, SECOND.choosing_table)
    assert (lost.credit.rival_beaten, out_of_turn.credit.rival_beaten) == (False, False)
    assert win(session, FIRST.choosing_table).credit.rival_beaten
    assert session.profile.ladder[:3] == (1, (FIRST.face,), 0)


def test_each_ladder_has_its_own_progress_and_a_card_back_is_won_once(tmp_path, session):
    win(session, FIRST.flipping_table())
    assert (session.profile.flipping_ladder.next, session.profile.ladder) == (1, Ladder())
    win(session, FIRST.choosing_table)
    profile = profile_in(tmp_path)
    assert (profile.flipping_ladder.next, profile.choosing_ladder.next) == (1, 1)
    backs = [reward.name for reward in profile.unseen if reward.prize is Prize.CARD_BACK]
    assert (backs, profile.looks) == ([FIRST.face], (FIRST.face,))


def test_a_repeated_deal_moves_no_ladder_and_earns_no_star(session):
    game = win(session, SECOND.flipping_table())
    win(session, FIRST.flipping_table())
    before = session.profile.flipping_ladder
    again = finish(session, game.deal_number, game.table)
    assert (again.outcome.winner, session.profile.flipping_ladder) == (0, before)


def test_a_feat_earns_its_star_once_even_in_a_lost_game(session):
    games = (win(session, FIRST.choosing_table, seat=1) for _ in range(100))
    game = next(game for game in games if feats_done(game.story, game.table))
    feats = feats_done(game.story, game.table)
    assert game.credit.stars == session.profile.ladder.stars(FIRST.face) == feats
    won = win(session, FIRST.choosing_table)
    assert won.credit.stars == (0, *(n for n in feats_done(won.story, won.table) if n not in feats))


def test_each_loss_tilts_the_next_flipping_deal_until_a_win(session):
    session.prefer("chooses", False)
    table, tilts = session.challenge(FIRST).table, []
    for seat in (1, 1, 0):
        win(session, table, seat)
        table = session.challenge(FIRST).table
        tilts.append(table.rules.tilt)
    assert tilts == [1, 2, 0]
    assert Ladder(losses={FIRST.face: 99}).tilt(FIRST.face) == MOST_TILT


def test_a_loss_by_choosing_tilts_nothing(session):
    game = win(session, FIRST.choosing_table, seat=1)
    assert session.table_after(game) == FIRST.choosing_table
    session.prefer("chooses", False)
    assert session.challenge(FIRST).table == FIRST.flipping_table()


@pytest.mark.parametrize(
    ("winners", "scores", "climbs"),
    [
        ([0, 0], [(1, 0), (2, 0)], 1),
        ([1, 0, 0], [(0, 1), (1, 1), (2, 1)], 1),
        ([0, 1, 1, 0], [(1, 0), (1, 1), (1, 2), (1, 0)], 0),
    ],
)
def test_the_last_rival_is_best_of_three_over_any_number_of_runs(
    tmp_path, session, winners, scores, climbs
):
    at_the_final(session)
    session.close()
    credits = [win(opened(tmp_path), LAST.flipping_table(), seat).credit for seat in winners]
    assert [credit.final for credit in credits] == scores
    assert sum(credit.ladder_finished for credit in credits) == climbs
    profile = profile_in(tmp_path)
    assert (profile.ladder.climbs, CHAMPION in profile.medals) == (climbs, bool(climbs))
    assert profile.ladder.next == (0 if climbs else len(RIVALS) - 1)


def test_a_crown_waits_to_be_seen_if_the_game_is_quit_in_its_last_round(tmp_path, session):
    at_the_final(session, final=(1, 0), feats=dict.fromkeys(FACES, (1, 2)))
    table = LAST.flipping_table()
    session.deal(winning_deal(table), table).skip()
    assert session.profile.unseen == ()
    session.close()
    assert set(profile_in(tmp_path).unseen) >= {
        *(Reward(Prize.CROWN), Reward(Prize.CARD_BACK, LAST.face)),
        *(Reward(Prize.MEDAL, CHAMPION), Reward(Prize.MEDAL, ALL_STARS)),
    }


@pytest.mark.parametrize("other_games", [1, 11])
def test_the_unfinished_game_against_a_rival_is_offered(tmp_path, session, other_games):
    game = session.challenge(FIRST)
    play_rounds(session, 3)
    for number in range(other_games):
        play_rounds(session, 1, 34 + number)
    later = opened(tmp_path)
    assert later.challenge(FIRST).game.moves == game.game.moves
    later.prefer("chooses", False)
    assert later.challenge(FIRST).round == 0
