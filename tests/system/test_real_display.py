"""`Display` under a real window manager, whose keys F1 to F3 act on the window."""

import re
import time

import pytest

from tests.desktop import DESKTOP, FIRST_WINDOW, eventually, private_desktop
from tests.system.remote import COMMAND, OPTIONS, Remote
from war.game.placement import Placement
from war.system.display import ICON_SIZE
from war.system.window_state import SETTLING_SECONDS

FULL_SCREEN, MAXIMISE, MINIMISE = "F1", "F2", "F3"
SETTINGS = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <margins><bottom>{panel}</bottom></margins>
  <theme><animateIconify>no</animateIconify></theme>
  <keyboard>
    <keybind key="F1"><action name="ToggleFullscreen"/></keybind>
    <keybind key="F2"><action name="ToggleMaximize"/></keybind>
    <keybind key="F3"><action name="Iconify"/></keybind>
  </keyboard>
</openbox_config>"""
LEFT_AT = Placement(120, 90, 700, 500)


def desktop_of(folder, size=DESKTOP, panel=0):
    return private_desktop(folder, size, SETTINGS.format(panel=panel), needs=["xprop", "xwininfo"])


@pytest.fixture
def desktop(tmp_path):
    with desktop_of(tmp_path) as desktop:
        yield desktop


class Window(Remote):
    def __init__(self, desktop, placement=None):
        super().__init__(desktop.start(*COMMAND, **OPTIONS))
        self.desktop = desktop
        self.ask(f"(display := Display(placement={placement}))")
        eventually(desktop.title, "War")
        self.id = desktop.run("xdotool", "getactivewindow")

    def placement(self):
        return Placement(*self.ask("display.placement"))

    def toggle(self):
        self.ask("display.toggle_full_screen()")

    def rect(self):
        """As the X server has it."""
        facts = self.desktop.run("xwininfo", "-id", self.id)
        return tuple(map(int, re.findall(r"(?:Absolute .*|Width|Height): +(-?\d+)", facts)))

    def properties(self):
        return self.desktop.run("xprop", "-id", self.id)

    def comes_to(self, placement):
        eventually(self.placement, placement)
        if placement.full_screen:
            eventually(self.rect, (0, 0, *DESKTOP))
        elif placement.maximised:
            eventually(lambda: "STATE_FULLSCREEN" in self.properties(), False)
            eventually(lambda: "STATE_MAXIMIZED" in self.properties(), True)
        else:
            eventually(self.rect, (placement.x, placement.y, placement.width, placement.height))
        time.sleep(SETTLING_SECONDS)
        assert self.placement() == placement


def test_the_desktop_knows_the_window_by_name_and_keeps_its_compositor(desktop):
    properties = Window(desktop).properties()
    assert 'WM_CLASS(STRING) = "war-card-game", "war-card-game"' in properties
    assert "_NET_WM_BYPASS_COMPOSITOR" not in properties


@pytest.mark.parametrize(("screen", "panel"), [((800, 480), 0), ((1024, 600), 150)])
@pytest.mark.slow
def test_the_window_fits_what_a_small_screen_leaves(tmp_path, screen, panel):
    with desktop_of(tmp_path, screen, panel) as desktop:
        x, y, width, height = Window(desktop).rect()
    screen_width, screen_height = screen
    assert 0 < x < x + width < screen_width
    assert 0 < y < y + height < screen_height - panel


def test_a_moved_and_resized_window_comes_back_exactly(desktop):
    window = Window(desktop)
    assert desktop.size() == FIRST_WINDOW
    desktop.run("xdotool", "windowsize", window.id, "660", "490", "windowmove", window.id, "9", "9")
    eventually(lambda: window.placement().x < 20 and window.placement().width, 660)
    left_at = Placement(*window.rect())
    window.comes_to(left_at)
    window.quit()
    Window(desktop, left_at).comes_to(left_at)


@pytest.mark.slow
def test_a_window_from_a_monitor_that_is_gone_comes_on_screen(desktop):
    Window(desktop, LEFT_AT._replace(x=3000)).comes_to(LEFT_AT._replace(x=150, y=100))


@pytest.mark.slow
def test_a_maximised_full_screen_window_is_remembered_and_unwinds(desktop):
    both = LEFT_AT._replace(maximised=True, full_screen=True)
    window = Window(desktop, both)
    window.comes_to(both)
    window.toggle()
    window.comes_to(LEFT_AT._replace(maximised=True))
    desktop.press(MAXIMISE)
    window.comes_to(LEFT_AT)


@pytest.mark.parametrize("maximised", [False, True])
@pytest.mark.slow
def test_full_screen_follows_whoever_changes_it(desktop, maximised):
    window = Window(desktop, LEFT_AT)
    window.comes_to(LEFT_AT)
    windowed = LEFT_AT._replace(maximised=maximised)
    if maximised:
        desktop.press(MAXIMISE)
        window.comes_to(windowed)

    def by_the_desktop():
        desktop.press(FULL_SCREEN)

    for enter in (by_the_desktop, window.toggle):
        for leave in (by_the_desktop, window.toggle):
            enter()
            window.comes_to(windowed._replace(full_screen=True))
            leave()
            window.comes_to(windowed)


@pytest.mark.parametrize("state", ["maximised", "full_screen"])
@pytest.mark.slow
def test_minimising_forgets_nothing(desktop, state):
    placement = LEFT_AT._replace(**{state: True})
    window = Window(desktop, placement)
    window.comes_to(placement)
    desktop.press(MINIMISE)
    eventually(lambda: window.ask("display.minimised"), True)
    assert window.placement() == placement
    desktop.run("xdotool", "windowactivate", window.id)
    eventually(lambda: window.ask("display.minimised"), False)
    window.comes_to(placement)


def test_a_key_ends_a_rest_and_is_not_lost(desktop):
    window = Window(desktop)
    window.tell("rest_until_a_key(display)")
    assert window.answer() == "resting"
    desktop.press("space")
    assert window.answer() == "woken by the key"


@pytest.mark.slow
def test_the_desktop_is_given_the_icon(desktop):
    window = Window(desktop)
    numbers = desktop.run("xprop", "-id", window.id, "-f", "_NET_WM_ICON", "32c", "_NET_WM_ICON")
    assert f"= {ICON_SIZE[0]}, {ICON_SIZE[1]}, " in numbers


@pytest.mark.slow
def test_an_error_is_shown_in_a_box_with_no_window_open(desktop):
    program = Remote(desktop.start(*COMMAND, **OPTIONS))
    program.tell("show_error('No cards.')")
    eventually(desktop.title, "War")
    desktop.press("Return")
    assert program.quit() == 0
