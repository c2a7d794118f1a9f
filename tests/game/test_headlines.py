"""Every headline and fact is read back from its English, and checked against the game's events."""

import re
from collections import Counter
from functools import cache

import pytest

from tests.game.slow_story import SlowStory, aces_among, dealt, typed
from war.engine.cards import JOKER
from war.engine.endings import Ending
from war.engine.events import Reason
from war.engine.rules import STANDARD, Pickup, Rules, War
from war.game.headlines import tell

NAMES = ("Ann", "Amber Queen", "{Cy}", "Di")
LONGEST_HEADLINE, LONGEST_FACT = 29, 32
# Each with the number of deals to play.
TABLES = {
    "classic": (2, STANDARD, 100),
    "short limit": (2, Rules(limit=20), 150),
    "jokers and underdog": (2, Rules(deck=32, jokers=True, underdog=True), 100),
    "loops": (2, Rules(deck=32, pickup=Pickup.PLAYER_FIRST), 30),
    "three to a limit": (3, Rules(deck=32, limit=25), 100),
    "four": (4, Rules(deck=32, war=War.EVERYONE), 150),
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


def ranks(piles):
    return [[card.rank for card in pile] for pile in piles]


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

# What each claims, of the story `s`, the fact `f`, its figure and any other number.
FACTS = {
    r"changes of lead": lambda s, f, n: s.lead_changes() == n,
    r"rounds?, and it was over|rounds: a marathon": lambda s, f, n: len(s.rounds) == n,
    r"rounds that repeat for ever": lambda s, f, n: ranks(s.piles[-1 - n]) == ranks(s.piles[-1]),
    r"cards? ahead when time was up": lambda s, f, n: margin(s) == n,
    r"ties in a single war": lambda s, f, n: s.rounds[f.round - 1][1:4:2] == (f.seat, n),
    r"cards? left at your lowest|cards? at the lowest: NAME": lambda s, f, n: (
        min(s.held(f.seat)) == s.held(f.seat)[f.round] == n
    ),
    r"cards at your peak|cards at the peak: NAME": lambda s, f, n: (
        max(s.held(f.seat)) == s.held(f.seat)[f.round] == n
    ),
    r"rounds you spent behind|rounds behind: NAME": lambda s, f, n: s.rounds_behind(f.seat) == n,
    r"rounds you won in a row|wins in a row: NAME": lambda s, f, n: (
        [played.winner for played in s.rounds[f.round - n : f.round]] == [f.seat] * n
    ),
    r"wars? out of N went to you|wars? won of N: NAME": lambda s, f, n, total: (
        (s.wars_won(f.seat), s.wars) == (n, total)
    ),
    r"Aces you took in one war|Aces in one war: NAME": lambda s, f, n: (
        aces_in_one_war(s, f.seat) == aces_among(s.rounds[f.round - 1].captured) == n
    ),
    r"Aces? dealt to you|Aces? dealt: NAME": lambda s, f, n: s.dealt(f.seat) == n,
}
NUMBER = re.compile(r"\d+(?:,\d{3})*")


def read(text):
    """The text with N for each number, and the numbers."""
    return NUMBER.sub("N", text), [int(found.replace(",", "")) for found in NUMBER.findall(text)]


def check(game, telling):
    slow = SlowStory(game)
    form, numbers = read(telling.headline)
    assert HEADLINES[form](slow, slow.winner, *numbers), telling
    assert (form in DRAWS) == (slow.winner is None)
    assert len(telling.headline) <= LONGEST_HEADLINE
    assert telling.turning_point is None or 1 <= telling.turning_point <= game.rounds

    assert len(telling.facts) <= 3
    for fact in telling.facts:
        assert len(fact.words) <= LONGEST_FACT
        form, numbers = read(fact.words)
        if fact.seat is not None:
            form = form.replace(NAMES[fact.seat], "NAME")
        assert "you" not in form or fact.seat == 0
        (claim,) = (claim for pattern, claim in FACTS.items() if re.fullmatch(pattern, form))
        assert claim(slow, fact, *read(fact.figure)[1], *numbers), fact


@cache
def told(table):
    seats, rules, deals = TABLES[table]
    games = [dealt(number, seats, rules) for number in range(1, deals + 1)]
    return [(game, tell(game, NAMES[:seats], you=0)) for game in games]


@pytest.mark.parametrize("table", TABLES)
def test_all_that_is_told_is_true(table):
    for game, telling in told(table):
        check(game, telling)


@pytest.mark.parametrize("table", TABLES)
def test_the_headlines_are_not_all_alike(table):
    forms = Counter(read(telling.headline)[0] for _, telling in told(table))
    assert len(forms) >= 10
    assert max(forms.values()) <= 0.4 * forms.total()


def test_a_win_at_the_limit_always_says_so():
    for game, telling in told("short limit"):
        if game.outcome.ending is Ending.MOST_CARDS:
            said = " ".join([telling.headline, *(fact.words for fact in telling.facts)])
            assert re.search("Time's up|time was up|sudden death|Snatched|by just", said)


def test_a_comeback_turns_at_its_lowest_point_and_is_told_once():
    game = dealt(12251)
    telling = tell(game, NAMES[:2], you=0)
    assert telling.headline == "Back from the last card!"
    assert game.counts[telling.turning_point][game.outcome.winner] == 1
    assert not any(re.search("lowest|peak", fact.words) for fact in telling.facts)


def test_with_no_you_every_seat_is_named():
    words = [
        fact.words for game, _ in told("classic") for fact in tell(game, NAMES[:2], None).facts
    ]
    assert any("Ann" in each for each in words)
    assert not any("you" in each for each in words)


@pytest.mark.parametrize(
    "cards", ["5C / 5D", "AC / 2C", "2S 3S 5S / 4S 6S", "2C / 3C / 4C / 5C", "AC / 2C 3C 4C 5C"]
)
def test_the_smallest_games_are_told_truly(cards):
    game = typed(cards)
    check(game, tell(game, NAMES[: game.seats], you=0))
