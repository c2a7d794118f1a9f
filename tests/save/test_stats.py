from war.game.limits import LARGEST
from war.game.stats import Result, Stats


def test_the_statistics_follow_their_definitions():
    stats = Stats()
    assert (stats.win_rate, stats.best_time) == (0, None)
    for won, seconds, rounds in [(True, 90, 80), (True, 60, 120), (False, 5, 300), (True, 70, 50)]:
        stats = stats.after(Result(won, seconds, rounds, deepest_war=rounds // 100))
    assert stats == Stats(
        4, 3, 1, 2, best_time=60, fewest_rounds=50, longest_game=300, deepest_war=3
    )
    assert [Stats(played, won).win_rate for played, won in [(4, 3), (3, 2), (8, 1)]] == [75, 67, 13]


def test_only_a_bettered_record_is_a_broken_one():
    first = Stats().after(Result(True, 90, 80, 1))
    assert first.records_since(Stats()) == ()
    assert first.after(Result(False, 5, 81, 1)).records_since(first) == ("longest_game",)


def test_a_counter_stops_at_the_largest_that_a_save_holds():
    full = Stats(LARGEST, LARGEST, LARGEST, LARGEST)
    assert full.after(Result(True, 9, 9, 1, sets_records=False)) == full
