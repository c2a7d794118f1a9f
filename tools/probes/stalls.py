"""The longest that the loop is kept from its next frame, with any wait for the disk."""

import fcntl
import os
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from unittest.mock import patch

from tools.baseline import FULL_HD
from tools.probes.rig import Figures, open_game, run_frames
from tools.puppet import Puppet
from tools.saves import LONGEST_DEAL, LONGEST_RULES, fullest
from war.game.profile import KEPT_GAMES
from war.save.folder import LOCK_NAME
from war.screens.book import TurnTo
from war.screens.records.history_page import GAMES_PER_PAGE


def _longest(puppet: Puppet, frames: int, *steps: str | Callable[[], object]) -> float:
    """Each step is a key to press, or something else to do, and has that many frames."""
    actions = [partial(puppet.press, step) if isinstance(step, str) else step for step in steps]
    timed = [frame for first in actions for frame in run_frames(puppet, frames, first, False)]
    return max(frame.stall for frame in timed)


def _finish_some_games(puppet: Puppet) -> float:
    return _longest(puppet, 40, *["n", "space", "e", "space", "s", "escape"] * 3)


def stalls(folder: Path) -> Figures:
    (folder / "save.json").write_text(fullest(), encoding="utf-8")
    puppet = open_game(folder, 1665)
    figures = {"in play": _longest(puppet, 1200, "a")}
    figures["opening each screen"] = _longest(puppet, 30, *"hosgtbd", "escape", "e", "space", "r")

    sizes = [(1280, 720), (3840, 2160), (720, 1280), (640, 480), FULL_HD]
    after_resizes = []
    for size in sizes:
        puppet.resize(size)
        time.sleep(0.3)  # The window system's own share of a resize.
        puppet.update(0)
        after_resizes.append(_longest(puppet, 40, lambda: None))
    figures["after a resize"] = max(after_resizes)

    pages = ["page down"] * (KEPT_GAMES // GAMES_PER_PAGE)
    figures["a full history"] = _longest(puppet, 20, "s", partial(puppet.click, TurnTo(2)), *pages)

    with (folder / LOCK_NAME).open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        figures["a held lock"] = _finish_some_games(puppet)
    with patch.object(os, "fsync", lambda _: time.sleep(1)):
        figures["a slow disk"] = _finish_some_games(puppet)

    def type_it_in() -> None:
        puppet.press("d")
        puppet.type(str(LONGEST_DEAL))
        puppet.press("return", "e")

    puppet.session.set_table(puppet.session.settings.table._replace(rules=LONGEST_RULES))
    replay = ["r", "end", "page up", ",", "home", "page down"]
    figures["deal 45 and E"] = max(_longest(puppet, 200, type_it_in), _longest(puppet, 20, *replay))
    assert puppet.table.playthrough.round > 19_000
    return figures
