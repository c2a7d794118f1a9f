"""A private X11 desktop, with a window manager, a keyboard and a mouse."""

import json
import os
import shutil
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from tools.desktops.processes import PATIENCE, running, wait_for
from tools.desktops.screens import Openbox

__all__ = ["PATIENCE", "running"]

PROGRAMS = ("Xvfb", "openbox", "xdotool", "setxkbmap")
MAIN = str(Path(__file__).parent.parent / "main.py")
DESKTOP, FIRST_WINDOW = (1000, 700), (800, 560)


def eventually(read, expected):
    wait_for(repr(expected), read, lambda seen: seen == expected)


class Desktop(Openbox):
    def __init__(self, stack, screen, settings, folder):
        super().__init__(stack, screen, settings)
        self.folder = folder
        # A game that ran inside the tests has left its hints for SDL in the environment.
        inherited = {name: value for name, value in self.environment.items() if "SDL_" not in name}
        self.environment = inherited | {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}

    def play(self, deal):
        game = self.start(sys.executable, MAIN, "--deal", str(deal), "--save-dir", self.folder)
        eventually(self.title, "War - round 0, you 26, CPU 26")
        return game

    def use_layout(self, layout, first_key="Shift_L"):
        # The first key from xdotool makes X switch keyboards, which would undo the layout.
        self.press(first_key)
        self.run("setxkbmap", layout)
        assert layout in self.run("setxkbmap", "-query")

    def title(self):
        return self.run("xdotool", "getactivewindow", "getwindowname")

    def size(self):
        lines = self.run("xdotool", "getactivewindow", "getwindowgeometry", "--shell").split()
        geometry = dict(line.split("=") for line in lines)
        return int(geometry.get("WIDTH", 0)), int(geometry.get("HEIGHT", 0))

    def saved(self, section, name):
        """None until it has been written, which is a moment after it shows."""
        save = self.folder / "save.json"
        values = json.loads(save.read_bytes())[section] if save.exists() else None
        return values and values[name]


@contextmanager
def private_desktop(folder, size=DESKTOP, settings="", needs=()):
    """`settings` is the text of an Openbox rc.xml, and `needs` names any further programs."""
    if missing := [name for name in (*PROGRAMS, *needs) if not shutil.which(name)]:
        (pytest.fail if os.environ.get("WAR_REQUIRE_WINDOW") else pytest.skip)(f"needs {missing}")
    with ExitStack() as stack:
        yield Desktop(stack, size, settings, folder)
