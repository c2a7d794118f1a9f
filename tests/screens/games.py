"""Deals and tables whose games are known, and a few ways to look at a running game."""

import pygame

from war.screens.table.layout import table_layout
from war.ui.commands import Command

# At the classic table. The quick win takes 9 rounds, the quick loss 8 and the long game 1,531.
WAR_FIRST, QUICK_WIN, QUICK_LOSS, LONG_GAME = 34, 29778, 22844, 35628

TWO_PEOPLE = ("", "")
FAMILY = ("Zoë", "Миша", "", None)


def rounds_played(game):
    return game.session.games.current.round


def is_on_board(game):
    """With nothing open above it."""
    return any(button.action is Command.AUTOPLAY for button in game.buttons)


def lanes(game):
    """Where each seat's pile and card lie."""
    shape, seats = game.table.playhead.timeline.shape, range(len(game.table.cast))
    return table_layout(game.app.canvas.size, shape, tuple(seats)).lanes


def stats(game, *names):
    return tuple(game.saved()["stats"][name] for name in names)


def current_game(game):
    """The one that the save would continue."""
    save = game.saved()
    return next(kept for kept in save["unfinished"] if kept["id"] == save["current"])


def pixels(game):
    return pygame.image.tobytes(game.picture(), "RGB")


def default_label(game):
    return next(item.label for item in game.buttons if item.is_default)


def click(game, *actions):
    """Unhurried, so that no two clicks make a double click."""
    for action in actions:
        game.wait(0.5)
        game.click(action)


def listen(game, monkeypatch):
    """The list that the game's sounds will be added to."""
    heard = []
    monkeypatch.setattr(game.app.speaker, "play", lambda cue, now: heard.append(cue))
    return heard
