"""A program of its own that evaluates what it is sent, for parts that need a real desktop.

Run as `python -m tests.system.remote`. Each line in is Python; each line out is JSON.
"""

import json
import queue
import subprocess
import sys
import threading
from pathlib import Path

COMMAND = (sys.executable, "-m", "tests.system.remote")
OPTIONS = {
    "cwd": Path(__file__).parents[2],
    "stdin": subprocess.PIPE,
    "stdout": subprocess.PIPE,
    "text": True,
}


class Remote:
    def __init__(self, process):
        self.process = process
        self.ask("'ready'", skip_to='"ready"')

    def ask(self, expression, skip_to=""):
        print(expression, file=self.process.stdin, flush=True)
        return json.loads(next(line for line in self.process.stdout if line.startswith(skip_to)))

    def quit(self):
        self.process.stdin.close()
        return self.process.wait(timeout=20)


def read_requests(requests):
    for line in sys.stdin:
        requests.put(line)
    requests.put(None)


def main():
    from war.save.placement import Placement
    from war.system.display import Display
    from war.system.message_box import show_error
    from war.system.pacing import Pacer
    from war.system.speech import Voice

    names = {"Placement": Placement, "Display": Display, "Voice": Voice, "show_error": show_error}
    requests = queue.Queue()
    threading.Thread(target=read_requests, args=[requests], daemon=True).start()
    while True:
        if display := names.get("display"):
            pacer = Pacer(display)
            for event in pacer.events():
                display.observe(event)
            display.renderer.clear()
            pacer.present()
            if requests.empty():
                continue
        if (request := requests.get()) is None:
            return
        print(json.dumps(eval(request, names), default=str), flush=True)


if __name__ == "__main__":
    main()
