"""Sends the application random input, and checks that nothing crashes and nothing is lost.

Usage: python -m tools.monkey [EVENTS [SEED]]

It quits and launches again every so often, with the same save, as another person, at another table
and size and in another language. Half of the time a second window is open on that save.
"""

import random
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path
from typing import Any
from unittest.mock import patch

import pygame

from tools.ledger import Ledger
from tools.puppet import Puppet, go_headless
from tools.saves import LONGEST_DEAL, LONGEST_RULES, seasoned
from tools.tour.stops import SIZES
from war.app import STEP
from war.engine.cards import FEWEST_SEATS, MOST_SEATS
from war.game.house_rules import HOUSE_RULES
from war.game.ladder import Ladder
from war.game.profile import Profile
from war.game.rivals import RIVALS
from war.game.session import Session
from war.save.store import Store
from war.screens.board.board import Board
from war.screens.table_scene import TableScene
from war.system.speech import Voice
from war.text.language import LANGUAGES, current_language
from war.ui.commands import Command

# How often a key that plays comes up, against about 70 for all else: few games get far at 30.
EAGERNESS = [30, 30, 2000]
# The same for a click on a button that has no key: few menus are seen through without it.
CURIOSITY = [0, 0, 600]
# How often it moves on from a screen that still has such buttons.
RESTLESSNESS = 0.1
PLAYING_KEYS = ["space", "space", "p", "return", *"qqllvy12312345"]
KEYS = [
    *"eeeanudcrrhosbtgkwmfxzij+-,.[]7",
    *("return", "escape", "escape", "escape", "tab", "shift tab", "left", "right", "up", "down"),
    *("backspace", "page up", "page down", "home", "end", "f1", "alt return", "ctrl v", "ctrl c"),
]
# What `_look_around` leaves alone.
WELL_TRIED = {command for command in Command if command.keys}
WINDOW_EVENTS = [
    *(pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE, pygame.WINDOWEXPOSED),
    *(pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED),
    pygame.RENDER_TARGETS_RESET,
]
MOUSE_EVENTS = [pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP]
TEXTS = ["1", "45", "#", " ", ",", "x", "é", "Щ", "名", "\u200b", "\U0001f0cf", "<&%{", "9" * 30]
# None is the computer.
NAMES = [None, None, None, "", "", "", "Zoë", "Миша", "<b>&%s{0}\"'", "WWWWWWWWWWWW"]
# None is whoever was last chosen.
PROFILES = [None, None, "Zoë", "Миша"]
# The master takes long to think.
SKILLS = ["flip", "steady", "steady", "sharp", "sharp", "master"]
# The title, a war at once, and a quick win.
STARTS = [None, None, 34, 29778]
# Random input seldom gets far into these by itself: Tactics, a rival and the children's game.
OPENINGS = ["x", "g space", "", "", "j space", "g space", ""]
LONGEST_GAME_SHARE = 0.03
LONGEST_GAME_FLAGS = LONGEST_RULES._asdict() | {"players": ("", None)}
PADS, PAD_BUTTONS, PAD_AXES = range(5), range(16), (0, 1, 4)
STICK_REACH = 32767
# In layout units: how far outside the window the mouse may stray.
OVERSHOOT = 20
SMALLEST_WINDOW, LONGEST_SIDE = (640, 480), 1400
FRAME_TIMES = [0, 1 / 144, 1 / 60, 1 / 60, 0.1, 0.4]
EVENTS_PER_SITTING = 500
# Few enough that the history never has to drop a game.
SITTINGS_PER_SAVE = 12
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
        # How many events met each screen, each number of seats and each language.
        self.screens: Counter[str] = Counter()
        self.seats: Counter[int] = Counter()
        self.languages: Counter[str] = Counter()
        # How many games were finished, and how many sittings were audited.
        self.games = self.audits = 0
        self._windows: list[Puppet] = []
        self._seat_counts = cycle((FEWEST_SEATS, *range(FEWEST_SEATS, MOST_SEATS + 1)))
        self._openings = cycle(OPENINGS)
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
            self._change_window: 2,
        }

    def run(self, events: int, events_per_sitting: int = EVENTS_PER_SITTING) -> None:
        for sitting, sent in enumerate(range(0, events, events_per_sitting)):
            if sitting % SITTINGS_PER_SAVE == 0:
                self._start_a_save()
            self._sit(min(events_per_sitting, events - sent), windows=1 + sitting % 2)

    def _start_a_save(self) -> None:
        """Near the top of both ladders, so that their ends are reached."""
        for old in self.folder.iterdir():
            old.unlink()
        rung = len(RIVALS) - self.random.randint(1, 3)
        save = seasoned(games=1, rivals_beaten=len(RIVALS) - 1)
        (self.folder / "save.json").write_text(save, encoding="utf-8")

        def climbed(profile: Profile) -> Profile:
            beaten = tuple(rival.face for rival in RIVALS[:rung])
            return profile._replace(choosing_ladder=Ladder(rung, beaten), chooses=rung % 2 == 1)

        store = Store(self.folder)
        store.change("climb", lambda saved: saved.changing(saved.profiles[0].id, climbed))
        store.close()

    def _sit(self, events: int, windows: int) -> None:
        ledger = Ledger(self.folder)
        with ExitStack() as stack:
            erasers = [
                stack.enter_context(
                    patch.object(Session, name, autospec=True, side_effect=getattr(Session, name))
                )
                for name in ("reset", "delete")
            ]
            self._windows = []
            for _ in range(windows):
                self._launch()
                stack.callback(self.puppet.close)
            for _ in range(events):
                self._take_turn(ledger)
        self.games += len(ledger.finished)
        # What the monkey has agreed to erase is not lost.
        if not any(eraser.called for eraser in erasers):
            ledger.audit()
            self.audits += 1

    def _launch(self) -> None:
        pick = self.random.choice
        flags: dict[str, Any] = {
            name: pick(list(rule.choices))
            for name, rule in HOUSE_RULES.items()
            if self.random.randrange(len(HOUSE_RULES)) <= 1
        }
        flags["players"] = self.random.sample(NAMES, k=next(self._seat_counts))
        flags["skill"] = pick(SKILLS)
        if profile := pick(PROFILES):
            flags["profile"] = profile
        flags["language"] = next(self._language_codes)
        self._senders[self._press_to_play] = pick(EAGERNESS)
        self._senders[self._look_around] = pick(CURIOSITY)
        start = pick(STARTS)
        if self.random.random() < LONGEST_GAME_SHARE:
            start, flags = LONGEST_DEAL, flags | LONGEST_GAME_FLAGS
        self.puppet = Puppet(self.folder, start, pick(SIZES), SilentVoice(), **flags)
        self._windows.append(self.puppet)
        self.puppet.press(*next(self._openings).split())
        self.puppet.store.wait()

    def _take_turn(self, ledger: Ledger) -> None:
        (send,) = self.random.choices(list(self._senders), list(self._senders.values()))
        send()
        puppet = self.puppet
        _check(puppet)
        ledger.note(puppet.session)
        puppet.update(self.random.choice(FRAME_TIMES))
        _check(puppet)
        ledger.note(puppet.session)
        if len(self._windows) == 1:
            _check_secret(puppet)
        if self.random.randrange(FRAMES_PER_DRAWING) == 0:
            _check_picture(puppet)
            ledger.note(puppet.session)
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

    def _look_around(self) -> None:
        buttons = [b for b in self.puppet.buttons if b.takes_focus and b.action not in WELL_TRIED]
        if buttons and self.random.random() > RESTLESSNESS:
            self.puppet.click(self.random.choice(buttons).action)
        else:
            self.puppet.press(self.random.choice([*"bbtgso", "escape"]))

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

    def _change_window(self) -> None:
        # No hand is quicker than the disk. The other window has yet to read it, though.
        self.puppet.store.wait()
        self.puppet = self.random.choice(self._windows)
        # Unlike real windows, these share one language.
        self.puppet.stack.note_news()


