"""Usage: python -m tools.probes NAME SAVE. The probe plays with a copy of that save file."""

import json
import shutil
import sys
import tempfile
from importlib import import_module
from pathlib import Path

name, save = sys.argv[1:]
# Only this one is imported, or the others' libraries would count as the game's memory.
probe = import_module(f"tools.probes.{name}")
# The game may still be saving as the folder goes.
with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
    shutil.copy(save, Path(scratch) / "save.json")
    print(json.dumps(probe.measure(Path(scratch))))
