"""Dealing, leaving, taking back and resuming games, and their clock."""

import time

import pytest

from tests.save.helpers import (
    LONG_LOSS,
    QUICK_WIN,
    SLOW_WIN,
    TACTICS_TABLE,
    choose_cards,
    finish,
    opened,
    piles_of,
    play_rounds,
    profile_in,
)
from war.engine.moves import FLIP
from war.engine.notation import parse_piles
from war.engine.rules import STANDARD, Pickup, Rules
from war.engine.skills import SKILLS
from war.game.open_games import CHECKPOINT_SECONDS, IDLE_CHECKPOINT_SECONDS
from war.game.playthrough import Playthrough
from war.game.presets import TACTICS
from war.game.rivals import RIVALS
from war.game.tables import CLASSIC, Table, seated


def test_a_launch_resumes_the_same_round_table_and_clock(tmp_path, session):
    table = Table(seated(["Zoë", None, "Миша"]), Rules(pickup=Pickup.SHUFFLED, jokers=True))
    game = play_rounds(session, 30, LONG_LOSS, table)
    game.tick(12.5)
    session.close()
    resumed = opened(tmp_path).games.current
    assert (piles_of(resumed), resumed.table, resumed.seconds) == (
        piles_of(game),
        table,
        game.seconds,
    )


def test_a_round_is_saved_within_two_seconds_and_the_clock_within_thirty(tmp_path, session):
    (game := session.deal(LONG_LOSS)).play(FLIP)
    session.games.step(CHECKPOINT_SECONDS)
    assert session.profile.unfinished[0].round == 1
    game.tick(3)
    session.games.step(IDLE_CHECKPOINT_SECONDS)
    session.keeper.wait()
    assert opened(tmp_path).games.current.seconds == 3


def test_taking_back_reaches_past_a_short_game_to_the_long_one(session):
    play_rounds(session, 8, LONG_LOSS)
    session.deal(SLOW_WIN).skip(1)
    session.deal()
    assert [session.games.earlier_game().round for _ in range(3)] == [1, 8, 1]


def test_an_eleventh_unfinished_game_moves_the_oldest_to_the_history(tmp_path, session):
    oldest, *_ = [play_rounds(session, rounds, LONG_LOSS) for rounds in range(1, 13)]
    session.deal()
    session.close()
    session = opened(tmp_path)
    assert [session.games.earlier_game().round for _ in range(11)] == [*range(12, 2, -1), 12]
    assert [game.round for game in session.profile.listed] == [*range(12, 0, -1)]
    assert piles_of(session.games.resume(oldest.id)) == piles_of(oldest)
    assert [game.round for game in session.profile.listed] == [1, *range(12, 1, -1)]
    finish(session)
    assert (len(profile_in(tmp_path).listed), session.profile.stats.played) == (12, 1)


def test_a_game_left_in_a_war_resumes_at_the_awaited_card(tmp_path, session):
    game = session.deal(QUICK_WIN)
    while game.game.position.ties < 2:
        game.play(FLIP)
    session.close()
    resumed = opened(tmp_path).games.current
    assert (resumed.game.position.ties, piles_of(resumed)) == (2, piles_of(game))


@pytest.mark.parametrize(
    "rules", [TACTICS, Rules(1, Pickup.SHUFFLED, hand=5, limit=6, head_start=2)]
)
def test_tactics_continues_at_the_very_card_even_if_it_is_never_closed(tmp_path, session, rules):
    game = session.deal(5, CLASSIC._replace(rules=rules))
    while game.game.rounds < 2 or not game.game.wars or game.game.is_mid_round:
        choose_cards(game, 1)
        session.keeper.wait()
        resumed = opened(tmp_path).games.current
        assert resumed.game.position.view() == game.game.position.view()
        assert piles_of(resumed) == piles_of(game)


