"""A program of its own that evaluates what it is sent, for parts that need a real desktop.

Run as `python -m tests.system.remote`. Each line in is Python; each line out is JSON.
"""

import json
import queue
import subprocess
import sys
import threading
from pathlib import Path

import pygame

from war.game.placement import Placement
from war.system import pacing
from war.system.display import Display
from war.system.message_box import show_error
from war.system.speech import Voice

COMMAND = (sys.executable, "-m", "tests.system.remote")
OPTIONS = {
    "cwd": Path(__file__).parents[2],
    "stdin": subprocess.PIPE,
    "stdout": subprocess.PIPE,
    "text": True,
}
# Libraries print lines of their own.
ANSWER = "answer: "


class Remote:
    def __init__(self, process):
        self.process = process

    def tell(self, expression):
        print(expression, file=self.process.stdin, flush=True)

    def answer(self):
        line = next(line for line in self.process.stdout if line.startswith(ANSWER))
        return json.loads(line.removeprefix(ANSWER))

    def ask(self, expression):
        self.tell(expression)
        return self.answer()

    def quit(self):
        self.process.stdin.close()
        return self.process.wait(timeout=20)


def reply(value):
    print(ANSWER + json.dumps(value, default=str), flush=True)


def rest_until_a_key(display):
    pacer = pacing.Pacer(display)
    pygame.time.set_timer(pygame.QUIT, 20_000)
    reply("resting")
    kinds = set()
    while not kinds & {pygame.KEYDOWN, pygame.QUIT}:
        pacer.rest(30)
        kinds = {event.type for event in pacer.events()}
    return "slept on" if pygame.QUIT in kinds else "woken by the key"


def read_requests(requests):
    for line in sys.stdin:
        requests.put(line)
    requests.put(None)


def main():
    offered = (Placement, Display, Voice, show_error, rest_until_a_key)
    names = {thing.__name__: thing for thing in offered}
    requests = queue.Queue()
    threading.Thread(target=read_requests, args=[requests], daemon=True).start()
    while True:
        if display := names.get("display"):
            pacer = pacing.Pacer(display)
            for event in pacer.events():
                display.observe(event)
            display.renderer.clear()
            pacer.present()
            if requests.empty():
                continue
        if (request := requests.get()) is None:
            return
        reply(eval(request, names))


if __name__ == "__main__":
    main()
