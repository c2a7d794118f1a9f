"""The application: the fixed-timestep loop, which joins input, scenes, drawing and sound."""

import signal
import sys
from contextlib import suppress

import pygame

from war.animation.cues import Cue
from war.animation.timing import BUTTON_PRESS, NOTICE_MIDDLING
from war.engine.cards import Piles, Seat
from war.game.session import Session
from war.game.settings import Settings
from war.screens import routes, words
from war.screens.context import Context
from war.screens.destinations import Go
from war.screens.pad_seating import follow_the_seats, keep_the_seats, table_for_pads
from war.screens.stack import ScreenStack
from war.screens.stack_picture import draw_stack
from war.system.display import RENDERER_ERRORS, Display
from war.system.locales import preferred_locales
from war.system.pacing import Pacer
from war.system.sound import Speaker
from war.system.speech import Voice
from war.text.language import Phrase, best_language, use_language
from war.ui.commands import Action, Command, PickCard, Seek, TurnCard
from war.ui.drawing.canvas import Canvas
from war.ui.input.controls import Controls
from war.ui.input.focus import focused_among
from war.ui.input.pads import NoSeatLeft, PadReturned
from war.ui.input.targets import Device
from war.ui.narrator import Narrator
from war.ui.widgets.notices import Notices

STEP = 1 / 60
# After a stall, such as dragging the window on Windows, the game skips time rather than race.
MOST_CATCH_UP = 0.25
# Sums of frame times fall a hair short of a whole number of steps.
ROUNDING = 1e-9
# A pad's presses do not keep the screen saver away, so the game does, for this long after one.
PAD_KEEPS_AWAKE = 120.0
# Input ends a rest at once. A signal, or news from the save's thread, waits for its end.
LONGEST_REST = 0.5
# For when nothing moves, but a notice, a held key or the voice has something coming.
SHORT_REST = 3 * STEP

_PAD_RETURNED = Phrase("{name} has the gamepad again.")

_REDRAW_EVENTS = (
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWRESTORED,
    pygame.RENDER_TARGETS_RESET,
)
_QUIT_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


