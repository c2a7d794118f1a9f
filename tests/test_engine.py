import json
import random
from pathlib import Path

import pytest

from war.engine.cards import DECK, Position, Side, cards_in, deal
from war.engine.events import Forfeited, Returned, Staked, Taken, Tied, Turned
from war.engine.game import Ending, Game
from war.engine.notation import card_names, format_position, parse_position
from war.engine.rules import STAKES, STANDARD, Pickup, Rules, Short
from war.engine.story import Peak, story_of

CASES = json.loads(Path(__file__).with_name("deals.json").read_text(encoding="utf-8"))
ALL_RULES = [
    Rules(stake, pickup, short) for stake in STAKES for pickup in Pickup for short in Short
]


def finished(start, rules=STANDARD):
    game = Game(start, rules)
    game.finish()
    return game


def random_games(rules):
    """Full deals, and small piles of few ranks, where wars and short sides are common."""
    generator = random.Random(7)
    yield from (finished(deal(number), rules) for number in (2, 3))
    for _ in range(60):
        cards = bytes(generator.sample(range(16), generator.randint(2, 16)))
        cut = generator.randint(1, len(cards) - 1)
        yield finished(Position(cards[:cut], cards[cut:]), rules)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_worked_case(case):
    start = parse_position(case["cards"])
    if "deal" in case:
        assert deal(case["deal"]) == start
    rules = case["rules"]
    game = finished(start, Rules(rules["stake"], Pickup(rules["pickup"]), Short(rules["short"])))
    winner, ending = game.outcome
    assert case["result"] == {
        "winner": None if winner is None else winner.name.lower(),
        "ending": ending.value,
        "rounds": len(game.rounds),
        "wars": game.wars,
        "player": " ".join(card_names(game.rounds[-1].after.player)),
        "opponent": " ".join(card_names(game.rounds[-1].after.opponent)),
    }


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_every_game_ends_with_no_card_lost_or_doubled(rules):
    for game in random_games(rules):
        dealt = sorted(b"".join(game.start))
        assert all(sorted(b"".join(played.after)) == dealt for played in game.rounds)
        winner, ending = game.outcome
        assert (winner is not None) == (ending is Ending.ALL_CARDS)
        assert winner is None or sorted(game.rounds[-1].after[winner]) == dealt


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_events_alone_rebuild_the_piles(rules):
    for game in random_games(rules):
        piles = [list(cards_in(pile)) for pile in game.start]
        table = []

        def lay(side, cards, piles=piles, table=table):
            for card in cards:
                assert piles[side].pop(0) == card
                table.append(card)

        def collect(side, cards, piles=piles, table=table):
            for card in cards:
                table.remove(card)
                piles[side].append(card)

        for played in game.rounds:
            ties = 0
            for event in played.events():
                match event:
                    case Turned(player, opponent):
                        lay(Side.PLAYER, [player])
                        lay(Side.OPPONENT, [opponent])
                    case Staked(player, opponent):
                        lay(Side.PLAYER, player)
                        lay(Side.OPPONENT, opponent)
                    case Tied(depth):
                        ties += 1
                        assert depth == ties
                        assert table[-1].rank == table[-2].rank
                    case Forfeited(side, cards):
                        lay(side, cards)
                    case Taken(winner, cards):
                        collect(winner, cards)
                    case Returned(player, opponent):
                        collect(Side.PLAYER, player)
                        collect(Side.OPPONENT, opponent)
            assert (table, ties) == ([], played.wars)
            assert Position(*map(bytes, piles)) == played.after


def test_a_deal_is_the_whole_deck_split_evenly():
    position = deal(123_456)
    assert position.counts == (26, 26)
    assert sorted(b"".join(position)) == list(DECK)


def test_shuffled_games_are_pinned_because_saved_games_depend_on_them():
    game = finished(deal(1), Rules(pickup=Pickup.SHUFFLED))
    assert (len(game.rounds), game.wars) == (278, 15)
    assert format_position(game.position(40)) == (
        "AC 2H 5S KD QD 6H 7H KH 6S 4C 2C 6C 9S 8C QS 3D 6D 9C JH 7C AS 10S 5D JC 4D KC / "
        "7S 10C 4S AH 10H 10D JD 9H 8D 7D 3C 9D 2S 3H KS AD QC 5H 2D QH 8H 3S 5C 8S 4H JS"
    )


@pytest.mark.parametrize("pickup", Pickup)
def test_playing_round_by_round_is_the_same_as_playing_at_once(pickup):
    whole = finished(deal(18), Rules(pickup=pickup))
    stepped = Game(deal(18), Rules(pickup=pickup))
    while not stepped.play(until_round=len(stepped.rounds) + 1):
        pass
    assert (stepped.rounds, stepped.outcome) == (whole.rounds, whole.outcome)


def test_story_of_a_comeback():
    # The player loses the 2, is down to five cards, then wins a war and the game.
    story = story_of(finished(parse_position("2C 9D 3C 3D 3H AH / 5C 9S 4C 4D 4H")))
    assert story.biggest_haul == Peak(10, 2)
    assert story.hauled_by is Side.PLAYER
    assert story.deepest_war == Peak(1, 2)
    assert story.lead_changes == 2
    assert story.lowest_point == Peak(5, 1)


def test_story_finds_the_win_from_one_card_and_the_six_wars():
    assert story_of(finished(deal(12251))).lowest_point.value == 1
    assert story_of(finished(deal(17944))).deepest_war == Peak(6, 97)


def test_story_of_a_draw_without_wars():
    story = story_of(finished(parse_position("2S 3S 5S / 4S 6S")))
    assert (story.deepest_war, story.lowest_point) == (None, None)
