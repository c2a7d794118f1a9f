"""Tactics at the table, by keyboard, mouse and pad."""

import pygame
import pytest

from tests.labels import words_on
from war.animation.frame import Place
from war.animation.timing import Timing
from war.app import STEP
from war.engine.dealing import deal
from war.engine.game import play_out
from war.engine.rules import Rules
from war.engine.skills import SKILLS, flip, played_by
from war.ui.commands import PickCard

PRESET = {"hand": 3, "limit": 20}
PLAIN = "9C 3D KH 5S 6S / AS 4H 8D 2C 2D"
# The computer leads its Two in round 2, and the player holds one.
MATCH = "9C 2H KH 5S 6S 7S 8S 10S / 10H 2C 8D 9D JD QD 3D 5D"
# The first cards tie.
WAR = "9C 3D KH 5S 6S 7S 8S 2S / 9S 4H 8D 2C 2D 3C 4C 5C"


def moves(game):
    return " ".join(map(repr, game.table.game.moves))


def by_key(game, place):
    game.press(str(place + 1))


def by_keypad(game, place):
    key, scancode = pygame.K_KP_1 + place, pygame.KSCAN_KP_1 + place
    game.send(pygame.KEYDOWN, key=key, scancode=scancode, mod=0, unicode="")


def by_azerty(game, place):
    sign = '&é"'[place]
    game.send(pygame.KEYDOWN, key=ord(sign), scancode=pygame.KSCAN_1 + place, mod=0, unicode=sign)


def by_arrows(game, place):
    game.press(*["right"] * place, "space")


def by_mouse(game, place):
    game.click(PickCard(place))


def by_pad(game, place):
    game.press_on_pad(*["Left"] * (3 - place), "A")


@pytest.mark.parametrize("play", [by_key, by_keypad, by_azerty, by_arrows, by_mouse, by_pad])
@pytest.mark.parametrize(("place", "played"), [(0, "9C AS"), (1, "3D 4H"), (2, "KH AS")])
def test_each_device_plays_the_card_that_it_names(dealt, play, place, played):
    game = dealt(PLAIN, hand=3)
    play(game, place)
    game.wait_until(lambda: game.round == 1)
    assert moves(game) == played


def test_a_key_for_a_card_that_is_not_there_plays_nothing(dealt):
    game = dealt(PLAIN, hand=3)
    game.press("4", "5", "q", "l")
    assert moves(game) == ""


def test_a_card_that_may_not_be_played_says_why(dealt):
    game = dealt(MATCH, hand=3)
    game.press("1")
    game.settle()
    assert "Match" in words_on(game)
    game.press("2")
    assert moves(game) == "9C 10H 2C"
    assert game.notice == "You hold the rank that was led, so you must play it: Two."
    game.press("space")
    assert moves(game) == "9C 10H 2C 2H"


def test_the_cards_that_would_win_are_marked(dealt):
    game = dealt("2C 3D KH 5S 6S / 3S 4H 8D 9C 9D", hand=3)
    game.press("1")
    game.settle()
    assert moves(game) == "2C 3S 4H"
    assert [repr(mark.card) for mark in game.table.marks() if mark.word == "Wins"] == ["KH", "5S"]


def test_the_leads_that_would_force_a_war_are_marked(dealt):
    game = dealt("2C 3D 8H 5S 6S / 3S 4H 8D 2D 9D", hand=3)
    assert [repr(mark.card) for mark in game.table.marks() if mark.word == "War!"] == ["3D", "8H"]


def test_presses_during_the_other_seats_turn_play_nothing(dealt):
    game = dealt(PLAIN, hand=3)
    game.press("2")
    game.wait_until(lambda: game.table.is_choosing, "3", "space")
    game.press("3", "space")
    game.settle()
    assert moves(game) == "3D 4H 2C"


def test_two_people_share_the_keys_but_not_their_pads(dealt):
    game = dealt(PLAIN, hand=3, players=("Ann", "Bob"))
    game.press_on_pad("A", pad=0)
    game.settle()
    assert "Bob, your answer" in words_on(game)
    game.press_on_pad("A", pad=0)
    assert moves(game) == "9C"
    game.press("3")
    assert moves(game) == "9C 8D"


