"""The application: the fixed-timestep loop, which joins input, scenes, drawing and sound."""

import gc
import signal
import time
from pathlib import Path
from typing import Any

import pygame

from war.drawing.canvas import Canvas
from war.engine.cards import Position
from war.input.controls import Controls
from war.motion.cues import Cue
from war.motion.timing import BUTTON_PRESS, HOLD_DELAY
from war.play.commands import Action, Command
from war.play.playthrough import Playthrough
from war.play.session import Session
from war.save.store import Store
from war.scenes.director import Director
from war.scenes.router import Router
from war.scenes.screen import Stage
from war.system.display import Display
from war.system.sound import Speaker
from war.widgets.notices import Notices

STEP = 1 / 60
# After a stall, such as dragging the window on Windows, the game skips time rather than race.
MOST_CATCH_UP = 0.25
# With nothing drawn for this long, the loop looks for input half as often.
DOZE_AFTER = 3.0
# Sums of frame times fall a hair short of a whole number of steps.
ROUNDING = 1e-9

_MOUSE_EVENTS = (
    pygame.MOUSEMOTION,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.WINDOWLEAVE,
)
_REDRAW_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


def play(
    save_folder: Path | None, flags: dict[str, Any], start: int | Position | None, full_screen: bool
) -> None:
    """Run the game as the command line describes it. `start` is a deal number or typed piles."""
    display = Display()
    if full_screen:
        display.toggle_full_screen()
    App(display, open_session(save_folder, flags, start), on_board=start is not None).run()


def open_session(
    save_folder: Path | None, flags: dict[str, Any], start: int | Position | None
) -> Session:
    session = Session(Store(save_folder or _usual_save_folder()), flags)
    if isinstance(start, tuple):
        session.begin(Playthrough(start, session.settings.rules))
    elif start:
        session.deal(start)
    if session.current:
        # Nothing is moving yet, so now is when even the longest game can be worked out unseen.
        session.current.game.finish()
    return session


def _usual_save_folder() -> Path | None:
    try:
        return Path(pygame.system.get_pref_path("", "war-card-game"))
    except pygame.error:
        return None


class App:
    def __init__(self, display: Display, session: Session, on_board: bool = False) -> None:
        self.display = display
        self.session = session
        self.canvas = Canvas(display.renderer)
        self.controls = Controls()
        self.speaker = Speaker()
        self.running = True
        # Seconds of whole steps so far, and the time that has passed but is not yet stepped.
        self.now = 0.0
        self._remainder = 0.0
        self._drawn_at = 0.0
        self._draw_until = 0.0
        self._play_pressed_at = 0.0
        self._apply_volume()
        stage = Stage(session, display, Notices(), self._sound, self._play_held)
        self.director = Director(stage, on_board)
        self.router = Router(self.director, self.canvas)

    def run(self) -> None:
        # SDL turns SIGTERM into a QUIT event. Ctrl+C should end the game as tidily.
        signal.signal(signal.SIGINT, lambda *_: self.perform(Command.QUIT))
        try:
            self.frame(0)
            self.open_devices()
            previous = time.perf_counter()
            while self.running:
                started = time.perf_counter()
                drew = self.frame(started - previous)
                previous = started
                time.sleep(max(0.0, started + self._frame_time(drew) - time.perf_counter()))
        finally:
            self.close()

    def open_devices(self) -> None:
        """The start-up work that the first frame need not wait for."""
        self.speaker.open()
        self.controls.open_pads()
        # What exists by now lives for the whole run; the collector need never walk it.
        gc.freeze()
        # A long game is 40,000 small tuples, none of them garbage.
        gc.set_threshold(20_000)

    def close(self) -> None:
        self.session.close()
        self.canvas.close()
        self.display.close()

    def frame(self, elapsed: float) -> bool:
        """One turn of the loop. Returns whether anything had to be drawn."""
        self.update(elapsed)
        # By the last picture's time, since one slow frame can step right past `_draw_until`.
        due = self._drawn_at <= self._draw_until or self.canvas.gallery.stand_ins
        if due and not self.display.minimised:
            self.draw()
            self.canvas.present()
            return True
        return False

    def update(self, elapsed: float) -> None:
        for event in pygame.event.get():
            self.handle(event)
        self._remainder += min(elapsed, MOST_CATCH_UP)
        while self._remainder + ROUNDING >= STEP:
            self._remainder -= STEP
            self.now += STEP
            was_moving = self.director.moving
            self.director.step(STEP)
            if was_moving or self.director.moving:
                self._wake()
        self.display.set_title(self.director.scene.window_title)

    def draw(self) -> None:
        self._drawn_at = self.now
        self.canvas.begin()
        self.director.draw(self.canvas, self.now, max(0.0, self._remainder))

    def _frame_time(self, drew: bool) -> float:
        if self.display.minimised or self.now > self._draw_until + DOZE_AFTER:
            return 2 * STEP
        # A little under the refresh interval: vsync sets the pace, and this caps it without.
        return 0.97 / self.display.refresh_rate if drew else STEP

    def handle(self, event: pygame.Event) -> None:
        self.display.observe(event)
        if event.type == pygame.QUIT:
            self.perform(Command.QUIT)
        elif event.type in _MOUSE_EVENTS:
            self._handle_mouse(event)
        elif event.type in _REDRAW_EVENTS:
            self.canvas.fit_window()
            self._wake()
        elif event.type == pygame.RENDER_DEVICE_RESET:
            self.canvas.forget_textures()
            self._wake()
        elif (action := self.controls.action(event)) is not None:
            self._handle_key(action)

    def perform(self, action: Action) -> None:
        if action is Command.QUIT:
            self.running = False
            return
        if action is Command.NEW_GAME:
            # Or a held Space would start on the new deal, and a second N put the old out of reach.
            self.controls.release_all()
        director = self.director
        has_button = any(item.action == action for item in self.router.buttons)
        director.attention.press(action, self.now)
        director.handle(action)
        self._apply_volume()
        if has_button and action is not Command.PLAY:  # A round has sounds of its own.
            self._sound(Cue.PRESS)
        self.controls.set_typing(director.top.takes_text)

    def _handle_key(self, pressed: Action) -> None:
        self.director.scene.stir()
        self._wake()
        action = self.router.from_key(pressed, self.now)
        if action is Command.PLAY:
            self._play_pressed_at = self.now
        if action is not None:
            self.perform(action)

    def _handle_mouse(self, event: pygame.Event) -> None:
        self.director.scene.stir()
        attention = self.director.attention
        before = attention.targets
        action = self.router.from_mouse(event, self.now)
        if action is not None:
            self.perform(action)
        if action is not None or attention.targets != before:
            self._wake()

    def _wake(self) -> None:
        """Keep drawing for as long as a button takes to answer."""
        self._draw_until = self.now + BUTTON_PRESS + STEP

    def _apply_volume(self) -> None:
        settings = self.session.settings
        self.speaker.set_volume(0 if settings.muted else settings.volume / 100)

    def _sound(self, cue: Cue) -> None:
        self.speaker.play(cue, self.now)

    def _play_held(self) -> bool:
        down = self.controls.is_down(Command.PLAY) or (
            self.controls.is_down(Command.PLAY_OR_SELECT) and self.director.attention.focus is None
        )
        return down and self.now - self._play_pressed_at >= HOLD_DELAY
