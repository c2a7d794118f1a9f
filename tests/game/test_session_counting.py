"""What a finished game counts for."""

import pytest

from tests.save.helpers import (
    LONG_LOSS,
    QUICK_LOSS,
    QUICK_WIN,
    SLOW_WIN,
    TACTICS_TABLE,
    VERSION_3,
    contents_of,
    finish,
    opened,
    play_rounds,
    profile_in,
    tally,
    win,
)
from war.engine.notation import parse_piles
from war.engine.rules import STANDARD, Pickup, Rules
from war.engine.skills import flip, played_by, steady
from war.game.counting import Credit, Uncounted
from war.game.ladder import Ladder
from war.game.profile import Prize, Reward
from war.game.rivals import RIVALS
from war.game.stats import GAME_RECORDS, Stats
from war.game.tables import CLASSIC, Table, seated
from war.game.tallies import KEPT_TALLIES, Tally, wins_at, with_win

ANN_AND_BO = Table(seated(["Ann", "Bo"]))
DRAWN_DEAL, DRAWN_RULES = 18, Rules(pickup=Pickup.PLAYER_FIRST)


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
    profile = profile_in(tmp_path)
    assert (profile.stats.streak, len(profile.history)) == (1, 4)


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
        (2, Rules(hand=3), False),
    ],
)
def test_records_need_two_seats_a_full_deck_and_no_limit(session, seats, rules, sets_records):
    win(session, CLASSIC.with_seats(seats)._replace(rules=rules))
    profile = session.profile
    assert (profile.stats[:4], "victory" in profile.medals) == ((1, 1, 1, 1), True)
    earned = [*profile.stats[4:], profile.record_games]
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
    assert (tally(session, ANN_AND_BO), tally(session, swapped)) == ((2, 1), (1, 2))
    assert (tally(session, Table(seated(["Ann", "Cy"]))), session.profile.stats) == (
        (0, 0),
        Stats(),
    )


def test_a_computer_that_joins_has_its_wins_in_the_same_tally(session):
    win(session, ANN_AND_BO, seat=1)
    win(session, joined := ANN_AND_BO.with_seats(3), seat=2)
    assert (tally(session, joined), tally(session, ANN_AND_BO)) == ((0, 1, 1), (0, 1))
    win(session, full := ANN_AND_BO.with_seats(4), seat=3)
    assert tally(session, full) == (0, 1, 1, 1)


@pytest.mark.parametrize("names", [["Ann", "Ann"], ["Ann", "ann"], ["", ""], ["Red", ""]])
def test_namesakes_and_the_nameless_are_told_apart(tmp_path, session, names):
    finish(session, QUICK_LOSS, table := Table(seated(names)))
    assert tally(opened(tmp_path), table) == (0, 1)


def test_a_person_named_after_a_computers_colour_has_one_tally_with_or_without_it():
    tallies = with_win(Table(seated([None, "Blue", "Bo"])), 1, ())
    assert wins_at(Table(seated(["Blue", "Bo"])), tallies) == (1, 0)


@pytest.mark.parametrize(
    ("names", "saved"),
    [
        ([None, "Blue", "Bo"], Tally({"Blue": 2, "Bo": 3}, {"blue": 1})),
        ([None, "blue", "Bo"], Tally({"blue+": 2, "Bo": 3}, {"blue": 1})),
        (["red", None, "Bo"], Tally({"red": 1, "Bo": 3}, {"red+": 2})),
        ([None, "red+", "Bo"], Tally({"red+": 2, "Bo": 3}, {"blue": 1})),
    ],
)
def test_version_2s_tallies_of_people_named_after_colours_are_found(names, saved):
    assert wins_at(Table(seated(names)), [saved]) == (1, 2, 3)


def test_the_tally_that_was_used_longest_ago_gives_way():
    tables, tallies = [Table(seated(["Ann", str(n)])) for n in range(KEPT_TALLIES + 1)], ()
    for table in tables:
        tallies = with_win(table, 0, tallies)
    assert [wins_at(table, tallies)[0] for table in tables[:2]] == [0, 1]


@pytest.mark.parametrize(("name", "retyped"), [("Ann", "ann"), ("Zoë", "ZOË"), ("Weiß", "WEISS")])
def test_a_tally_does_not_mind_the_letter_case(session, name, retyped):
    table, again = Table(seated([name, "Bob"])), Table(seated([retyped, "Bob"]))
    for number in (QUICK_WIN, QUICK_LOSS, LONG_LOSS):
        finish(session, number, table)
    assert tally(session, again) == (1, 2)
    finish(session, SLOW_WIN, again)
    assert (tally(session, table), len(session.contents.tallies)) == ((2, 2), 1)


