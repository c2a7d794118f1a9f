"""The replay of a finished game. It has a cursor of its own, and counts nothing."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache

from war.animation.frame import Caption, Frame
from war.animation.interludes import at_rest
from war.game.lesson import Lesson
from war.game.playthrough import Playthrough
from war.screens import window_title
from war.screens.console import console_buttons, draw_console
from war.screens.context import Context
from war.screens.destinations import Destination, Go
from war.screens.scrubber import draw_scrubber, scrubber_box
from war.screens.table.scene_layout import scene_layout
from war.screens.table_scene import TableScene
from war.text.aloud import spoken, with_key
from war.text.language import Phrase
from war.ui.commands import Action, Command, Seek
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import Canvas
from war.ui.widgets.buttons import Button, Style
from war.ui.widgets.prompts import Prompts

_THE_DEAL = Phrase("The deal", "the start of a replay")
# Translators: starts a replay moving.
_RESUME = Phrase("Play", "a replay")
_PAUSE = Phrase("Pause")
# Translators: spoken for the bar that shows how far a replay has got.
_SCRUBBER = Phrase("The course of the game. Left and Right go from war to war.")
_NO_EARLIER_WAR = Phrase("There is no war before this round.")
_NO_LATER_WAR = Phrase("There is no war after this round.")


class Mode(Enum):
    PAUSED = auto()
    ONE_ROUND = auto()
    PLAYING = auto()


class Replay(TableScene):
    takes_arrows = True

    def __init__(
        self,
        context: Context,
        playthrough: Playthrough,
        paused_at: int | None = None,
        lesson: Lesson | None = None,
    ) -> None:
        # The round on the table, whether or not its cards have landed.
        self.cursor = paused_at or 0
        super().__init__(
            context, playthrough, at_rest(playthrough.game, self.cursor, context.cast(playthrough))
        )
        self.mode = Mode.PLAYING if paused_at is None else Mode.PAUSED
        self._length = self.game.rounds

    @property
    def window_title(self) -> str:
        return window_title.score(self.playthrough.table, *self.standing, replay=True)

    @property
    def moving(self) -> bool:
        return self.mode is not Mode.PAUSED

    @property
    def plays_itself(self) -> bool:
        return self.mode is Mode.PLAYING

    def announcement(self) -> str:
        key, is_playing = self.context.prompts.key, self.mode is Mode.PLAYING
        return spoken(
            Command.REPLAY.label(),
            with_key(_PAUSE() if is_playing else _RESUME(), key(Command.PLAY)),
            with_key(Command.STEP_FORWARD.label(), Command.RIGHT.label()),
            with_key(Command.BACK.label(), key(Command.BACK)),
        )

    def status(self) -> str:
        return self.score() if self.mode is Mode.PAUSED else ""

    def frame(self, ahead: float = 0.0) -> Frame:
        frame = super().frame(ahead if self.moving else 0)
        return frame if self.cursor else frame._replace(caption=Caption(_THE_DEAL))

    def handle(self, action: Action) -> Destination | None:
        wars = self.game.war_rounds
        match action:
            case Command.PLAY | Command.AUTOPLAY | Seek(None):
                self._toggle_playing()
            # So that a pad, which has no keys for them, can go from war to war.
            case Command.RIGHT if self.context.controls.focus == Seek():
                self._jump_to(next((war for war in wars if war > self.cursor), self._length))
            case Command.LEFT if self.context.controls.focus == Seek():
                self._jump_to(max((war for war in wars if war < self.cursor), default=0))
            case Command.STEP_FORWARD | Command.RIGHT:
                self.mode = Mode.ONE_ROUND
                self._show(self.cursor + 1)
            case Command.STEP_BACK | Command.LEFT:
                self._jump_to(self.cursor - 1)
            case Command.NEXT_WAR:
                self._show_war(bisect_right(wars, self.cursor), _NO_LATER_WAR)
            case Command.PREVIOUS_WAR:
                self._show_war(bisect_left(wars, self.cursor) - 1, _NO_EARLIER_WAR)
            case Command.FIRST_ROUND:
                self._jump_to(0)
            case Command.LAST_ROUND | Command.PLAY_TO_END:
                self._jump_to(self._length)
            case Seek(fraction) if fraction is not None:
                self._jump_to(round(fraction * self._length))
            case Command.BACK | Command.REPLAY:
                return Go.CLOSE
        return None

    def step(self, seconds: float) -> Destination | None:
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
        self.playhead = at_rest(self.game, self.cursor, self.cast)

    def _show(self, number: int) -> None:
        """Play that round at once, and then pause unless the replay was playing."""
        playing = self.mode is Mode.PLAYING
        self._jump_to(number - 1)
        if number <= self._length:
            self.cursor, self.mode = number, Mode.PLAYING if playing else Mode.ONE_ROUND
            self.show_round(number)

    def _show_war(self, index: int, if_none: Phrase) -> None:
        if 0 <= index < len(self.game.war_rounds):
            self._show(self.game.war_rounds[index])
        else:
            self.context.notices.tell(if_none())

    def buttons(self, size: Size) -> Sequence[Button]:
        return _buttons(size, self.context.prompts, self.mode is Mode.PLAYING)

    def notice_area(self, size: Size) -> Box:
        """Above the scrubber, which nothing may hide."""
        area = super().notice_area(size)
        return area._replace(y=scene_layout(size).console.y - 2 * area.height)

    def draw(self, canvas: Canvas, ahead: float) -> None:
        self.draw_table(canvas, self.frame(ahead), keys=("",) * self.game.seats)
        draw_console(canvas, ())
        canvas.part(draw_scrubber, self.game, self.cursor)


@lru_cache(maxsize=2)
def _buttons(size: Size, prompts: Prompts, playing: bool) -> Sequence[Button]:
    labels = (_RESUME(), _PAUSE())
    play = prompts.button(Command.PLAY, Style.PRIMARY, labels[playing])
    play = play._replace(icon="pause" if playing else "play", widest_label=max(labels, key=len))
    leaving = [prompts.button(Command.BACK), prompts.button(Command.MENU)]
    scrubber = Button(Seek(), style=Style.DRAWN, box=scrubber_box(size), spoken=_SCRUBBER())
    return (*console_buttons(size, [play], leaving), scrubber)
