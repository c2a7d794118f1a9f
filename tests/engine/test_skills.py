import random

import pytest

from tests.engine.test_properties import small_piles
from war.engine.cards import KING, QUEEN
from war.engine.dealing import deal
from war.engine.game import play_out
from war.engine.master import values
from war.engine.notation import parse_moves, parse_piles
from war.engine.rules import Pickup, Rules, Short
from war.engine.skills import SKILLS, flip, played_by
from war.engine.tactics import Tactics
from war.game.presets import TACTICS
from war.game.rivals import RIVALS

EVERY_CHOOSER = [*SKILLS.values(), *(rival.plays for rival in RIVALS)]
ODD_RULES = [
    TACTICS,
    Rules(hand=5, limit=20, jokers=True, underdog=True, stake=5),
    Rules(hand=3, limit=20, pickup=Pickup.SHUFFLED, upstart=KING),
    Rules(hand=5, deck=32, short=Short.FORFEIT, pickup=Pickup.PLAYER_FIRST, upstart=QUEEN),
    Rules(hand=3, deck=36, stake=1, head_start=2),
]


def view_of(cards, moves="", **rules):
    position = Tactics(parse_piles(cards), TACTICS._replace(**rules))
    for typed in parse_moves(moves):
        position.play(typed.among(position.legal_moves))
    return position.view()


def with_the_unseen_cards_shuffled(position, shown, generator):
    twin = position.copy()
    twin.table = [layer.copy() for layer in twin.table]
    places = [(pile, at) for pile in twin.piles for at in range(twin.rules.hand, len(pile))]
    places += [(layer, seat) for layer in twin.table for seat in layer]
    places = [(holder, at) for holder, at in places if holder[at] not in shown]
    cards = [holder[at] for holder, at in places]
    generator.shuffle(cards)
    for (holder, at), card in zip(places, cards, strict=True):
        holder[at] = card
    return twin


@pytest.mark.parametrize("games", [1, pytest.param(30, marks=pytest.mark.slow)])
@pytest.mark.parametrize("rules", ODD_RULES)
def test_no_skill_and_no_rival_cheats(rules, games):
    generator = random.Random(1)
    for number in range(1, games + 1):
        position, shown = Tactics(deal(number, rules=rules), rules), set()
        while not position.outcome and position.rounds < 20:
            twin = with_the_unseen_cards_shuffled(position, shown, generator)
            assert twin.view() == position.view()
            choose = generator.choice(EVERY_CHOOSER)
            move, rounds = choose(position.view()), position.rounds
            assert choose(twin.view()) == move
            table = {move, position.led}.union(*(layer.values() for layer in position.table))
            position.play(move)
            shown.add(move)
            if position.rounds > rounds:
                shown = shown - table if rules.pickup is Pickup.SHUFFLED else shown | table


@pytest.mark.parametrize("rules", ODD_RULES)
def test_every_skill_and_rival_plays_on_with_fewer_cards_than_a_hand(rules):
    generator, rules = random.Random(1), rules._replace(limit=8)
    for choose in EVERY_CHOOSER:
        assert play_out(small_piles(2, rules, generator), rules, played_by([choose] * 2)).outcome


def test_a_view_follows_the_cards_that_were_won_unless_they_are_shuffled():
    game = ("9C 3D KH 5S 6S / AS 4H 8D 2C 7C", "3D 4H")
    assert repr(view_of(*game).piles) == "((None,), (None, 4H, 3D))"
    assert repr(view_of(*game, pickup=Pickup.SHUFFLED).piles) == "((None,), (None, None, None))"


@pytest.mark.parametrize(
    ("skill", "cards", "moves", "rules", "played"),
    [
        ("flip", "9C 3D KH / AS 4H 9D", "", {}, "9C"),
        ("flip", "9C 3D KH / AS 4H 9D", "9C", {}, "9D"),
        ("steady", "9C 3S 3D / AS 4H 9D", "", {}, "3S"),
        ("steady", "KC 3S 3D / AS 4H QD", "KC", {"upstart": QUEEN}, "QD"),
        ("sharp", "9C 3D KH / QS 4H 9D", "", {}, "9C"),
        ("sharp", "9C 3D KH / AS 4H 9D", "", {}, "3D"),
        ("sharp", "9C AD KH / QS 4H 9D", "9C 9D", {}, "KH"),
        ("sharp", "9C 3D KH / AS 4H 10D", "9C", {}, "10D"),
        # It forces the war that it will win, and not the one that it will lose.
        ("master", "2C 9C AH 5S 6S 7S 8S 3C / 9D 4H 10S 2D 3D 4D 5D 6D", "", {}, "9C"),
        ("master", "2C 3H 9C 5S 6S 7S 8S 3C / 3S AH 10S 4C 3D 4D 5D 6D", "", {}, "2C"),
        # In the last round it has nothing to save a card for.
        ("master", "2C 9C AH 5S / 4H 10S KD 6D", "", {"limit": 1}, "AH"),
        ("master", "2C AH KC 5S / 4H 10S KD 6D", "2C", {"limit": 1}, "4H"),
        ("master", "AH KC 9C 5S / 4H 2S QD 6D", "", {"limit": 1, "underdog": True}, "KC"),
        ("master", "AH KC 9C 5S / 4H 2S QD 6D", "AH", {"limit": 1, "underdog": True}, "2S"),
        ("master", "KC AH 9C 5S / 4H 2S QD 6D", "", {"limit": 1, "upstart": QUEEN}, "AH"),
        # The other seat cannot pay for a war.
        ("master", "2C 3H 9C 5S 6S / 3S AH AS 4C", "", {"short": Short.FORFEIT}, "3H"),
    ],
)
def test_a_skill_plays(skill, cards, moves, rules, played):
    assert repr(SKILLS[skill](view_of(cards, moves, **rules))) == played


def test_master_values_each_legal_card_in_cards_of_lead():
    # A lead of 2 at the limit, and 10 for the victory.
    worth = values(view_of("9C 2C 3C 4C / 10D 8D JD 5D", "9C", limit=1))
    assert repr(worth) == "{10D: 12, 8D: -12, JD: 12}"


def test_master_makes_the_same_moves_on_every_machine():
    game = play_out(deal(1), TACTICS, played_by([SKILLS["master"]] * 2))
    assert " ".join(map(repr, game.moves[::4])) == "7C 10S JS 4S 5H AH 3S JD AS JH 5D AH AD QH KC"


def test_a_game_that_goes_on_stops_after_round_999():
    position = Tactics(parse_piles("AC 2C 3C / KD 4D 5D 6D 7D 8D"), Rules(hand=3), rounds=998)
    position.play_on(played_by([flip, flip]))
    assert (position.rounds, position.outcome.winner) == (999, 1)


@pytest.mark.parametrize(
    ("better", "worse", "games", "least"),
    [
        ("master", "steady", 16, 0.65),
        pytest.param("sharp", "steady", 2000, 0.56, marks=pytest.mark.slow),
        pytest.param("master", "flip", 2000, 0.92, marks=pytest.mark.slow),
        pytest.param("master", "steady", 2000, 0.75, marks=pytest.mark.slow),
        pytest.param("master", "sharp", 2000, 0.65, marks=pytest.mark.slow),
    ],
)
def test_the_better_skill_wins(better, worse, games, least):
    wins = 0
    for seat, names in enumerate([(better, worse), (worse, better)]):
        choose = played_by([SKILLS[name] for name in names])
        deals = range(1, games // 2 + 1)
        wins += sum(play_out(deal(n), TACTICS, choose).outcome.winner == seat for n in deals)
    assert wins / games >= least
