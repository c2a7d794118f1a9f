"""The keyboard, the mouse and the pads, on the real screens."""

import pygame
import pytest

from tests.screens.games import QUICK_WIN, TWO_PEOPLE, pixels, rounds_played
from war.screens.help.help import Help
from war.ui.commands import Command, PickCard, TurnCard
from war.ui.drawing.box import Box
from war.ui.input.pointer import Pointer
from war.ui.input.wheel import Wheel
from war.ui.widgets.buttons import Button


def test_enter_presses_the_focused_button_and_space_never_does(dealt):
    game = dealt(1)
    game.press("tab", "tab")
    assert game.app.controls.focus is Command.PLAY_TO_END
    game.press("space")
    assert rounds_played(game) == 1
    game.press("return")
    assert game.session.games.current.outcome


def test_the_focus_and_the_mouse_both_show(dealt):
    game = dealt(1)
    looks, box = [pixels(game)], game.box_of(Command.PLAY_TO_END)
    for act in (
        lambda: game.press("tab"),
        lambda: game.mouse(pygame.MOUSEMOTION, (box.centre_x, box.centre_y)),
        lambda: game.mouse(pygame.MOUSEBUTTONDOWN, (box.centre_x, box.centre_y)),
    ):
        act()
        game.wait(0.3)
        looks.append(pixels(game))
    assert len(set(looks)) == 4
    game.mouse(pygame.MOUSEBUTTONUP, (5, 5))
    assert rounds_played(game) == 0


def test_the_prompts_follow_the_last_device(dealt):
    game = dealt(1)

    def prompts():
        key = next(item.key for item in game.buttons if item.action is Command.AUTOPLAY)
        return key, game.table.frame().caption.detail()

    keyboard = ("A", "Press Space, or click your pile")
    assert prompts() == keyboard
    game.press_on_pad("RB")
    assert prompts() == ("Y", "Press A to play a round")
    game.click_at((1, 1))
    assert prompts() == ("A", "Click your pile")
    game.press("-")
    assert prompts() == keyboard
    game.press_on_pad("RB")
    game.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    assert prompts() == keyboard


def test_a_seat_whose_pad_is_pulled_out_shows_its_key_again(dealt):
    game = dealt(1, players=TWO_PEOPLE)
    game.press_on_pad("A", pad=0)
    game.press_on_pad("A", pad=1)
    game.settle()
    with_pad = pixels(game)
    game.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    assert game.frame(0)
    assert pixels(game) != with_pad


def test_a_double_click_acts_only_on_the_screen_that_it_was_aimed_at(launch):
    game = launch(QUICK_WIN)
    game.press("e", "e")
    game.settle()
    box = game.box_of(Command.NEW_GAME)
    for share in (0.1, 0.5, 0.9):
        for _ in range(2):
            game.click_at((box.x + box.width * share, box.centre_y))
            game.wait(0.2)
        game.wait(2)
        assert (game.round, game.top.people) == (0, (0,))
        game.press("e", "e")
        game.settle()
        box = game.box_of(Command.NEW_GAME)


def test_a_double_click_does_not_press_a_button_that_its_first_half_brought_up():
    pointer = Pointer()

    def click_on(action, now):
        buttons = [Button(action, box=Box(0, 0, 50, 50))]
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            result = pointer.action(pygame.Event(kind, button=1), (9, 9), buttons, now)
        return result

    assert click_on(Command.HELP, 0) is Command.HELP
    assert click_on(Command.QUIT, 0.2) is None
    assert click_on(Command.QUIT, 1.2) is Command.QUIT


@pytest.mark.parametrize("gap", [0.3, 1.1, 2.2, 4])
def test_clicks_that_were_meant_for_the_table_leave_the_results_alone(launch, gap):
    game = launch("A K / 2 3")
    game.click(Command.PLAY)
    table = game.box_of(Command.PLAY)
    spot = (table.centre_x, table.centre_y)
    while not game.shows_results:
        game.wait(gap)
        game.click_at(spot)
    results = game.top
    # Whatever the layout, a button lies under the pointer.
    results.buttons = lambda size: [Button(Command.NEW_GAME, box=game.app.canvas.whole)]
    for _ in range(4):
        game.wait(gap)
        game.click_at(spot)
    assert game.top is results
    game.mouse(pygame.MOUSEMOTION, (5, 5))
    game.wait(4)
    game.click_at(spot)
    assert game.top is not results


@pytest.mark.parametrize("gap", [0.3, 1.1, 2.2])
def test_nor_does_a_pads_a_at_any_steady_pace(launch, gap):
    game = launch("A K Q J / 2 3 4 5")
    for _ in range(round(12 / gap) + 4):
        game.press_on_pad("A")
        game.wait(gap)
    assert game.title == "War - You won"


def test_two_people_can_tap_their_piles_at_once(dealt):
    game = dealt(1, players=TWO_PEOPLE)
    width, height = game.app.canvas.size
    for finger, box in enumerate(map(game.box_of, (TurnCard(0), TurnCard(1)))):
        if finger == 0:  # SDL makes a mouse of the first finger only.
            pos = (box.centre_x * game.app.canvas.scale, box.centre_y * game.app.canvas.scale)
            game.send(pygame.MOUSEBUTTONDOWN, pos=pos, button=1, touch=True)
        x, y = box.centre_x / width, box.centre_y / height
        game.send(pygame.FINGERDOWN, touch_id=1, finger_id=finger, x=x, y=y)
    for finger in range(2):
        game.send(pygame.FINGERUP, touch_id=1, finger_id=finger, x=x, y=y)
    game.settle()
    assert (game.round, game.top.awaited) == (1, ())


SWIPE = [(0.016, -y) for y in (0.2, 1.4, 3.1, 2.2, 1.1, 0.6, 0.3)] + [(0.2, -1.1), (0.2, -0.1)]


@pytest.mark.parametrize(
    ("movements", "steps"),
    [
        (SWIPE, [1]),
        ([*SWIPE, (0.6, 0), *SWIPE], [1, 1]),
        ([*SWIPE, (0.05, 1.5)], [1, -1]),
        ([(0.03, -1)] * 12 + [(0.2, -1)], [1]),
        ([(0.2, 1)] * 3, [-1] * 3),
    ],
    ids=["a swipe", "two swipes", "and back", "a swipe on X11", "notches"],
)
def test_a_swipe_is_one_step_as_a_notch_is(movements, steps):
    wheel, now, made = Wheel(), 0, []
    for gap, y in movements:
        now += gap
        made.append(wheel.action(pygame.Event(pygame.MOUSEWHEEL, y=int(y), precise_y=y), now))
    assert [scroll.step for scroll in made if scroll] == steps


def test_the_pads_buttons(dealt):
    game = dealt(1)
    game.press_on_pad("X")
    assert rounds_played(game) == 1
    game.press_on_pad("Y")
    assert game.top.autoplay
    game.press_on_pad("Back")
    assert isinstance(game.top, Help)
    game.press_on_pad("B", "B")
    assert game.title == "War"


def test_two_requests_are_the_same_only_if_their_kinds_and_their_values_are():
    assert len({TurnCard(1), TurnCard(1), TurnCard(0), PickCard(1)}) == 3
    assert TurnCard(1) != PickCard(1)
