"""Sends the application random input, and checks its books after every event and every frame.

Usage: python -m tools.monkey [EVENTS [SEED]]

It quits and launches again every so often, with the same save, at another table and size and in
another language.
"""

import random
import sys
import tempfile
import time
from collections import Counter
from itertools import cycle
from pathlib import Path
from typing import Any

import pygame

from tools.puppet import Puppet, go_headless
from tools.saves import LONGEST_DEAL, LONGEST_RULES, seasoned
from tools.tour.stops import SIZES
from war.engine.cards import FEWEST_SEATS, MOST_SEATS
from war.game.entries import Entry
from war.game.house_rules import HOUSE_RULES
from war.game.playthrough import Playthrough
from war.game.rivals import RIVALS
from war.game.stats import Stats
from war.screens.board.board import Board
from war.screens.records.records import Records
from war.screens.results.results import Results
from war.screens.table_scene import TableScene
from war.system.speech import Voice
from war.text.language import LANGUAGES, current_language

# How often a key that plays comes up, against about 70 for all else: few games get far at 30.
EAGERNESS = [30, 30, 2000]
PLAYING_KEYS = ["space", "space", "p", "return", *"qqllvy"]
KEYS = [
    *"eeeanudcrrhosbtgkwmf+-,.[]7",
    *("return", "escape", "escape", "escape", "tab", "shift tab", "left", "right", "up", "down"),
    *("backspace", "page up", "page down", "home", "end", "f1", "alt return", "ctrl v", "ctrl c"),
]
WINDOW_EVENTS = [
    *(pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE, pygame.WINDOWEXPOSED),
    *(pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED),
    pygame.RENDER_TARGETS_RESET,
]
MOUSE_EVENTS = [pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP]
TEXTS = ["1", "45", "#", " ", ",", "x", "é", "Щ", "名", "\u200b", "\U0001f0cf", "<&%{", "9" * 30]
# None is the computer.
NAMES = [None, None, None, "", "", "", "Zoë", "Zoë", "Миша", "<b>&%s{0}\"'", "WWWWWWWWWWWW"]
# The title, a war at once, and a quick win.
STARTS = [None, None, 34, 29778]
# The longest game has to be worked out a piece at a time.
LONGEST_GAME_SHARE = 0.1
LONGEST_GAME_FLAGS = LONGEST_RULES._asdict() | {"players": ("", None)}
PADS, PAD_BUTTONS, PAD_AXES = range(5), range(16), (0, 1, 4)
STICK_REACH = 32767
# In layout units: how far outside the window the mouse may stray.
OVERSHOOT = 20
SMALLEST_WINDOW, LONGEST_SIDE = (640, 480), 1400
FRAME_TIMES = [0, 1 / 144, 1 / 60, 1 / 60, 0.1, 0.4]
EVENTS_PER_LAUNCH = 500
# Building a frame costs far more than an event does, and rendering one far more again.
FRAMES_PER_DRAWING, DRAWINGS_PER_RENDERING = 12, 20


class SilentVoice(Voice):
    """It never starts, so every sentence is built and none is spoken."""

    def start(self) -> None:
        pass


