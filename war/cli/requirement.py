"""The check that the right pygame is installed."""

import os
import sys

from war.cli.status import StartError

REQUIREMENT = '"pygame-ce>=2.5.8,<3"'
OLDEST_VERSION = (2, 5, 8)
FIRST_UNTRIED_VERSION = (3,)


def require_pygame() -> None:
    """Import pygame-ce, or raise a `StartError` with the commands that put it right."""
    pip = f'"{sys.executable}" -m pip' if " " in sys.executable else f"{sys.executable} -m pip"
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        import pygame
    except ImportError as error:
        raise StartError(
            f"War needs pygame-ce. Install it with:\n  {pip} install {REQUIREMENT}"
        ) from error
    if not getattr(pygame, "IS_CE", False):
        raise StartError(
            "War needs pygame-ce, but plain pygame is installed in its place. Swap them with:\n"
            f"  {pip} uninstall -y pygame\n"
            f"  {pip} install --force-reinstall {REQUIREMENT}"
        )
    if not OLDEST_VERSION <= tuple(pygame.version.vernum) < FIRST_UNTRIED_VERSION:
        raise StartError(
            f"War does not run on pygame-ce {pygame.version.ver}. Change it with:\n"
            f"  {pip} install {REQUIREMENT}"
        )
