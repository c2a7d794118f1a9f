"""The real program in a real window, under real key presses."""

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
# X key codes, which name a key by its place on the keyboard and not by its letter.
US_E, US_P, US_R, US_D, US_M, US_N, US_L, US_SEMICOLON = 26, 33, 27, 40, 58, 57, 46, 47
US_MINUS, US_EQUALS = 20, 21


def eventually(read, expected):
    deadline = time.monotonic() + 20
    while (value := read()) != expected and time.monotonic() < deadline:
        time.sleep(0.05)
    assert value == expected


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Desktop:
    def __init__(self, display, folder, stack):
        self.environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        self.folder, self.stack = folder, stack

    def run(self, *command):
        done = subprocess.run(command, env=self.environment, capture_output=True, text=True)
        return done.stdout.strip()

    def start(self, *command):
        return self.stack.enter_context(running(*command, env=self.environment))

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


@pytest.fixture
def desktop(tmp_path):
    if missing := [name for name in PROGRAMS if not shutil.which(name)]:
        (pytest.fail if os.environ.get("WAR_REQUIRE_WINDOW") else pytest.skip)(f"needs {missing}")
    screen = "{}x{}x24".format(*DESKTOP)
    server = ("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", screen)
    with ExitStack() as stack:
        number = stack.enter_context(running(*server, stdout=subprocess.PIPE)).stdout.readline()
        desktop = Desktop(f":{int(number)}", tmp_path, stack)
        desktop.start("openbox", "--startup", f"touch {tmp_path / 'ready'}")
        eventually((tmp_path / "ready").exists, True)
        yield desktop


def test_space_p_f_e_and_n(desktop):
    game = desktop.play(1)
    desktop.press("space")
    eventually(desktop.title, "War - round 1, you 25, CPU 27")
    assert desktop.size() == FIRST_WINDOW
    desktop.press("p", "f")
    eventually(desktop.size, DESKTOP)
    eventually(desktop.title, "War - round 2, you 26, CPU 26")

    # In full screen the left pile is here, and only if the layout has followed the window.
    desktop.run("xdotool", "mousemove", "70", "370", "click", "1")
    eventually(desktop.title, "War - round 3, you 27, CPU 25")
    desktop.press("f")
    eventually(desktop.size, FIRST_WINDOW)

    desktop.press("e")
    eventually(desktop.title, "War - You won")
    desktop.press("n")
    eventually(desktop.title, "War - round 0, you 26, CPU 26")
    desktop.press("d", "F11")
    eventually(desktop.size, DESKTOP)  # So the field is open by now.
    desktop.run("xdotool", "type", "#22,844")
    desktop.press("Return")
    eventually(lambda: desktop.saved("game", "deal"), 22844)
    desktop.press("ctrl+q")
    assert game.wait(timeout=20) == 0
    assert desktop.saved("stats", "won") == 1


@pytest.mark.parametrize(
    ("layout", "play", "end", "mute", "new"),
    [
        ("us", US_P, US_E, US_M, US_N),
        ("ru", US_P, US_E, US_M, US_N),
        ("gr", US_P, US_E, US_M, US_N),
        ("fr", US_P, US_E, US_SEMICOLON, US_N),
        ("us(dvorak)", US_R, US_D, US_M, US_L),
    ],
)
def test_letter_keys_under_other_layouts_and_caps_lock(desktop, layout, play, end, mute, new):
    desktop.use_layout(layout, first_key="Caps_Lock" if layout == "us" else "Shift_L")
    desktop.play(1)
    desktop.press(play)
    eventually(desktop.title, "War - round 1, you 25, CPU 27")
    desktop.press(mute, end)
    eventually(desktop.title, "War - You won")
    desktop.press(new)
    eventually(desktop.title, "War - round 0, you 26, CPU 26")
    assert desktop.saved("settings", "muted")


@pytest.mark.parametrize("layout", ["us", "fr", "ch"])
def test_the_two_keys_right_of_0_change_the_speed(desktop, layout):
    desktop.use_layout(layout)
    desktop.play(1)
    desktop.press(US_EQUALS, US_EQUALS, US_EQUALS)
    eventually(lambda: desktop.saved("settings", "speed"), 8)
    desktop.press(US_MINUS)
    eventually(lambda: desktop.saved("settings", "speed"), 4)
