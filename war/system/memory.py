"""Keeps the process no larger than what it holds."""

import ctypes
import platform

_M_MMAP_THRESHOLD = -3
# glibc's own starting value, in bytes.
_LARGE_BLOCK = 128 * 1024


def give_back_large_blocks() -> None:
    """Left alone, glibc learns to keep freed blocks of a picture's size: 24 MB of them in play."""
    if platform.system() == "Linux" and platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)
