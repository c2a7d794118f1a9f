"""The flags of `war`, which opens the window."""

from collections.abc import Sequence

from war import __version__
from war.cli import console
from war.cli.launch import launch
from war.cli.parser import Parser, explained, given
from war.cli.values import read_folder, read_profile, read_skill
from war.engine.cards import FEWEST_SEATS
from war.engine.skills import SKILLS, STANDARD_SKILL
from war.game.house_rules import HOUSE_RULES
from war.text.names import BadName

# The flags that stand in for a saved setting, for one run.
SETTINGS = (*HOUSE_RULES, "players", "skill", "profile", "muted", "language", "speech")


def play(arguments: Sequence[str]) -> None:
    parser = _parser()
    options = parser.read(arguments)
    seated = options.cards or options.players
    # A hand makes a table of two, whatever was saved.
    seats = len(seated) if seated else FEWEST_SEATS if options.hand else None
    parser.check_rules_fit(options, seats)
    if options.version:
        console.answer(f"War {__version__}")
        return

    start = options.deal or options.cards
    try:
        launch(options.save_dir, given(options, *SETTINGS), start, options.fullscreen)
    except BadName as error:
        parser.error(f"--profile: {error}")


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
    parser.add_argument(
        "--profile",
        type=explained(read_profile),
        metavar="NAME",
        help="play as this person, who is added if new",
    )
    parser.add_argument(
        "--skill",
        type=explained(read_skill),
        metavar="{" + ",".join(SKILLS) + "}",
        help=f"how the computer chooses from a hand (standard: {STANDARD_SKILL})",
    )
    return parser
