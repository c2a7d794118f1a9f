"""A message for a player who has no console to read it in."""

from contextlib import suppress

import pygame


def show_error(text: str) -> None:
    """Show `text` in the system's own box, and wait for OK. It needs no window of the game's."""
    with suppress(pygame.error):  # With no desktop either, there is nobody to tell.
        pygame.display.message_box("War", text, message_type="error")
