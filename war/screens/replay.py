"""The replay of a finished game. It has a cursor of its own, and counts nothing."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache, partial

from war.animation import card_names
from war.animation.frame import Caption, Frame
from war.animation.interludes import at_rest, before_move
from war.game.lesson import Lesson
from war.game.playthrough import Playthrough
from war.game.skill_words import SKILL_WORDS
from war.screens import lesson_words, window_title, words
from war.screens.console import console_buttons, draw_console
from war.screens.context import Context
from war.screens.destinations import Destination, Go
from war.screens.scrubber import draw_scrubber, scrubber_box
from war.screens.table.hand_marks import Mark, Worth
from war.screens.table.scene_layout import scene_layout
from war.screens.table_scene import TableScene
from war.text.aloud import spoken, with_key
from war.text.controls import LABELLED
from war.text.language import Phrase
from war.ui.commands import Action, Command, Request, Seek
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
# Translators: spoken. {card} is a rank's name: the card that had to be answered.
_LED = Phrase("Led: {card}")
# Translators: one short word under a card: the one that was played.
_PLAYED = Phrase("Played", "of a card")
_NO_EARLIER_WAR = Phrase("There is no war before this round.")
_NO_LATER_WAR = Phrase("There is no war after this round.")


class ShowLesson(Request):
    pass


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
        self._lesson = lesson
        # The lesson, while the table stands as it did before that move.
        self.lesson_shown: Lesson | None = None
        if lesson:
            self._show_lesson(lesson)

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
        if lesson := self.lesson_shown:
            hands = (
                LABELLED(label=player.name, value=", ".join(map(card_names.name, hand)))
                for player, hand in zip(self.cast, lesson.view.hands, strict=True)
            )
            led = "" if lesson.view.led is None else _LED(card=card_names.name(lesson.view.led))
            return spoken(
                words.ROUND(number=lesson.round),
                *hands,
                led,
                lesson_words.comparison(lesson),
                lesson_words.reason(lesson),
                lesson_words.worth(lesson),
            )
        return self.score() if self.mode is Mode.PAUSED else ""

    def frame(self, ahead: float = 0.0) -> Frame:
        frame = super().frame(ahead if self.moving else 0)
        if lesson := self.lesson_shown:
            caption = Caption(
                partial(lesson_words.comparison, lesson),
                lambda: lesson_words.reason(lesson) or lesson_words.worth(lesson),
            )
            return frame._replace(caption=caption, banner=None)
        return frame if self.cursor else frame._replace(caption=Caption(_THE_DEAL))

    def marks(self, ahead: float = 0.0) -> Sequence[Mark]:
        lesson = self.lesson_shown
        if lesson is None:
            return ()
        played = Mark(lesson.played, icon="person", word=_PLAYED())
        if not lesson.is_slip:
            return (played._replace(worth=Worth.GOOD, lift=1),)
        master = SKILL_WORDS["master"].name()
        return played, Mark(lesson.best, Worth.GOOD, icon="hint", word=master, lift=1)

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
            case ShowLesson() if self._lesson:
                self._show_lesson(self._lesson)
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
            self.advance(0)  # A round that has only just begun is not on show until its first step.
            return
        if self.lesson_shown:
            self._jump_to(self.cursor)
        elif self.cursor == self._length and self.playhead.finished:
            self._jump_to(0)
        self.mode = Mode.PLAYING

    def _jump_to(self, number: int) -> None:
        self.cursor = min(max(number, 0), self._length)
        self.mode, self.lesson_shown = Mode.PAUSED, None
        self.playhead = at_rest(self.game, self.cursor, self.cast, self.rival)

    def _show_lesson(self, lesson: Lesson) -> None:
        """Its round is the next to be played."""
        self.cursor, self.mode, self.lesson_shown = lesson.round - 1, Mode.PAUSED, lesson
        self.playhead = before_move(self.game, lesson.move, self.cast)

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

    def make_buttons(self, size: Size) -> Sequence[Button]:
        return _buttons(size, self.context.prompts, self.mode is Mode.PLAYING, bool(self._lesson))

    def notice_area(self, size: Size) -> Box:
        """Above the scrubber, which nothing may hide."""
        area = super().notice_area(size)
        return area._replace(y=scene_layout(size).console.y - 2 * area.height)

    def draw(self, canvas: Canvas, ahead: float) -> None:
        self.draw_table(canvas, self.frame(ahead), keys=("",) * self.game.seats)
        draw_console(canvas, ())
        canvas.part(draw_scrubber, self.game, self.cursor)


@lru_cache(maxsize=2)
def _buttons(size: Size, prompts: Prompts, playing: bool, has_lesson: bool) -> Sequence[Button]:
    labels = (_RESUME(), _PAUSE())
    play = prompts.button(Command.PLAY, Style.PRIMARY, labels[playing])
    play = play._replace(icon="pause" if playing else "play", widest_label=max(labels, key=len))
    leaving = [prompts.button(Command.BACK), prompts.button(Command.MENU)]
    scrubber = Button(Seek(), style=Style.DRAWN, box=scrubber_box(size), spoken=_SCRUBBER())
    lesson = [Button(ShowLesson(), lesson_words.TITLE(), icon="hint")] if has_lesson else []
    return (*console_buttons(size, [play, *lesson], leaving), scrubber)
