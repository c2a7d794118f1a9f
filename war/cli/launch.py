"""Starts the game. A launch with no arguments comes straight here, with no parser to build.

Opening a window is mostly waiting for the system, so a second thread loads the save and the code
meanwhile. That is why the imports here wait until they are needed.
"""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from war.cli.requirement import require_pygame
from war.cli.status import StartError

if TYPE_CHECKING:
    from war.engine.cards import Piles
    from war.save.store import Store

# These need compiled libraries, which would wait for the graphics driver if they came later.
_COMPILED = ("json", "base64", "unicodedata", "war.save.disk", "war.system.display")


def launch(
    save_folder: Path | None, flags: dict[str, Any], start: int | Piles | None, full_screen: bool
) -> None:
    """`start` is a deal number or typed piles."""
    require_pygame()
    from war.system.graphics import NoDisplayError, start_graphics
    from war.system.memory import tune_for_loading, tune_for_play

    tune_for_loading()
    with ThreadPoolExecutor(max_workers=1) as loader:
        opening = loader.submit(_open_save, save_folder)
        loader.submit(import_module, "war.app")
        try:
            start_graphics()
            store = opening.result()
            from war.game.session import Session
            from war.system.display import Display

            session = Session(store, flags)
            display = Display(placement=session.settings.window)
        except NoDisplayError as error:
            raise StartError(
                f"War cannot open a window: {error}. Start it from a desktop (over SSH, connect "
                "with 'ssh -X'), or use 'simulate', which needs no window."
            ) from error
    from war.app import App
    from war.engine.cards import random_deal_number

    tune_for_play()
    if full_screen and not display.full_screen:
        display.toggle_full_screen()
    if start is None and flags.get("hand"):
        start = random_deal_number()
    App(display, session, start).run()


def _open_save(folder: Path | None) -> Store:
    for name in _COMPILED:
        import_module(name)
    from war.save.folder import usual_folder
    from war.save.store import Store

    return Store(folder or usual_folder())
