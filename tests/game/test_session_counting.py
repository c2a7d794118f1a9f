"""What a finished game counts for."""

import pytest

from tests.save.helpers import (
    LONG_LOSS,
    QUICK_LOSS,
    QUICK_WIN,
    SLOW_WIN,
    VERSION_2,
    contents_of,
    finish,
    opened,
    play_rounds,
)
from war.engine.dealing import deal
from war.engine.game import play_out
from war.engine.notation import parse_piles
from war.engine.rules import STANDARD, Pickup, Rules
from war.game.counting import Credit, Uncounted
from war.game.ladder import Ladder
from war.game.rivals import RIVALS
from war.game.stats import GAME_RECORDS, Stats
from war.game.tables import CLASSIC, Table, seated
from war.game.tallies import KEPT_TALLIES

ANN_AND_BO = Table(seated(["Ann", "Bo"]))
DRAWN_DEAL, DRAWN_RULES = 18, Rules(pickup=Pickup.PLAYER_FIRST)


@pytest.fixture
def session(tmp_path):
    return opened(tmp_path)


def deals_won_by(seat, table):
    for number in range(1, 1000):
        if play_out(deal(number, table.seats, table.rules), table.rules).outcome.winner == seat:
            yield number


def win(session, table, seat=0):
    """Finish a deal that this seat wins, and that is not in the history."""
    played = [game.deal for game in session.profile.history]
    return finish(session, next(n for n in deals_won_by(seat, table) if n not in played), table)


def test_a_win_counts_and_each_record_keeps_its_game(session):
    finish(session, SLOW_WIN)
    assert session.profile.stats == Stats(1, 1, 1, 1, 154, 154, 154, deepest_war=1)
    credit = finish(session, QUICK_WIN).credit
    assert credit.records == ("best_streak", "best_time", "fewest_rounds", "deepest_war")
    games = session.profile.record_games
    assert [games[name].deal for name in GAME_RECORDS] == [29778, 29778, SLOW_WIN, 29778]


@pytest.mark.parametrize(("number", "ties"), [(17944, 6), (5, 3), (1, 2), (2, 1)])
def test_the_deepest_war_is_the_most_ties_in_one_round(session, number, ties):
    finish(session, number)
    assert session.profile.stats.deepest_war == ties


def test_a_draw_is_played_and_ends_a_streak(session):
    finish(session, QUICK_WIN)
    finish(session, DRAWN_DEAL, CLASSIC._replace(rules=DRAWN_RULES))
    assert (session.profile.stats[:4], session.profile.history[0].winner) == ((2, 1, 0, 1), None)


def test_the_person_may_sit_in_any_seat(session):
    game = finish(session, QUICK_LOSS, Table(seated([None, ""])))
    assert (session.profile.stats.won, session.profile.stats.fewest_rounds) == (1, 8)
    assert "victory" in game.credit.medals


def test_a_deal_counts_only_the_first_time_at_its_table(tmp_path, session):
    renamed = Table(seated(["Ann", None]))
    credits = [finish(session, QUICK_WIN, table).credit for table in (CLASSIC, CLASSIC, renamed)]
    assert [credit.uncounted for credit in credits] == [None, Uncounted.REPEAT, Uncounted.REPEAT]
    assert finish(opened(tmp_path), QUICK_WIN).credit == Credit(Uncounted.REPEAT)
    contents = contents_of(tmp_path)
    assert (contents.stats.streak, len(contents.history)) == (1, 4)


@pytest.mark.parametrize(
    "other",
    [CLASSIC._replace(rules=Rules(stake=1)), CLASSIC.with_seats(3), Table(seated([None, ""]))],
)
def test_a_deal_counts_again_at_another_table(session, other):
    finish(session, QUICK_WIN)
    assert (finish(session, QUICK_WIN, other).credit.uncounted, session.profile.stats.played) == (
        None,
        2,
    )


def test_typed_cards_are_listed_but_count_for_nothing(session):
    session.begin_typed(parse_piles("A K / 2 3"))
    assert finish(session).credit == Credit(Uncounted.TYPED_CARDS)
    assert (session.profile.stats, session.profile.medals) == (Stats(), {})
    assert session.profile.history[0].rounds == 2


@pytest.mark.parametrize(
    ("seats", "rules", "sets_records"),
    [
        (2, Rules(jokers=True, underdog=True), True),
        (3, STANDARD, False),
        (2, Rules(deck=36, jokers=True), False),
        (2, Rules(limit=999), False),
    ],
)
def test_records_and_medals_need_two_seats_a_full_deck_and_no_limit(
    session, seats, rules, sets_records
):
    win(session, CLASSIC.with_seats(seats)._replace(rules=rules))
    contents = session.contents
    assert contents.stats[:4] == (1, 1, 1, 1)
    earned = [*contents.stats[4:], contents.record_games, contents.medals]
    assert set(map(bool, earned)) == {sets_records}


