"""`war`: open the window."""

import gc
from collections.abc import Sequence

from war import __version__
from war.cli import console
from war.cli.parser import Parser, explained, given
from war.cli.requirement import require_pygame
from war.cli.status import StartError
from war.cli.values import read_folder
from war.game.house_rules import HOUSE_RULES

# The flags that stand in for a saved setting, for one run.
SETTINGS = (*HOUSE_RULES, "players", "muted", "language", "speech")
# Loading the game, and a long game's 40,000 small tuples, leave the collector nothing to find.
COLLECTOR_THRESHOLD = 50_000


def play(arguments: Sequence[str]) -> None:
    options = _parser().read(arguments)
    if options.version:
        console.answer(f"War {__version__}")
        return

    gc.set_threshold(COLLECTOR_THRESHOLD)
    require_pygame()
    import pygame

    from war.system.display import graphics_loading

    start = options.deal or options.cards
    try:
        with graphics_loading():
            from war import app
        app.play(options.save_dir, given(options, *SETTINGS), start, options.fullscreen)
    except pygame.error as error:
        raise StartError(
            f"War cannot open a window: {error}. Start it from a desktop (over SSH, connect with "
            "'ssh -X'), or use 'simulate', which needs no window."
        ) from error


def _parser() -> Parser:
    parser = Parser("war", "Play War, the card game.")
    parser.epilog = "To play games without a window, see: war simulate --help"
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    parser.add_argument("--fullscreen", action="store_true", help="open in full screen")
    parser.add_argument(
        "--mute", dest="muted", action="store_const", const=True, help="no sound for this run"
    )
    parser.add_argument(
        "--save-dir", type=explained(read_folder), metavar="DIR", help="where to keep save.json"
    )
    return parser
