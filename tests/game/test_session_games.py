"""Dealing, leaving, taking back and resuming games, and their clock."""

import time

import pytest

from tests.save.helpers import (
    LONG_LOSS,
    LONGEST_DEAL,
    LONGEST_RULES,
    QUICK_WIN,
    SLOW_WIN,
    contents_of,
    finish,
    opened,
    play_rounds,
    work_out,
)
from war.engine.notation import parse_piles
from war.engine.rules import STANDARD, Pickup, Rules
from war.game.playthrough import ROUNDS_AT_A_TIME, SHUFFLED_ROUNDS_AT_A_TIME, Playthrough
from war.game.rivals import RIVALS
from war.game.session import CHECKPOINT_SECONDS, IDLE_CHECKPOINT_SECONDS
from war.game.tables import CLASSIC, Table, seated


@pytest.fixture
def session(tmp_path):
    return opened(tmp_path)


def test_a_launch_resumes_the_same_round_table_and_clock(tmp_path, session):
    table = Table(seated(["Zoë", None, "Миша"]), Rules(pickup=Pickup.SHUFFLED, jokers=True))
    game = play_rounds(session, 30, LONG_LOSS, table)
    game.tick(12.5)
    session.close()
    resumed = opened(tmp_path).current
    assert (resumed.position, resumed.table, resumed.seconds) == (game.position, table, 12.5)


def test_a_round_is_saved_within_two_seconds_and_the_clock_within_five(tmp_path, session):
    session.play_round(game := session.deal(LONG_LOSS))
    session.games.step(CHECKPOINT_SECONDS)
    assert session.profile.unfinished[0].round == 1
    game.tick(3)
    session.games.step(IDLE_CHECKPOINT_SECONDS)
    session.keeper.wait()
    assert opened(tmp_path).current.seconds == 3


def test_taking_back_reaches_past_a_short_game_to_the_long_one(session):
    play_rounds(session, 8, LONG_LOSS)
    session.play_round(session.deal(SLOW_WIN))
    session.deal()
    assert [session.games.take_back().cursor for _ in range(3)] == [1, 8, 1]


def test_the_last_ten_unfinished_games_are_kept(tmp_path, session):
    for rounds in range(1, 13):
        play_rounds(session, rounds, LONG_LOSS)
        session.deal()
    session.close()
    session = opened(tmp_path)
    assert [session.games.take_back().cursor for _ in range(11)] == [*range(12, 2, -1), 12]


def test_a_finished_game_does_not_stand_in_the_way_of_a_left_one(session):
    play_rounds(session, 20, LONG_LOSS)
    finish(session, QUICK_WIN)
    session.deal()
    assert session.games.take_back().cursor == 20


def test_with_no_unfinished_game_taking_back_returns_to_the_results(session):
    assert session.games.take_back() is None
    game = finish(session, QUICK_WIN)
    session.deal()
    assert (session.games.take_back(), session.profile.stats.played) == (game, 1)


def test_only_the_game_just_left_is_announced(session):
    play_rounds(session, 5, LONG_LOSS)
    session.deal()
    assert session.games.just_left.round == 5
    session.deal()
    assert session.games.just_left is None
    finish(session)
    session.deal()
    assert session.games.just_left is None


def test_the_game_just_left_is_the_one_taken_back_however_old(session):
    oldest, *_ = [play_rounds(session, rounds, LONG_LOSS) for rounds in range(1, 11)]
    session.games.resume(oldest.id)
    play_rounds(session, 20, SLOW_WIN)
    assert session.games.just_left.id == session.games.take_back().id == oldest.id


def test_playing_on_in_an_old_game_makes_it_the_newest(session):
    oldest, *_ = [play_rounds(session, rounds, LONG_LOSS) for rounds in (10, 20, 30)]
    session.games.take_back()
    session.play_round(session.games.current)
    assert [session.games.take_back().cursor for _ in range(3)] == [30, 10, 21]
    assert session.games.resume(oldest.id).cursor == 10


@pytest.mark.parametrize("seconds_a_round", [0.1, 2.5])
def test_a_round_that_is_played_for_you_adds_one_second_at_any_speed(session, seconds_a_round):
    game = session.deal(SLOW_WIN)
    while game.is_open:
        game.tick(seconds_a_round)
        session.play_round(game, automatic=True)
    session.games.scores.reveal()
    assert session.profile.stats.best_time == game.round == 154