def test_tactics_replays_the_same_whatever_the_skills_now_do(tmp_path, session, monkeypatch):
    over = finish(session, 5, TACTICS_TABLE)
    left = play_rounds(session, 8, 6, TACTICS_TABLE)
    monkeypatch.setitem(SKILLS, "steady", lambda view: view.legal[-1])
    later = opened(tmp_path)
    assert Playthrough.of_entry(later.profile.history[0]).game.counts == over.game.counts
    assert later.games.current.game.moves == left.game.moves
    assert finish(later, 5, TACTICS_TABLE).game.moves != over.game.moves


def test_the_moves_that_were_made_for_the_player_are_known(session):
    game = choose_cards(session.deal(5, TACTICS_TABLE), 1)
    game.play(game.choose(game.game.position), automatic=True)
    choose_cards(game, 2).skip()
    assert set(range(len(game.game.moves))) - game.automatic_moves == {0, 2, 3}


def test_a_finished_game_does_not_stand_in_the_way_of_a_left_one(session):
    play_rounds(session, 20, LONG_LOSS)
    finish(session, QUICK_WIN)
    session.deal()
    assert session.games.earlier_game().round == 20


def test_with_no_unfinished_game_taking_back_returns_to_the_results(session):
    assert session.games.earlier_game() is None
    game = finish(session, QUICK_WIN)
    session.deal()
    assert (session.games.earlier_game(), session.profile.stats.played) == (game, 1)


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
    assert session.games.just_left.id == session.games.earlier_game().id == oldest.id


def test_playing_on_in_an_old_game_makes_it_the_newest(session):
    oldest, *_ = [play_rounds(session, rounds, LONG_LOSS) for rounds in (10, 20, 30)]
    session.games.earlier_game()
    session.games.current.skip(1)
    assert [session.games.earlier_game().round for _ in range(3)] == [30, 10, 21]
    assert session.games.resume(oldest.id).round == 10


@pytest.mark.parametrize("seconds_a_round", [0.1, 2.5])
def test_a_round_that_is_played_for_you_adds_one_second_at_any_speed(session, seconds_a_round):
    game = session.deal(SLOW_WIN)
    while not game.outcome:
        game.tick(seconds_a_round)
        game.play(FLIP, automatic=True)
    session.games.scores.reveal()
    assert session.profile.stats.best_time == game.round == 154


def test_the_clock_runs_from_the_first_round_to_the_last(session):
    game = session.deal(SLOW_WIN)
    for automatic in (False, True, False):
        game.tick(10)
        game.play(FLIP, automatic)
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
    assert (session.games.current.deal_number, len(session.games.current.game.start[0])) == (
        SLOW_WIN,
        18,
    )
    session.set_table(CLASSIC.with_seats(4))
    assert list(map(len, session.games.current.game.start)) == [13] * 4
    session.games.current.skip(1)
    session.choose("deck", 32)
    assert (session.games.current.table.rules, session.settings.table.rules.deck) == (STANDARD, 32)


def test_typed_cards_take_a_new_rule_and_a_rival_does_not(session):
    session.begin_typed(cards := parse_piles("A 2 / K 3 / Q 4"))
    session.choose("stake", 1)
    assert (session.games.current.game.start, session.games.current.table.rules.stake) == (cards, 1)
    session.deal(table=RIVALS[0].flipping_table())
    session.choose("stake", 2)
    assert session.games.current.table == RIVALS[0].flipping_table()


def test_flags_hold_for_one_run_and_are_not_saved(tmp_path):
    session = opened(tmp_path, muted=True, stake=1, players=["Ann", "Bo", None])
    session.choose("jokers", True)
    assert session.deal().table == Table(seated(["Ann", "Bo", None]), Rules(1, jokers=True))
    session.close()
    settings = opened(tmp_path).settings
    assert (settings.muted, settings.table) == (False, CLASSIC._replace(rules=Rules(jokers=True)))


def test_a_game_from_the_history_replays_as_it_was_played(tmp_path, session):
    game = finish(session, 7, Table(seated(["", None, None]), Rules(pickup=Pickup.SHUFFLED)))
    replay = Playthrough.of_entry(profile_in(tmp_path).history[0])
    assert (replay.game.counts, replay.entry) == (game.game.counts, game.entry)
    replay.skip()
    assert session.profile.stats.played == 1
