"""Two windows that share one save."""

from tests.save.helpers import (
    LONG_LOSS,
    QUICK_LOSS,
    QUICK_WIN,
    SLOW_WIN,
    VERSION_1,
    contents_of,
    finish,
    on_disk,
    opened,
    play,
    play_rounds,
    settle,
)
from war.game.counting import Uncounted
from war.game.stats import Stats
from war.game.tables import Table, seated


def rounds_left_at(folder):
    return [game.round for game in contents_of(folder).unfinished]


def test_they_count_each_others_games_and_keep_each_others_settings(tmp_path):
    first, second = opened(tmp_path), opened(tmp_path)
    first.choose("speed", 4)
    second.choose("four_colour", True)
    first.choose("jokers", False)
    for session, deal in [(first, QUICK_LOSS), (second, QUICK_WIN), (first, SLOW_WIN)]:
        finish(session, deal)
    first.choose("stake", 1)
    second.choose("jokers", True)
    first.close()
    second.close()
    stats, settings = on_disk(tmp_path)["stats"], on_disk(tmp_path)["settings"]
    assert (stats["played"], stats["streak"]) == (3, 2)
    assert [settings[key] for key in ("speed", "four_colour", "stake", "jokers")] == [4, 1, 1, 1]


def test_they_add_to_one_history_and_one_tally(tmp_path):
    first, second = opened(tmp_path), opened(tmp_path)
    table = Table(seated(["Ann", "Bo"]))
    for session, deal in [(first, QUICK_WIN), (second, QUICK_LOSS), (first, SLOW_WIN)]:
        finish(session, deal, table)
    third = opened(tmp_path)
    assert [game.deal for game in third.contents.history] == [SLOW_WIN, QUICK_LOSS, QUICK_WIN]
    assert third.tally(table) == (2, 1)


def test_a_game_resumed_in_both_counts_once(tmp_path, save):
    save.write_text(VERSION_1)
    first, second = opened(tmp_path), opened(tmp_path)
    finish(first)
    play_rounds(second, 1)
    assert (on_disk(tmp_path)["current"], rounds_left_at(tmp_path)) == (None, [57])
    assert finish(second).credit.uncounted is Uncounted.REPEAT
    assert (on_disk(tmp_path)["stats"]["played"], len(on_disk(tmp_path)["history"])) == (4, 1)


def test_a_reset_does_not_let_a_shared_game_count_again(tmp_path, save):
    save.write_text(VERSION_1)
    first, second = opened(tmp_path), opened(tmp_path)
    finish(first)
    first.reset(everything=True)
    first.close()
    finish(second)
    assert contents_of(tmp_path).stats == Stats()


def test_a_game_finished_in_one_leaves_the_others_game_in_the_save(tmp_path):
    first, second = opened(tmp_path), opened(tmp_path)
    play_rounds(first, 500, LONG_LOSS)
    play_rounds(second, 1, QUICK_WIN)
    finish(second)
    second.close()
    assert (opened(tmp_path).current, rounds_left_at(tmp_path)) == (None, [500])
    first.close()
    assert (opened(tmp_path).current.round, rounds_left_at(tmp_path)) == (500, [500])


def test_a_new_deal_in_an_idle_window_keeps_the_others_game(tmp_path):
    idle, other = opened(tmp_path), opened(tmp_path)
    play_rounds(other, 9, LONG_LOSS)
    other.close()
    idle.deal()
    idle.close()
    assert rounds_left_at(tmp_path) == [0, 9]
    assert idle.take_back().cursor == 9


def test_the_one_that_is_behind_does_not_turn_a_shared_game_back(tmp_path, save):
    save.write_text(VERSION_1)
    first, second = opened(tmp_path), opened(tmp_path)
    play_rounds(first, 10)
    play_rounds(second, 1)
    second.close()
    assert opened(tmp_path).current.round == 50


def test_a_refresh_shows_a_reset_in_the_other(tmp_path):
    play(tmp_path)
    first, second = opened(tmp_path), opened(tmp_path)
    first.reset(everything=False)
    first.close()
    assert second.stats.played == 1
    second.refresh()
    settle()
    assert second.stats == Stats()


def test_the_others_newer_second_copy_beats_the_copy_in_memory(tmp_path, save):
    first = play(tmp_path, QUICK_WIN)
    play(tmp_path, QUICK_LOSS)
    save.unlink()
    finish(first, SLOW_WIN)
    assert on_disk(tmp_path)["stats"]["played"] == 3


def test_a_game_that_the_other_has_finished_is_not_offered_back(tmp_path, save):
    save.write_text(VERSION_1)
    first, second = opened(tmp_path), opened(tmp_path)
    game = finish(first)
    second.store.wait()
    second.deal()
    assert (second.just_left, second.resume(game.id)) == (None, None)
