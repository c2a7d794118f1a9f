"""How soon the real loop answers a key after a rest, in milliseconds. Needs X11."""

import ctypes
import statistics
import threading
import time
from pathlib import Path

import pygame

from tools.baseline import FULL_HD
from tools.probes.rig import Figures, run_while
from tools.puppet import Puppet
from war.system import sdl

KEY_PRESSES, REST_BETWEEN = 7, 2.6
X11_SPACE = 65


def measure(folder: Path) -> Figures:
    """From Space going down in the X server to the presenting of a frame in which cards move."""
    x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    server = ctypes.c_void_p(x11.XOpenDisplay(None))
    puppet = Puppet(folder, 4, FULL_HD)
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
    run_while(puppet, watch)
    return {"median": statistics.median(delays), "longest": max(delays)}
