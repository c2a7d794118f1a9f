import ctypes
import sys
from pathlib import Path

import pygame
import pytest

from tools.tour import STOPS
from war.input.controls import key_name
from war.play.commands import COMMAND_FOR_KEY, Command
from war.scenes.overlays.options import Options
from war.widgets.attention import DIRECTIONS, Attention

SCREENS = (
    "title-continue",
    "board-house-rules",
    "results-defeat",
    "replay",
    "options",
    "deal-entry",
)


def command(character, scancode, mod=0, typed=None):
    typed = character if typed is None else typed
    event = pygame.Event(
        pygame.KEYDOWN, key=ord(character), scancode=scancode, mod=mod, unicode=typed
    )
    return COMMAND_FOR_KEY.get(key_name(event))


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        pytest.param(
            ("n", pygame.KSCAN_N, pygame.KMOD_CAPS, "N"), Command.NEW_GAME, id="caps lock"
        ),
        pytest.param(("n", pygame.KSCAN_N, pygame.KMOD_NUM), Command.NEW_GAME, id="num lock"),
        pytest.param(("т", pygame.KSCAN_N), Command.NEW_GAME, id="russian"),
        pytest.param(("ю", pygame.KSCAN_PERIOD), Command.STEP_FORWARD, id="russian full stop"),
        pytest.param(("π", pygame.KSCAN_P), Command.PLAY, id="greek"),
        pytest.param((";", pygame.KSCAN_Q, pygame.KMOD_LCTRL), Command.QUIT, id="greek ctrl q"),
        pytest.param(("a", pygame.KSCAN_Q), Command.AUTOPLAY, id="azerty a"),
        pytest.param(("m", pygame.KSCAN_SEMICOLON), Command.MUTE, id="azerty m"),
        pytest.param((",", pygame.KSCAN_M), Command.STEP_BACK, id="azerty comma is not m"),
        pytest.param(("e", pygame.KSCAN_D), Command.PLAY_TO_END, id="dvorak"),
        pytest.param(("+", pygame.KSCAN_RIGHTBRACKET), Command.FASTER, id="german plus"),
        pytest.param((")", pygame.KSCAN_MINUS), Command.SLOWER, id="azerty, right of 0"),
        pytest.param(("[", pygame.KSCAN_MINUS), Command.PREVIOUS_WAR, id="dvorak, right of 0"),
        pytest.param(("n", pygame.KSCAN_N, pygame.KMOD_LCTRL), None, id="ctrl n is not n"),
        pytest.param(("e", pygame.KSCAN_E, pygame.KMOD_LALT), None, id="alt e is not e"),
        pytest.param(("q", pygame.KSCAN_Q, pygame.KMOD_LGUI), Command.QUIT, id="cmd q"),
        pytest.param(
            ("\r", pygame.KSCAN_RETURN, pygame.KMOD_LALT), Command.FULL_SCREEN, id="alt enter"
        ),
    ],
)
def test_keys_under_other_layouts_and_modifiers(key, expected):
    assert command(*key) is expected


def test_no_key_has_two_commands():
    assert len(COMMAND_FOR_KEY) == sum(len(command.keys) for command in Command)


def test_enter_presses_the_focused_button_and_space_never_does(launch):
    game = launch(1)
    game.settle()
    game.press("tab", "tab")
    assert game.director.attention.focus is Command.PLAY_TO_END
    game.press("space")
    assert game.session.current.cursor == 1
    game.press("return")
    assert game.session.current.outcome


def test_the_focus_and_the_mouse_both_show(launch):
    game = launch(1)
    game.settle()
    looks = [pygame.image.tobytes(game.picture(), "RGB")]
    box = game.app.router.buttons[1].box
    for act in (
        lambda: game.press("tab"),
        lambda: game.mouse(pygame.MOUSEMOTION, (box.centre_x, box.centre_y)),
        lambda: game.mouse(pygame.MOUSEBUTTONDOWN, (box.centre_x, box.centre_y)),
    ):
        act()
        game.wait(0.3)
        looks.append(pygame.image.tobytes(game.picture(), "RGB"))
    assert len(set(looks)) == 4
    game.mouse(pygame.MOUSEBUTTONUP, (5, 5))
    assert game.session.current.cursor == 0


@pytest.mark.parametrize("size", [(640, 480), (720, 1280)])
@pytest.mark.parametrize(
    "stop", [stop for stop in STOPS if stop.name in SCREENS], ids=lambda s: s.name
)
@pytest.mark.parametrize("moves", [DIRECTIONS, [Command.FOCUS_NEXT], [Command.FOCUS_PREVIOUS]])
def test_the_focus_can_reach_every_button(tmp_path, stop, size, moves):
    game = stop.visit(tmp_path, size)
    buttons = game.app.router.buttons
    game.close()
    attention, reached, frontier = Attention(), set(), [None]
    while frontier:
        start = frontier.pop()
        for move in moves:
            attention.focus = start
            attention.move_focus(move, buttons)
            if attention.focus not in reached:
                reached.add(attention.focus)
                frontier.append(attention.focus)
    assert reached == {item.action for item in buttons}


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
def test_a_pad_can_be_plugged_in_played_with_and_pulled_out_at_any_time(launch):
    game = launch(1)
    game.app.controls.open_pads()
    game.settle()
    pad = VirtualPad(game)
    pad.press("A")
    game.settle()
    assert game.session.current.cursor == 1
    pad.press("START")
    assert isinstance(game.director.top, Options)
    pad.press("B", "RIGHTSHOULDER", "LEFTSHOULDER", "LEFTSHOULDER")
    assert game.session.settings.speed == 0.5
    pad.hold(pygame.CONTROLLER_BUTTON_X)
    pad.unplug()
    game.wait(6)
    assert game.session.current.cursor == 2

    pad = VirtualPad(game)
    pad.press("DPAD_DOWN")
    pad.tilt(30000, 19000, 30000, 0)
    assert game.director.attention.focus is Command.PLAY_TO_END
    pad.press(*"A" * 15)
    pad.unplug()
    assert game.title == "War - You won"
