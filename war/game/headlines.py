"""Tells a finished game in one headline.

Each topic makes its remarks on what the winner did, and rates them. The most interesting is told.
"""

from collections import Counter
from collections.abc import Iterator
from math import log
from typing import NamedTuple

from war.engine.cards import ACE, JOKER, JOKERS, Seat, Suit
from war.engine.endings import Ending
from war.engine.events import Reason
from war.engine.rules import NO_LIMIT
from war.game import headline_words as words
from war.game.moments import LEAST_RUN
from war.game.story import Story

# Each is an interest and a headline. The interest runs from 0, just worth saying, to 1,
# astonishing, and beyond. Below 0 a remark need not even be true, since it is never told.
_Remarks = Iterator[tuple[float, str]]


class _Scale(NamedTuple):
    """Rates a measure of a game."""

    notable: float
    astonishing: float

    def __call__(self, measure: float) -> float:
        return (measure - self.notable) / (self.astonishing - self.notable)


# The fewest cards held, as a share of those dealt.
_COMEBACK = _Scale(0.6, 0.12)
_SHARE_OF_ROUNDS_BEHIND = _Scale(0.45, 1.1)
_ROUNDS_NEVER_BEHIND = _Scale(-20, 200)
_LEAD_CHANGES = _Scale(5, 30)
# Rounds over the square of the number of cards, which is how a game's length grows.
_SHORT_GAME = _Scale(0.026, 0.002)
# The same as a logarithm, since there is no end to how long a game can be.
_LONG_GAME = _Scale(log(0.09), log(0.3))
_RUN = _Scale(LEAST_RUN, 18)
_TIES = _Scale(1.8, 3.5)
# Wars won beyond those lost, or lost beyond those won.
_WARS_AHEAD = _Scale(2, 14)
_WARS_BEHIND = _Scale(0, 6)
_WARS_ALL_WON = _Scale(2.5, 7)
_ROUNDS_OF_PEACE = _Scale(15, 60)
_ACES_IN_ONE_WAR = _Scale(1.7, 3.1)
# The winner's margin at the limit, in cards and as a share of the deck.
_NARROW_MARGIN = _Scale(4, -2)
_WIDE_MARGIN = _Scale(0, 2)

# The interest of what either happens or does not.
_ALWAYS_TOLD = 100.0
_RARE, _UNUSUAL, _MILD, _PLAIN = 0.9, 0.55, 0.2, 0.0
# What a feat gains by ending the game.
_FINALE = 0.25

_LEAST_MARATHON = 200
_LEAST_ROUNDS_BEHIND = 10
_LEAST_SHARE_OF_WARS = 2 / 3


def tell(story: Story) -> str:
    if story.winner is None:
        return words.LOOP() if story.ending is Ending.LOOP else words.EXHAUSTED()
    remarks = [remark for topic in _TOPICS for remark in topic(story, story.winner)]
    _, headline = max(remarks, key=lambda remark: remark[0])
    return headline


def _limit(story: Story, winner: Seat) -> _Remarks:
    if NO_LIMIT < story.game.rules.limit < story.length:
        yield _ALWAYS_TOLD, words.SUDDEN_DEATH()
    if story.ending is Ending.MOST_CARDS:
        margin = story.lead(winner, story.length)
        if story.ahead_from(winner) == story.length:
            yield _RARE, words.LAST_GASP()
        yield _NARROW_MARGIN(margin), words.NARROW_MARGIN(margin)
        yield _WIDE_MARGIN(margin / sum(story.game.counts[0])), words.MARGIN(margin)


def _comeback(story: Story, winner: Seat) -> _Remarks:
    fewest = story.fewest_cards(winner)
    spelled_out = {1: words.BACK_FROM_ONE, 2: words.BACK_FROM_TWO}
    headline = spelled_out[fewest]() if fewest in spelled_out else words.BACK_FROM(fewest)
    yield _COMEBACK(fewest / story.held[winner][0]), headline


def _lead(story: Story, winner: Seat) -> _Remarks:
    """Every winner gets a headline here, however plain the game."""
    ahead_from = story.ahead_from(winner)
    if ahead_from <= 1:
        yield _ROUNDS_NEVER_BEHIND(story.length), words.ALWAYS_AHEAD()
    elif story.never_behind(winner):
        yield _ROUNDS_NEVER_BEHIND(story.length), words.NEVER_BEHIND()
    else:
        yield _PLAIN, words.AHEAD_FROM(round=ahead_from)
    behind = story.rounds_behind(winner)
    if behind >= _LEAST_ROUNDS_BEHIND:
        yield _SHARE_OF_ROUNDS_BEHIND(behind / story.length), words.LONG_BEHIND(behind)
    yield min(_LEAD_CHANGES(story.lead_changes), _RARE), words.SEESAW(story.lead_changes)


