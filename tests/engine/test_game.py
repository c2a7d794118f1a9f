import pytest

from war.engine.cards import QUEEN
from war.engine.dealing import deal
from war.engine.endings import Ending
from war.engine.events import DroppedOut, Reason, Staked, Taken, Tied, Turned, WentOut, Won
from war.engine.game import Game, first_legal_move, play_out
from war.engine.moves import FLIP, IllegalMoveError
from war.engine.notation import format_piles, parse_piles
from war.engine.rules import STANDARD, Pickup, Rules, Short, War

FORFEIT = Rules(short=Short.FORFEIT)
UNDERDOG = Rules(underdog=True)


def first_round(cards, rules=STANDARD):
    game = Game(parse_piles(cards), rules)
    game.position.play_on(first_legal_move, until_round=1)
    return game.events(1)


def the(kind, events):
    (event,) = (event for event in events if isinstance(event, kind))
    return event


def test_a_war_is_told_in_the_order_it_is_seen():
    events = first_round("9C / 9D 2D 3D / 9H 2H KH / 4S 5S")
    kinds = [Turned, Tied, DroppedOut, Staked, Turned, Won, Taken, WentOut, WentOut]
    assert [type(event) for event in events] == kinds
    assert repr(the(Staked, events).cards) == "((), (2D,), (2H,), ())"


@pytest.mark.parametrize(
    ("cards", "rules", "seat", "reason", "card_and_beaten"),
    [
        ("4C / KC / 9C", STANDARD, 1, Reason.HIGHER, "KC 9C"),
        ("AC / XR", STANDARD, 1, Reason.JOKER, "XR AC"),
        ("KC / AC / 2C", UNDERDOG, 2, Reason.UNDERDOG, "2C AC"),
        ("2C / AC / XB", UNDERDOG, 2, Reason.JOKER, "XB AC"),
        ("QC / KC", Rules(upstart=QUEEN), 0, Reason.UPSTART, "QC KC"),
        ("QC / KC / AC", Rules(upstart=QUEEN), 2, Reason.HIGHER, "AC KC"),
        ("9C / 9D 2D", STANDARD, 1, Reason.UNOPPOSED, "None None"),
        ("9C 2C 3C / 9D 2D", FORFEIT, 0, Reason.MOST_CARDS, "None None"),
        ("AC / AD / 2C 3C", STANDARD, 2, Reason.OUTSIDER, "None None"),
    ],
)
def test_a_win_says_why(cards, rules, seat, reason, card_and_beaten):
    won = the(Won, first_round(cards, rules))
    assert (won.seat, won.reason, f"{won.card!r} {won.beaten!r}") == (seat, reason, card_and_beaten)


def test_a_tie_names_only_the_tied_seats_even_if_everyone_fights():
    events = first_round("9C 2C / 5C AC / 9D 3C", Rules(war=War.EVERYONE))
    assert the(Tied, events) == Tied(1, (0, 2))


@pytest.mark.parametrize("stake", [1, 2, 3])
@pytest.mark.parametrize(("beyond_the_stake", "winner"), [(0, 1), (1, 0)])
def test_under_forfeit_a_seat_needs_the_stake_and_one_more(stake, beyond_the_stake, winner):
    aces = "A " * (stake + beyond_the_stake)
    events = first_round(f"9 {aces} / 9 2 2 2 2 3", FORFEIT._replace(stake=stake))
    assert the(Won, events).seat == winner


def test_a_flip_decides_one_layer_and_no_more():
    game = Game(parse_piles("9C 2C 3C 4C AC / 9D 2D 3D 4D KD"), STANDARD)
    game.position.play(FLIP)
    assert (game.is_mid_round, game.rounds, game.wars) == (True, 0, 1)
    assert [type(event) for event in game.events(1)] == [Turned, Tied, Staked]
    game.position.play(FLIP)
    assert (game.is_mid_round, game.outcome) == (False, (0, Ending.ALL_CARDS))
    with pytest.raises(IllegalMoveError, match="the game is over"):
        game.position.play(FLIP)


@pytest.mark.parametrize("hand", [0, 3])
@pytest.mark.parametrize("pickup", Pickup)
def test_reading_events_and_playing_on_a_copy_leave_the_game_alone(pickup, hand):
    rules = Rules(pickup=pickup, hand=hand, limit=30)
    game = Game(deal(18), rules)
    while not game.outcome:
        game.position.copy().play_on(first_legal_move, until_round=game.rounds + 2)
        game.position.play(first_legal_move(game.position))
        game.events(game.rounds + game.is_mid_round)
    assert game.position.piles == play_out(deal(18), rules).piles


def test_a_tilt_swaps_the_best_cards_of_seat_2_for_the_worst_of_seat_1():
    fair, tilted = (format_piles(deal(1, rules=Rules(tilt=tilt))).split() for tilt in (0, 2))
    swaps = [(old, new) for old, new in zip(fair, tilted, strict=True) if old != new]
    assert swaps == [("2C", "AD"), ("2S", "KS"), ("KS", "2S"), ("AD", "2C")]