def test_two_tallies_of_the_same_people_are_added_up():
    tallies = (Tally({"Ann": 1, "Bo": 2}, {}), Tally({"bo": 10, "ann": 20}, {}))
    assert with_win(ANN_AND_BO, 0, tallies) == (Tally({"Ann": 22, "Bo": 12}, {}),)


def test_a_computer_that_leaves_the_table_keeps_its_wins(session):
    finish(session, 2, four := ANN_AND_BO.with_seats(4))
    finish(session, 3, ANN_AND_BO.with_seats(3))
    assert tally(session, four) == (0, 0, 1, 1)


def test_a_house_rule_sets_records_only_if_it_is_known_to_be_harmless():
    changed = {
        name: CLASSIC._replace(rules=STANDARD._replace(**{name: "new"})) for name in Rules._fields
    }
    harmless = {name for name, table in changed.items() if table.sets_records}
    assert harmless == {"stake", "pickup", "short", "jokers", "underdog", "war"}


@pytest.mark.parametrize("rules", [Rules(head_start=1), Rules(tilt=2), Rules(hand=3, head_start=1)])
def test_an_uneven_deal_counts_as_played_but_wins_no_medal_and_sets_no_record(session, rules):
    win(session, CLASSIC._replace(rules=rules))
    profile = session.profile
    assert (profile.stats, profile.medals, profile.unseen) == (Stats(1, 1, 1, 1), {}, ())


def test_a_repeated_deal_wins_no_medal_however_well_it_is_played(session):
    lost = finish(session, 1, TACTICS_TABLE)
    before, game = session.profile, session.deal(1, TACTICS_TABLE._replace(skill="flip"))
    game.choose = played_by([steady, flip])
    assert (lost.outcome.winner, finish(session).outcome.winner) == (1, 0)
    assert game.credit == Credit(Uncounted.REPEAT)
    assert session.profile.with_results_of(before) == session.profile._replace(
        history=before.history
    )


def test_tactics_has_statistics_for_each_skill_and_sets_no_record(tmp_path, session):
    easy = TACTICS_TABLE._replace(skill="flip")
    for table, seat in [(easy, 0), (easy, 0), (TACTICS_TABLE, 1), (RIVALS[0].choosing_table, 0)]:
        win(session, table, seat)
    profile = profile_in(tmp_path)
    assert profile.tactics == {"flip": Stats(2, 2, 2, 2), "steady": Stats(played=1)}
    assert (profile.stats, profile.record_games) == (Stats(4, 3, 1, 2), {})


def test_a_game_left_while_behind_ends_the_streak_once_a_later_one_finishes(tmp_path, session):
    finish(session, 1)
    assert play_rounds(session, 107, 6).game.counts[-1] == (3, 49)
    session.deal(2)
    session.close()
    session = opened(tmp_path)
    assert session.profile.stats.streak == 1
    finish(session)
    assert session.profile.stats[:4] == (2, 2, 1, 1)
    # To look at it again is not to leave it again.
    session.games.earlier_game().tick(3)
    finish(session, QUICK_WIN)
    assert profile_in(tmp_path).stats[:4] == (3, 3, 2, 2)


@pytest.mark.parametrize(
    ("number", "rounds", "table", "streak"),
    [
        (6, 9, CLASSIC, 2),
        (6, 10, CLASSIC, 1),
        (1, 100, CLASSIC, 2),
        (6, 107, ANN_AND_BO, 2),
        (1, 100, Table(seated([None, ""])), 1),
        (5, 15, TACTICS_TABLE, 1),
    ],
)
def test_only_a_lone_person_who_is_behind_after_ten_rounds_loses_a_streak(
    session, number, rounds, table, streak
):
    finish(session, SLOW_WIN)
    play_rounds(session, rounds, number, table)
    finish(session, QUICK_WIN)
    assert session.profile.stats.streak == streak


def test_a_losing_game_cannot_be_buried_under_ten_others(session):
    finish(session, SLOW_WIN)
    for rounds in (107, *[1] * 10):
        session.deal(6).skip(rounds)
    finish(session, QUICK_WIN)
    assert (session.profile.stats.streak, len(session.profile.shelved)) == (1, 1)


