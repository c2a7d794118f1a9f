"""Orders of events that other desktops send, and that the real one in these tests does not."""

import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pygame
import pytest
from pygame import WINDOWMAXIMIZED, WINDOWMOVED, WINDOWRESTORED, WINDOWSIZECHANGED, Rect

from war.game.placement import Placement
from war.system import sdl, window_state
from war.system.window_state import SETTLING_SECONDS, WindowState

MONITOR = sdl.Monitor(whole=Rect(0, 0, 1920, 1080), usable=Rect(0, 37, 1920, 1003))
OPENED = Placement(100, 100, 800, 600)
MOVED = Placement(300, 200, 900, 700)
MAXIMISED = Rect(0, 65, 1920, 975)


class Desktop:
    def __init__(self, monkeypatch):
        self.now = 0.0
        monkeypatch.setattr(window_state, "time", SimpleNamespace(monotonic=lambda: self.now))
        monkeypatch.setattr(sdl, "monitors", lambda: [MONITOR])
        self.maximised = False
        monkeypatch.setattr(sdl, "is_maximised", lambda _: self.maximised)
        self.window = Mock(position=OPENED[:2], size=OPENED[2:4])
        self.state = WindowState(self.window)

    def put(self, rect, *kinds):
        self.window.position, self.window.size = tuple(rect[:2]), tuple(rect[2:4])
        for kind in kinds:
            if kind in (WINDOWMAXIMIZED, WINDOWRESTORED):
                self.maximised = kind == WINDOWMAXIMIZED
            self.state.observe(pygame.Event(kind))

    def move_and_leave(self):
        self.put(MOVED, WINDOWMOVED, WINDOWSIZECHANGED)
        self.now += SETTLING_SECONDS


@pytest.fixture
def desktop(monkeypatch):
    return Desktop(monkeypatch)


def test_a_move_is_remembered_at_once(desktop):
    desktop.put(MOVED, WINDOWMOVED)
    assert desktop.state.placement == MOVED


@pytest.mark.parametrize(
    "news",
    [(WINDOWMAXIMIZED, WINDOWSIZECHANGED), (WINDOWMOVED, WINDOWSIZECHANGED, WINDOWMAXIMIZED)],
    ids=["reason first", "reason last"],
)
def test_maximising_keeps_the_place_to_go_back_to(desktop, news):
    desktop.move_and_leave()
    desktop.put(MAXIMISED, *news)
    assert desktop.state.placement == MOVED._replace(maximised=True)


@pytest.mark.parametrize("reason_first", [True, False])
def test_a_window_that_shrinks_back_is_no_longer_maximised(desktop, reason_first):
    desktop.put(MAXIMISED, WINDOWMAXIMIZED)
    if reason_first:
        desktop.put(MAXIMISED, WINDOWRESTORED)
    desktop.put(OPENED, WINDOWSIZECHANGED)
    if not reason_first:
        desktop.put(OPENED, WINDOWRESTORED)
    assert desktop.state.placement == OPENED


def test_places_passed_on_the_way_to_full_screen_are_not_remembered(desktop):
    desktop.move_and_leave()
    desktop.put((0, 0, MOVED.width, MOVED.height), WINDOWMOVED)
    desktop.put(MONITOR.whole, WINDOWSIZECHANGED)
    assert desktop.state.placement == MOVED._replace(full_screen=True)


def test_full_screen_is_not_undone_by_news_from_before_the_window_obeys(desktop):
    desktop.state.enter_full_screen()
    desktop.put(OPENED, WINDOWMOVED)
    assert desktop.state.full_screen


@pytest.mark.parametrize(
    ("rect", "full_screen"),
    [(MONITOR.whole, True), (Rect(0, 37, 1920, 1043), True), (MAXIMISED, False)],
    ids=["whole monitor", "below a notch", "zoomed"],
)
def test_the_green_button_on_macos(desktop, monkeypatch, rect, full_screen):
    monkeypatch.setattr(sys, "platform", "darwin")
    desktop.put(rect, WINDOWSIZECHANGED)
    assert desktop.state.full_screen == full_screen
