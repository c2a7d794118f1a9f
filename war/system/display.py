"""The window, and the only module that touches pygame's provisional `_sdl2` package."""

import os

import pygame
from pygame._sdl2 import controller
from pygame._sdl2.video import Renderer, Texture

from war.asset_files import asset_path

__all__ = ["Display", "NoDisplayError", "Renderer", "Texture", "controller"]

SMALLEST_WINDOW = (640, 480)
SHARE_OF_DESKTOP = 0.8


class NoDisplayError(Exception):
    pass


def first_window_size(desktop: tuple[int, int]) -> tuple[int, int]:
    width, height = (side * SHARE_OF_DESKTOP for side in desktop)
    width = min(width, height * 16 / 9)
    return max(round(width), SMALLEST_WINDOW[0]), max(round(height), SMALLEST_WINDOW[1])


class Display:
    def __init__(self, size: tuple[int, int] | None = None, vsync: bool = True) -> None:
        os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        # The click that focuses the window should press the button it lands on.
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        try:
            pygame.display.init()
            # With no display SDL falls back on a driver that would run the game unseen.
            unseen = pygame.display.get_driver() in ("offscreen", "dummy")
            if unseen and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplayError("there is no display")
            size = size or first_window_size(pygame.display.get_desktop_sizes()[0])
            self.window = pygame.Window("War", size, resizable=True, allow_high_dpi=True)
            self.renderer = Renderer(self.window, vsync=vsync)
        except RuntimeError as error:  # Both pygame.error and `_sdl2`'s errors are these.
            raise NoDisplayError(str(error)) from error
        self.window.minimum_size = SMALLEST_WINDOW
        self.window.set_icon(pygame.image.load_sized_svg(asset_path("icon.svg"), (64, 64)))
        self.refresh_rate = max(60, *pygame.display.get_desktop_refresh_rates())
        self.full_screen = False
        self.focused = True
        self.minimised = False
        self._maximised = False
        self._title = ""

    def paste(self) -> str:
        """The clipboard's text, or none if it is not text or another program is holding it."""
        try:
            return pygame.scrap.get_text()
        except (pygame.error, UnicodeDecodeError):
            return ""

    def copy(self, text: str) -> bool:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            return False
        return True

    def set_title(self, title: str) -> None:
        if title != self._title:
            self.window.title = self._title = title

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen
        if self.full_screen:
            self.window.set_fullscreen(desktop=True)
            return
        self.window.set_windowed()
        if self._maximised:
            self.window.maximize()

    def observe(self, event: pygame.Event) -> None:
        """Follow the window's state, which `Window` cannot be asked for."""
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.focused = event.type == pygame.WINDOWFOCUSGAINED
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.minimised = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN):
            self.minimised = False
            if not self.full_screen and event.type != pygame.WINDOWSHOWN:
                self._maximised = event.type == pygame.WINDOWMAXIMIZED

    def close(self) -> None:
        self.window.destroy()
