"""The top of the ladder: the climb passes by again, and then the court crowns its champion."""

from dataclasses import dataclass

from war.animation.cues import Cue
from war.animation.timing import CELEBRATION, CROWNING, PAUSE_AFTER_TAPS
from war.game.rivals import RIVALS
from war.game.seats import Cast
from war.game.tables import CLASSIC
from war.screens import words
from war.screens.console import console_buttons, draw_console
from war.screens.context import Context
from war.screens.destinations import Destination, Go
from war.screens.ladder import pageant
from war.screens.ladder.stars import all_stars_won
from war.screens.screen import Scene
from war.screens.table.backdrop import Ground, Mood
from war.text import controls
from war.text.aloud import spoken, with_key
from war.text.language import Phrase
from war.ui.commands import Action, Command, Request
from war.ui.drawing.box import Size
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.theme import livery_named
from war.ui.widgets.buttons import Button, Style

_CONTINUE = Phrase("Continue")
# Translators: a button that cuts short a procession, and goes on to the crowning.
_TO_THE_THRONE = Phrase("To the throne")
_COURT_BOWS = Phrase("The whole court bows to you. The throne is yours.")

# In seconds. Every rival but the last is visited on the way to the throne.
_VISIT = 1.25
_PROCESSION = _VISIT * (len(RIVALS) - 1)
_CROWNED = _PROCESSION + CROWNING
_END = _CROWNED + CELEBRATION


@dataclass(frozen=True)
class Hear(Request):
    """What that rival has to say to the champion."""

    rung: int


class Coronation(Scene):
    stops_taps = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._beneath = context.stack.scene
        self._age = _END if self.session.settings.reduced_motion else 0.0
        self._pressed_at = context.controls.now

    @property
    def window_title(self) -> str:
        return self._beneath.window_title

    @property
    def cast(self) -> Cast:
        return self.session.cast(CLASSIC)

    @property
    def moving(self) -> bool:
        return self._age < _END

    @property
    def _visiting(self) -> int:
        """The rival whose place is on show. The last one's is the throne room."""
        return min(int(self._age / _VISIT), len(RIVALS) - 1)

    def announcement(self) -> str:
        stars = all_stars_won(self.session.profile.ladder)
        return spoken(pageant.CHAMPION(), _speech(len(RIVALS) - 1), _COURT_BOWS(), stars)

    def status(self) -> str:
        main = self._main_button()
        return "" if self._age < _CROWNED else with_key(main.label, main.key)

    def enter(self) -> None:
        self.context.sound(Cue.JOIN if self.moving else Cue.CHAMPION)

    def step(self, seconds: float) -> Destination | None:
        was_visiting = self._visiting
        self._age += seconds
        if self._visiting != was_visiting:
            self.context.sound(Cue.JOIN if self._age < _PROCESSION else Cue.CHAMPION)
        return None

    def handle(self, action: Action) -> Destination | None:
        match action:
            case Command.PLAY:
                return self._go_on()
            case Command.BACK:
                return Go.CLOSE
        return None

    def _go_on(self) -> Destination:
        """A thumb that is still flipping cards skips nothing."""
        now, pressed_before = self.context.controls.now, self._pressed_at
        self._pressed_at = now
        if now - pressed_before < PAUSE_AFTER_TAPS and self._age < _END:
            return Go.NOWHERE
        if self._age < _PROCESSION:
            self.step(_PROCESSION - self._age)
            return Go.NOWHERE
        return Go.CLOSE

    def _main_button(self) -> Button:
        label = _TO_THE_THRONE() if self._age < _PROCESSION else _CONTINUE()
        return self.context.prompts.button(Command.PLAY, Style.PRIMARY, label)

    def buttons(self, size: Size) -> list[Button]:
        menu = self.context.prompts.button(Command.MENU)
        foot = console_buttons(size, [self._main_button()], [menu])
        court = pageant.hall(size).court if self._age >= _CROWNED else ()
        return foot + [
            Button(Hear(rung), style=Style.DRAWN, box=box, spoken=_speech(rung))
            for rung, box in enumerate(court)
        ]

    def mood(self, canvas: Canvas, ahead: float) -> Mood:
        face = RIVALS[self._visiting].face
        return Mood((Ground(livery_named(face)),), (), canvas.whole.centre_y, place=face)

    def draw(self, canvas: Canvas, ahead: float) -> None:
        you, age = self.cast[0], self._age + ahead
        ladder = self.session.profile.ladder
        if self._age < _PROCESSION:
            rung = self._visiting
            stars = ladder.stars(RIVALS[rung].face)
            pageant.draw_visit(canvas, you, rung, stars, age / _VISIT - rung)
        else:
            pointed_at = self.context.controls.pointed_at
            speaker = pointed_at.rung if isinstance(pointed_at, Hear) else len(RIVALS) - 1
            pageant.draw_crowning(canvas, you, age - _PROCESSION, (_speech(speaker), _COURT_BOWS()))
        draw_console(canvas, (all_stars_won(ladder),))


def _speech(rung: int) -> str:
    rival = RIVALS[rung]
    return controls.LABELLED(label=rival.name(), value=words.QUOTED(words=rival.defeat()))
