"""The longest that the loop is kept from its next frame, with any wait for the disk."""

import fcntl
import os
import time
from pathlib import Path
from unittest.mock import patch

from tools.baseline import FULL_HD
from tools.probes.rig import WARS, Figures, TimedPuppet
from war.game.tables import CLASSIC
from war.save.folder import LOCK_NAME
from war.screens.book import TurnTo

SIZES = ((1280, 720), (3840, 2160), (720, 1280), FULL_HD)


def _longest(puppet: TimedPuppet) -> float:
    return max(frame.stall for frame in puppet.take_frames())


def _finish_games(puppet: TimedPuppet) -> float:
    for number in (1, 2):
        puppet.deal(number, CLASSIC)
        puppet.finish()
        puppet.wait(0.5)
    return _longest(puppet)


def measure(folder: Path) -> Figures:
    puppet, figures = TimedPuppet(folder), {}

    puppet.wait(0.5)
    puppet.deal(*WARS["Tactics"])
    puppet.play_tactics(10)
    puppet.finish()
    puppet.wait(1)
    puppet.press_in_turn(["r", "home", "escape"])
    figures["Tactics against master, each move saved"] = _longest(puppet)

    figures["finishing games"] = _finish_games(puppet)
    with (folder / LOCK_NAME).open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        figures["the same, with the lock held"] = _finish_games(puppet)
    with patch.object(os, "fsync", lambda _: time.sleep(1)):
        figures["the same, on a slow disk"] = _finish_games(puppet)

    for key in "hotbdjgi":
        puppet.go_to_title()
        puppet.press_in_turn([key])
    puppet.press_in_turn(["s"])
    puppet.click(TurnTo(2))
    puppet.press_in_turn(["page down"] * 8)
    figures["opening each screen"] = _longest(puppet)

    puppet.deal(*WARS["four seats"])
    puppet.press("a")
    after_resizes = []
    for size in SIZES:
        puppet.resize(size)
        time.sleep(0.3)  # The window system's own share of a resize.
        puppet.update(0)
        puppet.take_frames()
        puppet.wait(0.5)
        after_resizes.append(_longest(puppet))
    figures["after a resize"] = max(after_resizes)
    puppet.close()
    return figures