def played_as_flip(skill):
    rules = Rules(**PRESET)
    return play_out(deal(5, 2, rules), rules, played_by([flip, SKILLS[skill]])).moves


@pytest.mark.parametrize("skill", SKILLS)
def test_e_plays_your_side_as_flip_against_the_chosen_skill(dealt, skill):
    game = dealt(5, skill=skill, **PRESET)
    position = game.table.game
    game.press("e")
    game.wait_until(lambda: game.shows_results)
    assert position.moves == played_as_flip(skill)


@pytest.mark.parametrize("key", ["a", "space"])
def test_so_do_autoplay_and_a_held_space(dealt, key):
    game = dealt(5, speed=8, **PRESET)
    position = game.table.game
    game.key(pygame.KEYDOWN, key)
    game.wait_until(lambda: game.shows_results)
    assert position.moves == played_as_flip("steady")


def test_e_asks_once_a_card_has_been_chosen(dealt):
    game = dealt(5, **PRESET)
    game.press("2", "e")
    game.settle()
    assert "Skip to the end?" in words_on(game)
    game.press("escape")
    game.settle()
    assert game.round == 1
    game.finish()


@pytest.mark.parametrize("presses", range(1, 5))
def test_a_game_continues_at_the_very_card(launch, dealt, presses):
    game = dealt(1, **PRESET)
    for _ in range(presses):
        game.press("space")
        game.settle()
    before = moves(game), game.title, game.table.marks()
    game = launch()
    game.press("space")
    game.settle()
    assert (moves(game), game.title, game.table.marks()) == before


def test_quitting_takes_no_move_back(launch, dealt):
    dealt(PLAIN, hand=3).press("3")
    game = launch()
    game.press("space")
    game.settle()
    assert moves(game) == "KH AS 2C"


def test_each_hint_shows_when_it_matters_until_it_has_been_followed(dealt):
    seen = []
    for _ in range(2):
        game = dealt(1, **PRESET)
        for _ in range(12):
            words = words_on(game)
            seen += [hint for hint in ("Lead your", "cheapest", "means war!") if hint in words]
            game.press("space")
            game.settle()
    assert sorted(seen) == ["Lead your", "cheapest", "means war!"]


def test_speech_has_both_hands_and_the_card_to_beat(dealt):
    game = dealt(PLAIN, hand=3)
    game.press("2")
    game.settle()
    assert game.top.status().startswith(
        "The card to beat: Two. Your answer. "
        "Your hand: Nine, King, Five. Their hand: Ace, Eight, Two."
    )


def test_nothing_is_drawn_while_a_person_thinks(dealt):
    game = dealt(1, **PRESET)
    game.picture()
    game.wait(1)
    game.picture()
    assert not game.frame(1 / 60)


def test_a_computer_pauses_before_its_card_moves(dealt):
    game, timing = dealt(PLAIN, hand=3), Timing()
    game.press("1")
    pressed_at = game.app.controls.now

    def cards_led():
        return sum(card.target.place is Place.DUEL for card in game.table.frame().sprites)

    game.wait_until(lambda: cards_led() == 2)
    waited = game.app.controls.now - pressed_at
    assert waited == pytest.approx(timing.draw + timing.think, abs=2 * STEP)


def test_stopping_autoplay_before_a_card_has_moved_gives_the_person_that_move(dealt):
    game = dealt(PLAIN, hand=3)
    game.press("a")
    game.wait_until(lambda: len(game.table.game.moves) == 3 and game.table.frame().awaited == (0,))
    game.wait(Timing().think / 2)
    game.press("a")
    game.settle()
    assert (len(game.table.game.moves), game.table.is_choosing) == (3, True)


def test_the_rays_turn_in_a_war(dealt):
    game = dealt(WAR, hand=3)
    game.press("1")
    game.settle()
    assert game.table.frame().spin == 1


def test_a_deciding_card_joins_the_count_at_stake_and_the_tie_is_not_told_again(dealt):
    game = dealt(WAR, hand=3)
    game.press("1")
    game.settle()
    assert game.table.frame().caption.detail() == "8 cards at stake"
    game.press("1")
    game.wait(STEP)
    caption = game.table.frame().caption
    assert (caption.text(), caption.detail()) == ("", "9 cards at stake")
