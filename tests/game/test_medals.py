from math import sqrt

import pytest

from tests.game.slow_story import SlowStory, aces_among, dealt, typed
from tools.odds import medal_counts
from war.asset_files import asset_path
from war.engine.cards import ACE
from war.engine.rules import Rules, Short, War
from war.engine.skills import flip
from war.game.medals import MEDALS, medals_won
from war.game.presets import TACTICS
from war.game.rivals import RIVALS
from war.game.story import Story
from war.game.tables import CLASSIC, Table, seated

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
            "never-behind": min(slow.leads(seat)) >= 0 and len(slow.rounds) >= 20,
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


def medals(game, seat=0, table=CLASSIC):
    return set(medals_won(Story(game), seat, table._replace(rules=game.rules)))


@pytest.mark.parametrize("medal", FIRST_DEALS)
def test_each_can_be_earned(medal):
    game = dealt(FIRST_DEALS[medal])
    assert medal in medals(game) == slowly(game, 0)


def test_they_agree_with_the_events_under_house_rules():
    rules = Rules(stake=2, jokers=True, underdog=True, short=Short.FORFEIT)
    for number in range(1, 7):
        game = dealt(number, 2, rules)
        for seat in (0, 1):
            assert medals(game, seat) == slowly(game, seat), number


def test_a_three_that_never_fought_earns_nothing():
    assert "little-three" in medals(typed("9C 3C / 9D 2D"))
    assert "little-three" not in medals(typed("9C 3C / 9D"))


def test_a_draw_is_no_victory():
    assert medals(typed("5C / 5D")) == set()


def test_a_short_game_or_a_small_deck_makes_no_medal_easy():
    assert medals(dealt(2, rules=Rules(limit=1))) == {"victory"}
    small = [dealt(number, 4, Rules(deck=32)) for number in range(1, 21)]
    assert any(game.rounds <= 30 for game in small)
    for game in small:
        won = medals(game, game.outcome.winner)
        assert "lightning" not in won
        assert ("comeback" in won) == (Story(game).fewest_cards(game.outcome.winner) == 1)


def test_a_war_is_begun_by_the_cards_that_tie_whoever_wins_it():
    everyone = Rules(war=War.EVERYONE, jokers=True, limit=1)
    assert "ace-war" in medals(typed("2C KC / AC 3C / AD 4C", everyone))
    assert "ace-war" not in medals(typed("AC KC / XB 3C / XR 4C", everyone))


def test_a_war_between_other_seats_does_not_spoil_a_clean_sweep():
    piles = "2C 5C 6C 7C 8C 9C AC / KC QC 3C 4C / KD 2H 5D 6D 7D 8D 9D JC"
    game = typed(piles, Rules(stake=0, limit=2))
    assert (game.winners[1:], game.ties[1:]) == ([1, 0], [1, 5])
    assert "every-war" in medals(game)


@pytest.mark.parametrize(
    ("table", "medal"),
    [
        (CLASSIC._replace(rules=TACTICS, skill="steady"), "tactician"),
        (CLASSIC._replace(rules=TACTICS, skill="sharp"), "outwitted"),
        (CLASSIC._replace(rules=TACTICS._replace(limit=0), skill="master"), "grandmaster"),
        (RIVALS[-1].choosing_table, "grandmaster"),
        (RIVALS[-2].choosing_table, None),
        (RIVALS[-1].flipping_table(), None),
        (CLASSIC._replace(rules=TACTICS, skill="flip"), None),
        (CLASSIC._replace(rules=TACTICS._replace(limit=19)), None),
        (CLASSIC._replace(skill="master"), None),
        (Table(seated(["Ann", "Bob"]), TACTICS), None),
    ],
)
def test_a_skill_is_beaten_only_where_it_really_plays(table, medal):
    for_beating = {"tactician", "outwitted", "grandmaster"}
    game = typed("AC / 2C", table.rules)
    assert medals(game, 0, table) & for_beating == {medal} - {None}
    assert not medals(game, 1, table)


@pytest.mark.parametrize(
    ("medal", "enough", "one_short"),
    [
        ("bargain", "3 5 7 9 J / 2 4 6 8 10", "3 5 7 9 Q / 2 4 6 8 10"),
        ("ace-trap", "2 3 / A A", "2 4 / A A"),
    ],
)
def test_a_medal_for_skill_needs_a_hand_and_the_whole_feat(medal, enough, one_short):
    rules = Rules(hand=1, limit=6)
    assert medal in medals(typed(enough, rules))
    assert medal not in medals(typed(one_short, rules))
    assert medal not in medals(typed(enough, rules._replace(hand=0)))


def test_an_ambush_is_of_wars_that_your_own_lead_began():
    games = [dealt(number, rules=TACTICS) for number in range(1, 13)]
    led = [sum(war.number % 2 for war in SlowStory(g).won_by(0) if war.ties) for g in games]
    assert {3, 4} <= set(led)
    assert ["ambush" in medals(game) for game in games] == [wars >= 4 for wars in led]


def test_each_has_a_picture_and_says_how_rare_it_is():
    assert set(MEDALS) == {art.stem for art in asset_path("medals").glob("*.svg")}
    assert {medal.id for medal in MEDALS.values() if not medal.where} == set(FIRST_DEALS)
    odds = [medal.one_in for medal in MEDALS.values() if not medal.where]
    assert odds == sorted(odds)
    assert MEDALS["victory"].rarity() == "1 classic game in 2"
    assert MEDALS["ambush"].rarity() == "Only in Tactics"


@pytest.mark.parametrize("deals", [100, pytest.param(5000, marks=pytest.mark.slow)])
def test_the_declared_odds_fit_a_sample(deals):
    counts = medal_counts(CLASSIC, flip, deals)
    for medal in map(MEDALS.get, FIRST_DEALS):
        # The odds are rounded to a whole number, and a sample strays by about its square root.
        fewest, most = deals / (medal.one_in + 0.5), deals / (medal.one_in - 0.5)
        assert fewest - 3 * sqrt(fewest) <= counts[medal.id] <= most + 3 * sqrt(most), medal.id
