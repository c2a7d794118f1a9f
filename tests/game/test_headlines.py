"""Every headline is read back from its English, and checked against the game's events."""

import re
from collections import Counter

import pytest

from tests.game.slow_story import SlowStory, aces_among, dealt, typed
from war.engine.cards import JOKER
from war.engine.endings import Ending
from war.engine.events import Reason
from war.engine.rules import STANDARD, Pickup, Rules, War
from war.game.headlines import tell
from war.game.story import Story

LONGEST_HEADLINE = 29
TABLES = {
    "classic": (2, STANDARD),
    "short limit": (2, Rules(limit=20)),
    "tactics": (2, Rules(hand=3, limit=20)),
    "jokers and underdog": (2, Rules(deck=32, jokers=True, underdog=True)),
    "loops": (2, Rules(deck=32, pickup=Pickup.PLAYER_FIRST)),
    "three to a limit": (3, Rules(deck=32, limit=25)),
    "four": (4, Rules(deck=32, war=War.EVERYONE)),
}


def margin(slow):
    return slow.leads(slow.winner)[-1] if slow.ending is Ending.MOST_CARDS else None


def ended_by(slow, reason):
    return (slow.rounds[-1].winner, slow.rounds[-1].won.reason) == (slow.winner, reason)


def ended_by_a_war_of(slow, ties):
    return (slow.rounds[-1].winner, slow.rounds[-1].ties) == (slow.winner, ties)


def aces_in_one_war(slow, seat):
    return max(aces_among(played.captured) for played in slow.won_by(seat) if played.ties)


def knocked_out_at_once(slow, seat):
    return {played.went_out for played in slow.won_by(seat)}


# What each claims, of the story `s`, the winner `w`, and its own numbers.
HEADLINES = {
    "Back from the last card!": lambda s, w: min(s.held(w)) == 1,
    "Back from two cards!": lambda s, w: min(s.held(w)) == 2,
    "Back from N cards!": lambda s, w, n: min(s.held(w)) == n < s.held(w)[0],
    "Won after N rounds behind!": lambda s, w, n: s.rounds_behind(w) == n,
    "Never once behind!": lambda s, w: min(s.leads(w)) >= 0,
    "Ahead from start to finish!": lambda s, w: min(s.leads(w)[1:]) > 0,
    "In front from round N on!": lambda s, w, n: s.leads(w)[n - 1] <= 0 < min(s.leads(w)[n:]),
    "The lead changed N times!": lambda s, w, n: s.lead_changes() == n,
    "All over in N round!": lambda s, w, n: len(s.rounds) == n == 1,
    "All over in N rounds!": lambda s, w, n: len(s.rounds) == n,
    "A marathon of N rounds!": lambda s, w, n: len(s.rounds) == n,
    "Won N rounds in a row!": lambda s, w, n: max(s.runs(w)) == n,
    "Won the last N rounds!": lambda s, w, n: s.rounds[-1].winner == w and s.runs(w)[-1] == n,
    "Won a double war!": lambda s, w: s.deepest_war(w) == 2,
    "Won a triple war!": lambda s, w: s.deepest_war(w) == 3,
    "Won a war of N ties!": lambda s, w, n: s.deepest_war(w) == n,
    "A double war to finish!": lambda s, w: ended_by_a_war_of(s, 2),
    "A triple war to finish!": lambda s, w: ended_by_a_war_of(s, 3),
    "Won all N wars!": lambda s, w, n: s.wars_won(w) == s.wars == n,
    "Won N out of N wars!": lambda s, w, won, n: (s.wars_won(w), s.wars) == (won, n),
    "Lost most wars, yet won!": lambda s, w: s.wars_won(1 - w) > s.wars / 2,
    "Not a single war!": lambda s, w: s.wars == 0,
    "Took N Aces in one war!": lambda s, w, n: aces_in_one_war(s, w) == n,
    "Dealt no Ace, and still won!": lambda s, w: s.dealt(w) == 0,
    "One Ace against three!": lambda s, w: (s.dealt(w), s.dealt(1 - w)) == (1, 3),
    "Dealt all four Aces!": lambda s, w: s.dealt(w) == 4,
    "Won against both Jokers!": lambda s, w: any(s.dealt(o, JOKER) == 2 for o in {*s.seats} - {w}),
    "A Joker has the last laugh!": lambda s, w: ended_by(s, Reason.JOKER),
    "An Ace toppled to finish!": lambda s, w: ended_by(s, Reason.UNDERDOG),
    "Two knocked out at once!": lambda s, w: 2 in knocked_out_at_once(s, w),
    "Three knocked out at once!": lambda s, w: 3 in knocked_out_at_once(s, w),
    "Won in sudden death!": lambda s, w: len(s.rounds) > s.game.rules.limit > 0,
    "Snatched in the last round!": lambda s, w: s.leads(w)[-2] <= 0 < margin(s),
    "Won by just N card!": lambda s, w, n: margin(s) == n == 1,
    "Won by just N cards!": lambda s, w, n: margin(s) == n,
    "Time's up: N cards ahead!": lambda s, w, n: margin(s) == n,
    "Stuck in an endless loop!": lambda s, w: s.ending is Ending.LOOP,
    "A war nobody could finish!": lambda s, w: s.ending is Ending.EXHAUSTED,
}
DRAWS = ("Stuck in an endless loop!", "A war nobody could finish!")

NUMBER = re.compile(r"\d+(?:,\d{3})*")


def read(text):
    """The text with N for each number, and the numbers."""
    return NUMBER.sub("N", text), [int(found.replace(",", "")) for found in NUMBER.findall(text)]


def check(game, headline):
    slow = SlowStory(game)
    form, numbers = read(headline)
    assert HEADLINES[form](slow, slow.winner, *numbers), headline
    assert (form in DRAWS) == (slow.winner is None)
    assert len(headline) <= LONGEST_HEADLINE


@pytest.mark.parametrize("deals", [12, pytest.param(150, marks=pytest.mark.slow)])
@pytest.mark.parametrize("table", TABLES)
def test_the_headlines_are_true_and_not_all_alike(table, deals):
    forms = Counter()
    for number in range(1, deals + 1):
        game = dealt(number, *TABLES[table])
        headline = tell(Story(game))
        check(game, headline)
        forms[read(headline)[0]] += 1
    assert max(forms.values()) <= 0.6 * deals


def test_a_win_from_one_card_is_the_news():
    assert tell(Story(dealt(12251))) == "Back from the last card!"


def test_a_head_start_is_not_given_the_credit():
    games = (dealt(number, 2, Rules(limit=20, head_start=1)) for number in range(1, 6))
    assert "Dealt all four Aces!" not in {tell(Story(game)) for game in games}


@pytest.mark.parametrize(
    "cards", ["5C / 5D", "AC / 2C", "2S 3S 5S / 4S 6S", "2C / 3C / 4C / 5C", "AC / 2C 3C 4C 5C"]
)
def test_the_smallest_games_are_told_truly(cards):
    game = typed(cards)
    check(game, tell(Story(game)))
