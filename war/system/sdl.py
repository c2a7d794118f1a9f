"""The few things that SDL does and pygame does not offer, called in the SDL that pygame loaded."""

import ctypes
import sys
from typing import NamedTuple

import pygame

# Windows finds a loaded library by its name. Linux and macOS look through the libraries of any
# module that is linked to it. Neither needs a path to SDL, so both work in a frozen program.
_sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
_sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
_sdl.SDL_GetRenderer.restype = ctypes.c_void_p
_sdl.SDL_RenderPresent.argtypes = [ctypes.c_void_p]
_sdl.SDL_RenderPresent.restype = None
_sdl.SDL_WaitEventTimeout.argtypes = [ctypes.c_void_p, ctypes.c_int]
_sdl.SDL_GameControllerFromInstanceID.restype = ctypes.c_void_p
_sdl.SDL_GameControllerGetType.argtypes = [ctypes.c_void_p]
_sdl.SDL_GameControllerGetSerial.argtypes = [ctypes.c_void_p]
_sdl.SDL_GameControllerGetSerial.restype = ctypes.c_char_p

_SdlRect = ctypes.c_int * 4
_INIT_VIDEO = 0x20
_WINDOW_MAXIMIZED = 0x80
_CHARACTER_KEYS = (*range(pygame.KSCAN_A, pygame.KSCAN_SLASH + 1), pygame.KSCAN_NONUSBACKSLASH)


class Monitor(NamedTuple):
    """In points, as windows are. `pygame.display.get_desktop_sizes` gives pixels on Windows."""

    whole: pygame.Rect
    usable: pygame.Rect  # What the task bar, the Dock and panels leave.


def monitors() -> list[Monitor]:
    """Every monitor, the main one first."""
    found = []
    for index in range(pygame.display.get_num_displays()):
        whole, usable = _SdlRect(), _SdlRect()
        _sdl.SDL_GetDisplayBounds(index, whole)
        _sdl.SDL_GetDisplayUsableBounds(index, usable)
        # X11 has one usable area for the whole desktop, which can miss a monitor altogether.
        found.append(Monitor(pygame.Rect(*whole), pygame.Rect(*usable) or pygame.Rect(*whole)))
    return found


def is_maximised(window: pygame.Window) -> bool:
    return bool(_sdl.SDL_GetWindowFlags(_handle_of(window)) & _WINDOW_MAXIMIZED)


def keyboard_layout() -> dict[int, int]:
    """The key code at each scancode of the keyboard's main block, in the layout now in force."""
    return {place: _sdl.SDL_GetKeyFromScancode(place) for place in _CHARACTER_KEYS}


def pad_type(instance_id: int) -> int:
    """One of SDL's `SDL_GameControllerType`s."""
    return int(_sdl.SDL_GameControllerGetType(_sdl.SDL_GameControllerFromInstanceID(instance_id)))


def pad_serial(instance_id: int) -> str:
    """Many pads have none."""
    serial = _sdl.SDL_GameControllerGetSerial(_sdl.SDL_GameControllerFromInstanceID(instance_id))
    return (serial or b"").decode(errors="replace")


def start_video() -> None:
    """Without holding Python's global lock. If it fails, `pygame.display.init` will say why."""
    if not pygame.display.get_init():
        _sdl.SDL_InitSubSystem(_INIT_VIDEO)


def load_opengl() -> None:
    """Without holding Python's global lock. If it fails, making the renderer copes with that."""
    _sdl.SDL_GL_LoadLibrary(None)


def show_in_place(window: pygame.Window) -> None:
    """Without holding Python's global lock while it waits for the desktop."""
    # X11 puts a new window's frame where the window asked to be, so it would creep at each launch.
    x, y = window.position
    _sdl.SDL_ShowWindow(_handle_of(window))
    _sdl.SDL_SetWindowPosition(_handle_of(window), x, y)


def present(window: pygame.Window) -> None:
    """`Renderer.present`, but without holding Python's global lock while it waits for vsync."""
    _sdl.SDL_RenderPresent(_sdl.SDL_GetRenderer(_handle_of(window)))


def wait_for_event(milliseconds: int) -> None:
    """Sleep until there is an event, which stays queued. `pygame.event.wait` would poll for it."""
    _sdl.SDL_WaitEventTimeout(None, milliseconds)


def _handle_of(window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(_sdl.SDL_GetWindowFromID(window.id))