class App:
    def __init__(
        self,
        display: Display,
        session: Session,
        start: int | Piles | None = None,
        voice: Voice | None = None,
    ) -> None:
        self.display = display
        self.session = session
        self.canvas = Canvas(display.renderer)
        self.controls = Controls(self.canvas)
        self.speaker = Speaker()
        self._voice = voice or Voice()
        self.narrator = Narrator(self._voice)
        self.notices = Notices()
        self.stack = ScreenStack(self.controls, self.notices)
        self.context = Context(
            session, display, self.controls, self.speaker, self.narrator, self.notices, self.stack
        )
        self._system_language = best_language(code for code, _ in preferred_locales())
        self._settings_in_force: Settings | None = None
        # The time that has passed but is not yet stepped.
        self._remainder = 0.0
        self._drawn_at = self._draw_until = 0.0
        self._state_of_save = (session.keeper.discoveries, True)
        self._placement_at_launch = display.placement
        self._apply_settings()
        self.controls.pads.restore(session.settings.pad_seats)
        if isinstance(start, int):
            session.deal(start)
        elif start:
            session.begin_typed(start)
        routes.go(self.context, Go.BOARD if start else Go.TITLE)
        self.stack.cut()
        follow_the_seats(self.context)
        routes.tell_of_game_left(self.context)

    def run(self) -> None:
        for number in _QUIT_SIGNALS:
            signal.signal(number, lambda *_: self.quit())
        pacer = Pacer(self.display)
        try:
            self.turn(pacer)
            self.finish_starting()
            pacer.elapsed()
            while not self.context.wants_to_quit:
                self.turn(pacer)
        finally:
            self.close()

    def quit(self) -> None:
        self.context.wants_to_quit = True

    def turn(self, pacer: Pacer) -> None:
        self.update(pacer.elapsed(), pacer.events())
        if self.render_if_due():
            pacer.present()
        else:
            pacer.rest(LONGEST_REST if self.is_at_rest else SHORT_REST)

    def finish_starting(self) -> None:
        """The start-up work that the first frame need not wait for."""
        self.speaker.open()
        self.controls.pads.start()
        routes.load_ahead()
        self.session.keeper.read_ahead(self.session.profile)

    def close(self) -> None:
        keep_the_seats(self.context)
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
        if elapsed > SHORT_REST and self.is_at_rest:
            # That time passed before these events, and with nothing moving one step covers it.
            # A step's worth is kept for after them, so that the very next frame answers a key.
            kept = STEP if events else 0
            self._step(min(elapsed, LONGEST_REST + MOST_CATCH_UP) - kept)
            self._remainder += kept
        else:
            self._remainder += min(elapsed, MOST_CATCH_UP)
        for event in events:
            self._handle(event)
        while self._remainder + ROUNDING >= STEP:
            self._remainder -= STEP
            self._step(STEP)
        self.display.set_title(self.stack.scene.window_title)
        self.display.keep_awake(self._is_being_watched and not self.display.minimised)

    @property
    def _is_being_watched(self) -> bool:
        """Whether the player is there, though the system sees no key or mouse."""
        controls = self.controls
        if controls.device is Device.PAD and controls.now - controls.pressed_at < PAD_KEEPS_AWAKE:
            return True
        return self.stack.scene.plays_itself and not self.stack.overlays

    @property
    def moving(self) -> bool:
        return self.stack.moving or self.notices.moving

    @property
    def is_at_rest(self) -> bool:
        """Whether nothing will happen until the player does something."""
        is_waiting = (
            self.notices.current or self.controls.is_anything_down or self.narrator.has_more
        )
        return not (self.moving or is_waiting or self.controls.now <= self._draw_until)

    def _step(self, seconds: float) -> None:
        stack, notices = self.stack, self.notices
        top = stack.top
        was_moving, was_changing = top.moving, stack.is_changing or notices.moving
        self.controls.now += seconds
        self.session.games.step(seconds)
        notices.step(seconds)
        for warning in self.session.take_notices():
            notices.warn(warning)
        if trouble := self.narrator.take_trouble():
            notices.drop_news()  # It may still say that speech is on.
            notices.warn(trouble)
        stack.since_change += seconds
        routes.go(self.context, top.step(seconds))
        if was_moving or top.moving:
            top.note_motion()
            self._wake()
        elif was_changing or self.moving:
            self._wake()
        self._follow_the_save()
        if self.controls.now <= self._draw_until:
            self._narrate()
        self.narrator.step(seconds)

    def _follow_the_save(self) -> None:
        """Its thread may have brought news from the disk."""
        keeper = self.session.keeper
        state = (keeper.discoveries, keeper.failure is None)
        if state != self._state_of_save:
            self._state_of_save = state
            self._show_news()

    def _handle(self, event: pygame.Event) -> None:
        was_full_screen = self.display.full_screen
        self.display.observe(event)
        if event.type == pygame.QUIT:
            self._perform(Command.QUIT)
        elif event.type == pygame.RENDER_DEVICE_RESET:
            self.canvas.forget_textures()
            self._wake()
        elif event.type in _REDRAW_EVENTS or self.display.full_screen != was_full_screen:
            self.canvas.fit_window()
            self._show_news()
        else:
            self._take_input(event)

    def _take_input(self, event: pygame.Event) -> None:
        controls = self.controls
        pointed_at, aim, hands = controls.pointed_at, controls.aim, controls.hands
        action = controls.action(event, self.stack.top)
        if controls.pointed_at not in (pointed_at, None):
            self.context.sound(Cue.HOVER)
        if controls.hands != hands:
            self.stack.note_news()
        if action is not None or (controls.aim, controls.hands) != (aim, hands):
            self.stack.scene.notice_input()
            self._wake()
        if isinstance(action, PadReturned):
            self._tell_of_pad(action.seat)
        elif isinstance(action, NoSeatLeft):
            self.notices.tell(words.NO_SEAT_FOR_A_PAD())
        elif action is not None:
            self._perform(action)
        elif controls.pointed_at != pointed_at:
            self.narrator.start_afresh()
            self._narrate()

    def _tell_of_pad(self, seat: Seat) -> None:
        table, _ = table_for_pads(self.context)
        if seat in table.people and table.has_company:
            self.notices.tell(
                _PAD_RETURNED(name=self.session.cast(table)[seat].name), NOTICE_MIDDLING
            )

    def _perform(self, action: Action) -> None:
        clicks = self._clicks(action)
        self.narrator.start_afresh()
        routes.perform(self.context, action)
        follow_the_seats(self.context)
        self._apply_settings()
        self._show_news()
        if clicks:
            self.context.sound(Cue.PRESS)
        self._narrate()

    def _clicks(self, action: Action) -> bool:
        """A button does, unless it plays a card, which has sounds of its own."""
        top = self.stack.top
        plays = isinstance(action, TurnCard | PickCard) or (action is Command.PLAY and top.people)
        if plays or isinstance(action, Seek):
            return False
        return any(button.action == action for button in top.buttons(self.canvas.size))

    def _narrate(self) -> None:
        if self.narrator.is_on and not self.display.minimised:
            top = self.stack.top
            focused = focused_among(top.buttons(self.canvas.size), self.controls.pointed_at)
            self.narrator.describe(top, focused, self.notices.current)

    def _apply_settings(self) -> None:
        settings = self.session.settings
        if settings is not self._settings_in_force:
            self._settings_in_force = settings
            language = settings.language or self._system_language
            use_language(language)
            self.narrator.switch(settings.speech, language)
            self.speaker.set_volume(0 if settings.muted else settings.volume / 100)

    def _show_news(self) -> None:
        self.stack.note_news()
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
        draw_stack(self.canvas, self.context, max(0.0, self._remainder))

    def render_if_due(self) -> bool:
        """Returns whether there is a new frame to show."""
        if not self.needs_drawing:
            return False
        try:
            self.draw()
            self.canvas.render()
        except RENDERER_ERRORS:
            # Windows takes the graphics device away while the screen is locked. SDL asks for it
            # back only on presenting, so this spoilt frame must be presented too.
            self.canvas.forget_textures()
            self._wake()
        return True
