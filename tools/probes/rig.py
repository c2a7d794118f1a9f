"""Runs the game frame by frame in a real window, and times each frame."""

import resource
import threading
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from time import perf_counter, thread_time
from typing import NamedTuple

import pygame

from tools.baseline import FULL_HD
from tools.puppet import Puppet, key_event
from war.app import STEP
from war.game.rivals import RIVALS
from war.game.tables import CLASSIC, Table
from war.screens import routes
from war.screens.board.tactics import TacticsBoard
from war.screens.destinations import Go
from war.system import sdl
from war.system.memory import tune_for_play

Figures = dict[str, float]

_MASTERS_TABLE = RIVALS[-1].choosing_table
HAND_OF_FIVE = _MASTERS_TABLE._replace(rules=_MASTERS_TABLE.rules._replace(hand=5))
# A deal and its table. Each begins with a war, which in the classic two is a triple one.
WARS = {
    "two seats": (1665, CLASSIC),
    "four seats": (311, CLASSIC.with_seats(4)),
    "Tactics": (1, HAND_OF_FIVE),
}


class Timed(NamedTuple):
    """One frame, in milliseconds."""

    own_work: float
    making_textures: float
    rendering: float
    # The part of `own_work` in which a virtual machine is known to have been stopped by its host.
    paused: float

    @property
    def stall(self) -> float:
        return self.own_work + self.making_textures


class _Usage(NamedTuple):
    """Of the loop's thread, so far."""

    seconds: float
    switches: int

    @classmethod
    def now(cls) -> "_Usage":
        usage = resource.getrusage(resource.RUSAGE_THREAD)
        return cls(thread_time(), usage.ru_nvcsw + usage.ru_nivcsw)


class TimedPuppet(Puppet):
    """Each step of its clock is a frame, which bears the cost of all that was done before it."""

    def __init__(self, folder: Path, rendered: bool = False, paced: bool = True) -> None:
        self._rendered, self._paced = rendered, paced
        self._frames: list[Timed] = []
        super().__init__(folder, size=FULL_HD)
        tune_for_play()
        self.picture()
        self.app.finish_starting()
        self.take_frames()

    @property
    def frames_timed(self) -> int:
        return len(self._frames)

    def take_frames(self, keeping: int = 0) -> list[Timed]:
        """Those since this was last asked, but for the latest few. The next frame begins now."""
        taken = len(self._frames) - keeping
        frames, self._frames = self._frames[:taken], self._frames[taken:]
        self._begin_frame()
        return frames

    def deal(self, number: int, table: Table) -> None:
        self.session.deal(number, table)
        routes.go(self.app.context, Go.BOARD)

    def go_to_title(self) -> None:
        routes.go(self.app.context, Go.TITLE)
        self.wait(0.25)

    def press_in_turn(self, keys: Iterable[str], gap: float = 0.25) -> None:
        """As in the real loop, a frame takes each event. Making the event is none of its work."""
        steps = round(gap / STEP)
        for key in keys:
            for kind, lasts in ((pygame.KEYDOWN, steps // 2), (pygame.KEYUP, steps - steps // 2)):
                started = perf_counter()
                pygame.event.post(key_event(kind, key))
                self._began += perf_counter() - started
                self.wait(lasts * STEP)

    def play_tactics(self, seconds: float) -> None:
        """Look along the hand whenever it is offered, and play a card that may be played."""
        board, end = self.table, self.app.controls.now + seconds
        assert isinstance(board, TacticsBoard)
        while self.app.controls.now < end and self.top is board:
            if board.is_choosing:
                view = board.position.view()
                self.wait(0.25)
                self.press_in_turn(["right", str(view.hands[view.seat].index(view.legal[0]) + 1)])
            else:
                self.wait(STEP)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if seconds:
            self._end_frame()

    def _end_frame(self) -> None:
        """A frame that draws nothing counts only if it is slow."""
        app = self.app
        if drew := app.needs_drawing:
            app.draw()
        worked, used = perf_counter() - self._began, _Usage.now()
        if drew and self._rendered:
            app.canvas.render()
            sdl.present(app.display.window)
        whole = perf_counter() - self._began
        textures = app.canvas.textures.time_spent if drew else 0
        if drew or worked > STEP / 10:
            # A thread that left its core may have waited for the game's own threads, or the disk.
            idle = worked - textures - (used.seconds - self._used.seconds)
            paused = max(0, idle) if used.switches == self._used.switches else 0
            seconds = (worked - textures, textures, whole - worked, paused)
            self._frames.append(Timed(*(part * 1000 for part in seconds)))
        if self._paced:
            time.sleep(max(0, STEP - whole))
        self._begin_frame()

    def _begin_frame(self) -> None:
        self._used, self._began = _Usage.now(), perf_counter()


def run_while(puppet: Puppet, watch: Callable[[], None]) -> None:
    """Run the real loop, for as long as `watch` takes on another thread."""

    def watch_then_quit() -> None:
        try:
            watch()
        finally:
            puppet.app.quit()

    tune_for_play()
    threading.Thread(target=watch_then_quit).start()
    puppet.app.run()
