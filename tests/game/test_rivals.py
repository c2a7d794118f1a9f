from functools import cache
from itertools import pairwise

import pytest

from tests.game.slow_story import typed
from tests.sweeps import sampled
from tools.odds import chance_against_rival, feat_counts
from war.engine.cards import ACE, JACK, KING
from war.engine.dealing import deal
from war.engine.game import play_out
from war.engine.master import master
from war.engine.rules import Rules
from war.engine.skills import SKILLS, flip, played_by, steady
from war.game.house_rules import MOST_TILT
from war.game.moments import aces_seen
from war.game.rivals import RIVAL_BY_FACE, RIVALS
from war.game.story import Story
from war.game.tables import COURT


def ranks(cards):
    return sorted(card.rank for card in cards)


def leads(view):
    return view.led is None


def opens(view):
    return leads(view) and not view.ties


def shared(view):
    return set(ranks(view.hands[0])) & set(ranks(view.hands[1]))


def winners(view):
    return [] if leads(view) else [rank for rank in ranks(view.legal) if rank > view.led.rank]


def has_other_than(view, kept):
    return set(ranks(view.legal)) & set(kept) and set(ranks(view.legal)) - set(kept)


COURT_RANKS = range(JACK, KING + 1)
# By face: when the habit shows, and what is then true of the rank that is played.
HABITS = {
    "jack-clubs": (lambda v: True, lambda v, rank: rank == v.legal[0].rank),
    "jack-diamonds": (leads, lambda v, rank: rank == ranks(v.legal)[-1]),
    "jack-hearts": (lambda v: leads(v) and shared(v), lambda v, rank: rank in shared(v)),
    "jack-spades": (lambda v: has_other_than(v, [ACE]), lambda v, rank: rank != ACE),
    "queen-clubs": (leads, lambda v, rank: rank == ranks(v.legal)[0]),
    "queen-diamonds": (winners, lambda v, rank: rank == winners(v)[-1]),
    "queen-hearts": (
        lambda v: not v.ties and has_other_than(v, COURT_RANKS),
        lambda v, rank: rank not in COURT_RANKS,
    ),
    "queen-spades": (
        lambda v: leads(v) and has_other_than(v, shared(v)),
        lambda v, rank: rank not in shared(v),
    ),
    "king-clubs": (
        lambda v: opens(v) and len(v.legal) == 5,
        lambda v, rank: rank == ranks(v.legal)[2],
    ),
    "king-diamonds": (
        lambda v: v.rounds < 18 and len(v.legal) > 1,
        lambda v, rank: rank <= ranks(v.legal)[-2],
    ),
    "king-hearts": (
        lambda v: opens(v) and v.last_winner == 0,
        lambda v, rank: rank == ranks(v.legal)[-1],
    ),
}


@cache
def choices_of(face, deals=3):
    """Each view that the rival had in a few games, and the rank that it played."""
    rival, choices = RIVAL_BY_FACE[face], []
    rules = rival.choosing_table.rules

    def watched(view):
        card = rival.plays(view)
        choices.append((view, card.rank))
        return card

    for number in range(1, deals + 1):
        play_out(deal(number, rules=rules), rules, played_by([steady, watched]))
    return choices


@pytest.mark.parametrize("face", HABITS)
def test_a_habit_shows_often_never_fails_and_is_not_what_the_skill_would_do(face):
    shows, holds = HABITS[face]
    choices = [(view, rank) for view, rank in choices_of(face) if shows(view)]
    assert len(choices) >= 6
    assert all(holds(view, rank) for view, rank in choices)
    skill = SKILLS[RIVAL_BY_FACE[face].skill]
    unhindered = steady if skill is flip else skill
    assert not all(holds(view, unhindered(view).rank) for view, _ in choices)


def test_the_last_rival_has_no_weakness():
    assert set(RIVAL_BY_FACE) - set(HABITS) == {RIVALS[-1].face}
    assert RIVALS[-1].plays is master