def test_a_medal_is_new_once_and_keeps_its_first_game(session):
    assert "victory" in finish(session, SLOW_WIN).credit.medals
    medals = finish(session, QUICK_WIN).credit.medals
    assert ("victory" in medals, "lightning" in medals) == (False, True)
    assert session.profile.medals["victory"].deal == SLOW_WIN


def test_people_keep_a_tally_wherever_they_sit_and_no_statistics(session):
    swapped = Table(seated(["Bo", "Ann"]))
    assert finish(session, QUICK_WIN, ANN_AND_BO).credit == Credit(Uncounted.TOGETHER)
    finish(session, QUICK_LOSS, swapped)
    finish(session, SLOW_WIN, swapped)
    finish(session, SLOW_WIN, swapped)
    finish(session, DRAWN_DEAL, ANN_AND_BO._replace(rules=DRAWN_RULES))
    assert (session.tally(ANN_AND_BO), session.tally(swapped)) == ((2, 1), (1, 2))
    assert (session.tally(Table(seated(["Ann", "Cy"]))), session.profile.stats) == ((0, 0), Stats())


def test_a_computer_that_joins_has_its_wins_in_the_same_tally(session):
    win(session, ANN_AND_BO, seat=1)
    win(session, joined := ANN_AND_BO.with_seats(3), seat=2)
    assert (session.tally(joined), session.tally(ANN_AND_BO)) == ((0, 1, 1), (0, 1))
    win(session, full := ANN_AND_BO.with_seats(4), seat=3)
    assert session.tally(full) == (0, 1, 1, 1)


@pytest.mark.parametrize("names", [["Ann", "Ann"], ["", ""], ["red", ""]])
def test_namesakes_and_the_nameless_are_told_apart(tmp_path, session, names):
    finish(session, QUICK_LOSS, table := Table(seated(names)))
    assert opened(tmp_path).tally(table) == (0, 1)


def test_the_tally_that_was_used_longest_ago_gives_way(session):
    tables = [Table(seated(["Ann", str(number)])) for number in range(KEPT_TALLIES + 1)]
    for table in tables:
        win(session, table)
    assert [session.tally(table)[0] for table in tables] == [0] + [1] * KEPT_TALLIES


def test_only_beating_the_next_rival_moves_the_ladder(session):
    first, second, *_ = RIVALS
    lost, out_of_turn = win(session, first.table, seat=1), win(session, second.table)
    assert (lost.credit.rival_beaten, out_of_turn.credit.rival_beaten) == (False, False)
    assert win(session, first.table).credit.rival_beaten
    assert session.profile.ladder == Ladder(1, (first.face,))


def test_the_ladder_ends_and_can_be_climbed_again(tmp_path, session):
    endings = [win(session, rival.table).credit.ladder_finished for rival in RIVALS]
    assert endings == [False] * (len(RIVALS) - 1) + [True]
    win(session, RIVALS[0].table)
    faces = tuple(rival.face for rival in RIVALS)
    assert contents_of(tmp_path).ladder == Ladder(next=1, beaten=faces, climbs=1)


def test_a_result_is_saved_at_once_but_hidden_until_it_is_revealed(tmp_path, session):
    play_rounds(session, 9, QUICK_WIN)
    assert contents_of(tmp_path).stats.won == 1
    assert (session.profile.stats.won, session.profile.history, session.games.can_continue) == (
        0,
        (),
        True,
    )
    session.games.scores.reveal()
    assert (session.profile.stats.won, session.games.can_continue) == (1, False)


@pytest.mark.parametrize("everything", [False, True])
def test_reset_clears_exactly_what_it_says(tmp_path, everything):
    (tmp_path / "save.json").write_bytes(VERSION_2.encode())
    session = opened(tmp_path)
    before = session.contents
    session.reset(everything)
    session.close()
    expected = before._replace(stats=Stats(), record_games={}, history=(), tallies=())
    if everything:
        settings = before.settings._replace(look="")
        expected = expected._replace(medals={}, ladder=Ladder(), settings=settings)
    assert contents_of(tmp_path) == expected._replace(unlisted_ids=before.finished_ids)
    assert session.settings == expected.settings


def test_a_reset_shows_even_while_a_result_is_hidden(session):
    finish(session, LONG_LOSS)
    play_rounds(session, 9, QUICK_WIN)
    session.reset(everything=False)
    assert session.profile.stats == Stats()


def test_a_hidden_result_does_not_hide_what_another_window_finishes(tmp_path, session):
    play_rounds(session, 9, QUICK_WIN)
    other = opened(tmp_path)
    finish(other, QUICK_LOSS)
    other.close()
    session.keeper.refresh()
    session.keeper.wait()
    assert (session.profile.stats.played, session.games.can_continue) == (2, True)
