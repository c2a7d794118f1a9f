"""The keyboard, the mouse and the pads, on the real screens."""

import ctypes
import sys
from pathlib import Path

import pygame
import pytest

from tests.screens.games import QUICK_WIN, TWO_PEOPLE, click, pixels, rounds_played
from war.screens.board.board import Board
from war.screens.help.help import Help
from war.screens.options import Options
from war.screens.set_up.players_page import AddSeat
from war.ui.commands import Command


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
        assert (type(game.top), rounds_played(game)) == (Board, 0)
        game.press("e", "e")
        game.settle()
        box = game.box_of(Command.NEW_GAME)


def test_a_double_click_does_not_press_a_button_that_its_first_half_brought_up(launch):
    game = launch()
    game.press("t")
    box = game.box_of(AddSeat())
    click(game, AddSeat())
    table = game.session.settings.table
    game.click_at((box.centre_x, box.centre_y))
    assert game.session.settings.table == table
    game.wait(1)
    game.click_at((box.centre_x, box.centre_y))
    assert game.session.settings.table != table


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


class VirtualPad:
    """A pad that SDL itself believes in."""

    def __init__(self, game):
        loaded = Path("/proc/self/maps").read_text().split()
        self.sdl = ctypes.CDLL(next(path for path in loaded if "/libSDL2-2" in path))
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        self.index = self.sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        self.joystick = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))
        self.game = game
        game.wait(0.05)

    def hold(self, button, down=1):
        self.sdl.SDL_JoystickSetVirtualButton(self.joystick, button, down)
        self.game.wait(0.05)

    def press(self, *names):
        for name in names:
            self.hold(button := getattr(pygame, f"CONTROLLER_BUTTON_{name}"))
            self.hold(button, 0)

    def tilt(self, *positions):
        for position in positions:
            self.sdl.SDL_JoystickSetVirtualAxis(self.joystick, 0, position)
            self.game.wait(0.05)

    def unplug(self):
        self.sdl.SDL_JoystickDetachVirtual(self.index)
        self.sdl.SDL_JoystickClose(self.joystick)
        self.game.wait(0.05)


@pytest.mark.skipif(sys.platform != "linux", reason="finds SDL through /proc")
def test_a_pad_can_be_plugged_in_played_with_and_pulled_out_at_any_time(dealt):
    game = dealt(1)
    game.app.controls.pads.start()
    pad = VirtualPad(game)
    pad.press("A")
    game.settle()
    assert rounds_played(game) == 1
    pad.press("START")
    assert isinstance(game.top, Options)
    pad.press("B", "RIGHTSHOULDER", "LEFTSHOULDER", "LEFTSHOULDER")
    assert game.session.settings.speed == 0.5
    pad.hold(pygame.CONTROLLER_BUTTON_X)
    pad.unplug()
    game.wait(6)
    assert rounds_played(game) == 2

    pad = VirtualPad(game)
    pad.press("DPAD_DOWN")
    pad.tilt(30000, 19000, 30000, 0)
    assert game.app.controls.focus is Command.PLAY_TO_END
    pad.press(*"A" * 15)
    pad.unplug()
    assert game.title == "War - You won"
