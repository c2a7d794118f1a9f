"""The top of the ladder: the whole court gathers round the player who has beaten it."""

import math

from war.animation.cues import Cue
from war.animation.easing import ease_out, lerp, overshoot, progress
from war.animation.frame import Expression
from war.animation.timing import CELEBRATION, CROWNING
from war.game.playthrough import Playthrough
from war.game.rivals import RIVALS
from war.game.seats import Cast
from war.screens import window_title, words
from war.screens.console import console_buttons, draw_console
from war.screens.context import Context
from war.screens.destinations import Destination, Go
from war.screens.screen import Scene
from war.screens.table.backdrop import Ground, Mood
from war.screens.table.particles import draw_confetti
from war.screens.table.scene_layout import scene_layout
from war.text import controls
from war.text.aloud import spoken
from war.text.language import Phrase, Plural
from war.ui.commands import Action, Command
from war.ui.drawing import artwork
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.portraits import draw_portrait
from war.ui.drawing.theme import livery_named
from war.ui.widgets.buttons import Button, Style

_RESULTS = Phrase("Results")
_CHAMPION = Phrase("Champion!")
_COURT_BOWS = Phrase("The whole court bows to you. The throne is yours.")
_CLIMBS = Plural(
    "The ladder has been climbed {count} time.", "The ladder has been climbed {count} times."
)


_HEADLINE_HEIGHT, _WORDS_HEIGHT, _MARGIN = 100, 84, 12
_HEADLINE_SIZE, _WORDS_SIZE = 62, 21
_COURT_ASPECT = 1.35
# Shares of the court's shorter side.
_COURTIER, _VICTOR, _CROWN = 0.22, 0.42, 0.24
# Shares of the crowning: the court gathers, one by one, and then the crown comes down.
_GATHERING, _POP = 0.5, 0.15
_SPINS = 4


class Coronation(Scene):
    playthrough: Playthrough
    stops_taps = True

    def __init__(self, context: Context, playthrough: Playthrough) -> None:
        super().__init__(context)
        self.playthrough = playthrough
        (self._you,) = playthrough.table.people
        self._age = CROWNING + CELEBRATION if self.session.settings.reduced_motion else 0.0

    @property
    def window_title(self) -> str:
        return window_title.result(self.playthrough.table, self._you)

    @property
    def cast(self) -> Cast:
        return self.context.cast(self.playthrough)

    @property
    def moving(self) -> bool:
        return self._age < CROWNING + CELEBRATION

    def announcement(self) -> str:
        return spoken(_CHAMPION(), *_speeches(), self._climbs())

    def enter(self) -> None:
        self.session.games.scores.reveal()
        self.context.sound(Cue.CHAMPION)

    def step(self, seconds: float) -> Destination | None:
        self._age += seconds
        return None

    def handle(self, action: Action) -> Destination | None:
        return Go.BACK_TO_RESULTS if action in (Command.BACK, Command.REPLAY) else None

    def buttons(self, size: Size) -> list[Button]:
        prompts = self.context.prompts
        results = prompts.button(Command.REPLAY, Style.PRIMARY, _RESULTS())._replace(icon="records")
        again = prompts.button(Command.RIVALS, label=words.CLIMB_AGAIN())
        return console_buttons(size, [results], [again, prompts.button(Command.MENU)])

    def mood(self, canvas: Canvas, ahead: float) -> Mood:
        _, court, _ = _areas(canvas.size)
        spun = ease_out(progress(self._age + ahead, 0, CROWNING + CELEBRATION))
        return Mood(
            (Ground(canvas.theme.liveries[self._you]),), (), court.centre_y, spin=_SPINS * spun
        )

    def draw(self, canvas: Canvas, ahead: float) -> None:
        theme, age = canvas.theme, self._age + ahead
        headline, court, words = _areas(canvas.size)
        crowning, side = progress(age, 0, CROWNING), min(court.size)
        if CROWNING < age < CROWNING + CELEBRATION:
            draw_confetti(canvas, age - CROWNING, theme.liveries[self._you].bright, words)
        _draw_court(canvas, court, crowning)
        face = Box.around(
            court.centre_x, court.centre_y + side * _CROWN / 4, side * _VICTOR, side * _VICTOR
        )
        expression = Expression.TRIUMPHANT if crowning == 1 else Expression.PLEASED
        draw_portrait(
            canvas, self.cast[self._you].face, theme.liveries[self._you], face, expression
        )
        lowered = ease_out(progress(crowning, _GATHERING, 1 - _GATHERING))
        crown = Box.around(
            face.centre_x,
            lerp(court.y, face.y - side * _CROWN / 5, lowered),
            side * _CROWN,
            side * _CROWN,
        )
        canvas.picture(artwork.icon("crown"), crown, theme.gold, alpha=lowered)
        canvas.headline(_CHAMPION(), headline, _HEADLINE_SIZE, theme.gold)
        canvas.paragraph("\n".join(_speeches()), words, _WORDS_SIZE)
        draw_console(canvas, (self._climbs(),))

    def _climbs(self) -> str:
        return _CLIMBS(self.session.profile.ladder.climbs)


def _speeches() -> tuple[str, str]:
    last = RIVALS[-1]
    return controls.LABELLED(
        label=last.name(), value=words.QUOTED(words=last.defeat())
    ), _COURT_BOWS()


def _areas(size: Size) -> tuple[Box, Box, Box]:
    headline, court, words = (
        scene_layout(size).body.inset(0, _MARGIN).rows([_HEADLINE_HEIGHT, None, _WORDS_HEIGHT])
    )
    return headline, court.at_most(court.height * _COURT_ASPECT, court.width), words


def _draw_court(canvas: Canvas, court: Box, crowning: float) -> None:
    side = min(court.size) * _COURTIER
    ring = court.inset(side / 2, side / 2)
    for index, rival in enumerate(RIVALS):
        share = (index + 0.5) / len(RIVALS)
        across, down = math.sin(share * math.tau), math.cos(share * math.tau)
        box = Box.around(
            ring.centre_x - across * ring.width / 2,
            ring.centre_y + down * ring.height / 2,
            side,
            side,
        )
        if arrived := progress(crowning, share * _GATHERING, _POP):
            livery = livery_named(rival.face)
            draw_portrait(
                canvas,
                rival.face,
                livery,
                box,
                Expression.PLEASED,
                across < 0,
                zoom=overshoot(arrived),
            )