def _check(puppet: Puppet) -> None:
    scene, session = puppet.stack.scene, puppet.session
    if isinstance(scene, TableScene):
        _check_table(scene)
    if isinstance(scene, Board):
        assert scene.playthrough is session.games.current
    seats_with_pads = list(puppet.app.controls.pads.seats.values())
    assert len(set(seats_with_pads)) == len(seats_with_pads)
    assert puppet.title.startswith("War")


def _check_picture(puppet: Puppet) -> None:
    """The pictures, buttons and faces that the screens keep are those they would make afresh."""

    def shown() -> object:
        app.draw()
        return set(app.canvas.pictures), list(puppet.buttons), puppet.stack.scene.cast

    app, discoveries = puppet.app, puppet.store.discoveries
    app.update(STEP, [])
    remembered = shown()
    puppet.stack.note_news()
    assert shown() == remembered or puppet.store.discoveries != discoveries


def _check_table(scene: TableScene) -> None:
    """Every card is somewhere, and the score is the engine's."""
    frame, game = scene.frame(), scene.game
    on_the_table = {sprite.card for sprite in frame.sprites}
    assert min(frame.piles) >= 0
    if not (isinstance(scene, Board) and scene.is_skipping):
        assert sum(frame.piles) + frame.deck + len(on_the_table) == sum(map(len, game.start))
    assert frame.standing.counts == tuple(map(len, game.piles_after(frame.standing.rounds)))
    # Only a card that is chosen takes a computer any time.
    assert game.rules.hand or {*frame.awaited} <= {*scene.playthrough.table.people}


def _check_secret(puppet: Puppet) -> None:
    """The history does not give away a game that is still on the board."""
    if isinstance(scene := puppet.stack.scene, Board):
        assert all(entry.id != scene.playthrough.id for entry in puppet.session.profile.history)


def main(events: int = 1_000_000, seed: int = 1) -> None:
    go_headless()
    began = time.perf_counter()
    with tempfile.TemporaryDirectory() as folder:
        monkey = Monkey(Path(folder), seed)
        monkey.run(events)
    rate = events / (time.perf_counter() - began)
    print(f"{events:,} events at {rate:,.0f} a second, no fault")
    print(f"{monkey.games:,} games were finished, and the save audited {monkey.audits:,} times")
    for counter in (monkey.screens, monkey.seats, monkey.languages):
        print(", ".join(f"{name}: {count:,}" for name, count in counter.most_common()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
