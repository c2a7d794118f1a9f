import ctypes
import sys
from contextlib import closing

import pygame
import pytest

from war.game.placement import Placement
from war.system import sdl
from war.system.display import Display
from war.system.graphics import NoDisplayError


def test_the_first_window_is_measured_in_points_and_not_pixels(monkeypatch):
    # What Windows reports of 1920×1080 at 150%.
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    monitor = sdl.Monitor(pygame.Rect(0, 0, 1280, 720), pygame.Rect(0, 0, 1280, 680))
    monkeypatch.setattr(sdl, "monitors", lambda: [monitor])
    with closing(Display(vsync=False)) as display:
        assert display.window.size == (967, 544)


def test_the_monitors_come_from_the_same_sdl_as_the_window(display):
    assert [monitor.whole.size for monitor in sdl.monitors()] == pygame.display.get_desktop_sizes()


def test_the_window_opens_where_it_was_left():
    left_at = Placement(120, 90, 700, 500)
    with closing(Display(vsync=False, placement=left_at)) as display:
        assert display.placement == left_at


def test_the_screen_saver_comes_unless_it_is_held_off():
    with closing(Display((640, 480), vsync=False)) as display:
        assert pygame.display.get_allow_screensaver()
        display.keep_awake(True)
        assert not pygame.display.get_allow_screensaver()
        display.keep_awake(False)
        assert pygame.display.get_allow_screensaver()
        display.keep_awake(True)
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize(("system", "side"), [("darwin", 512), ("linux", 64), ("win32", 64)])
def test_the_dock_gets_a_large_icon(monkeypatch, system, side):
    icons = []

    class Window(pygame.Window):
        def set_icon(self, icon):
            icons.append(icon.size)

    monkeypatch.setattr(pygame, "Window", Window)
    monkeypatch.setattr(sys, "platform", system)
    Display((640, 480), vsync=False).close()
    assert icons == [(side, side)]


@pytest.mark.parametrize(
    ("state", "on", "off"),
    [
        ("focused", pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST),
        ("minimised", pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
        ("minimised", pygame.WINDOWMINIMIZED, pygame.WINDOWMAXIMIZED),
        ("minimised", pygame.WINDOWHIDDEN, pygame.WINDOWSHOWN),
    ],
)
def test_it_follows_the_desktop(display, state, on, off):
    display.observe(pygame.Event(on))
    assert getattr(display, state)
    display.observe(pygame.Event(off))
    assert not getattr(display, state)


def test_a_driver_that_shows_nothing_is_refused_unless_it_was_asked_for(display, monkeypatch):
    monkeypatch.delenv("SDL_VIDEODRIVER")
    with pytest.raises(NoDisplayError, match="there is no display"):
        Display()


def test_a_clipboard_that_another_program_holds_is_no_crash(display, monkeypatch):
    def refuse(*_):
        raise pygame.error("Couldn't open clipboard")

    assert display.copy("29778")
    assert display.paste() == "29778"
    monkeypatch.setattr(pygame.scrap, "get_text", refuse)
    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    assert not display.copy("29778")
    assert display.paste() == ""


def test_the_desktop_is_told_the_games_name(display):
    sdl._sdl.SDL_GetHint.restype = ctypes.c_char_p
    assert sdl._sdl.SDL_GetHint(b"SDL_APP_NAME") == b"War"
