"""Check the game on a real desktop: python -m tools.desktops play python main.py"""

import argparse
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from tools.desktops import checks
from tools.desktops.processes import CheckError
from tools.desktops.screens import Openbox, Sway

CHECKS = {
    check.__name__: check for check in (checks.play, checks.tactics, checks.simulate, checks.refuse)
}
FAILURES = (CheckError, subprocess.TimeoutExpired)


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.desktops", description=__doc__)
    parser.add_argument("--wayland", type=int, metavar="SCALE", help="use Wayland, and not X11")
    parser.add_argument("--picture", type=Path, metavar="FILE", help="keep a screenshot")
    parser.add_argument("check", choices=CHECKS)
    parser.add_argument("command", nargs=argparse.REMAINDER, help="what starts the game")
    options = parser.parse_args()
    if not options.command:
        parser.error("give the command that starts the game")

    # Told to stop, it still ends the programs that it started.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with ExitStack() as stack:
            desktop = Sway(stack, options.wayland) if options.wayland else Openbox(stack)
            desktop.picture = options.picture
            try:
                print(CHECKS[options.check](desktop, options.command))
            except FAILURES:
                desktop.keep_picture()
                raise
    except FAILURES as error:
        sys.exit(f"Failed: {error}")


if __name__ == "__main__":
    main()
