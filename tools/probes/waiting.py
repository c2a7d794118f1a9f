"""The real loop, with nothing to do: what it costs, and how soon it answers a key. Needs X11."""

import ctypes
import statistics
import threading
import time
from collections.abc import Callable
from pathlib import Path

import pygame

from tools.baseline import FULL_HD
from tools.probes.rig import Figures, open_game
from tools.puppet import Puppet
from tools.tour import STOP_NAMED
from war.system import sdl

# One stop of the tour for each screen, and for each page of one.
SCREENS = (
    *("title", "board-at-rest", "board-four-awaited", "results-four", "ending", "replay"),
    *("menu", "question", "set-up", "set-up-rules", "name-entry", "deal-entry", "rivals"),
    *("statistics", "medals", "history", "help", "help-keys", "options"),
)
SETTLING, WATCHING = 2, 5
KEY_PRESSES, REST_BETWEEN = 12, 4
X11_SPACE = 65


def _run_while(puppet: Puppet, watch: Callable[[], None]) -> None:
    def watch_then_quit() -> None:
        try:
            watch()
        finally:
            puppet.app.quit()

    threading.Thread(target=watch_then_quit).start()
    puppet.app.run()


def at_rest(folder: Path) -> Figures:
    """The share of a core, in per cent, with all threads counted."""
    shares: Figures = {}
    for name in (*SCREENS, "minimised"):
        (folder / name).mkdir()
        puppet = STOP_NAMED.get(name, STOP_NAMED["board-at-rest"]).visit(folder / name, FULL_HD)
        puppet.wait(6)

        def watch(name: str = name) -> None:
            if name == "minimised":
                pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
            time.sleep(SETTLING)
            cpu, wall = time.process_time(), time.perf_counter()
            time.sleep(WATCHING)
            shares[name] = (time.process_time() - cpu) / (time.perf_counter() - wall) * 100

        _run_while(puppet, watch)
    return shares


def response(folder: Path) -> Figures:
    """From Space going down in the X server to the presenting of a frame in which cards move."""
    x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    server = ctypes.c_void_p(x11.XOpenDisplay(None))
    puppet = open_game(folder, 4)
    present, moved, delays = sdl.present, threading.Event(), []
    at_rest = puppet.table.playhead

    def present_and_look(window: pygame.Window) -> None:
        present(window)
        if puppet.table.playhead is not at_rest and puppet.table.playhead.time > 0:
            moved.set()

    def watch() -> None:
        nonlocal at_rest
        for _ in range(KEY_PRESSES):
            time.sleep(REST_BETWEEN)
            while puppet.app.moving:
                time.sleep(REST_BETWEEN)
            at_rest = puppet.table.playhead
            moved.clear()
            pressed = time.perf_counter()
            for is_down in (True, False):
                xtest.XTestFakeKeyEvent(server, X11_SPACE, is_down, 0)
            x11.XFlush(server)
            assert moved.wait(REST_BETWEEN), "the window did not get the key"
            delays.append((time.perf_counter() - pressed) * 1000)

    sdl.present = present_and_look
    _run_while(puppet, watch)
    return {"median": statistics.median(delays), "longest": max(delays)}
