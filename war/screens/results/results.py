"""The results: who won, and the story of the game."""

from war.animation.cues import Cue
from war.animation.easing import ease_in_out, ease_out, progress
from war.animation.timing import CELEBRATION, MEDAL_ARRIVES, MEDAL_POP, RESULTS_ENTRANCE
from war.engine.cards import FEWEST_SEATS
from war.game.playthrough import Playthrough
from war.game.seats import Cast
from war.screens import window_title, words
from war.screens.chart import draw_chart, draw_cursor, plot_area
from war.screens.console import console_buttons, draw_console, small_print
from war.screens.context import Context
from war.screens.destinations import Destination
from war.screens.records.records import MEDALS_PAGE, Records
from war.screens.replay import Replay
from war.screens.results import view
from war.screens.results.hero import Hero, draw_hero, lay_out_hero
from war.screens.results.report import Report, report_on
from war.screens.results.view import ResultsLayout, results_layout
from war.screens.screen import Scene
from war.screens.table.backdrop import Ground, Mood
from war.screens.table.particles import draw_confetti
from war.text.aloud import spoken, with_key
from war.text.language import Phrase, current_language
from war.ui.commands import Action, Command, Request, Seek
from war.ui.drawing import shapes
from war.ui.drawing.box import Size
from war.ui.drawing.canvas import Canvas, is_tall
from war.ui.widgets.buttons import Button, Style

_CHART_TURNING_POINT = Phrase("Turning point")


_REMATCH = Phrase("Rematch")
_NEXT_RIVAL = Phrase("Next rival")


_GLOOM = 0.25
_SPINS = 3
_CHART_PADDING = (8, 6)


class ShowMedals(Request):
    pass


