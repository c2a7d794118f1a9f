"""What is asked of the game on every desktop. Each check is given the command that starts it."""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from itertools import cycle, product

import pygame

from tools.desktops.processes import PATIENCE, CheckError, wait_for
from tools.desktops.screens import SCREEN_HEIGHT, SCREEN_WIDTH, Desktop, Sway, Window
from war import __version__
from war.engine.cards import Card
from war.save.store import Store

APP_ID = "war-card-game"
# A desktop shrinks a window that is too big, so one that fills the screen did not fit either.
MOST_OF_SCREEN = 0.95
# Enough games to be shared among a pool of processes.
MANY_GAMES = ("simulate", "--deal", "1", "--games", "5000", "--json")
FIRST_TITLE = "War - round 0, you 26, CPU 26"
TACTICS = ("--deal", "1", "--hand", "3", "--limit", "20")
# From the usual speed to the fastest.
SPEED_NOTCHES = 3
BAD_ARGUMENT_STATUS = 2
# Each quarter of the board shows this many colours, among pixels this far apart.
FEWEST_COLOURS = 20
SAMPLE_GAP = 8
PIPE_CHUNK = 4096


def play(desktop: Desktop, command: Sequence[str]) -> str:
    """Play a round by a key and one by a click, then play to the end and quit."""
    saves = desktop.folder / "saves"
    game = Game(desktop, *command, "--deal", "1", "--save-dir", str(saves))
    game.wait_for_title(FIRST_TITLE)
    desktop.press("space")
    window = game.wait_for_title("War - round 1, you 25, CPU 27")
    require(fits_screen(window), f"the first window does not fit the screen: {window}")
    if isinstance(desktop, Sway):
        require(window.app_id == APP_ID, f"the window's app_id is {window.app_id!r}")
    wait_for("a picture that fills the window", lambda: is_drawn(desktop.screenshot(), window))

    desktop.click(window.left + window.width // 2, window.top + window.height // 2)
    game.wait_for_title("War - round 2, you 26, CPU 26")
    desktop.keep_picture()
    desktop.press("e")
    game.wait_for_title("War - You won")
    desktop.press("ctrl+q")
    game.wait_for_exit(0)
    require((saves / "save.json").exists(), "the game saved nothing")
    return f"Played and won in a window of {window.width}x{window.height}."


def tactics(desktop: Desktop, command: Sequence[str]) -> str:
    """Play a whole game of Tactics with the keys 1, 2 and 3 alone, and find it in the save."""
    saves = desktop.folder / "saves"
    game = Game(desktop, *command, *TACTICS, "--save-dir", str(saves))
    game.wait_for_title(FIRST_TITLE)
    desktop.press(*["equal"] * SPEED_NOTCHES)
    keys = cycle("123")

    def title_after_a_key() -> str:
        desktop.press(next(keys))
        return game.title()

    def next_title(last: str) -> str:
        return wait_for("the next round", title_after_a_key, lambda seen: seen not in (last, ""))

    title = FIRST_TITLE
    while "round" in title:
        title = next_title(title)
    desktop.keep_picture()
    desktop.press("ctrl+q")
    game.wait_for_exit(0)

    (saved,) = Store(saves).contents.profiles[0].history
    moves = [str(Card(move)) for move in saved.moves]
    replay = ("simulate", *TACTICS, "--json", "--moves", " ".join(moves))
    again = json.loads(Game(desktop, sys.executable, "-m", "war", *replay).output())
    # If a move were missing from the save, a skill would have added one.
    require(again["moves"] == moves, f"{moves} replays as {again}")
    return f"Played {len(moves)} moves of Tactics: {title}."


def simulate(desktop: Desktop, command: Sequence[str]) -> str:
    """A built program is this version, and its pool of processes agrees with the source."""
    version = Game(desktop, *command, "--version").output()
    require(version == f"War {__version__}", f"--version printed {version!r}")
    figures = json.loads(Game(desktop, *command, *MANY_GAMES).output())
    expected = json.loads(Game(desktop, sys.executable, "-m", "war", *MANY_GAMES).output())
    require(figures == expected, f"simulate gave {figures}, and not {expected}")
    return f"{version} simulated {figures['games']} games."


def refuse(desktop: Desktop, command: Sequence[str]) -> str:
    """With nowhere to print, a bad argument shows a message box, which Enter closes."""
    game = Game(desktop, *command, "--deal", "nonsense")
    game.wait_for_title("War")
    desktop.keep_picture()
    desktop.press("Return")
    game.wait_for_exit(BAD_ARGUMENT_STATUS)
    return "A bad argument showed a message box."


def fits_screen(window: Window) -> bool:
    return (
        0 <= window.left <= SCREEN_WIDTH - window.width
        and 0 <= window.top <= SCREEN_HEIGHT - window.height
        and window.width <= SCREEN_WIDTH * MOST_OF_SCREEN
        and window.height <= SCREEN_HEIGHT * MOST_OF_SCREEN
    )


def is_drawn(screen: pygame.Surface, window: Window) -> bool:
    """A game that misjudges the scale leaves some quarters of its window blank."""
    width, height = window.width // 2, window.height // 2
    for left, top in product((window.left, window.left + width), (window.top, window.top + height)):
        across, down = range(left, left + width, SAMPLE_GAP), range(top, top + height, SAMPLE_GAP)
        if len({screen.get_at_mapped(point) for point in product(across, down)}) < FEWEST_COLOURS:
            return False
    return True


def require(condition: bool, complaint: str) -> None:
    if not condition:
        raise CheckError(complaint)


class Game:
    """The program under test. Its output goes to pipes, which Python under Wine needs."""

    def __init__(self, desktop: Desktop, *command: str) -> None:
        self.desktop = desktop
        self.process = desktop.start(*command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        threading.Thread(target=self._relay_errors, daemon=True).start()

    def wait_for_title(self, title: str) -> Window:
        window = wait_for(
            repr(title), self._window, lambda seen: bool(seen and seen.title == title)
        )
        assert window
        return window

    def title(self) -> str:
        window = self._window()
        return window.title if window else ""

    def wait_for_exit(self, expected: int) -> None:
        status = self.process.wait(PATIENCE)
        require(status == expected, f"the game ended with status {status}, and not {expected}")

    def output(self) -> str:
        self.wait_for_exit(0)
        assert self.process.stdout
        return self.process.stdout.readline().decode().strip()

    def _window(self) -> Window | None:
        status = self.process.poll()
        require(status is None, f"the game ended early, with status {status}")
        return self.desktop.active_window()

    def _relay_errors(self) -> None:
        assert self.process.stderr
        # Unbuffered, since Python cannot exit while a thread holds a buffer's lock.
        while text := os.read(self.process.stderr.fileno(), PIPE_CHUNK):
            os.write(sys.stderr.fileno(), text)
