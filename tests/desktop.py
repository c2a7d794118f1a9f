"""A private X11 desktop, with a window manager, a keyboard and a mouse."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

PROGRAMS = ("Xvfb", "openbox", "xdotool", "setxkbmap")
MAIN = str(Path(__file__).parent.parent / "main.py")
DESKTOP, FIRST_WINDOW = (1000, 700), (800, 560)
# In seconds. Only a failing test waits this long.
PATIENCE = 30


def eventually(read, expected):
    deadline = time.monotonic() + PATIENCE
    while (value := read()) != expected and time.monotonic() < deadline:
        time.sleep(0.05)
    assert value == expected, f"waited for {expected!r}, and last saw {value!r}"


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Desktop:
    def __init__(self, display, folder, stack):
        # A game that ran inside the tests has left its hints for SDL in the environment.
        inherited = {name: value for name, value in os.environ.items() if "SDL_" not in name}
        drivers = {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        self.environment = inherited | drivers | {"DISPLAY": display}
        self.folder, self.stack = folder, stack

    def run(self, *command):
        done = subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=PATIENCE
        )
        return done.stdout.strip()

    def start(self, *command, **options):
        return self.stack.enter_context(running(*command, env=self.environment, **options))

    def play(self, deal):
        game = self.start(sys.executable, MAIN, "--deal", str(deal), "--save-dir", self.folder)
        eventually(self.title, "War - round 0, you 26, CPU 26")
        return game

    def press(self, *keys):
        self.run("xdotool", "key", *map(str, keys))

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
def private_desktop(folder, size=DESKTOP, settings=None, needs=()):
    """`settings` is the text of an Openbox rc.xml, and `needs` names any further programs."""
    if missing := [name for name in (*PROGRAMS, *needs) if not shutil.which(name)]:
        (pytest.fail if os.environ.get("WAR_REQUIRE_WINDOW") else pytest.skip)(f"needs {missing}")
    screen = "{}x{}x24".format(*size)
    server = ("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", screen)
    manager = ["openbox", "--startup", f"touch {folder / 'ready'}"]
    if settings:
        (folder / "rc.xml").write_text(settings)
        manager += ["--config-file", folder / "rc.xml"]
    with ExitStack() as stack:
        number = stack.enter_context(running(*server, stdout=subprocess.PIPE)).stdout.readline()
        desktop = Desktop(f":{int(number)}", folder, stack)
        desktop.start(*manager)
        eventually((folder / "ready").exists, True)
        yield desktop