class Results(Scene):
    playthrough: Playthrough
    stops_taps = True

    def __init__(self, context: Context, playthrough: Playthrough, fanfare: bool) -> None:
        super().__init__(context)
        assert playthrough.outcome
        self.playthrough = playthrough
        self.winner = playthrough.outcome.winner
        people = playthrough.table.people
        self._is_good_news = self.winner is not None and (self.winner in people or not people)
        self._fanfare = fanfare
        self._age = 0.0 if fanfare else CELEBRATION
        self._reports: dict[str, Report] = {}

    @property
    def window_title(self) -> str:
        return window_title.result(self.playthrough.table, self.winner)

    @property
    def cast(self) -> Cast:
        return self.context.cast(self.playthrough)

    @property
    def report(self) -> Report:
        language = current_language()
        if language not in self._reports:
            self._reports[language] = report_on(self.playthrough, self.cast)
        return self._reports[language]

    @property
    def moving(self) -> bool:
        length = CELEBRATION if self._is_good_news else MEDAL_ARRIVES + MEDAL_POP
        return self._age < length and not self.session.settings.reduced_motion

    def announcement(self) -> str:
        return spoken(self.report.spoken(self.cast), self._way_on())

    def _way_on(self) -> str:
        again = self._main_buttons()[0]
        return with_key(again.label, again.key)

    def enter(self) -> None:
        self.session.games.scores.reveal()
        if self._fanfare:
            lost = Cue.DRAW if self.winner is None else Cue.DEFEAT
            self.context.sound(Cue.VICTORY if self._is_good_news else lost)

    def step(self, seconds: float) -> Destination | None:
        if self.playthrough.credit.medals and self._age < MEDAL_ARRIVES <= self._age + seconds:
            self.context.sound(Cue.MEDAL)
        self._age += seconds
        return None

    def handle(self, action: Action) -> Destination | None:
        match action:
            case Command.PLAY:
                self.context.narrator.remind(self._way_on())
            case Command.REPLAY:
                return Replay(self.context, self.playthrough)
            case Seek(None):
                return Replay(
                    self.context, self.playthrough, self.report.telling.turning_point or 0
                )
            case Seek(fraction) if fraction is not None:
                return Replay(
                    self.context, self.playthrough, round(fraction * self.playthrough.round)
                )
            case ShowMedals():
                return Records(self.context, MEDALS_PAGE)
        return None

    def _layout(self, size: Size) -> ResultsLayout:
        has_others = self.playthrough.table.seats > FEWEST_SEATS
        has_medals = bool(self.playthrough.credit.medals)
        return results_layout(size, has_others, has_medals, len(self.report.telling.facts))

    def _hero(self, size: Size) -> Hero:
        return lay_out_hero(self._layout(size).hero, is_tall(size), self.report)

    def _main_buttons(self) -> list[Button]:
        prompts, table, credit = (
            self.context.prompts,
            self.playthrough.table,
            self.playthrough.credit,
        )
        if credit.rival_beaten:
            onwards = words.CLIMB_AGAIN if credit.ladder_finished else _NEXT_RIVAL
            to_ladder = prompts.button(Command.RIVALS, Style.PRIMARY, onwards())
            return [to_ladder, prompts.button(Command.NEW_GAME)]
        next_players = self.session.table_after(self.playthrough).players
        same_company = len(table.people) > 1 and next_players == table.players
        label = _REMATCH() if table.rival or same_company else ""
        return [prompts.button(Command.NEW_GAME, Style.PRIMARY, label)]

    def buttons(self, size: Size) -> list[Button]:
        layout, prompts = self._layout(size), self.context.prompts
        others = [prompts.button(Command.REPLAY), prompts.button(Command.MENU)]
        chart = plot_area(layout.chart.inset(*_CHART_PADDING))
        buttons = [
            *console_buttons(size, self._main_buttons(), others),
            Button(Seek(), style=Style.DRAWN, box=chart, spoken=words.CHART()),
        ]
        if self.report.medals:
            news = spoken(*self.report.medal_lines())
            buttons.append(Button(ShowMedals(), style=Style.DRAWN, box=layout.medals, spoken=news))
        return buttons

    def _age_shown(self, ahead: float) -> float:
        return self._age + ahead if self.moving else CELEBRATION

    def mood(self, canvas: Canvas, ahead: float) -> Mood:
        liveries, face = canvas.theme.liveries, self._hero(canvas.size).face
        if self.winner is None:
            grounds = tuple(Ground(livery, _GLOOM) for livery in liveries)
        else:
            grounds = (Ground(liveries[self.winner], 0 if self._is_good_news else _GLOOM),)
        width, spun = canvas.size[0], ease_out(progress(self._age_shown(ahead), 0, CELEBRATION))
        return Mood(
            grounds,
            edges=tuple(width * edge / len(grounds) for edge in range(1, len(grounds))),
            centre_y=face.centre_y,
            spin=_SPINS * spun if self._is_good_news else 0,
        )

    def draw(self, canvas: Canvas, ahead: float) -> None:
        layout, report, cast = self._layout(canvas.size), self.report, self.cast
        hero, age = self._hero(canvas.size), self._age_shown(ahead)
        entrance = progress(age, 0, RESULTS_ENTRANCE)
        if self.winner is not None and self._is_good_news and age < CELEBRATION:
            draw_confetti(canvas, age, canvas.theme.liveries[self.winner].bright, hero.words)
        canvas.part(draw_hero, hero, report, cast, entrance)
        if len(cast) > FEWEST_SEATS:
            canvas.part(view.draw_ranking, layout.others, report.others, cast)
        if report.medals:
            arrived = progress(age, MEDAL_ARRIVES, MEDAL_POP)
            canvas.part(
                view.draw_medals,
                layout.medals,
                report.medals,
                report.medal_lines(),
                arrived,
            )
        self._draw_chart(canvas, layout, entrance)
        canvas.part(view.draw_facts, layout.facts, report.telling.facts)
        draw_console(canvas, small_print(self.session, self.playthrough.table, cast))

    def _draw_chart(self, canvas: Canvas, layout: ResultsLayout, entrance: float) -> None:
        game, chart = self.playthrough.game, layout.chart.inset(*_CHART_PADDING)
        rounds, names = game.rounds, tuple(player.name for player in self.cast)
        shapes.panel(canvas, layout.chart, canvas.theme.ink)
        canvas.part(
            draw_chart, chart, game, names, round(rounds * ease_in_out(entrance)), max(1, rounds)
        )
        turning_point = self.report.telling.turning_point
        if turning_point and entrance == 1:
            canvas.part(draw_cursor, chart, turning_point / rounds, _CHART_TURNING_POINT())