def _length(story: Story, _winner: Seat) -> _Remarks:
    rounds = story.length
    for_its_deck = rounds / sum(story.game.counts[0]) ** 2
    if story.ending is Ending.ALL_CARDS:
        yield _SHORT_GAME(for_its_deck), words.LIGHTNING(rounds)
        if rounds >= _LEAST_MARATHON:
            yield _LONG_GAME(log(for_its_deck)), words.MARATHON(rounds)


def _runs(story: Story, winner: Seat) -> _Remarks:
    run, at = story.longest_run(winner)
    if at == story.length and run >= LEAST_RUN:
        yield _RUN(run) + _FINALE, words.CLOSING_RUN(run)
    else:
        yield _RUN(run), words.RUN(run)


def _deep_wars(story: Story, winner: Seat) -> _Remarks:
    named = {2: words.DOUBLE_WAR, 3: words.TRIPLE_WAR}
    finishes = {2: words.DOUBLE_WAR_FINISH, 3: words.TRIPLE_WAR_FINISH}
    ties, at = story.deepest_war(winner)
    if at == story.length and ties in finishes:
        yield _TIES(ties) + _FINALE, finishes[ties]()
    else:
        yield _TIES(ties), named[ties]() if ties in named else words.DEEP_WAR(ties)


def _share_of_wars(story: Story, winner: Seat) -> _Remarks:
    wars, won = story.game.wars, story.count_of_wars_won(winner)
    lost = wars - won
    if wars == 0:
        yield _ROUNDS_OF_PEACE(story.length), words.NO_WAR()
    elif lost == 0:
        yield _WARS_ALL_WON(wars), words.EVERY_WAR(wars)
    elif won >= _LEAST_SHARE_OF_WARS * wars:
        yield _WARS_AHEAD(won - lost), words.MOST_WARS(wars, won=won)
    # With more seats a winner often takes less than half, and need not have fought in the rest.
    elif lost > won and len(story.seats) == 2:
        yield min(_WARS_BEHIND(lost - won), _RARE), words.FEW_WARS()


def _aces(story: Story, winner: Seat) -> _Remarks:
    captured = story.most_aces_in_a_war(winner)
    yield _ACES_IN_ONE_WAR(captured), words.ACES_CAPTURED(captured)
    dealt = [story.dealt(seat, ACE) for seat in story.seats]
    # Piles that were typed in may have fewer.
    if sum(dealt) < len(Suit):
        return
    if dealt[winner] == 0:
        yield _RARE if len(dealt) == 2 else _UNUSUAL, words.NO_ACE()
    elif dealt[winner] == 1 and len(dealt) == 2:
        yield _MILD, words.ONE_ACE()
    # With a head start that is no news, and would take the credit from a child.
    elif dealt[winner] == len(Suit) and not story.game.rules.head_start:
        yield _UNUSUAL, words.EVERY_ACE()


def _house_rules(story: Story, winner: Seat) -> _Remarks:
    if any(story.dealt(loser, JOKER) == len(JOKERS) for loser in story.ranking[1:]):
        yield _UNUSUAL, words.NO_JOKER()
    last = story.decision(story.length) if story.length else None
    if last and last.seat == winner:
        if last.reason is Reason.JOKER:
            yield _UNUSUAL, words.JOKER_FINISH()
        if last.reason is Reason.UNDERDOG:
            yield _RARE, words.UNDERDOG_FINISH()


def _knockouts(story: Story, winner: Seat) -> _Remarks:
    remarks = {2: (_UNUSUAL, words.TWO_OUT()), 3: (_RARE, words.THREE_OUT())}
    for number, seats_out in Counter(filter(None, story.out_in)).items():
        if seats_out in remarks and story.game.winners[number] == winner:
            yield remarks[seats_out]


_TOPICS = (
    _limit,
    _comeback,
    _lead,
    _length,
    _runs,
    _deep_wars,
    _share_of_wars,
    _aces,
    _house_rules,
    _knockouts,
)
