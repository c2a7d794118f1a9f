"""The replay of a finished game. It has a cursor of its own, and counts nothing."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache

from war.drawing.box import Box, Size
from war.drawing.canvas import Canvas
from war.motion.frame import Caption, Frame
from war.motion.interludes import resting_timeline
from war.motion.playhead import Playhead
from war.play.commands import Action, Command, Seek
from war.play.playthrough import Playthrough
from war.scenes.footer import Switches, deal_button, footer
from war.scenes.screen import Go, Stage
from war.scenes.table_scene import TableScene, control_rows, draw_footnotes, speed_buttons
from war.table.layout import table_layout, table_page
from war.widgets.buttons import Button, Style, button, toggle
from war.widgets.chart import draw_chart, plot_area

_HINT = "Replay: click or drag on the chart to go to any round"


class Mode(Enum):
    PAUSED = auto()
    ONE_ROUND = auto()
    PLAYING = auto()


class Replay(TableScene):
    takes_arrows = True

    def __init__(self, stage: Stage, playthrough: Playthrough) -> None:
        super().__init__(stage, playthrough, resting_timeline(playthrough.game, 0))
        # The round on the table, whether or not its cards have landed.
        self.cursor = 0
        self.mode = Mode.PLAYING
        self._length = len(self.game.rounds)

    @property
    def window_title(self) -> str:
        return f"War - replay, {self.score_line}"

    @property
    def moving(self) -> bool:
        return self.mode is not Mode.PAUSED

    def frame(self, ahead: float = 0.0) -> Frame:
        frame = super().frame(ahead if self.moving else 0)
        if self.stage.notices.current:
            return frame._replace(caption=Caption())
        return frame if self.cursor else frame._replace(caption=Caption("The deal"))

    def handle(self, action: Action) -> Go | None:
        wars = self.game.war_rounds
        match action:
            case Command.PLAY | Command.AUTOPLAY:
                self._toggle_playing()
            case Command.STEP_FORWARD | Command.RIGHT:
                self.mode = Mode.ONE_ROUND
                self._show(self.cursor + 1)
            case Command.STEP_BACK | Command.LEFT:
                self._jump_to(self.cursor - 1)
            case Command.NEXT_WAR:
                self._show_war(bisect_right(wars, self.cursor), "after")
            case Command.PREVIOUS_WAR:
                self._show_war(bisect_left(wars, self.cursor) - 1, "before")
            case Command.FIRST_ROUND:
                self._jump_to(0)
            case Command.LAST_ROUND | Command.PLAY_TO_END:
                self._jump_to(self._length)
            case Seek(fraction):
                self._jump_to(round(fraction * self._length))
            case Command.BACK | Command.REPLAY:
                return Go.RESULTS
        return None

    def step(self, seconds: float) -> Go | None:
        if self.mode is Mode.PAUSED:
            return None
        self.advance(seconds)
        if self.mode is Mode.PLAYING and self.playhead.finished and self.cursor < self._length:
            self.cursor += 1
            self.show_round(self.cursor)
        elif not self.playhead.moving:
            self.mode = Mode.PAUSED
        return None

    def _toggle_playing(self) -> None:
        if self.mode is Mode.PLAYING:
            self.mode = Mode.PAUSED
            return
        if self.cursor == self._length and self.playhead.finished:
            self._jump_to(0)
        self.mode = Mode.PLAYING

    def _jump_to(self, number: int) -> None:
        self.cursor = min(max(number, 0), self._length)
        self.mode = Mode.PAUSED
        self.playhead = Playhead(resting_timeline(self.game, self.cursor))

    def _show(self, number: int) -> None:
        """Play that round at once, and then pause unless the replay was playing."""
        playing = self.mode is Mode.PLAYING
        self._jump_to(number - 1)
        if number <= self._length:
            self.cursor, self.mode = number, Mode.PLAYING if playing else Mode.ONE_ROUND
            self.show_round(number)

    def _show_war(self, index: int, direction: str) -> None:
        if 0 <= index < len(self.game.war_rounds):
            self._show(self.game.war_rounds[index])
        else:
            self.stage.notices.tell(f"There is no war {direction} this round.")

    def buttons(self, size: Size) -> Sequence[Button]:
        playing = self.mode is Mode.PLAYING
        return _buttons(size, self.stage.switches, playing, self.playthrough.deal_number)

    def notice_area(self, size: Size) -> Box:
        return table_layout(size).caption

    def draw(self, canvas: Canvas, ahead: float) -> None:
        self.draw_table(canvas, self.frame(ahead))
        canvas.part(draw_footnotes, _HINT, self.game.rules)
        chart = table_layout(canvas.size).chart
        canvas.part(draw_chart, chart, self.game, self._length, self._length, self.cursor)


@lru_cache(maxsize=2)
def _buttons(
    size: Size, switches: Switches, playing: bool, deal_number: int | None
) -> Sequence[Button]:
    stepping = [
        toggle(Command.PLAY, playing, ("Play", "Pause"), Style.PRIMARY),
        button(Command.STEP_BACK),
        button(Command.STEP_FORWARD),
    ]
    jumping = [
        button(Command.PREVIOUS_WAR),
        button(Command.NEXT_WAR),
        *speed_buttons(switches.speed),
    ]
    own = [*deal_button(deal_number), button(Command.NEW_GAME, Style.QUIET)]
    chart = plot_area(table_layout(size).chart).inset(0, -2).moved(0, 2)
    return (
        Button(Command.SCRUB, "", style=Style.UNSEEN, box=chart),
        *control_rows(size, stepping, jumping),
        *footer(table_page(size), switches, own, [button(Command.BACK, Style.QUIET, "Results")]),
    )
