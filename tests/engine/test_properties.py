"""What holds of every game, at every table: each number of seats under each set of house rules."""

import random
from itertools import pairwise, product

import pytest

from war.engine.cards import ACE, EVERY_CARD, JOKER, KING, cards_in, counts
from war.engine.dealing import deal, deck_for
from war.engine.endings import Ending
from war.engine.events import DroppedOut, Returned, Staked, Taken, Tied, Turned, WentOut, Won
from war.engine.game import Game, play_out
from war.engine.rules import NO_LIMIT, Rules
from war.game.house_rules import HOUSE_RULES

# The limits on offer are longer than most games of a few cards.
VALUES = {name: tuple(rule.choices) for name, rule in HOUSE_RULES.items()} | {
    "limit": (NO_LIMIT, 3)
}
RULE_SETS = [
    Rules(**dict(zip(VALUES, values, strict=True))) for values in product(*VALUES.values())
]
FULL_DEALS = 10
# Far beyond any of these games, so that one that never ends fails and does not hang.
PATIENCE = 100_000


def small_piles(seats, rules, generator):
    """A few cards of few ranks, where wars, underdogs and short seats are common."""
    ranks = (rules.lowest_rank, KING, ACE, JOKER)
    deck = [card for card in deck_for(rules) if card.rank in ranks]
    cards = bytes(generator.sample(deck, generator.randint(seats, len(deck))))
    cuts = sorted(generator.sample(range(1, len(cards)), seats - 1))
    return tuple(cards[start:end] for start, end in pairwise([0, *cuts, len(cards)]))


@pytest.fixture(scope="module", params=[2, 3, 4], ids="{} seats".format)
def games(request):
    seats = request.param
    generator = random.Random(seats)
    games = [Game(small_piles(seats, rules, generator), rules) for rules in RULE_SETS]
    for number, rules in enumerate(generator.sample(RULE_SETS, FULL_DEALS), start=1):
        games.append(Game(deal(number, seats, rules), rules))
    for game in games:
        game.play(until_round=PATIENCE)
    return games


def rounds_of(games):
    for game in games:
        for number, played in enumerate(game.rounds, start=1):
            yield played, game.events(number)


def test_every_game_ends_and_every_ending_comes(games):
    assert all(game.outcome for game in games)
    assert {game.outcome.ending for game in games} == set(Ending)


def test_no_card_is_lost_or_doubled(games):
    for game in games:
        dealt = sorted(b"".join(game.start))
        assert all(sorted(b"".join(played.after)) == dealt for played in game.rounds)


def test_an_ending_is_true_of_the_last_piles(games):
    def ranks(position):
        return [[card.rank for card in cards_in(pile)] for pile in position]

    for game in games:
        winner, ending = game.outcome
        rounds, held = len(game.rounds), game.counts[-1]
        assert (winner is None) == (ending in (Ending.LOOP, Ending.EXHAUSTED))
        if ending is Ending.ALL_CARDS:
            assert held[winner] == sum(held)
        elif ending is Ending.MOST_CARDS:
            assert rounds >= game.rules.limit > NO_LIMIT
            assert held[winner] > sorted(held)[-2] > 0
        elif ending is Ending.LOOP:
            earlier = [ranks(game.position(at)) for at in range(game.rules.limit, rounds)]
            assert ranks(game.position(rounds)) in earlier
            assert len(set(map(str, earlier))) == len(earlier)


def test_the_events_alone_rebuild_the_piles(games):
    for played, events in rounds_of(games):
        assert rebuilt(played.before, events) == played.after


def rebuilt(position, events):
    piles = [list(pile) for pile in position]
    table = []

    def lay(seat, cards):
        for card in cards:
            assert piles[seat].pop(0) == card
            table.append(card)

    def collect(seat, cards):
        for card in cards:
            table.remove(card)
            piles[seat].append(card)

    for event in events:
        match event:
            case Turned(cards):
                for seat, card in enumerate(cards):
                    lay(seat, [] if card is None else [card])
            case Staked(stakes):
                for seat, cards in enumerate(stakes):
                    lay(seat, cards)
            case DroppedOut(seat, cards):
                lay(seat, cards)
            case Taken(winner, cards):
                collect(winner, cards)
            case Returned(shares):
                for seat, cards in enumerate(shares):
                    collect(seat, cards)
    assert not table
    return tuple(map(bytes, piles))


def test_the_events_name_the_winner_the_wars_and_who_went_out(games):
    for played, events in rounds_of(games):
        winners = [] if played.winner is None else [played.winner]
        holdings = enumerate(zip(played.before, played.after, strict=True))
        emptied = [seat for seat, (before, after) in holdings if before and not after]
        assert [event.seat for event in events if isinstance(event, Won)] == winners
        assert [event.seat for event in events if isinstance(event, WentOut)] == emptied
        depths = [event.depth for event in events if isinstance(event, Tied)]
        assert depths == list(range(1, played.wars + 1))


def test_a_game_keeps_its_counts_and_war_rounds(games):
    for game in games:
        assert game.counts == [counts(game.position(at)) for at in range(len(game.rounds) + 1)]
        assert game.war_rounds == [at for at, one in enumerate(game.rounds, start=1) if one.wars]


def test_playing_without_a_history_gives_the_same_game(games):
    for game in games:
        rounds = len(game.rounds)
        summary = play_out(game.start, game.rules, most_rounds=rounds + 1)
        assert summary == (game.outcome, rounds, game.wars, game.position(rounds))


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("deck", [52, 36, 32])
@pytest.mark.parametrize("jokers", [0, 2])
def test_a_deal_shares_out_the_whole_deck_and_favours_no_seat(seats, deck, jokers):
    rules = Rules(deck=deck, jokers=bool(jokers))
    deals = [deal(number, seats, rules) for number in range(1, seats + 1)]
    for piles in deals:
        assert sorted(b"".join(piles)) == list(EVERY_CARD[52 - deck : 52 + jokers])
        assert max(counts(piles)) - min(counts(piles)) <= 1
    assert {sum(len(piles[seat]) for piles in deals) for seat in range(seats)} == {deck + jokers}
