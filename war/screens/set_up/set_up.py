"""Setting the table: who plays, by which rules, and how long that will take."""

from war.animation.cues import Cue
from war.animation.timing import NOTICE_MIDDLING
from war.engine.rules import Rules
from war.game.forecast import Forecast
from war.game.seats import with_newcomer
from war.game.skill_words import SKILL_WORDS
from war.game.tables import Table
from war.screens import words
from war.screens.book import Book
from war.screens.context import Context
from war.screens.destinations import Destination, Go
from war.screens.overlay import Areas
from war.screens.pad_seating import follow_the_seats
from war.screens.set_up.players_page import PlayersPage
from war.screens.set_up.presets_row import NextSkill
from war.screens.set_up.rules_page import CommonRulesPage, RareRulesPage
from war.screens.set_up.seating import reseat
from war.screens.tiles import GAP
from war.text.aloud import spoken
from war.text.language import Phrase
from war.ui.commands import Action, Command, Join
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import Canvas
from war.ui.input.targets import Device
from war.ui.widgets.buttons import Button, Style

_SET_THE_TABLE = Phrase("Set the table")
_SEATS_GONE = Phrase("Tactics is for two, so the table now has two seats.")
_HAND_GONE = Phrase("Tactics is for two, so everyone now flips their top card.")
_PAD_SEATED = Phrase("{name}: gamepad connected")


_FORECAST_HEIGHT, _LENGTH_HEIGHT = 46, 24
_LENGTH_SIZE, _WARNING_SIZE = 20, 16


class SetUp(Book):
    heading = _SET_THE_TABLE
    colour = "green"
    seats_pads = True

    def __init__(self, context: Context) -> None:
        super().__init__(
            context, [PlayersPage(context), CommonRulesPage(context), RareRulesPage(context)]
        )
        self._forecast_for = self._game_to_forecast
        self.forecast = Forecast(*self._forecast_for)

    @property
    def _game_to_forecast(self) -> tuple[int, Rules]:
        table = self.session.settings.table
        return table.seats, table.rules

    @property
    def moving(self) -> bool:
        return not self.forecast.done or self._forecast_for != self._game_to_forecast

    @property
    def is_still(self) -> bool:
        """Nothing shows of the forecast until it is done."""
        return True

    def note_motion(self) -> None:
        if self.forecast.done:
            super().note_motion()

    def enter(self) -> None:
        controls, table = self.context.controls, self.session.settings.table
        follow_the_seats(self.context)
        controls.pads.invite()
        # Whoever came here by pad is at the table already.
        if controls.device is Device.PAD and controls.pad is not None:
            controls.pads.in_use.seat_among(controls.pad, table.people)

    def announcement(self) -> str:
        return spoken(self.heading(), words.HOW_TO_MOVE())

    def status(self) -> str:
        return "" if self.moving else spoken(self.forecast.length(), self.forecast.warning())

    def step(self, seconds: float) -> Destination | None:
        if self._forecast_for != self._game_to_forecast:
            self._forecast_for = self._game_to_forecast
            self.forecast = Forecast(*self._forecast_for)
            self.note_news()
        if not self.forecast.done:
            self.forecast.work()
        return None

    def handle(self, action: Action) -> Destination | None:
        table, current = self.session.settings.table, self.session.games.current
        if action is Command.PLAY:
            if not (current and current.round == 0 and current.table == table):
                self.session.deal()
            return Go.BOARD
        if isinstance(action, Join):
            self._seat_pad(action.pad)
        destination = super().handle(action)
        self._move_pads_up(table, self.session.settings.table)
        self._tell_what_gave_way(table, self.session.settings.table)
        return destination

    def _move_pads_up(self, before: Table, after: Table) -> None:
        """However seats have gone, those that stay have kept their colours."""
        if after.seats < before.seats:
            colours = [player.colour for player in after.players]
            for seat in reversed(range(before.seats)):
                if before.players[seat].colour not in colours:
                    self.context.controls.pads.remove_seat(seat)

    def _tell_what_gave_way(self, before: Table, after: Table) -> None:
        if after.rules.hand and after.seats < before.seats:
            self.context.notices.tell(_SEATS_GONE(), NOTICE_MIDDLING)
        elif before.rules.hand and after.seats > before.seats:
            self.context.notices.tell(_HAND_GONE(), NOTICE_MIDDLING)

    def _seat_pad(self, pad: int) -> None:
        pads = self.context.controls.pads
        joined = with_newcomer(self.session.settings.table, taken=pads.seats.values())
        if joined is None:
            self.context.notices.tell(words.NO_SEAT_FOR_A_PAD())
            return
        table, seat = joined
        pads.in_use.seat(pad, seat)
        reseat(self.session, table)
        self.context.sound(Cue.JOIN)
        self.context.notices.tell(_PAD_SEATED(name=self.session.cast(table)[seat].name))

    def areas(self, size: Size) -> Areas:
        areas = super().areas(size)
        return areas._replace(body=areas.body.rows([None, _FORECAST_HEIGHT], GAP)[0])

    def foot_buttons(self) -> list[Button]:
        prompts = self.context.prompts
        return [
            prompts.button(Command.PLAY, Style.PRIMARY, words.PLAY()),
            prompts.button(Command.BACK),
        ]

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        super().draw_body(canvas, body)
        line = Box(body.x, body.bottom + GAP, body.width, _FORECAST_HEIGHT)
        if self.context.controls.pointed_at == NextSkill():
            skill = SKILL_WORDS[self.session.settings.table.skill]
            canvas.paragraph(skill.meaning(), line, _LENGTH_SIZE)
            return
        if warning := self.forecast.warning():
            line, below = line.rows([_LENGTH_HEIGHT, None])
            canvas.text(warning, below, _WARNING_SIZE, canvas.theme.gold_lit)
        canvas.text(self.forecast.length(), line, _LENGTH_SIZE)
