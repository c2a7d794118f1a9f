"""The application: the fixed-timestep loop, which joins input, scenes, drawing and sound."""

import gc
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import pygame

from war.animation.timing import BUTTON_PRESS
from war.engine.cards import Position
from war.game.session import Session
from war.save.store import Store
from war.screens.director import Director
from war.screens.navigator import Navigator
from war.screens.presenter import Presenter
from war.screens.responder import Responder
from war.screens.stage import Stage
from war.system.display import RENDERER_ERRORS, Display
from war.system.memory import give_back_large_blocks
from war.system.pacing import Pacer
from war.system.sound import Speaker
from war.system.speech import Voice
from war.ui.commands import Command
from war.ui.drawing.canvas import Canvas
from war.ui.input.controls import Controls
from war.ui.input.targets import Device
from war.ui.narrator import Narrator

STEP = 1 / 60
# After a stall, such as dragging the window on Windows, the game skips time rather than race.
MOST_CATCH_UP = 0.25
# Sums of frame times fall a hair short of a whole number of steps.
ROUNDING = 1e-9
# A pad's presses do not keep the screen saver away, so the game does, for this long after one.
PAD_KEEPS_AWAKE = 120.0

_REDRAW_EVENTS = (
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWRESTORED,
    pygame.RENDER_TARGETS_RESET,
)
_QUIT_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


def play(
    save_folder: Path | None, flags: dict[str, Any], start: int | Position | None, full_screen: bool
) -> None:
    """Run the game as the command line describes it. `start` is a deal number or typed piles."""
    session = Session(Store(save_folder or _usual_save_folder()), flags)
    display = Display(placement=session.settings.window)
    if full_screen and not display.full_screen:
        display.toggle_full_screen()
    App(display, session, start).run()


def _usual_save_folder() -> Path | None:
    try:
        return Path(pygame.system.get_pref_path("", "war-card-game"))
    except pygame.error:
        return None


class App:
    def __init__(
        self,
        display: Display,
        session: Session,
        start: int | Position | None = None,
        voice: Voice | None = None,
    ) -> None:
        self.display = display
        self.session = session
        self.canvas = Canvas(display.renderer)
        self.controls = Controls(self.canvas)
        self.speaker = Speaker()
        self._voice = voice or Voice()
        self.stage = Stage(session, display, self.controls, self.speaker, Narrator(self._voice))
        self.navigator = Navigator(self.stage)
        self.director = Director(self.stage, self.navigator)
        self.responder = Responder(self.stage, self.navigator, self.director, self.canvas)
        self.presenter = Presenter(self.stage, self.navigator, self.canvas)
        # The time that has passed but is not yet stepped.
        self._remainder = 0.0
        self._drawn_at = self._draw_until = 0.0
        self._drawn_from: object = None
        self._placement_at_launch = display.placement
        if start is not None:
            self.director.begin(start)

    def run(self) -> None:
        for number in _QUIT_SIGNALS:
            signal.signal(number, lambda *_: self.director.quit())
        pacer = Pacer(self.display)
        try:
            self._turn(pacer)
            self.open_devices()
            pacer.elapsed()
            while not self.director.wants_to_quit:
                self._turn(pacer)
        finally:
            self.close()

    def _turn(self, pacer: Pacer) -> None:
        self.update(pacer.elapsed(), pacer.events())
        if self.render_if_due():
            pacer.present()
        else:
            pacer.rest()

    def open_devices(self) -> None:
        """The start-up work that the first frame need not wait for."""
        self.speaker.open()
        self.controls.pads.start()
        give_back_large_blocks()
        # What exists by now lives for the whole run; the collector need never walk it.
        gc.freeze()

    def close(self) -> None:
        if self.display.placement != self._placement_at_launch:
            self.session.choose("window", self.display.placement)
        self._voice.close()
        self.canvas.close()
        self.display.close()
        unsaved = self.session.close()
        for warning in filter(None, (*self.session.take_notices(), unsaved)):
            # A terminal that has been closed takes no warning.
            with suppress(OSError):
                print(warning, file=sys.stderr)

    def update(self, elapsed: float, events: list[pygame.Event]) -> None:
        for event in events:
            self._handle(event)
        self._remainder += min(elapsed, MOST_CATCH_UP)
        while self._remainder + ROUNDING >= STEP:
            self._remainder -= STEP
            self._step()
        self.display.set_title(self.navigator.scene.window_title)
        self.display.keep_awake(self._is_being_watched and not self.display.minimised)

    @property
    def _is_being_watched(self) -> bool:
        """Whether the player is there, though the system sees no key or mouse."""
        controls, navigator = self.controls, self.navigator
        if controls.device is Device.PAD and controls.now - controls.pressed_at < PAD_KEEPS_AWAKE:
            return True
        return navigator.scene.plays_itself and not navigator.overlays

    @property
    def moving(self) -> bool:
        return self.navigator.moving or self.stage.notices.moving

    def _step(self) -> None:
        was_moving, notices = self.moving, self.stage.notices
        self.controls.now += STEP
        self.session.step(STEP)
        for warning in self.session.take_notices():
            notices.warn(warning)
        if trouble := self.stage.narrator.take_trouble():
            notices.drop_news()  # It may still say that speech is on.
            notices.warn(trouble)
        notices.step(STEP)
        self.navigator.step(STEP)
        self.responder.catch_up()
        # The save's thread may have brought news from the disk.
        contents, fails = self.session.contents, self.session.saving_fails
        saved = (contents.stats, contents.history, contents.medals, contents.ladder, fails)
        if was_moving or self.moving or saved != self._drawn_from:
            self._wake()
        self._drawn_from = saved
        if self.controls.now <= self._draw_until:
            self.responder.narrate()
        self.stage.narrator.step(STEP)

    def _handle(self, event: pygame.Event) -> None:
        self.display.observe(event)
        if event.type == pygame.QUIT:
            self.responder.perform(Command.QUIT)
            self._wake()
        elif event.type == pygame.RENDER_DEVICE_RESET:
            self.canvas.forget_textures()
            self._wake()
        elif event.type in _REDRAW_EVENTS:
            self.canvas.fit_window()
            self._wake()
        elif self.responder.respond(event):
            self._wake()

    def _wake(self) -> None:
        """Keep drawing for as long as a button takes to answer."""
        self._draw_until = self.controls.now + BUTTON_PRESS + STEP

    @property
    def needs_drawing(self) -> bool:
        # By the last picture's time, since one slow frame can step right past `_draw_until`.
        is_due = self._drawn_at <= self._draw_until or self.canvas.textures.stand_ins > 0
        return is_due and not self.display.minimised

    def draw(self) -> None:
        self._drawn_at = self.controls.now
        self.canvas.begin()
        self.presenter.draw(max(0.0, self._remainder))

    def render_if_due(self) -> bool:
        """Returns whether there is a new frame to show."""
        if not self.needs_drawing:
            return False
        try:
            self.draw()
            self.canvas.render()
        except RENDERER_ERRORS:
            # On Windows the graphics device is gone while the screen is locked. It comes back.
            self.canvas.forget_textures()
            self._wake()
            return False
        return True
