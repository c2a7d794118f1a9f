"""Starts the game. A launch with no arguments comes straight here, with no parser to build."""

from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from war.cli.requirement import require_pygame
from war.cli.status import StartError
from war.engine.cards import Piles, random_deal_number

if TYPE_CHECKING:
    from war.save.store import Store


def launch(
    save_folder: Path | None, flags: dict[str, Any], start: int | Piles | None, full_screen: bool
) -> None:
    """`start` is a deal number or typed piles."""
    require_pygame()
    from war.system.display import Display, NoDisplayError, start_graphics
    from war.system.memory import tune_memory

    tune_memory()
    # Opening a window is mostly waiting for the system, so the save and the code load meanwhile.
    with ThreadPoolExecutor(max_workers=1) as loader:
        store = loader.submit(_open_save, save_folder)
        loader.submit(import_module, "war.app")
        try:
            start_graphics()
            from war.game.session import Session

            session = Session(store.result(), flags)
            display = Display(placement=session.settings.window)
        except NoDisplayError as error:
            raise StartError(
                f"War cannot open a window: {error}. Start it from a desktop (over SSH, connect "
                "with 'ssh -X'), or use 'simulate', which needs no window."
            ) from error
    from war.app import App

    if full_screen and not display.full_screen:
        display.toggle_full_screen()
    if start is None and flags.get("hand"):
        start = random_deal_number()
    App(display, session, start).run()


def _open_save(folder: Path | None) -> "Store":
    # These need compiled libraries, which cannot load once the graphics driver has begun to.
    for name in ("json", "base64", "unicodedata", "war.save.disk"):
        import_module(name)
    from war.save.folder import usual_folder
    from war.save.store import Store

    return Store(folder or usual_folder())
