"""Usage: python -m tools.probes NAME"""

import json
import sys
import tempfile
from pathlib import Path

from tools.probes import drawing, mixing, stalls, waiting

PROBES = (
    drawing.triple_war,
    drawing.own_work,
    drawing.jitter,
    drawing.memory,
    stalls.stalls,
    waiting.at_rest,
    waiting.response,
    mixing.sound,
)

(probe,) = (probe for probe in PROBES if probe.__name__ == sys.argv[1])
# The game may still be saving as the folder goes.
with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
    print(json.dumps(probe(Path(scratch))))
