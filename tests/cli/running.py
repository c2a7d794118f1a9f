"""The program in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
MAIN = str(CHECKOUT / "main.py")
PATIENCE = 60
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


def python(*arguments, **options):
    return subprocess.run(
        [sys.executable, *arguments], capture_output=True, text=True, timeout=PATIENCE, **options
    )
