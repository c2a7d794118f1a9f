"""Starts the system's graphics, before there is a window."""

import os

import pygame

from war.system import sdl

# The name by which a Linux desktop matches the window with its launcher.
APP_ID = "war-card-game"
SDL_HINTS = {
    # For the desktop's lists of what plays sound, and of what holds off the screen saver.
    "SDL_APP_NAME": "War",
    "SDL_RENDER_SCALE_QUALITY": "linear",
    "SDL_WINDOWS_DPI_SCALING": "1",
    # The click that focuses the window should press the button it lands on.
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_WAYLAND_WMCLASS": APP_ID,
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    # The game draws the text being composed, and the input method its list of candidates.
    "SDL_IME_SHOW_UI": "1",
}


class NoDisplayError(pygame.error):
    """No window can be opened, for the reason given."""


def start_graphics() -> None:
    """The slow part of opening a window. Other threads run meanwhile."""
    start_video()
    if pygame.display.get_driver() == "x11":
        sdl.load_opengl()


def start_video() -> None:
    for hint, value in SDL_HINTS.items():
        os.environ.setdefault(hint, value)
    # Importing pygame has already set this one, to the script's name.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = APP_ID
    sdl.start_video()
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(str(error)) from error
    # With no display SDL falls back on a driver that would run the game unseen.
    unseen = pygame.display.get_driver() in ("offscreen", "dummy")
    if unseen and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplayError("there is no display")
