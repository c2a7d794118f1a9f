import statistics

import pytest

from war.cli.simulate import figures, report
from war.cli.simulate.tally import Tally
from war.engine.dealing import deal
from war.engine.endings import Ending
from war.engine.game import play_out
from war.engine.rules import STANDARD, Pickup, Rules, Short, War
from war.engine.skills import flip

LOOPING = Rules(pickup=Pickup.PLAYER_FIRST, short=Short.FORFEIT)


def tally_of(deals, seats, rules):
    return Tally.of(deals, rules, [flip] * seats)


@pytest.mark.parametrize("count", [20, 21])
def test_many_games_agree_with_the_same_games_one_by_one(count):
    deals = range(1, count + 1)
    games = [figures.of_game(play_out(deal(number, 4), LOOPING)) for number in deals]
    ended = [game for game in games if game["ending"] != "loop"]
    lengths = [game["rounds"] for game in ended]
    assert 0 < len(ended) < len(games)
    assert figures.of_tally(tally_of(deals, 4, LOOPING)) == {
        "games": count,
        "wins": [sum(game["winning_seat"] == seat for game in games) for seat in (1, 2, 3, 4)],
        "loops": len(games) - len(ended),
        "exhausted": 0,
        "mean_rounds": pytest.approx(statistics.mean(lengths)),
        "median_rounds": statistics.median(lengths),
        "max_rounds": max(lengths),
        "mean_wars": pytest.approx(statistics.mean(game["wars"] for game in ended)),
    }


def test_a_win_at_the_limit_counts_as_a_win():
    counted = figures.of_tally(tally_of(range(1, 51), 2, Rules(limit=5)))
    assert counted["player_wins"] + counted["opponent_wins"] == 50


def test_both_kinds_of_draw_are_counted_apart_and_shares_are_of_all_games():
    deals, rules = range(80, 180), Rules(deck=32, pickup=Pickup.PLAYER_FIRST, war=War.EVERYONE)
    endings = [play_out(deal(number, 4, rules), rules).outcome.ending for number in deals]
    loops, exhausted = endings.count(Ending.LOOP), endings.count(Ending.EXHAUSTED)
    assert 0 < exhausted < loops

    tally = tally_of(deals, 4, rules)
    counted = figures.of_tally(tally)
    assert (counted["loops"], counted["exhausted"]) == (loops, exhausted)
    rows = [line.split() for line in report.of_tally(tally, deals, "ABCD", rules).splitlines()]
    assert ["Loops", f"{loops}", f"{loops}.0%"] in rows
    assert ["Exhausted", f"{exhausted}", f"{exhausted}.0%"] in rows


def test_parts_add_up_to_the_whole_in_any_order():
    # With a limit and three seats, many games are equally long.
    deals, rules = range(1, 61), Rules(limit=1)
    parts = [tally_of(deals[first::30], 3, rules) for first in range(30)]
    for order in (parts, reversed(parts)):
        total = Tally(3)
        for part in order:
            total.add(part)
        assert total == tally_of(deals, 3, rules)


def test_of_equally_long_games_the_lowest_deal_is_named():
    # Deals 2 to 5 all end at the limit.
    tally = tally_of(range(5, 1, -1), 2, Rules(limit=1))
    assert (tally.lengths, tally.longest_deal) == ({1: 4}, 2)


def test_the_report_names_the_longest_deal_and_its_histogram_holds_every_game():
    deals = range(35_500, 35_800)
    text = report.of_tally(tally_of(deals, 2, STANDARD), deals, ["Ann", "Bob"], STANDARD)
    assert "1,531 rounds (deal 35628)" in text
    bars = [bar.split() for bar in text.partition("Games\n")[2].splitlines()]
    assert sum(int(bar[1]) for bar in bars) == len(deals)
    assert bars[-1][0].endswith("+")
