"""What the board and the replay have in common: a game, shown on the table."""

from collections.abc import Callable
from functools import partial

from war.drawing.box import Box, Size
from war.drawing.canvas import Canvas
from war.engine.cards import cards_in
from war.engine.rules import NO_LIMIT
from war.motion.choreography import round_timeline
from war.motion.cues import Cue
from war.motion.frame import Frame, Standing
from war.motion.playhead import Playhead
from war.motion.timeline import Timeline
from war.motion.timing import timing_for
from war.motion.turns import EVERYONE_AT_ONCE, Turns
from war.play.playthrough import Playthrough
from war.play.seats import Cast
from war.scenes.screen import Scene
from war.scenes.stage import Stage
from war.table.backdrop import Mood
from war.table.layout import table_layout
from war.table.table import draw_table, prepare_table, table_mood
from war.text import board
from war.text.aloud import spoken

# So many of each pile's top cards are drawn ahead of time.
_CARDS_PREPARED = 2


class TableScene(Scene):
    playthrough: Playthrough

    def __init__(self, stage: Stage, playthrough: Playthrough, opening: Playhead) -> None:
        super().__init__(stage)
        self.playthrough = playthrough
        self.game = playthrough.game
        self.playhead = opening
        # The round on the table: when its cards were turned, and what makes its timeline of that.
        self.turns = EVERYONE_AT_ONCE
        self._staging: Callable[[Turns], Timeline] | None = None
        self._prepared: object = None

    @property
    def cast(self) -> Cast:
        return self.stage.cast(self.playthrough)

    @property
    def speed(self) -> float:
        return self.session.settings.speed

    @property
    def standing(self) -> Standing:
        return self.playhead.timeline.standing.value(self.playhead.time)

    def chart_names(self, frame: Frame) -> tuple[str, ...]:
        """Only the seats with a lane, since the chart on a two-seat board has room for two."""
        _, lanes, _ = frame.lanes
        return tuple(player.name if seat in lanes else "" for seat, player in enumerate(self.cast))

    def score(self) -> str:
        (rounds, counts), limit = self.standing, self.game.rules.limit
        holdings = (
            (
                board.HOLDS(player.name, player.is_you, count)
                if count
                else board.IS_OUT(player.name, player.is_you)
            )
            for player, count in zip(self.cast, counts, strict=True)
        )
        left = board.ROUNDS_LEFT(limit - rounds) if limit != NO_LIMIT and rounds < limit else ""
        return spoken(board.ROUND(number=rounds) if rounds else "", left, *holdings)

    def frame(self, ahead: float = 0.0) -> Frame:
        return self.playhead.frame(ahead, self.speed)

    def mood(self, canvas: Canvas, ahead: float) -> Mood:
        return table_mood(canvas, self.frame(ahead))

    def show_round(self, number: int, turns: Turns = EVERYONE_AT_ONCE) -> None:
        """Start the animation of that round, which must follow the one now on the table."""
        reduced_motion = self.session.settings.reduced_motion
        timing = timing_for(self.speed, reduced_motion, self.playhead.rushed_after)
        self._staging = partial(
            round_timeline, self.game, number, self.cast, self.playhead.frame(), timing
        )
        self.turns = turns
        self.playhead = Playhead(self._staging(turns))
        self.stage.narrator.begin_round(autoplay_speed=self.speed if self.plays_itself else 0)

    def restage_round(self, turns: Turns) -> None:
        """Go on with the round from where it is, now that more cards have been turned."""
        assert self._staging is not None
        self.turns = turns
        self.playhead = Playhead(self._staging(turns), self.playhead.time)

    def advance(self, seconds: float) -> None:
        for beat in self.playhead.advance(seconds, self.speed):
            if isinstance(beat, Cue):
                self.stage.sound(beat)
            elif not self.stage.display.minimised:
                self.stage.narrator.remark(beat)

    def chart_box(self, size: Size, frame: Frame) -> Box:
        _, lanes, _ = frame.lanes
        return table_layout(size, lanes).chart

    def draw_table(self, canvas: Canvas, frame: Frame, keys: tuple[str, ...]) -> None:
        timeline = self.playhead.timeline
        draw_table(canvas, frame, self.cast, self.game.rules.limit, keys)
        needs = (self.playhead, canvas.scale, canvas.size, canvas.theme)
        if needs != self._prepared:
            self._prepared = needs
            piles = self.game.position(timeline.standing.last.rounds)
            next_cards = cards_in(b"".join(pile[:_CARDS_PREPARED] for pile in piles))
            prepare_table(canvas, timeline, self.cast, next_cards)
