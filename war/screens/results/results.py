"""The results: who won, the story of the game, and what it earned."""

from war.animation.cues import Cue
from war.animation.easing import ease_out, progress
from war.animation.timing import CELEBRATION, MEDAL_ARRIVES, MEDAL_POP
from war.game.ladder import WINS_IN_THE_FINAL
from war.game.lesson import Review
from war.game.medals import MEDALS
from war.game.playthrough import Playthrough
from war.game.profile import Prize, Reward
from war.game.rivals import RIVALS_SEAT
from war.game.seats import Cast
from war.screens import lesson_words, window_title, words
from war.screens.console import console_buttons, draw_console_with_record
from war.screens.context import Context
from war.screens.destinations import Destination, Go
from war.screens.end_scene import EndScene
from war.screens.records.records import MEDALS_PAGE, Records
from war.screens.replay import Replay
from war.screens.results import look_back, podium, rival, shelf
from war.screens.results.layout import ResultsLayout, results_layout
from war.screens.results.report import Report, report_on
from war.screens.results.shelf import Award
from war.screens.results.telling import VERDICT_POP, draw_telling, draw_verdict
from war.screens.shortcuts import SHORTCUTS
from war.screens.table.backdrop import Ground, Mood
from war.screens.table.particles import draw_confetti
from war.text.aloud import spoken, with_key
from war.text.language import Phrase, current_language
from war.ui.commands import Action, Command, Request, Seek
from war.ui.drawing.box import Size
from war.ui.drawing.canvas import Canvas
from war.ui.widgets.buttons import Button, Style

_REMATCH = Phrase("Rematch")
_NEXT_RIVAL = Phrase("Next rival")
# Translators: of the best of three.
_NEXT_GAME = Phrase("Next game")
_TAKE_THE_CROWN = Phrase("Take the crown")

_GLOOM = 0.25
_SPINS = 3


class ShowMedals(Request):
    pass


