"""The window, and the only module that touches pygame's provisional `_sdl2` package."""

import sys

import pygame
from pygame._sdl2 import controller, sdl2
from pygame._sdl2.video import Renderer, Texture

from war.asset_files import asset_path
from war.game.placement import Placement
from war.system import fitting, sdl
from war.system.graphics import NoDisplayError, start_video
from war.system.window_state import WindowState

__all__ = [
    "RENDERER_ERRORS",
    "Display",
    "Renderer",
    "Texture",
    "controller",
]

RENDERER_ERRORS = (pygame.error, sdl2.error)
ICON_SIZE = (64, 64)
DOCK_ICON_SIZE = (512, 512)
LOWEST_REFRESH_RATE = 60


class Display:
    """`size` is obeyed as it is. Without it the window goes to `placement`, or to a first place."""

    def __init__(
        self,
        size: tuple[int, int] | None = None,
        vsync: bool = True,
        placement: Placement | None = None,
    ) -> None:
        try:
            start_video()
            self.window = _hidden_window(size, placement)
            self.renderer = Renderer(self.window, vsync=vsync)
        except RuntimeError as error:  # Both pygame.error and `_sdl2`'s errors are these.
            raise NoDisplayError(str(error)) from error
        self.refresh_rate = max([LOWEST_REFRESH_RATE, *pygame.display.get_desktop_refresh_rates()])
        self.focused = True
        self.minimised = False
        self._title = ""
        sdl.show_in_place(self.window)
        self._state = WindowState(self.window)
        if placement and placement.maximised:
            self._state.maximise()
        if placement and placement.full_screen:
            self._state.enter_full_screen()

    @property
    def full_screen(self) -> bool:
        return self._state.full_screen

    @property
    def placement(self) -> Placement:
        return self._state.placement

    def toggle_full_screen(self) -> None:
        if self.full_screen:
            self._state.leave_full_screen()
        else:
            self._state.enter_full_screen()

    def set_title(self, title: str) -> None:
        if title != self._title:
            self.window.title = self._title = title

    def keep_awake(self, awake: bool) -> None:
        """Hold off the screen saver, or allow it. SDL does nothing unless this is a change."""
        pygame.display.set_allow_screensaver(not awake)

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

    def observe(self, event: pygame.Event) -> None:
        """Follow the window's state, which `Window` cannot be asked for."""
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.focused = event.type == pygame.WINDOWFOCUSGAINED
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.minimised = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN):
            self.minimised = False
        if not self.minimised:
            self._state.observe(event)

    def close(self) -> None:
        self.keep_awake(False)
        self.window.destroy()


def _hidden_window(size: tuple[int, int] | None, placement: Placement | None) -> pygame.Window:
    screens = [monitor.usable for monitor in sdl.monitors()]
    if placement:
        rect = fitting.remembered_window(placement, screens)
    else:
        rect = fitting.first_window(screens[0])
    window = pygame.Window(
        "War", size or rect.size, rect.topleft, hidden=True, resizable=True, allow_high_dpi=True
    )
    window.minimum_size = fitting.smallest_size(fitting.screen_under(rect, screens))
    icon_size = DOCK_ICON_SIZE if sys.platform == "darwin" else ICON_SIZE
    window.set_icon(pygame.image.load_sized_svg(asset_path("icon.svg"), icon_size))
    return window
