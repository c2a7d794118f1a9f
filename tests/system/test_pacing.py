import ctypes

import pygame
import pytest

from war.system import pacing, sdl
from war.system.pacing import Pacer

FRAME = pacing.SHARE_OF_REFRESH / 60


class Clock:
    """Stands in for the `time` module."""

    def __init__(self):
        self.now = 0.0

    def perf_counter(self):
        return self.now

    def sleep(self, seconds):
        assert seconds >= 0
        self.now += seconds


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(pacing, "time", Clock())
    return pacing.time


@pytest.fixture
def pacer(display, clock):
    display.refresh_rate = 60
    return Pacer(display)


@pytest.fixture(params=[0, 1], ids=["no pad", "a pad"])
def pads(request, monkeypatch):
    monkeypatch.setattr(pygame.joystick, "get_init", lambda: True)
    monkeypatch.setattr(pygame.joystick, "get_count", lambda: request.param)


def frames(pacer, clock, *work):
    """How long each frame lasts, given how long its work takes."""
    lengths = []
    for seconds in work:
        clock.now += seconds
        pacer.present()
        lengths.append(pacer.elapsed())
    return lengths


def test_with_no_vsync_frames_keep_to_the_refresh_rate(pacer, clock):
    assert frames(pacer, clock, 0.001, 0.01, 0) == pytest.approx([FRAME] * 3)


def test_with_vsync_nothing_is_added_to_its_wait(pacer, clock):
    assert frames(pacer, clock, *[1 / 60] * 100) == pytest.approx([1 / 60] * 100)


def test_a_stall_is_not_followed_by_a_race(pacer, clock):
    assert frames(pacer, clock, 2, 0, 0, 0) == pytest.approx([2, 0, FRAME, FRAME])


def test_the_wait_for_vsync_lets_other_threads_run(pacer, display, monkeypatch):
    # ctypes gives up Python's global lock for a call into a CDLL, and keeps it for a PyDLL.
    assert not isinstance(sdl._sdl, ctypes.PyDLL)
    renderers = []
    monkeypatch.setattr(sdl._sdl, "SDL_RenderPresent", renderers.append)
    pacer.present()
    assert len(renderers) == 1
    assert renderers[0] is not None


def test_a_rest_with_no_input_ends_by_itself(pacer, pads):
    pacer.rest(0.03)
    assert pacer.events() == []


def test_input_ends_a_rest_and_is_not_lost(pacer, pads):
    pygame.time.set_timer(pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE), 10, loops=1)
    pygame.time.set_timer(pygame.QUIT, 10_000, loops=1)
    pacer.rest(20)
    pygame.time.set_timer(pygame.QUIT, 0)
    assert [event.type for event in pacer.events()] == [pygame.KEYDOWN]
