"""The top of the ladder: the climb passes by again, and then the court crowns its champion."""

from dataclasses import dataclass

from war.animation.cues import Cue
from war.animation.timing import CELEBRATION, CROWNING
from war.game.rivals import RIVALS
from war.screens import words
from war.screens.console import console_buttons, draw_console
from war.screens.context import Context
from war.screens.destinations import Destination, Go
from war.screens.end_scene import EndScene
from war.screens.ladder import pageant
from war.screens.ladder.stars import all_stars_won
from war.screens.table.backdrop import Ground, Mood
from war.text import controls
from war.text.aloud import spoken
from war.text.language import Phrase
from war.ui.commands import Action, Command, Request
from war.ui.drawing.box import Size
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.theme import livery_named
from war.ui.widgets.buttons import Button, Style

# Translators: a button that cuts short a procession, and goes on to the crowning.
_TO_THE_THRONE = Phrase("To the throne")
_COURT_BOWS = Phrase("The whole court bows to you. The throne is yours.")

_LAST = len(RIVALS) - 1
# In seconds. Every rival but the last is visited on the way to the throne.
_VISIT = 1.25
_PROCESSION = _VISIT * _LAST
_CROWNED = _PROCESSION + CROWNING


@dataclass(eq=False, repr=False)
class Hear(Request):
    """What that rival has to say to the champion."""

    rung: int


@dataclass(eq=False, repr=False)
class GoOn(Request):
    pass


class Coronation(EndScene):
    show_length = _CROWNED + CELEBRATION

    def __init__(self, context: Context) -> None:
        super().__init__(context)

    @property
    def _visiting(self) -> int:
        """The rival whose place is on show. The last one's is the throne room."""
        return min(int(self.age_shown(0) / _VISIT), _LAST)

    @property
    def _is_crowned(self) -> bool:
        return self.age_shown(0) >= _CROWNED

    def announcement(self) -> str:
        stars = all_stars_won(self.session.profile.ladder)
        return spoken(pageant.CHAMPION(), _speech(_LAST), _COURT_BOWS(), stars)

    def status(self) -> str:
        return self.way_on(self._main_button())

    def enter(self) -> None:
        self._sound_arrival()

    def step(self, seconds: float) -> Destination | None:
        was_visiting = self._visiting
        super().step(seconds)
        if self._visiting != was_visiting:
            self._sound_arrival()
        return None

    def _sound_arrival(self) -> None:
        self.context.sound(Cue.CHAMPION if self._visiting == _LAST else Cue.JOIN)

    def handle(self, action: Action) -> Destination | None:
        match action:
            case GoOn():
                return self.go_on()
            case Command.BACK | Command.RIVALS:
                return Go.CLOSE
        return super().handle(action)

    def go_on(self) -> Destination:
        """A second press does not skip the crowning too."""
        if self._visiting < _LAST:
            self.age = _PROCESSION
            self._sound_arrival()
        return Go.CLOSE if self._is_crowned else Go.NOWHERE

    def _main_button(self) -> Button:
        label = _TO_THE_THRONE() if self._visiting < _LAST else words.CONTINUE()
        return self.main_button(GoOn(), label, Command.PLAY.icon)

    def make_buttons(self, size: Size) -> list[Button]:
        menu = self.context.prompts.button(Command.MENU)
        foot = console_buttons(size, [self._main_button()], [menu])
        court = pageant.hall(size).court if self._is_crowned else ()
        return foot + [
            Button(Hear(rung), style=Style.DRAWN, box=box, spoken=_speech(rung))
            for rung, box in enumerate(court)
        ]

    def mood(self, canvas: Canvas, ahead: float) -> Mood:
        face = RIVALS[self._visiting].face
        return Mood((Ground(livery_named(face)),), (), canvas.whole.centre_y, place=face)

    def draw(self, canvas: Canvas, ahead: float) -> None:
        you, age = self.cast[0], self.age_shown(ahead)
        ladder = self.session.profile.ladder
        if self._visiting < _LAST:
            rung = self._visiting
            stars = ladder.stars(RIVALS[rung].face)
            pageant.draw_visit(canvas, you, rung, stars, age / _VISIT - rung)
        else:
            pointed_at = self.context.controls.pointed_at
            speaker = pointed_at.rung if isinstance(pointed_at, Hear) else _LAST
            pageant.draw_crowning(canvas, you, age - _PROCESSION, (_speech(speaker), _COURT_BOWS()))
        draw_console(canvas, (all_stars_won(ladder),))


def _speech(rung: int) -> str:
    rival = RIVALS[rung]
    return controls.LABELLED(label=rival.name(), value=words.QUOTED(words=rival.defeat()))
