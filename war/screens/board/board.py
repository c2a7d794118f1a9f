"""What every board has: the clock, autoplay, the skip to the end, and the row of controls."""

from abc import abstractmethod
from collections.abc import Sequence

from war.animation import table_words
from war.animation.frame import Caption, Frame
from war.animation.interludes import at_rest, deal_timeline, fast_forward_timeline
from war.animation.playhead import Playhead
from war.animation.timing import timing_for
from war.engine.cards import Seat
from war.engine.rules import STANDARD
from war.game.playthrough import Playthrough
from war.screens import window_title, words
from war.screens.chart import draw_chart, live_span
from war.screens.console import draw_console, small_print
from war.screens.context import Context
from war.screens.destinations import Destination, Go
from war.screens.question import confirm
from war.screens.rule_cards import draw_rule_pictures
from war.screens.table_scene import TableScene
from war.text.aloud import switch_state, with_key
from war.text.language import Phrase
from war.ui.commands import Action, Command, Confirmed
from war.ui.drawing.canvas import Canvas

_END_THE_GAME = Phrase("Skip to the end?")
_END_THE_GAME_MEANS = Phrase("The rest of this game will play itself, for everyone at the table.")

_RULE_PICTURE_MARGIN = 4


class Board(TableScene):
    """Each kind of board says how its cards are played, in `take` and `play_on`."""

    def __init__(self, context: Context, playthrough: Playthrough) -> None:
        settings, game = context.session.settings, playthrough.game
        if playthrough.round:
            opening = at_rest(game, playthrough.round, context.cast(playthrough))
        else:
            timing = timing_for(settings.speed, settings.reduced_motion)
            opening = Playhead(deal_timeline(game, timing))
        super().__init__(context, playthrough, opening)
        self.autoplay = False
        self.is_skipping = False

    @abstractmethod
    def take(self, action: Action) -> None:
        """Play a card, if that is what the action asks for."""

    @abstractmethod
    def play_on(self, seconds: float) -> None:
        """Move the table on by a step, playing whatever cards are due."""

    @abstractmethod
    def opening_caption(self) -> Caption: ...

    @property
    def window_title(self) -> str:
        return window_title.score(self.playthrough.table, *self.standing)

    @property
    def moving(self) -> bool:
        return self.playhead.moving

    @property
    def people(self) -> tuple[Seat, ...]:
        return self.playthrough.table.people

    @property
    def plays_itself(self) -> bool:
        return self.autoplay or self.context.controls.is_held(Command.PLAY)

    @property
    def speed(self) -> float:
        # A fast-forward is already as fast as it can be shown.
        return 1 if self.is_skipping else super().speed

    @property
    def asks_before_skipping(self) -> bool:
        return self.playthrough.round > 0 and len(self.people) > 1

    def with_key(self, command: Command) -> str:
        return with_key(command.label(), self.context.prompts.key(command))

    def handle(self, action: Action) -> Destination | None:
        match action:
            case Command.AUTOPLAY:
                self.autoplay = not self.autoplay
                self.context.narrator.say(switch_state(words.AUTOPLAY(), self.autoplay))
                self.context.narrator.say("" if self.autoplay else self.score())
            case Command.PLAY | Command.PLAY_TO_END if self.is_skipping:
                return Go.RESULTS
            case Command.PLAY_TO_END if self.asks_before_skipping:
                return confirm(
                    self.context, action, _END_THE_GAME, _END_THE_GAME_MEANS, words.KEEP_PLAYING
                )
            case Command.PLAY_TO_END | Confirmed(Command.PLAY_TO_END):
                if self.playthrough.outcome:
                    return Go.RESULTS
                self.context.narrator.say(table_words.FAST_FORWARD())
                self.skip_to_end()
            case _ if not self.is_skipping:
                self.take(action)
        return None

    def skip_to_end(self) -> None:
        self.is_skipping = True
        self.playthrough.skip()
        self.fast_forward()

    def fast_forward(self) -> None:
        from_round = self.game.rounds - self.playthrough.skipped
        self.playhead = Playhead(fast_forward_timeline(self.game, from_round))

    def step(self, seconds: float) -> Destination | None:
        # A round that is played for the player adds its own second, whatever the speed.
        if self.context.display.focused and not self.plays_itself:
            self.playthrough.tick(seconds)
        self.play_on(seconds)
        return Go.RESULTS if self.playthrough.outcome and self.playhead.finished else None

    def frame(self, ahead: float = 0.0) -> Frame:
        frame = super().frame(ahead)
        if frame.round_number == 0 and self.playhead.finished:
            return frame._replace(caption=self.opening_caption())
        return frame

    def seat_keys(self) -> Sequence[str]:
        """What each seat presses to turn its card, or ""."""
        return ("",) * self.game.seats

    def draw(self, canvas: Canvas, ahead: float) -> None:
        frame = self.frame(ahead)
        chart, rounds = self.chart_box(canvas.size, frame), frame.standing.rounds
        if rounds and frame.heat < 1:
            with canvas.faded(1 - frame.heat):
                names = self.chart_names(frame)
                canvas.part(draw_chart, chart, self.game, names, rounds, live_span(rounds))
        elif frame.round_number == 0 and self.game.rules != STANDARD:
            canvas.part(draw_rule_pictures, self.game.rules, chart.inset(0, _RULE_PICTURE_MARGIN))
        self.draw_table(canvas, frame, tuple(self.seat_keys()))
        draw_console(canvas, small_print(self.session, self.playthrough.table, self.cast))
