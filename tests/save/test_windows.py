"""Two windows that share one save."""

import pytest

from tests.save.helpers import (
    LONG_LOSS,
    QUICK_LOSS,
    QUICK_WIN,
    SLOW_WIN,
    TACTICS_TABLE,
    VERSION_1,
    choose_cards,
    contents_of,
    finish,
    on_disk,
    opened,
    play,
    play_rounds,
    profile_in,
    settle,
    tally,
)
from war.game.counting import Uncounted
from war.game.stats import Stats
from war.game.tables import Table, seated


def rounds_left_at(folder):
    return [game.round for game in profile_in(folder).unfinished]


def test_they_keep_each_others_pads(tmp_path):
    first, second = opened(tmp_path), opened(tmp_path)
    first.seat_pads("ann,bob", ("", "one"))
    second.seat_pads("cy,di", ("two",))
    first.close()
    second.close()
    assert opened(tmp_path).settings.pad_seats == {"ann,bob": ("", "one"), "cy,di": ("two",)}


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
    assert [game.deal for game in third.profile.history] == [SLOW_WIN, QUICK_LOSS, QUICK_WIN]
    assert tally(third, table) == (2, 1)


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
    assert profile_in(tmp_path).stats == Stats()


def test_a_game_finished_in_one_leaves_the_others_game_in_the_save(tmp_path):
    first, second = opened(tmp_path), opened(tmp_path)
    play_rounds(first, 500, LONG_LOSS)
    play_rounds(second, 1, QUICK_WIN)
    finish(second)
    second.close()
    assert (opened(tmp_path).games.current, rounds_left_at(tmp_path)) == (None, [500])
    first.close()
    assert (opened(tmp_path).games.current.round, rounds_left_at(tmp_path)) == (500, [500])


def test_a_new_deal_in_an_idle_window_keeps_the_others_game(tmp_path):
    idle, other = opened(tmp_path), opened(tmp_path)
    play_rounds(other, 9, LONG_LOSS)
    other.close()
    idle.deal()
    idle.close()
    assert rounds_left_at(tmp_path) == [0, 9]
    assert idle.games.earlier_game().round == 9


def test_the_one_that_is_behind_does_not_turn_a_shared_game_back(tmp_path, save):
    save.write_text(VERSION_1)
    first, second = opened(tmp_path), opened(tmp_path)
    play_rounds(first, 10)
    play_rounds(second, 1)
    second.close()
    assert opened(tmp_path).games.current.round == 50


def test_a_refresh_shows_a_reset_in_the_other(tmp_path):
    play(tmp_path)
    first, second = opened(tmp_path), opened(tmp_path)
    first.reset(everything=False)
    first.close()
    assert second.profile.stats.played == 1
    second.keeper.refresh()
    settle()
    assert second.profile.stats == Stats()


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
    second.keeper.wait()
    second.deal()
    assert (second.games.just_left, second.games.resume(game.id)) == (None, None)


@pytest.mark.parametrize(("rounds", "more"), [(1, 199), (1, 200), (0, 201)])
def test_a_game_finished_in_the_other_counts_once_however_many_follow(tmp_path, rounds, more):
    first = opened(tmp_path)
    play_rounds(first, rounds, QUICK_WIN)
    second = opened(tmp_path)
    entry = finish(second).entry

    def with_more(profile):
        for number in range(more):
            profile = profile.with_entry(entry._replace(id=str(number), deal=number + 1))
        return profile

    second.keeper.change("more", lambda saved: saved.changing("", with_more))
    second.close()
    play_rounds(first, 1)
    assert rounds_left_at(tmp_path) == []
    assert finish(first).credit.uncounted is Uncounted.REPEAT
    assert profile_in(tmp_path).stats.played == 1


def test_both_add_the_same_person_and_share_one_profile(tmp_path):
    first, second = opened(tmp_path), opened(tmp_path)
    for session, name, deal in [(first, "Ann", QUICK_WIN), (second, "ANN", QUICK_LOSS)]:
        session.switch_to(session.profiles.add(name))
        finish(session, deal)
    profiles = contents_of(tmp_path).profiles
    assert [(each.name, each.stats.played) for each in profiles] == [("", 0), ("Ann", 2)]


def test_a_name_that_the_other_has_just_taken_makes_no_namesakes(tmp_path):
    opened(tmp_path, profile="Bo").close()
    first, adding, renaming = opened(tmp_path), opened(tmp_path), opened(tmp_path, profile="Bo")
    first.rename(first.profile, "Ann")
    first.close()
    adding.switch_to(adding.profiles.add("ann"))
    finish(adding, QUICK_WIN)
    renaming.rename(renaming.profile, "Ann")
    renaming.close()
    profiles = contents_of(tmp_path).profiles
    assert [(each.name, each.stats.won) for each in profiles] == [
        ("Ann", 0),
        ("Bo", 0),
        ("ann2", 1),
    ]


def test_the_game_of_a_profile_that_the_other_deletes_counts_for_nobody_else(tmp_path):
    playing = opened(tmp_path, profile="Ann")
    play_rounds(playing, 1, QUICK_WIN)
    other = opened(tmp_path)
    other.delete(other.contents.named("Ann"))
    other.close()
    finish(playing)
    finish(playing, QUICK_LOSS)
    (profile,) = contents_of(tmp_path).profiles
    assert ([game.deal for game in profile.listed], playing.take_notices()) == ([QUICK_LOSS], [])


def test_a_second_window_is_no_way_to_take_a_move_back(tmp_path):
    idle = opened(tmp_path)
    choose_cards(idle.deal(5, TACTICS_TABLE), 2)
    idle.keeper.wait()
    other = opened(tmp_path)
    moves = choose_cards(other.games.current, 1).game.moves
    other.close()
    idle.games.current.play(idle.games.current.game.position.legal_moves[0])
    idle.close()
    assert opened(tmp_path).games.current.game.moves == moves
