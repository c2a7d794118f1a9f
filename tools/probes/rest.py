"""What the real loop costs with nothing to do, in per cent of a core, with all threads counted."""

import time
from pathlib import Path

import pygame

from tools.baseline import FULL_HD
from tools.probes.rig import Figures, run_while
from tools.tour import STOP_NAMED
from war.app import LONGEST_REST
from war.game.open_games import REFRESH_SECONDS

# One stop of the tour for each screen.
SCREENS = (
    *("title", "board-at-rest", "tactics-answer", "children-ready", "results-four", "replay"),
    *("rivals", "ending", "menu", "question", "children", "profiles-first", "set-up"),
    *("name-entry", "deal-entry", "statistics", "help", "options"),
)
# The loop loads its sounds after its first turn, which here is a rest.
SETTLING = LONGEST_REST + 1
WATCHING = REFRESH_SECONDS


def measure(folder: Path) -> Figures:
    save = (folder / "save.json").read_text(encoding="utf-8")
    shares: Figures = {}
    for name in (*SCREENS, "minimised"):
        (folder / name).mkdir()
        stop = STOP_NAMED.get(name, STOP_NAMED["board-at-rest"])._replace(save=lambda: save)
        puppet = stop.visit(folder / name, FULL_HD)
        puppet.wait(10)
        puppet.picture()
        puppet.store.wait()

        def watch(name: str = name) -> None:
            if name == "minimised":
                pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
            time.sleep(SETTLING)
            cpu = time.process_time()
            time.sleep(WATCHING)
            shares[name] = (time.process_time() - cpu) / WATCHING * 100

        run_while(puppet, watch)
    return shares
