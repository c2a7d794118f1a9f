import pytest

from war.engine.dealing import deal
from war.engine.endings import Ending
from war.engine.events import DroppedOut, Reason, Staked, Taken, Tied, Turned, WentOut, Won
from war.engine.game import Game, play_out
from war.engine.notation import parse_piles
from war.engine.rules import STANDARD, Pickup, Rules, Short, War

FORFEIT = Rules(short=Short.FORFEIT)
UNDERDOG = Rules(underdog=True)


def first_round(cards, rules=STANDARD):
    game = Game(parse_piles(cards), rules)
    game.play(until_round=1)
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


@pytest.mark.parametrize("pickup", Pickup)
def test_playing_round_by_round_is_the_same_as_playing_at_once(pickup):
    whole, stepped = (Game(deal(18), Rules(pickup=pickup)) for _ in range(2))
    whole.finish()
    while not stepped.play(until_round=len(stepped.rounds) + 1):
        stepped.events(len(stepped.rounds))
    assert (stepped.rounds, stepped.outcome) == (whole.rounds, whole.outcome)


def test_play_out_gives_up_when_told_but_still_sees_an_earlier_loop():
    looping = Rules(pickup=Pickup.PLAYER_FIRST)
    given_up = play_out(deal(18), looping, most_rounds=194)
    assert (given_up.outcome, given_up.rounds) == (None, 194)
    looped = play_out(deal(18), looping, most_rounds=500)
    assert (looped.outcome.ending, looped.rounds) == (Ending.LOOP, 195)
