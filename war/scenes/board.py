"""The board: where a game is played."""

from collections.abc import Sequence
from functools import lru_cache

from war.drawing.box import Box, Size
from war.drawing.canvas import Canvas
from war.engine.rules import Rules
from war.motion.interludes import deal_timeline, fast_forward_timeline, resting_timeline
from war.motion.playhead import Playhead
from war.motion.timing import timing_for
from war.play.commands import Action, Command
from war.play.playthrough import Playthrough
from war.save.stats import Stats
from war.scenes.footer import Switches, deal_button, footer, title_button
from war.scenes.screen import Go, Stage
from war.scenes.table_scene import TableScene, control_rows, draw_footnotes, speed_buttons
from war.table.layout import table_layout, table_page
from war.text import words
from war.text.side import Side
from war.widgets.buttons import Button, Style, button, toggle
from war.widgets.chart import draw_chart, live_span


class Board(TableScene):
    def __init__(self, stage: Stage, playthrough: Playthrough) -> None:
        settings, game = stage.session.settings, playthrough.game
        if playthrough.cursor:
            opening = resting_timeline(game, playthrough.cursor)
        else:
            opening = deal_timeline(game.start, timing_for(settings.speed, settings.reduced_motion))
        super().__init__(stage, playthrough, opening)
        self.autoplay = False

    @property
    def window_title(self) -> str:
        return f"War - {self.score_line}"

    @property
    def moving(self) -> bool:
        return self.playhead.moving

    @property
    def speed(self) -> float:
        # A fast-forward is already as fast as it can be shown.
        return 1 if self.playthrough.skipped else super().speed

    def handle(self, action: Action) -> Go | None:
        if action is Command.AUTOPLAY:
            self.autoplay = not self.autoplay
        elif action is Command.PLAY_TO_END:
            return self._play_to_end()
        elif action is Command.PLAY:
            return self._press()
        return None

    def step(self, seconds: float) -> Go | None:
        if self.stage.display.focused or self.autoplay:
            self.playthrough.tick(seconds)
        self.advance(seconds)
        if not self.playhead.finished:
            return None
        if self.playthrough.outcome:
            return Go.RESULTS
        if self.playhead.rushed or self.autoplay or self.stage.play_held():
            self._play_round()
        return None

    def _press(self) -> Go | None:
        if self.playthrough.skipped:
            return Go.RESULTS
        if self.playhead.finished and not self.playthrough.outcome:
            self._play_round()
        elif self.playhead.timeline.momentous:
            self.playhead.hurry()
        else:
            self.playhead.rush()
        return None

    def _play_round(self) -> None:
        self.session.play_round(self.playthrough)
        self.show_round(self.playthrough.cursor)

    def _play_to_end(self) -> Go | None:
        if self.playthrough.outcome:
            return Go.RESULTS
        from_round = self.playthrough.cursor
        self.session.skip_to_end(self.playthrough)
        self.playhead = Playhead(fast_forward_timeline(self.game, from_round))
        return None

    def buttons(self, size: Size) -> Sequence[Button]:
        can_take_back = self.session.left is not None and self.session.left.under_way
        deal_number = self.playthrough.deal_number
        return _buttons(size, self.stage.switches, self.autoplay, deal_number, can_take_back)

    def notice_area(self, size: Size) -> Box:
        return table_layout(size).chart

    def draw(self, canvas: Canvas, ahead: float) -> None:
        frame = self.frame(ahead)
        self.draw_table(canvas, frame)
        canvas.part(_draw_statistics, self.session.stats, self.game.rules)
        if not self.stage.notices.current:
            chart, rounds = table_layout(canvas.size).chart, frame.standing.rounds
            canvas.part(draw_chart, chart, self.game, rounds, live_span(rounds))


@lru_cache(maxsize=2)
def _buttons(
    size: Size, switches: Switches, autoplay: bool, deal_number: int | None, can_take_back: bool
) -> Sequence[Button]:
    playing = [button(Command.PLAY, Style.PRIMARY), button(Command.PLAY_TO_END)]
    auto_style = Style.ON if autoplay else Style.NORMAL
    pace = [
        toggle(Command.AUTOPLAY, autoplay, ("Auto off", "Auto on"), auto_style),
        *speed_buttons(switches.speed),
        button(Command.NEW_GAME),
    ]
    own = deal_button(deal_number) + [button(Command.TAKE_BACK, Style.QUIET)] * can_take_back
    return (
        *control_rows(size, playing, pace),
        *footer(table_page(size), switches, own, [title_button(switches)]),
        Button(Command.PLAY, "", style=Style.UNSEEN, box=table_layout(size).pile_box(Side.PLAYER)),
    )


def _draw_statistics(canvas: Canvas, stats: Stats, rules: Rules) -> None:
    figures = words.six_statistics(stats).items()
    draw_footnotes(canvas, "  ·  ".join(f"{name} {figure}" for name, figure in figures), rules)
