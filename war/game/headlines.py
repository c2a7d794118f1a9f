"""Tells a finished game: one headline, its turning point, and a few remarkable facts.

Each topic makes its remarks on the game, and rates them. The best headline is printed, and the
facts come from the other topics, so that nothing is said twice.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import log
from operator import attrgetter
from typing import NamedTuple

from war.engine.cards import ACE, JOKER, JOKERS, Seat, Suit
from war.engine.endings import Ending
from war.engine.events import Reason
from war.engine.rules import NO_LIMIT
from war.game import headline_words as words
from war.game.moments import LEAST_RUN
from war.game.story import Story
from war.text.language import Plural, figure

MOST_FACTS = 3


class Fact(NamedTuple):
    """A big figure and the words that follow it, with the round and the seat that it is about."""

    figure: str
    words: str
    round: int | None = None
    seat: Seat | None = None


class Telling(NamedTuple):
    headline: str
    # The round on which the game turned. One that was led all the way has none.
    turning_point: int | None
    facts: tuple[Fact, ...]


class _Remark(NamedTuple):
    """Something true of the game. Only what the winner did has a headline."""

    # From 0, just worth saying, to 1, astonishing, and beyond. Below 0 it goes unsaid.
    interest: float
    headline: str = ""
    fact: Fact | None = None
    turning_point: int | None = None


class _Scale(NamedTuple):
    """Rates a measure of a game."""

    notable: float
    astonishing: float

    def __call__(self, measure: float) -> float:
        return (measure - self.notable) / (self.astonishing - self.notable)


# The fewest cards held, as a share of those dealt.
_COMEBACK = _Scale(0.6, 0.12)
# The most cards that a loser held, as a share of the way from its deal to the whole deck.
_NEAR_MISS = _Scale(0.3, 1.2)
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


class _Teller(NamedTuple):
    story: Story
    names: Sequence[str]
    you: Seat | None

    def fact(
        self, wording: words.AboutSeat, seat: Seat, value: int, at: int | None = None, **more: int
    ) -> Fact:
        message = wording.yours if seat == self.you else wording.named
        return Fact(figure(value), message(value, name=self.names[seat], **more), at, seat)


_Topic = Callable[[Story, _Teller], Iterator[_Remark]]
_by_interest = attrgetter("interest")


def tell(story: Story, names: Sequence[str], you: Seat | None) -> Telling:
    """`names` are by seat. `you` is the seat to address as "you", if there is one."""
    teller = _Teller(story, names, you)
    topics = [
        [remark for remark in topic(story, teller) if remark.interest >= 0] for topic in _TOPICS
    ]
    headlines = [remark for remarks in topics for remark in remarks if remark.headline]
    best = max(headlines, key=_by_interest)

    runners_up = [
        max(with_facts, key=_by_interest)
        for remarks in topics
        if best not in remarks and (with_facts := [remark for remark in remarks if remark.fact])
    ]
    runners_up.sort(key=_by_interest, reverse=True)
    facts = tuple(remark.fact for remark in runners_up[:MOST_FACTS] if remark.fact)
    return Telling(best.headline, best.turning_point or _lead_taken_for_good(story), facts)


def _lead_taken_for_good(story: Story) -> int | None:
    if story.winner is None:
        return None
    number = story.ahead_from(story.winner)
    return number if number > 1 else None


def _plain_fact(wording: Plural, value: int, at: int | None = None) -> Fact:
    return Fact(figure(value), wording(value), at)


def _draw(story: Story, _: _Teller) -> Iterator[_Remark]:
    if story.ending is Ending.EXHAUSTED:
        yield _Remark(_ALWAYS_TOLD, words.EXHAUSTED(), turning_point=story.length)
    if story.ending is Ending.LOOP:
        yield _Remark(_ALWAYS_TOLD, words.LOOP(), turning_point=story.length - story.loop_length)


def _loop(story: Story, _: _Teller) -> Iterator[_Remark]:
    if story.ending is Ending.LOOP:
        first = story.length - story.loop_length + 1
        yield _Remark(_ALWAYS_TOLD, fact=_plain_fact(words.LOOP_LENGTH, story.loop_length, first))


def _limit(story: Story, _: _Teller) -> Iterator[_Remark]:
    if story.winner is None:
        return
    if NO_LIMIT < story.game.rules.limit < story.length:
        yield _Remark(_ALWAYS_TOLD, words.SUDDEN_DEATH())
    if story.ending is not Ending.MOST_CARDS:
        return
    most, next_most, *_rest = sorted(story.game.counts[-1], reverse=True)
    margin = most - next_most
    fact = Fact(figure(margin), words.CARDS_AHEAD(margin), seat=story.winner)
    if story.ahead_from(story.winner) == story.length:
        yield _Remark(_RARE, words.LAST_GASP())
    yield _Remark(_NARROW_MARGIN(margin), words.NARROW_MARGIN(margin))
    yield _Remark(_WIDE_MARGIN(margin / sum(story.game.counts[0])), words.MARGIN(margin))
    # Whatever the headline, the reader should learn that it was the limit that ended the game.
    yield _Remark(_ALWAYS_TOLD, fact=fact)


def _comeback(story: Story, teller: _Teller) -> Iterator[_Remark]:
    if story.winner is None:
        return
    fewest, at = story.lowest_point(story.winner)
    spelled_out = {1: words.BACK_FROM_ONE, 2: words.BACK_FROM_TWO}
    headline = spelled_out[fewest]() if fewest in spelled_out else words.BACK_FROM(fewest)
    fact = teller.fact(words.FEWEST_CARDS, story.winner, fewest, at)
    yield _Remark(_COMEBACK(fewest / story.held[story.winner][0]), headline, fact, at)

    cards = sum(story.game.counts[0])
    for loser in story.ranking[1:]:
        most, at = story.highest_point(loser)
        dealt = story.held[loser][0]
        fact = teller.fact(words.MOST_CARDS, loser, most, at)
        yield _Remark(_NEAR_MISS((most - dealt) / (cards - dealt)), fact=fact)


def _lead(story: Story, teller: _Teller) -> Iterator[_Remark]:
    """Every winner gets a headline here, however plain the game."""
    if story.winner is None:
        return
    ahead_from = story.ahead_from(story.winner)
    if ahead_from <= 1:
        yield _Remark(_ROUNDS_NEVER_BEHIND(story.length), words.ALWAYS_AHEAD())
    elif story.never_behind(story.winner):
        yield _Remark(_ROUNDS_NEVER_BEHIND(story.length), words.NEVER_BEHIND())
    else:
        yield _Remark(_PLAIN, words.AHEAD_FROM(round=ahead_from))

    behind = story.rounds_behind(story.winner)
    if behind >= _LEAST_ROUNDS_BEHIND:
        fact = teller.fact(words.ROUNDS_BEHIND, story.winner, behind)
        yield _Remark(
            _SHARE_OF_ROUNDS_BEHIND(behind / story.length), words.LONG_BEHIND(behind), fact
        )


def _seesaw(story: Story, _: _Teller) -> Iterator[_Remark]:
    changes = story.lead_changes
    fact = _plain_fact(words.LEAD_CHANGES, changes)
    yield _Remark(min(_LEAD_CHANGES(changes), _RARE), words.SEESAW(changes), fact)


def _length(story: Story, _: _Teller) -> Iterator[_Remark]:
    rounds = story.length
    for_its_deck = rounds / sum(story.game.counts[0]) ** 2
    if story.ending is Ending.ALL_CARDS:
        fact = _plain_fact(words.FEW_ROUNDS, rounds)
        yield _Remark(_SHORT_GAME(for_its_deck), words.LIGHTNING(rounds), fact)
    if story.ending is not Ending.MOST_CARDS and rounds >= _LEAST_MARATHON:
        fact = _plain_fact(words.MANY_ROUNDS, rounds)
        yield _Remark(_LONG_GAME(log(for_its_deck)), words.MARATHON(rounds), fact)


def _runs(story: Story, teller: _Teller) -> Iterator[_Remark]:
    for seat in story.seats:
        run, at = story.longest_run(seat)
        fact = teller.fact(words.ROUNDS_IN_A_ROW, seat, run, at)
        if seat != story.winner:
            yield _Remark(_RUN(run), fact=fact)
        elif at == story.length and run >= LEAST_RUN:
            yield _Remark(_RUN(run) + _FINALE, words.CLOSING_RUN(run), fact)
        else:
            yield _Remark(_RUN(run), words.RUN(run), fact)


def _deep_wars(story: Story, _: _Teller) -> Iterator[_Remark]:
    named = {2: words.DOUBLE_WAR, 3: words.TRIPLE_WAR}
    finishes = {2: words.DOUBLE_WAR_FINISH, 3: words.TRIPLE_WAR_FINISH}
    for seat in story.seats:
        ties, at = story.deepest_war(seat)
        fact = Fact(figure(ties), words.TIES(ties), at, seat)
        if seat != story.winner:
            yield _Remark(_TIES(ties), fact=fact)
        elif at == story.length and ties in finishes:
            yield _Remark(_TIES(ties) + _FINALE, finishes[ties](), fact)
        else:
            headline = named[ties]() if ties in named else words.DEEP_WAR(ties)
            yield _Remark(_TIES(ties), headline, fact, at)


def _share_of_wars(story: Story, teller: _Teller) -> Iterator[_Remark]:
    if story.winner is None:
        return
    wars, won = story.game.wars, story.count_of_wars_won(story.winner)
    lost = wars - won
    fact = teller.fact(words.WARS_WON, story.winner, won, total=wars)
    if wars == 0:
        yield _Remark(_ROUNDS_OF_PEACE(story.length), words.NO_WAR())
    elif lost == 0:
        yield _Remark(_WARS_ALL_WON(wars), words.EVERY_WAR(wars), fact)
    elif won >= _LEAST_SHARE_OF_WARS * wars:
        yield _Remark(_WARS_AHEAD(won - lost), words.MOST_WARS(wars, won=won), fact)
    # With more seats a winner often takes less than half, and need not have fought in the rest.
    elif lost > won and len(story.seats) == 2:
        yield _Remark(min(_WARS_BEHIND(lost - won), _RARE), words.FEW_WARS(), fact)


def _aces_captured(story: Story, teller: _Teller) -> Iterator[_Remark]:
    for seat in story.seats:
        aces, at = story.most_aces_captured(seat)
        headline = words.ACES_CAPTURED(aces) if seat == story.winner else ""
        fact = teller.fact(words.ACES_IN_ONE_WAR, seat, aces, at)
        yield _Remark(_ACES_IN_ONE_WAR(aces), headline, fact, at)


def _aces_dealt(story: Story, teller: _Teller) -> Iterator[_Remark]:
    dealt = [story.dealt(seat, ACE) for seat in story.seats]
    # Piles that were typed in may have fewer.
    if sum(dealt) < len(Suit):
        return
    for seat, aces in enumerate(dealt):
        fact = teller.fact(words.ACES_DEALT, seat, aces)
        if seat != story.winner:
            if aces == len(Suit):
                yield _Remark(_UNUSUAL, fact=fact)
        elif aces == 0:
            yield _Remark(_RARE if len(dealt) == 2 else _UNUSUAL, words.NO_ACE(), fact)
        elif aces == len(Suit):
            yield _Remark(_UNUSUAL, words.EVERY_ACE(), fact)
        elif aces == 1 and len(dealt) == 2:
            yield _Remark(_MILD, words.ONE_ACE(), fact)
        elif aces > len(Suit) / 2:
            yield _Remark(_PLAIN, fact=fact)


def _house_rules(story: Story, _: _Teller) -> Iterator[_Remark]:
    if story.winner is None or story.length == 0:
        return
    if any(story.dealt(loser, JOKER) == len(JOKERS) for loser in story.ranking[1:]):
        yield _Remark(_UNUSUAL, words.NO_JOKER())
    last = story.decision(story.length)
    if last and last.seat == story.winner:
        if last.reason is Reason.JOKER:
            yield _Remark(_UNUSUAL, words.JOKER_FINISH())
        if last.reason is Reason.UNDERDOG:
            yield _Remark(_RARE, words.UNDERDOG_FINISH())


def _knockouts(story: Story, _: _Teller) -> Iterator[_Remark]:
    headlines = {2: (_UNUSUAL, words.TWO_OUT), 3: (_RARE, words.THREE_OUT)}
    for number, seats_out in Counter(filter(None, story.out_in)).items():
        if seats_out in headlines and story.game.winners[number] == story.winner:
            interest, headline = headlines[seats_out]
            yield _Remark(interest, headline(), turning_point=number)


_TOPICS: tuple[_Topic, ...] = (
    _draw,
    _loop,
    _limit,
    _comeback,
    _lead,
    _seesaw,
    _length,
    _runs,
    _deep_wars,
    _share_of_wars,
    _aces_captured,
    _aces_dealt,
    _house_rules,
    _knockouts,
)