class Results(EndScene):
    playthrough: Playthrough

    def __init__(self, context: Context, playthrough: Playthrough, fanfare: bool) -> None:
        super().__init__(context)
        self.playthrough = playthrough
        self.winner = playthrough.story.winner
        self.review = Review(playthrough)
        people = playthrough.table.people
        self._is_good_news = self.winner is not None and (self.winner in people or not people)
        self._fanfare = fanfare
        self._reports: dict[str, Report] = {}
        self._awards: tuple[Award, ...] = ()
        # The profile's own medals among them, in the same order.
        self._medals: list[Reward] = []
        if not fanfare:
            self.age = CELEBRATION

    @property
    def window_title(self) -> str:
        return window_title.result(self.playthrough.table, self.winner)

    def make_cast(self) -> Cast:
        cast = super().make_cast()
        if Reward(Prize.CROWN) in self.session.profile.unseen:
            # It is for the coronation to put that crown on.
            return tuple(player._replace(crowned=False) for player in cast)
        return cast

    @property
    def report(self) -> Report:
        language = current_language()
        if language not in self._reports:
            self._reports[language] = report_on(self.playthrough, self.cast, self.session.profile)
        return self._reports[language]

    @property
    def moving(self) -> bool:
        is_shelf_moving = self.age < shelf.comes_to_rest(len(self._awards))
        return super().moving or is_shelf_moving or not self.review.is_done

    @property
    def makes_way_for_prizes(self) -> bool:
        """A prize from this game waits on the ladder, where the gold button leads."""
        return self.age >= CELEBRATION and self._main_button().action is not Command.RIVALS

    def announcement(self) -> str:
        medals = (award.spoken(self.cast) for award in self._awards)
        return spoken(self.report.spoken(self.cast), *medals, self.way_on(self._main_button()))

    def status(self) -> str:
        if lesson := self.review.lesson:
            title = with_key(lesson_words.TITLE(), self.context.prompts.key(Command.REPLAY))
            return spoken(
                title, lesson_words.summary(lesson, self._name_among_company(lesson.view.seat))
            )
        return ""

    def _name_among_company(self, seat: int) -> str:
        return self.cast[seat].name if self.playthrough.table.has_company else ""

    def enter(self) -> None:
        self.session.games.scores.reveal()
        self._gather_medals()
        self._note_medals_seen()
        if self._fanfare:
            lost = Cue.DRAW if self.winner is None else Cue.DEFEAT
            self.context.sound(Cue.VICTORY if self._is_good_news else lost)

    def _gather_medals(self) -> None:
        """This game's, and any that an earlier game had no chance to show."""
        profile, table, credit = (
            self.session.profile,
            self.playthrough.table,
            self.playthrough.credit,
        )
        unseen = (reward.name for reward in profile.unseen if reward.prize is Prize.MEDAL)
        own = [name for name in dict.fromkeys((*unseen, *credit.medals)) if name in MEDALS]
        seat = profile.seat_at(table) if table.has_company else None
        self._medals = [Reward(Prize.MEDAL, name) for name in own]
        self._awards = (
            *(Award(MEDALS[name], seat) for name in own),
            *(Award(MEDALS[name], other) for other, name in credit.others_medals),
        )

    def _note_medals_seen(self) -> None:
        shown = shelf.on_show_by(self.age)
        unseen = self.session.profile.unseen
        self.session.saw(*(medal for medal in self._medals[:shown] if medal in unseen))

    def step(self, seconds: float) -> Destination | None:
        has_earned = self._awards or self.playthrough.credit.stars
        if has_earned and self.age < MEDAL_ARRIVES <= self.age + seconds:
            self.context.sound(Cue.MEDAL)
        self.review.step()
        self._note_medals_seen()
        return super().step(seconds)

    def go_on(self) -> Destination | None:
        return SHORTCUTS[self._main_button().action](self.context)

    def handle(self, action: Action) -> Destination | None:
        game = self.playthrough
        match action:
            case Command.REPLAY:
                self.review.finish()
                return Replay(self.context, game, lesson=self.review.lesson)
            case Seek(fraction) if fraction is not None:
                return Replay(self.context, game, round(fraction * game.round))
            case Command.SAME_DEAL if game.table.rules.hand:
                again = Playthrough(game.table, game.deal_number, game.game.start)
                self.session.games.begin(again)
                return Go.BOARD
            case ShowMedals():
                return Records(self.context, MEDALS_PAGE)
        return super().handle(action)

    @property
    def _looks_back(self) -> bool:
        """A chart makes way for anything that was earned. A lesson never does."""
        has_earnings = self._awards or self.playthrough.table.rival
        return self.review.has_moves or not has_earnings

    def _layout(self, size: Size) -> ResultsLayout:
        return results_layout(
            size, self.report, min(len(self._awards), shelf.PLACES), self._looks_back
        )

    def _main_button(self) -> Button:
        table, credit = self.playthrough.table, self.playthrough.credit
        if credit.ladder_finished:
            return self.main_button(Command.RIVALS, _TAKE_THE_CROWN(), "crown")
        if credit.final and WINS_IN_THE_FINAL not in credit.final:
            return self.main_button(Command.NEW_GAME, _NEXT_GAME())
        if table.rival and self._is_good_news and not credit.uncounted:
            return self.main_button(Command.RIVALS, _NEXT_RIVAL())
        next_players = self.session.table_after(self.playthrough).players
        is_rematch = table.rival or (table.has_company and next_players == table.players)
        label = _REMATCH if is_rematch else Command.NEW_GAME.label
        return self.main_button(Command.NEW_GAME, label())

    def make_buttons(self, size: Size) -> list[Button]:
        layout, button = self._layout(size), self.context.prompts.button
        again = [button(Command.SAME_DEAL)] if self.playthrough.table.rules.hand else []
        # A lesson is its own way into the replay.
        replay = [button(Command.REPLAY)] if self.review.is_done and not self.review.lesson else []
        main, menu = self._main_button(), button(Command.MENU)
        buttons = console_buttons(size, [main, *again], [*replay, menu])
        if self.review.lesson:
            title = lesson_words.TITLE()
            buttons.append(
                Button(Command.REPLAY, style=Style.DRAWN, box=layout.replay, spoken=title)
            )
        elif self.review.is_done and self._looks_back:
            chart = look_back.plot_area(layout.replay)
            buttons.append(
                Button(Seek(), style=Style.DRAWN, box=chart, spoken=words.CHART(), mouse_only=True)
            )
        if self._awards:
            buttons.append(
                Button(ShowMedals(), style=Style.DRAWN, box=layout.medals, spoken=words.MEDALS())
            )
        return buttons

    def mood(self, canvas: Canvas, ahead: float) -> Mood:
        liveries, gloom = canvas.theme.liveries, 0 if self._is_good_news else _GLOOM
        place = self.playthrough.table.rival or None
        if place:
            grounds: tuple[Ground, ...] = (Ground(liveries[RIVALS_SEAT], gloom),)
        elif self.winner is None:
            grounds = tuple(Ground(livery, gloom) for livery in liveries)
        else:
            grounds = (Ground(liveries[self.winner], gloom),)
        width, spun = canvas.size[0], ease_out(self.age_shown(ahead) / CELEBRATION)
        return Mood(
            grounds,
            edges=tuple(width * edge / len(grounds) for edge in range(1, len(grounds))),
            centre_y=self._layout(canvas.size).podium.centre_y,
            spin=_SPINS * spun if self._is_good_news else 0,
            place=place,
        )

    def draw(self, canvas: Canvas, ahead: float) -> None:
        layout, report, cast = self._layout(canvas.size), self.report, self.cast
        theme, age = canvas.theme, self.age_shown(ahead)
        colour = theme.paper
        if self.winner is not None and self._is_good_news:
            colour = theme.gold
            if age < CELEBRATION:
                words_box = layout.story._replace(height=layout.credit.bottom - layout.story.y)
                draw_confetti(canvas, age, theme.liveries[self.winner].bright, words_box)
        canvas.part(podium.draw_podium, layout.podium, report, cast, min(age, podium.ENTRANCE))
        arrived = progress(age, 0, VERDICT_POP)
        canvas.part(draw_verdict, layout.verdict, report.verdict, colour, arrived)
        canvas.part(draw_telling, layout, report)
        self._draw_rivals_part(canvas, layout, age)
        if self._awards:
            shelf.draw_shelf(canvas, layout.medals, self._awards, cast, self.age)
        self._draw_look_back(canvas, layout)
        draw_console_with_record(canvas, self.session, self.playthrough.table, cast)

    def _draw_rivals_part(self, canvas: Canvas, layout: ResultsLayout, age: float) -> None:
        report = self.report
        if report.stars:
            arrived = progress(age, MEDAL_ARRIVES, MEDAL_POP)
            canvas.part(rival.draw_stars, layout.stars, report.stars, arrived)
        if report.last_word:
            stands = podium.stands(layout.podium, canvas.size, report, self.cast)
            theirs = next(stand for stand in stands if stand.placing.seat == RIVALS_SEAT)
            canvas.part(rival.draw_last_word, layout.last_word, report.last_word, theirs.face)
        if report.advice:
            canvas.part(rival.draw_advice, layout.advice, report.advice)

    def _draw_look_back(self, canvas: Canvas, layout: ResultsLayout) -> None:
        if lesson := self.review.lesson:
            name, key = (
                self._name_among_company(lesson.view.seat),
                self.context.prompts.key(Command.REPLAY),
            )
            canvas.part(look_back.draw_lesson, layout.replay, lesson, name, key)
        elif self.review.is_done and self._looks_back:
            names = tuple(player.name for player in self.cast)
            canvas.part(look_back.draw_chart, layout.replay, self.playthrough.game, names)
