import pytest

from war.engine.master import master
from war.engine.notation import parse_piles
from war.engine.rules import Rules
from war.engine.skills import flip, sharp, steady
from war.engine.tactics import Tactics
from war.game import lesson
from war.game.lesson import Lesson, Review
from war.game.playthrough import Playthrough
from war.game.tables import CLASSIC
from war.screens.lesson_words import reason

# The Fives tie, and then the King wins the war and the Two loses it.
ONE_WAR = "5C 2C KC 6C 6D 6H 7C 7D / 5D 9D 3D 4D 8C 8D 8H 4C"


def played(skill, limit, deal=None, cards=None, automatic=False):
    table = CLASSIC._replace(rules=Rules(hand=3, limit=limit))
    game = Playthrough(table, deal, cards and parse_piles(cards))
    while not game.outcome:
        position = game.game.position
        is_own = position.mover == 0
        game.play(skill(position.view()) if is_own else game.choose(position), automatic and is_own)
    return game


def lesson_of(game):
    review = Review(game)
    review.finish()
    return review.lesson


def test_a_war_thrown_away_is_the_slip_and_the_winning_card_is_masters():
    found = lesson_of(played(flip, limit=1, cards=ONE_WAR))
    assert (found.move, found.round, repr(found.played), repr(found.best)) == (2, 1, "2C", "KC")
    assert found.is_slip
    assert found.is_decisive


def test_who_plays_as_master_does_is_shown_a_fine_move():
    found = lesson_of(played(master, limit=1, cards=ONE_WAR))
    assert not found.is_slip
    assert found.played == found.best == master(found.view)


@pytest.mark.parametrize("deal", range(1, 7))
def test_a_winner_is_praised_and_a_loser_is_shown_a_slip(deal):
    game = played(sharp, limit=20, deal=deal)
    assert lesson_of(game).is_slip == (game.outcome.winner == 1)


@pytest.mark.parametrize(
    ("cards", "led", "played", "best", "says"),
    [
        ("2C 5C KC / 5D 8D 9D", None, "2C", "5C", "forces a war"),
        ("2C 5C KC / 4D 8D 9D", None, "2C", "KC", "Nothing in the other hand beats"),
        ("2C 5C KC / 5D 8D AD", None, "5C", "2C", "avoids a war"),
        ("2C 5C KC / 4D 8D AD", None, "5C", "2C", "saves the higher"),
        ("7C 5C KC / 4D 8D AD", "7C", "4D", "8D", "takes the round"),
        ("7C 5C KC / 4D 8D AD", "7C", "AD", "8D", "saves the higher"),
        ("AC 8C KC / 3D 8D 9D", "AC", "3D", "8D", "lets the other side force a war"),
    ],
)
def test_the_reason_for_masters_card_is_one_that_the_table_shows(cards, led, played, best, says):
    position = Tactics(parse_piles(cards), Rules(hand=3))
    named = {repr(card): card for seat in (0, 1) for card in position.hand(seat)}
    if led:
        position.play(named[led])
    assert says in reason(Lesson(0, position.view(), named[played], named[best], worth=-2))


def test_nobody_is_blamed_for_a_move_that_was_made_for_them():
    assert lesson_of(played(flip, limit=1, cards=ONE_WAR, automatic=True)) is None
    skipped = Playthrough(
        CLASSIC._replace(rules=Rules(hand=3, limit=1)), None, parse_piles(ONE_WAR)
    )
    skipped.skip()
    assert lesson_of(skipped) is None


def test_a_classic_game_has_no_lesson():
    game = Playthrough(CLASSIC, 1)
    game.skip()
    assert lesson_of(game) is None


def test_a_step_weighs_one_move_and_a_long_game_has_only_so_many_weighed(monkeypatch):
    monkeypatch.setattr(lesson, "MOST_WEIGHED", 3)
    review = Review(played(steady, limit=20, deal=1))
    for _ in range(3):
        assert review.lesson is None
        assert not review.is_done
        review.step()
    assert review.is_done