class Monkey:
    puppet: Puppet

    def __init__(self, folder: Path, seed: int) -> None:
        random.seed(seed)  # New deals draw on this.
        self.random = random.Random(seed)
        self.folder = folder
        (folder / "save.json").write_text(
            seasoned(games=1, rivals_beaten=len(RIVALS) - 1), encoding="utf-8"
        )
        # How many events met each screen, each number of seats and each language.
        self.screens: Counter[str] = Counter()
        self.seats: Counter[int] = Counter()
        self.languages: Counter[str] = Counter()
        self.finished: set[str] = set()
        # The books as they stood at the last check.
        self._stats = Stats()
        self._history: tuple[Entry, ...] = ()
        self._seat_counts = cycle((FEWEST_SEATS, *range(FEWEST_SEATS, MOST_SEATS + 1)))
        self._language_codes = cycle(LANGUAGES)
        # Each kind of event, and how often it comes.
        self._senders = {
            self._press_key: 15,
            self._hold_or_release_key: 3,
            self._click_button: 18,
            self._use_mouse: 10,
            self._turn_wheel: 1,
            self._use_pad_button: 12,
            self._push_stick: 3,
            self._plug_pad: 0.5,
            self._type: 4,
            self._disturb_window: 3,
            self._resize: 0.1,
        }

    def run(self, events: int, events_per_launch: int = EVENTS_PER_LAUNCH) -> None:
        for sent in range(0, events, events_per_launch):
            self._launch(is_first=not sent)
            try:
                for _ in range(min(events_per_launch, events - sent)):
                    self._take_turn()
            finally:
                self.puppet.close()
            # Closing counts a long game that was still being skipped.
            self._check_books()

    def _launch(self, is_first: bool) -> None:
        pick = self.random.choice
        flags: dict[str, Any] = {
            name: pick(list(rule.choices))
            for name, rule in HOUSE_RULES.items()
            if self.random.randrange(len(HOUSE_RULES)) <= 1
        }
        flags["players"] = self.random.choices(NAMES, k=next(self._seat_counts))
        flags["language"] = next(self._language_codes)
        self._senders[self._press_to_play] = pick(EAGERNESS)
        start = pick(STARTS)
        if self.random.random() < LONGEST_GAME_SHARE:
            start, flags = LONGEST_DEAL, flags | LONGEST_GAME_FLAGS
        self.puppet = Puppet(self.folder, start, pick(SIZES), SilentVoice(), **flags)
        contents = self.puppet.session.keeper.contents.profiles[0]
        assert is_first or (contents.stats, contents.history) == (self._stats, self._history)
        self._stats, self._history = contents.stats, contents.history

    def _take_turn(self) -> None:
        puppet = self.puppet
        (send,) = self.random.choices(list(self._senders), list(self._senders.values()))
        send()
        self._check()
        puppet.update(self.random.choice(FRAME_TIMES))
        self._check()
        if self.random.randrange(FRAMES_PER_DRAWING) == 0:
            puppet.app.draw()
            if self.random.randrange(DRAWINGS_PER_RENDERING) == 0:
                puppet.app.canvas.render()
        self.screens[type(puppet.top).__name__] += 1
        self.seats[len(puppet.stack.scene.cast)] += 1
        self.languages[current_language()] += 1

    def _press_to_play(self) -> None:
        self.puppet.press(self.random.choice(PLAYING_KEYS))

    def _press_key(self) -> None:
        self.puppet.press(self.random.choice(KEYS))

    def _hold_or_release_key(self) -> None:
        pick = self.random.choice
        self.puppet.key(pick([pygame.KEYDOWN, pygame.KEYUP]), pick(PLAYING_KEYS))

    def _click_button(self) -> None:
        box = self.random.choice(self.puppet.buttons).box
        self.puppet.click_at((box.centre_x, box.centre_y))

    def _use_mouse(self) -> None:
        x, y = (
            self.random.uniform(-OVERSHOOT, side + OVERSHOOT)
            for side in self.puppet.app.canvas.size
        )
        self.puppet.mouse(self.random.choice(MOUSE_EVENTS), (x, y))

    def _turn_wheel(self) -> None:
        self.puppet.send(pygame.MOUSEWHEEL, x=0, y=self.random.randint(-1, 1))

    def _use_pad_button(self) -> None:
        pick = self.random.choice
        kind = pick([pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP])
        button = pick([pygame.CONTROLLER_BUTTON_A, pick(PAD_BUTTONS), pick(PAD_BUTTONS)])
        self.puppet.send(kind, instance_id=pick(PADS), button=button)

    def _push_stick(self) -> None:
        pick, value = self.random.choice, self.random.randint(-STICK_REACH, STICK_REACH)
        self.puppet.send(
            pygame.CONTROLLERAXISMOTION, instance_id=pick(PADS), axis=pick(PAD_AXES), value=value
        )

    def _plug_pad(self) -> None:
        kind = self.random.choice([pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED])
        self.puppet.send(kind, device_index=len(PADS), instance_id=self.random.choice(PADS))

    def _type(self) -> None:
        kind = self.random.choice([pygame.TEXTINPUT, pygame.TEXTINPUT, pygame.TEXTEDITING])
        self.puppet.send(kind, text=self.random.choice(TEXTS))

    def _disturb_window(self) -> None:
        self.puppet.send(self.random.choice(WINDOW_EVENTS))

    def _resize(self) -> None:
        width, height = (self.random.randint(least, LONGEST_SIDE) for least in SMALLEST_WINDOW)
        self.puppet.resize((width, height))

    def _check(self) -> None:
        puppet, scene = self.puppet, self.puppet.stack.scene
        if isinstance(scene, TableScene):
            _check_table(scene)
        if isinstance(scene, Board | Results):
            assert scene.playthrough is puppet.session.games.current
        if isinstance(scene, Board):
            _check_secret(scene.playthrough, puppet.session.profile.history)
        seats_with_pads = list(puppet.app.controls.pads.seats.values())
        assert len(set(seats_with_pads)) == len(seats_with_pads)
        assert puppet.title.startswith("War")
        assert not puppet.session.keeper.failure
        assert "damaged" not in puppet.notice
        self._check_books()

    def _check_books(self) -> None:
        """The statistics change by the games that have been finished, and by nothing else."""
        contents = self.puppet.session.keeper.contents.profiles[0]
        stats, history = contents.stats, contents.history
        if history == self._history and stats == self._stats:
            return
        if not history:
            assert stats == Stats()
            assert any(isinstance(overlay, Records) for overlay in self.puppet.stack.overlays)
        else:
            played, won, earlier = self._stats.played, self._stats.won, list(self._history)
            for entry in reversed([entry for entry in history if entry not in self._history]):
                assert entry.id not in self.finished
                self.finished.add(entry.id)
                if entry.table.solo and not any(map(entry.repeats, earlier)):
                    played, won = played + 1, won + (entry.winner in entry.table.people)
                earlier.append(entry)
            assert (stats.played, stats.won) == (played, won)
            assert stats.streak <= stats.best_streak <= stats.won
        self._stats, self._history = stats, history


def _check_table(scene: TableScene) -> None:
    """Every card is somewhere, and the score is the engine's."""
    frame, game = scene.frame(), scene.game
    on_the_table = {sprite.card for sprite in frame.sprites}
    assert min(frame.piles) >= 0
    if not (isinstance(scene, Board) and scene.is_skipping):
        assert sum(frame.piles) + frame.deck + len(on_the_table) == sum(map(len, game.start))
    assert frame.standing.counts == tuple(map(len, game.piles_after(frame.standing.rounds)))
    assert all(seat in scene.playthrough.table.people for seat in frame.awaited)


def _check_secret(on_the_board: Playthrough, history_shown: tuple[Entry, ...]) -> None:
    assert all(entry.id != on_the_board.id for entry in history_shown)


def main(events: int = 1_000_000, seed: int = 1) -> None:
    go_headless()
    began = time.perf_counter()
    with tempfile.TemporaryDirectory() as folder:
        monkey = Monkey(Path(folder), seed)
        monkey.run(events)
    rate = events / (time.perf_counter() - began)
    print(f"{events:,} events at {rate:,.0f} a second, {len(monkey.finished):,} games, no fault")
    for counter in (monkey.screens, monkey.seats, monkey.languages):
        print(", ".join(f"{name}: {count:,}" for name, count in counter.most_common()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
