"""Usage: python -m tools.probes NAME"""

import json
import sys
import tempfile
from importlib import import_module
from pathlib import Path

MODULE_OF_PROBE = {
    "triple_war": "drawing",
    "own_work": "drawing",
    "jitter": "drawing",
    "memory": "drawing",
    "stalls": "stalls",
    "at_rest": "waiting",
    "response": "waiting",
    "sound": "mixing",
}

name = sys.argv[1]
# Only this one is imported, or the others' libraries would count as the game's memory.
probe = getattr(import_module(f"tools.probes.{MODULE_OF_PROBE[name]}"), name)
# The game may still be saving as the folder goes.
with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
    print(json.dumps(probe(Path(scratch))))
