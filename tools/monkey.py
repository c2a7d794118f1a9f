"""Sends the application random input, and checks its books on every frame.

Usage: python -m tools.monkey [EVENTS [SEED]]
"""

import random
import sys
import tempfile
from pathlib import Path

import pygame

from tools.puppet import Puppet, go_headless
from war.motion.frame import counts_of
from war.play.playthrough import Playthrough
from war.save.stats import Stats
from war.scenes.table_scene import TableScene
from war.text.side import Side

KEYS = [
    *["space"] * 12,
    *"peanudcrhosmf+-,.[]7",
    *("return", "escape", "escape", "tab", "shift tab", "left", "right", "up", "down", "backspace"),
    *("page up", "page down", "home", "end", "f1", "f11", "alt return", "ctrl v", "ctrl c"),
]
WINDOW_EVENTS = [
    *(pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE, pygame.WINDOWEXPOSED),
    *(pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED),
]
MOUSE_EVENTS = [pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP]
TEXTS = ["1", "34", "#", " ", ",", "x", "é", "\u200b", "\U0001f0cf", "<", "9" * 30]
# Building a frame costs far more than an event does, and rendering one far more again.
FRAMES_PER_DRAWING, DRAWINGS_PER_RENDERING = 8, 10


class Monkey:
    def __init__(self, folder: Path, seed: int) -> None:
        random.seed(seed)  # New deals draw on this.
        self.random = random.Random(seed)
        self.puppet = Puppet(folder)
        self.puppet.app.open_devices()
        self.finished: set[str] = set()
        self.played = self.won = 0

    def run(self, events: int) -> None:
        try:
            for _ in range(events):
                self.send_something()
                self.check()
                self.puppet.app.update(self.random.choice([0, 1 / 144, 1 / 60, 1 / 60, 0.1, 0.4]))
                self.check()
                if self.random.randrange(FRAMES_PER_DRAWING) == 0:
                    self.puppet.app.draw()
                    if self.random.randrange(DRAWINGS_PER_RENDERING) == 0:
                        self.puppet.app.canvas.present()
        finally:
            self.puppet.close()

    def send_something(self) -> None:
        puppet, pick, roll = self.puppet, self.random.choice, self.random.random()
        width, height = puppet.app.canvas.size
        if roll < 0.45:
            puppet.press(pick(KEYS))
        elif roll < 0.53:
            puppet.key(pick([pygame.KEYDOWN, pygame.KEYUP]), pick(KEYS))
        elif roll < 0.63:
            puppet.click(pick(puppet.app.router.buttons).action)
        elif roll < 0.78:
            point = (self.random.uniform(-20, width + 20), self.random.uniform(-20, height + 20))
            puppet.mouse(pick(MOUSE_EVENTS), point)
        elif roll < 0.88:
            kind = pick([pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP])
            puppet.send(kind, instance_id=pick([0, 1]), button=self.random.randrange(16))
        elif roll < 0.91:
            value = self.random.randint(-32768, 32767)
            puppet.send(
                pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pick([0, 1, 4]), value=value
            )
        elif roll < 0.92:
            kind = pick([pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED])
            puppet.send(kind, device_index=9, instance_id=pick([0, 1]))
        elif roll < 0.95:
            puppet.send(pygame.TEXTINPUT, text=pick(TEXTS))
        elif roll < 0.995:
            puppet.send(pick(WINDOW_EVENTS))
        else:
            puppet.resize((self.random.randint(640, 1100), self.random.randint(480, 1100)))

    def check(self) -> None:
        scene, session = self.puppet.director.scene, self.puppet.session
        if isinstance(scene, TableScene):
            frame = scene.frame()
            on_the_table = {sprite.card for sprite in frame.sprites}
            assert min(frame.piles) >= 0
            assert sum(frame.piles) + sum(frame.deck) + len(on_the_table) == 52
            assert frame.standing.counts == counts_of(scene.game.position(frame.standing.rounds))
        if session.current:
            assert sorted(b"".join(session.current.position)) == list(range(52))
            self.keep_own_count(session.current)

        stats = session.store.contents.stats
        if stats == Stats() and self.puppet.director.overlays:  # The monkey has pressed Reset.
            self.played = self.won = 0
        assert (stats.played, stats.won) == (self.played, self.won)
        assert stats.streak <= stats.best_streak <= stats.won
        assert stats.played - session.stats.played in (0, 1)
        assert not session.store.failure

    def keep_own_count(self, game: Playthrough) -> None:
        if game.outcome and game.id not in self.finished:
            self.finished.add(game.id)
            self.played += 1
            self.won += game.outcome.winner == Side.PLAYER


def main(events: int = 1_000_000, seed: int = 1) -> None:
    go_headless()
    with tempfile.TemporaryDirectory() as folder:
        monkey = Monkey(Path(folder), seed)
        monkey.run(events)
    print(f"{events:,} events, {len(monkey.finished):,} games finished, no fault")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
