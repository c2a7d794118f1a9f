"""Settings of Python's and the C library's memory, for goals in docs/measurements.md."""

import ctypes
import gc
import platform

# At Python's own 700, collections come often, and some take longer than a frame.
_OBJECTS_BETWEEN_COLLECTIONS = 10_000
_M_MMAP_THRESHOLD = -3
# In bytes: a small picture.
_LARGE_BLOCK = 32 * 1024


def tune_for_loading() -> None:
    """What is made at launch is there to stay, so nothing need be collected."""
    gc.disable()


def tune_for_play() -> None:
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
    if platform.system() == "Linux" and platform.libc_ver()[0] == "glibc":
        # Left alone, glibc keeps the memory of pictures that have been freed.
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)
