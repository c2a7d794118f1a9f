from math import sqrt

import pytest

from tests.game.slow_story import SlowStory, aces_among, dealt, typed
from tools.odds import medal_counts
from war.engine.cards import ACE
from war.engine.rules import Rules, Short
from war.game.medals import MEDALS, medals_won

# The first classic deal in which the first seat earns each.
FIRST_DEALS = {
    "victory": 1,
    "double-war": 1,
    "little-three": 1,
    "never-behind": 2,
    "ace-war": 3,
    "four-aces": 4,
    "in-a-row": 16,
    "lightning": 20,
    "marathon": 36,
    "last-card": 56,
    "comeback": 70,
    "triple-war": 92,
    "every-war": 97,
    "seesaw": 398,
    "no-aces": 636,
    "four-ties": 1411,
}


def slowly(game, seat):
    """The medals, read from the feats' own words."""
    slow = SlowStory(game)
    rounds = slow.won_by(seat)
    wars = [played for played in rounds if played.ties]
    feats = {
        "ace-war": any(played.opening[seat].rank == ACE for played in wars),
        "double-war": slow.deepest_war(seat) >= 2,
        "triple-war": slow.deepest_war(seat) >= 3,
        "four-ties": slow.deepest_war(seat) >= 4,
        "in-a-row": max(slow.runs(seat), default=0) >= 12,
        "four-aces": aces_among({card for played in rounds for card in played.captured}) == 4,
        "little-three": any(played.won.card and played.won.card.rank == 3 for played in wars),
        "every-war": slow.wars_won(seat) >= 5 and slow.wars_won(1 - seat) == 0,
    }
    if slow.winner == seat:
        feats |= {
            "victory": True,
            "never-behind": min(slow.leads(seat)) >= 0,
            "seesaw": slow.lead_changes() >= 20,
            "comeback": min(slow.held(seat)) <= 5,
            "marathon": len(slow.rounds) >= 500,
            "lightning": len(slow.rounds) <= 30,
            "no-aces": slow.dealt(seat) == 0,
            "last-card": any(
                played.won.card == slow.piles[played.number - 1][seat][-1] for played in rounds
            ),
        }
    return {medal for medal, earned in feats.items() if earned}


@pytest.mark.parametrize("medal", MEDALS)
def test_each_can_be_earned(medal):
    game = dealt(FIRST_DEALS[medal])
    assert medal in medals_won(game, 0)
    assert set(medals_won(game, 0)) == slowly(game, 0)


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(stake=2, jokers=True, underdog=True, short=Short.FORFEIT)]
)
def test_they_agree_with_the_events(rules):
    for number in range(1, 21):
        game = dealt(number, 2, rules)
        for seat in (0, 1):
            assert set(medals_won(game, seat)) == slowly(game, seat), number


def test_a_three_that_never_fought_earns_nothing():
    assert "little-three" in medals_won(typed("9C 3C / 9D 2D"), 0)
    assert "little-three" not in medals_won(typed("9C 3C / 9D"), 0)


def test_a_draw_is_no_victory():
    assert medals_won(typed("5C / 5D"), 0) == ()


def test_they_run_from_the_commonest_to_the_rarest():
    odds = [medal.one_in for medal in MEDALS.values()]
    assert odds == sorted(odds)
    assert MEDALS["victory"].rarity() == "1 classic game in 2"


def test_the_declared_odds_fit_a_small_sample():
    deals = 1000
    counts = medal_counts(deals)
    for medal in MEDALS.values():
        # The odds are rounded to a whole number, and a sample strays by about its square root.
        fewest, most = deals / (medal.one_in + 0.5), deals / (medal.one_in - 0.5)
        assert fewest - 3 * sqrt(fewest) <= counts[medal.id] <= most + 3 * sqrt(most), medal.id
