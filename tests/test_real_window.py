"""The real program in a real window, under real key presses."""

import json
import signal
import subprocess
import sys

import pytest

from tests.desktop import DESKTOP, FIRST_WINDOW, MAIN, PATIENCE, eventually, private_desktop
from tests.sweeps import sampled

# X key codes, which name a key by its place on the keyboard and not by its letter.
US_E, US_P, US_R, US_D, US_M, US_N, US_L, US_SEMICOLON = 26, 33, 27, 40, 58, 57, 46, 47
US_MINUS, US_EQUALS = 20, 21
LEFT_OF_Z, KEYPAD_HOME, KEYPAD_END = 94, 79, 87


@pytest.fixture
def desktop(tmp_path):
    with private_desktop(tmp_path) as desktop:
        yield desktop


def unfinished(desktop):
    return json.loads((desktop.folder / "save.json").read_bytes())["unfinished"]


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
    eventually(lambda: [game["deal"] for game in unfinished(desktop)], [22844])
    desktop.press("ctrl+q")
    assert game.wait(timeout=PATIENCE) == 0
    assert desktop.saved("stats", "won") == 1


@pytest.mark.parametrize(
    ("layout", "play", "end", "mute", "new"),
    sampled(
        [
            ("us", US_P, US_E, US_M, US_N),
            ("ru", US_P, US_E, US_M, US_N),
            ("gr", US_P, US_E, US_M, US_N),
            ("fr", US_P, US_E, US_SEMICOLON, US_N),
            ("us(dvorak)", US_R, US_D, US_M, US_L),
        ],
        1,
    ),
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


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["us", "fr", "ch"])
def test_the_two_keys_right_of_0_change_the_speed(desktop, layout):
    desktop.use_layout(layout)
    desktop.play(1)
    desktop.press(US_EQUALS, US_EQUALS, US_EQUALS)
    eventually(lambda: desktop.saved("settings", "speed"), 8)
    desktop.press(US_MINUS)
    eventually(lambda: desktop.saved("settings", "speed"), 4)


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["de", "fr"])
def test_the_keypad_and_the_angle_brackets_move_a_replay(desktop, layout):
    desktop.use_layout(layout)
    desktop.play(1)
    desktop.press("e", "e")
    eventually(desktop.title, "War - You won")
    desktop.press("r", KEYPAD_END)
    eventually(desktop.title, "War - replay, round 118, you 52, CPU 0")
    desktop.press(KEYPAD_HOME)
    eventually(desktop.title, "War - replay, round 0, you 26, CPU 26")
    desktop.run("xdotool", "keydown", "Shift_L", "key", str(LEFT_OF_Z), "keyup", "Shift_L")
    eventually(desktop.title, "War - replay, round 1, you 25, CPU 27")
    desktop.press(LEFT_OF_Z)
    eventually(desktop.title, "War - replay, round 0, you 26, CPU 26")


@pytest.mark.slow
def test_a_signal_warns_once_if_the_game_cannot_be_saved(desktop):
    (desktop.folder / "save.json").write_text('{"version": 999}')
    arguments = ("--deal", "1", "--lang", "en", "--save-dir", desktop.folder)
    game = desktop.start(sys.executable, MAIN, *arguments, stderr=subprocess.PIPE, text=True)
    eventually(desktop.title, "War - round 0, you 26, CPU 26")
    desktop.press("e")
    eventually(desktop.title, "War - You won")
    game.send_signal(signal.SIGHUP)
    _, warnings = game.communicate(timeout=PATIENCE)
    assert (game.returncode, warnings.count("have not been saved")) == (0, 1)