def test_every_court_figure_is_a_rival_with_a_rule_of_their_own():
    assert tuple(RIVAL_BY_FACE) == COURT
    assert len({rival.choosing_table.rules for rival in RIVALS}) == len(RIVALS)
    assert len({rival.flipping_table().rules for rival in RIVALS}) == len(RIVALS)


@pytest.mark.parametrize("rival", RIVALS, ids=lambda rival: rival.face)
def test_on_the_flipping_ladder_nobody_chooses_and_no_game_passes_40_rounds(rival):
    for tilt in (0, MOST_TILT):
        rules = rival.flipping_table(tilt).rules
        assert not rules.hand
        assert max(play_out(deal(n, rules=rules), rules).rounds for n in range(1, 11)) <= 40


@pytest.mark.parametrize("face", sampled(RIVAL_BY_FACE, 1))
def test_every_feat_can_be_done_and_none_is_sure(face):
    rival, deals = RIVAL_BY_FACE[face], 40
    for table in (rival.choosing_table, rival.flipping_table()):
        counts = feat_counts(rival, table, deals)
        assert set(counts) == {1, 2}
        assert max(counts.values()) < 0.85 * deals


def test_each_rival_has_a_feat_that_asks_for_no_win():
    for rival in RIVALS:
        for chooses in (True, False):
            words = [feat.words() for feat in rival.feats(chooses)]
            assert len(words) == 2
            assert not all(each.startswith(("Win by", "Win from")) for each in words)


EVERY_FEAT = {f.words(): f for r in RIVALS for chooses in (True, False) for f in r.feats(chooses)}
# With a hand of one card there is a leader, and the piles say all that happens.
LEADING = Rules(hand=1, stake=0)


@pytest.mark.parametrize(
    ("words", "rules", "done", "not_done"),
    [
        ("Win 4 rounds in a row", Rules(), "9 9 9 9 / 2 2 2 2", "9 9 9 / 2 2 2"),
        ("Win the last 2 rounds", Rules(limit=3), "2 9 9 / K 3 3", "9 2 9 / 3 K 3"),
        ("Win from 4 cards behind", Rules(), "2 2 A A A A / 3 3 4 4 4 4", "2 A A A / 3 4 4 4"),
        ("End the game with both Jokers", Rules(limit=1), "A XB XR / 5 2", "A XB 3 / 5 XR"),
        ("Beat an Ace with a Two", Rules(underdog=True), "2 / A", "A / 2"),
        ("Beat a King with a Queen", Rules(upstart=12), "Q / K", "A / K"),
        ("Lose two Sevens to Kings or Aces", Rules(), "7 7 / K A", "7 7 / Q A"),
        ("Take 3 rounds by exactly one rank", Rules(), "3 5 7 / 2 4 6", "3 5 8 / 2 4 6"),
        ("Win 2 wars that you start", LEADING, "5 A K 6 A / 5 2 3 6 2", "5 A 6 A / 5 2 6 2"),
        (
            "Win 2 wars that your rival starts",
            LEADING,
            "K 5 A K 6 A / 3 5 2 3 6 2",
            "5 A K 6 A / 5 2 3 6 2",
        ),
    ],
)
def test_a_feat_means_what_it_says(words, rules, done, not_done):
    assert EVERY_FEAT[words].done(Story(typed(done, rules)), 0)
    assert not EVERY_FEAT[words].done(Story(typed(not_done, rules)), 0)


def test_an_ace_in_an_open_hand_has_been_seen_and_one_behind_it_has_not():
    game = typed("2C 3C AC AD / 4C 5C 6C 7C AH", Rules(hand=3, limit=2))
    assert [repr(aces_seen(game, rounds)) for rounds in range(3)] == [
        "((AC,), ())",
        "((AC, AD), ())",
        "((AC, AD), (AH,))",
    ]


@pytest.mark.slow
def test_the_ladder_gets_harder_and_a_master_can_climb_it():
    chances = [chance_against_rival(rival, steady, 1000) for rival in RIVALS]
    assert chances[0] >= 0.85
    assert chances[-1] <= 0.35
    assert all(later <= earlier + 0.05 for earlier, later in pairwise(chances))
    assert chance_against_rival(RIVALS[-1], master, 1000) >= 0.45
