"""What holds of every game, at every table: each number of seats under each set of house rules."""

import random
from itertools import pairwise, product

import pytest

from war.engine.cards import ACE, EVERY_CARD, JOKER, KING, cards_in
from war.engine.dealing import deal, deck_for
from war.engine.endings import Ending
from war.engine.events import (
    DroppedOut,
    Played,
    Returned,
    Staked,
    Taken,
    Tied,
    Turned,
    WentOut,
    Won,
)
from war.engine.game import Game, play_out
from war.engine.moves import FLIP
from war.engine.rules import LONGEST_LIMIT, NO_LIMIT, Rules
from war.game.house_rules import HOUSE_RULES

VALUES = {name: tuple(rule.choices) for name, rule in HOUSE_RULES.items()} | {
    # The limits on offer are longer than most games of a few cards.
    "limit": (NO_LIMIT, 3),
    "upstart": (0, KING),
    "hand": (0,),
    "head_start": (0,),
}
RULE_SETS = [
    Rules(**dict(zip(VALUES, values, strict=True))) for values in product(*VALUES.values())
]
# As seats, and the size of a hand.
TABLES = [(2, 0), (3, 0), (4, 0), (2, 3), (2, 5)]
SAMPLE = 100
FULL_DEALS = 2
# Far beyond any of these games, so that one that never ends fails and does not hang.
PATIENCE = 100_000


def small_piles(seats, rules, generator):
    """A few cards of few ranks, where wars, underdogs and short seats are common."""
    ranks = (rules.lowest_rank, KING, ACE, JOKER)
    deck = [card for card in deck_for(rules) if card.rank in ranks]
    cards = bytes(generator.sample(deck, generator.randint(seats, len(deck))))
    cuts = sorted(generator.sample(range(1, len(cards)), seats - 1))
    return tuple(cards[start:end] for start, end in pairwise([0, *cuts, len(cards)]))


def any_move(generator):
    return lambda position: generator.choice(position.legal_moves)


@pytest.fixture(
    scope="module",
    params=[
        *((*table, SAMPLE) for table in TABLES),
        *(pytest.param((*table, len(RULE_SETS)), marks=pytest.mark.slow) for table in TABLES),
    ],
    ids=lambda param: "{} seats, hand {}, {} rule sets".format(*param),
)
def games(request):
    seats, hand, count = request.param
    generator = random.Random(seats)
    rule_sets = [rules._replace(hand=hand) for rules in generator.sample(RULE_SETS, count)]
    games = [Game(small_piles(seats, rules, generator), rules) for rules in rule_sets]
    for number, rules in enumerate(rule_sets[:FULL_DEALS], start=1):
        games.append(Game(deal(number, seats, rules), rules))
    for game in games:
        game.position.play_on(any_move(generator), until_round=PATIENCE)
    return games


def rounds_of(games):
    return [(game, number) for game in games for number in range(1, game.rounds + 1)]


def test_every_game_ends(games):
    assert all(game.outcome for game in games)
    assert {game.outcome.ending for game in games} >= {Ending.ALL_CARDS, Ending.MOST_CARDS}


def test_no_card_is_lost_or_doubled(games):
    for game, number in rounds_of(games):
        assert sorted(b"".join(game.piles_after(number))) == sorted(b"".join(game.start))


def test_an_ending_is_true_of_the_last_piles(games):
    def ranks(position):
        return [[card.rank for card in cards_in(pile)] for pile in position]

    for game in games:
        winner, ending = game.outcome
        rounds, held = game.rounds, game.counts[-1]
        assert (winner is None) == (ending in (Ending.LOOP, Ending.EXHAUSTED))
        if ending is Ending.ALL_CARDS:
            assert held[winner] == sum(held)
        elif ending is Ending.MOST_CARDS:
            assert rounds >= (game.rules.limit or LONGEST_LIMIT)
            assert held[winner] > sorted(held)[-2] > 0
        elif ending is Ending.LOOP and not game.rules.hand:
            earlier = [ranks(game.piles_after(at)) for at in range(game.rules.limit, rounds)]
            assert ranks(game.piles_after(rounds)) in earlier
            assert len(set(map(str, earlier))) == len(earlier)


def test_the_events_alone_rebuild_the_piles(games):
    for game, number in rounds_of(games):
        before, events = game.piles_after(number - 1), game.events(number)
        assert rebuilt(before, events, game.rules.hand) == game.piles_after(number)


def rebuilt(before, events, hand):
    piles = [list(pile) for pile in before]
    table = []

    def lay(seat, cards, place=0):
        for card in cards:
            assert piles[seat].pop(place) == card
            table.append(card)

    def collect(seat, cards):
        for card in cards:
            table.remove(card)
            piles[seat].append(card)

    for event in events:
        match event:
            case Played(seat, card):
                lay(seat, [card], piles[seat][:hand].index(card))
            case Turned(cards) if not hand:
                for seat, card in enumerate(cards):
                    lay(seat, [] if card is None else [card])
            case Staked(stakes):
                for seat, cards in enumerate(stakes):
                    lay(seat, cards, hand)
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
    for game, number in rounds_of(games):
        events, winner = game.events(number), game.winners[number]
        holdings = enumerate(zip(game.counts[number - 1], game.counts[number], strict=True))
        emptied = [seat for seat, (before, after) in holdings if before and not after]
        winners = [event.seat for event in events if isinstance(event, Won)]
        assert winners == ([] if winner is None else [winner])
        assert [event.seat for event in events if isinstance(event, WentOut)] == emptied
        depths = [event.depth for event in events if isinstance(event, Tied)]
        assert depths == list(range(1, game.ties[number] + 1))


def test_a_game_keeps_its_counts_and_war_rounds(games):
    for game, number in rounds_of(games):
        assert game.counts[number] == tuple(map(len, game.piles_after(number)))
        assert (number in game.war_rounds) == (game.ties[number] > 0)


def test_the_start_and_the_moves_give_the_same_game_again(games):
    for game in games:
        again = play_out(game.start, game.rules, in_turn(game.moves))
        assert (again.outcome, again.rounds, again.wars) == (game.outcome, game.rounds, game.wars)
        assert again.piles == game.position.piles


def in_turn(moves):
    left = iter(moves)
    return lambda _position: next(left, FLIP)


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("deck", [52, 36, 32])
@pytest.mark.parametrize("jokers", [0, 2])
def test_a_deal_shares_out_the_whole_deck_and_favours_no_seat(seats, deck, jokers):
    rules = Rules(deck=deck, jokers=bool(jokers))
    deals = [deal(number, seats, rules) for number in range(1, seats + 1)]
    for piles in deals:
        assert sorted(b"".join(piles)) == list(EVERY_CARD[52 - deck : 52 + jokers])
        assert max(map(len, piles)) - min(map(len, piles)) <= 1
    assert {sum(len(piles[seat]) for piles in deals) for seat in range(seats)} == {deck + jokers}


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_head_start_moves_every_ace_and_no_joker(seats):
    for favoured in range(seats):
        fair = deal(7, seats, Rules(jokers=True))
        piles = deal(7, seats, Rules(jokers=True, head_start=favoured + 1))
        assert [card.rank for card in cards_in(piles[favoured])].count(ACE) == 4
        pairs = zip(cards_in(b"".join(fair)), cards_in(b"".join(piles)), strict=True)
        assert all(max(old, new).rank == ACE for old, new in pairs if old != new)
