import platform
import subprocess
import sys

import pytest

# A small block after each large one pins the top of the heap, as a game's own objects do.
KEPT_MEGABYTES = """
import sys
from pathlib import Path
from war.system.memory import give_back_large_blocks

def resident():
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 // 2**20

give_back_large_blocks()
b"x" * int(sys.argv[1])  # Freeing this is what glibc learns from.
before = resident()
large, small = zip(*((b"x" * size, b"x" * (size // 20)) for size in range(10**6, 10**6 + 60)))
del large
print(resident() - before)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="needs glibc")
def test_freed_pictures_are_given_back_to_the_system():
    command = [sys.executable, "-c", KEPT_MEGABYTES, "4000000"]
    kept = int(subprocess.run(command, capture_output=True, check=True).stdout)
    assert kept < 20