def test_a_left_game_that_is_taken_up_again_and_won_ends_no_streak(session):
    finish(session, QUICK_WIN)
    game = session.deal(12251)
    while not game.bookmark.behind:
        game.skip(1)
    session.deal()
    session.games.earlier_game()
    finish(session)
    assert session.profile.stats.streak == 2


def test_a_medal_waits_to_be_seen_from_one_run_to_the_next(tmp_path, session):
    medals = finish(session, QUICK_WIN).credit.medals
    first, *others = (later := opened(tmp_path)).profile.unseen
    assert [first, *others] == [Reward(Prize.MEDAL, medal) for medal in medals]
    later.saw(first)
    later.close()
    assert profile_in(tmp_path).unseen == tuple(others)


def test_a_result_is_saved_at_once_but_hidden_until_it_is_revealed(tmp_path, session):
    play_rounds(session, 9, QUICK_WIN)
    assert profile_in(tmp_path).stats.won == 1
    assert (session.profile.stats.won, session.profile.history, session.games.can_continue) == (
        0,
        (),
        True,
    )
    session.games.scores.reveal()
    assert (session.profile.stats.won, session.games.can_continue) == (1, False)


@pytest.mark.parametrize("everything", [False, True])
def test_reset_clears_exactly_what_it_says(tmp_path, everything):
    (tmp_path / "save.json").write_bytes(VERSION_3.encode())
    session = opened(tmp_path)
    before = session.contents
    own, other = before.profiles
    session.reset(everything)
    session.close()
    left = own._replace(
        stats=Stats(), tactics={}, record_games={}, history=(), unlisted_ids=own.finished_ids
    )
    if everything:
        left = left._replace(medals={}, flipping_ladder=Ladder(), choosing_ladder=Ladder(), look="")
    assert contents_of(tmp_path) == before._replace(profiles=(left, other), tallies=())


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


def test_dealing_a_left_game_of_tactics_again_takes_no_move_back(session):
    play_rounds(session, 3, deal=5, table=TACTICS_TABLE)
    assert finish(session, 5, TACTICS_TABLE).credit.uncounted is Uncounted.REPEAT


def test_a_left_classic_game_can_be_dealt_again_and_count(session):
    play_rounds(session, 3, deal=QUICK_WIN)
    assert finish(session, QUICK_WIN).credit.uncounted is None


def test_the_first_try_still_counts_after_a_second_was_begun(session):
    first = play_rounds(session, 3, deal=5, table=TACTICS_TABLE)
    play_rounds(session, 1, deal=5, table=TACTICS_TABLE)
    session.games.resume(first.id)
    assert finish(session).credit.uncounted is None


def test_a_second_try_is_known_however_many_games_later_and_after_a_relaunch(tmp_path, session):
    for number in (5, *range(100, 112), 5):
        play_rounds(session, 1, deal=number, table=TACTICS_TABLE)
    session.close()
    assert finish(opened(tmp_path)).credit.uncounted is Uncounted.REPEAT


@pytest.mark.parametrize("rounds_elsewhere", [1, 19])
def test_a_second_window_takes_no_move_back(tmp_path, session, rounds_elsewhere):
    session.deal(5, TACTICS_TABLE)
    session.keeper.wait()
    other = opened(tmp_path)
    play_rounds(session, rounds_elsewhere)
    other.keeper.wait()
    other.games.current.choose = lambda position: position.legal_moves[-1]
    play_rounds(other, 3)
    assert finish(other).credit.uncounted is Uncounted.REPEAT


def test_a_challenge_is_never_a_second_try(session):
    table = RIVALS[0].choosing_table
    finish(session, 5, table)
    again = play_rounds(session, 1, deal=5, table=table)
    assert session.challenge(RIVALS[0]).id != again.id


def test_a_game_of_the_final_cannot_be_swapped_for_another(session):
    session.prefer("choosing_ladder", Ladder(next=len(RIVALS) - 1, final=(0, 1)))
    owed = session.challenge(RIVALS[-1])
    play_rounds(session, 2)
    session.deal(table=session.table_after(owed))
    assert session.challenge(RIVALS[-1]).id == owed.id


def test_a_reward_that_is_shown_while_a_result_is_secret_stays_shown(session):
    finish(session, QUICK_WIN)
    session.deal(QUICK_LOSS).skip()
    session.saw(*session.profile.unseen)
    assert session.profile.unseen == ()
