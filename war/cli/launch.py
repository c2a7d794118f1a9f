"""Starts the game. A launch with no arguments comes straight here, with no parser to build.

Opening a window is mostly waiting for the system, so a second thread imports the game meanwhile.
That is why the imports here wait until they are needed.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Any

from war.cli.requirement import require_pygame
from war.cli.status import StartError

if TYPE_CHECKING:
    from war.engine.cards import Piles

# These need compiled libraries, which would wait for the graphics driver if they came later.
_COMPILED = ("json", "base64", "unicodedata", "queue", "war.save.disk", "war.system.display")


def launch(
    save_folder: Path | None, flags: dict[str, Any], start: int | Piles | None, full_screen: bool
) -> None:
    """`start` is a deal number or typed piles."""
    require_pygame()
    from war.system.graphics import NoDisplayError, start_graphics
    from war.system.memory import tune_for_loading

    tune_for_loading()
    try:
        with _importing_the_game():
            start_graphics()
        from war import app

        app.play(save_folder, flags, start, full_screen)
    except NoDisplayError as error:
        raise StartError(
            f"War cannot open a window: {error}. Start it from a desktop (over SSH, connect with "
            "'ssh -X'), or use 'simulate', which needs no window."
        ) from error


@contextmanager
def _importing_the_game() -> Iterator[None]:
    def load() -> None:
        for name in (*_COMPILED, "war.app"):
            import_module(name)

    loader = Thread(target=load)
    loader.start()
    try:
        yield
    finally:
        loader.join()