def test_the_clock_runs_from_the_first_round_to_the_last(session):
    game = session.deal(SLOW_WIN)
    for automatic in (False, True, False):
        game.tick(10)
        session.play_round(game, automatic)
    game.tick(10)
    finish(session).tick(10)
    assert (game.skipped, game.seconds, session.profile.stats.best_time) == (151, 172, 172)


def test_a_game_is_dated_by_its_last_round(session, monkeypatch):
    session.deal(SLOW_WIN)
    monkeypatch.setattr(time, "time", lambda: 1000)
    play_rounds(session, 1)
    assert session.profile.unfinished[0].when == 1000
    monkeypatch.setattr(time, "time", lambda: 2000)
    finish(session)
    assert session.profile.history[0].when == 2000


def test_a_rule_changed_before_the_first_round_applies_at_once(session):
    session.deal(SLOW_WIN)
    session.choose("deck", 36)
    assert (session.games.current.deal_number, len(session.games.current.position[0])) == (
        SLOW_WIN,
        18,
    )
    session.set_table(CLASSIC.with_seats(4))
    assert list(map(len, session.games.current.position)) == [13] * 4
    session.play_round(session.games.current)
    session.choose("deck", 32)
    assert (session.games.current.table.rules, session.settings.table.rules.deck) == (STANDARD, 32)


def test_typed_cards_take_a_new_rule_and_a_rival_does_not(session):
    session.begin_typed(cards := parse_piles("A 2 / K 3 / Q 4"))
    session.choose("stake", 1)
    assert (session.games.current.position, session.games.current.table.rules.stake) == (cards, 1)
    session.deal(table=RIVALS[0].table)
    session.choose("stake", 2)
    assert session.games.current.table == RIVALS[0].table


def test_flags_hold_for_one_run_and_are_not_saved(tmp_path):
    session = opened(tmp_path, muted=True, stake=1, players=["Ann", "Bo", None])
    session.choose("jokers", True)
    assert session.deal().table == Table(seated(["Ann", "Bo", None]), Rules(1, jokers=True))
    session.close()
    settings = opened(tmp_path).settings
    assert (settings.muted, settings.table) == (False, CLASSIC._replace(rules=Rules(jokers=True)))


@pytest.mark.parametrize(
    ("deal", "rules", "piece", "length"),
    [
        (LONGEST_DEAL, LONGEST_RULES, ROUNDS_AT_A_TIME, 19_960),
        (2024, {"stake": 2, "pickup": Pickup.SHUFFLED}, SHUFFLED_ROUNDS_AT_A_TIME, 784),
    ],
)
def test_a_long_game_is_skipped_a_piece_at_a_time(tmp_path, deal, rules, piece, length):
    session = opened(tmp_path, **rules)
    game = session.deal(deal)
    game.skip()
    worked_out = 0
    while not game.ready:
        assert (len(game.game.rounds) - worked_out <= piece, game.outcome) == (True, None)
        worked_out = len(game.game.rounds)
        session.play_round(game)
        session.games.step(0)
    session.games.scores.reveal()
    assert worked_out == game.round == session.profile.stats.longest_game == length


def test_a_long_game_counts_even_if_it_is_left_or_quit_while_being_skipped(tmp_path):
    session = opened(tmp_path, **LONGEST_RULES)
    session.skip_to_end(session.deal(LONGEST_DEAL))
    session.deal()
    session.close()
    contents = contents_of(tmp_path)
    assert (contents.stats.longest_game, len(contents.unfinished)) == (19_960, 1)


def test_a_launch_works_out_only_a_piece_of_a_long_saved_game(tmp_path, session):
    game = play_rounds(session, 1500, LONG_LOSS)
    session = opened(tmp_path)
    assert (session.games.can_continue, session.games.current.ready) == (True, False)
    assert len(session.games.current.game.rounds) == ROUNDS_AT_A_TIME
    assert work_out(session, session.games.current).position == game.position


def test_a_game_from_the_history_replays_as_it_was_played(tmp_path, session):
    game = finish(session, 7, Table(seated(["", None, None]), Rules(pickup=Pickup.SHUFFLED)))
    replay = Playthrough.of_entry(contents_of(tmp_path).history[0])
    while not replay.ready:
        replay.work_out()
    assert (replay.game.rounds, replay.entry) == (game.game.rounds, game.entry)
    replay.skip()
    assert session.profile.stats.played == 1
