"""Two settings of Python's and the C library's memory, for goals in docs/measurements.md."""

import ctypes
import gc
import platform

# At Python's 700, a collection falls in one frame in forty, and now and then it takes 17 ms.
_OBJECTS_BETWEEN_COLLECTIONS = 10_000
_M_MMAP_THRESHOLD = -3
# glibc's own starting value, in bytes.
_LARGE_BLOCK = 128 * 1024


def tune_memory() -> None:
    """As the game starts. What is made then is there to stay, so nothing is collected yet."""
    gc.disable()
    if platform.system() == "Linux" and platform.libc_ver()[0] == "glibc":
        # Left alone, glibc learns to keep freed blocks of a picture's size: 9 MB of them in play.
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)


def start_collecting() -> None:
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
