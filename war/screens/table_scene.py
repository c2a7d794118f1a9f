"""What the board and the replay have in common: a game, shown on the table."""

from collections.abc import Callable, Sequence
from functools import partial

from war.animation import table_words
from war.animation.choreography import round_timeline
from war.animation.cues import Cue
from war.animation.frame import Frame, Standing
from war.animation.playhead import Playhead
from war.animation.timeline import Timeline
from war.animation.timing import Timing, timing_for
from war.animation.turns import EVERYONE_AT_ONCE, Turns
from war.engine.cards import cards_in
from war.engine.rules import NO_LIMIT
from war.game.playthrough import Playthrough
from war.game.rivals import RIVAL_BY_FACE
from war.screens import words
from war.screens.context import Context
from war.screens.screen import Scene
from war.screens.table.backdrop import Mood
from war.screens.table.hand_marks import Mark
from war.screens.table.table import draw_table, prepare_table, table_mood
from war.text.addressed import AddressedPlural
from war.text.aloud import spoken
from war.text.language import Plural
from war.ui.drawing.canvas import Canvas

_HOLDS = AddressedPlural(
    Plural("You have {count} card", "You have {count} cards"),
    Plural("{name} has {count} card", "{name} has {count} cards"),
)


# So many of each pile's top cards are drawn ahead of time.
_CARDS_PREPARED = 2


class TableScene(Scene):
    playthrough: Playthrough

    def __init__(self, context: Context, playthrough: Playthrough, opening: Playhead) -> None:
        super().__init__(context)
        self.playthrough = playthrough
        self.game = playthrough.game
        self.playhead = opening
        self.rival = RIVAL_BY_FACE.get(playthrough.table.rival)
        # The round on the table: when its cards were turned, and what makes its timeline of that.
        self.turns = EVERYONE_AT_ONCE
        self._staging: Callable[[Turns], Timeline] | None = None
        self._prepared: object = None
        self._last_drawn = opening.timeline

    @property
    def speed(self) -> float:
        return self.session.settings.speed

    @property
    def standing(self) -> Standing:
        return self.playhead.timeline.standing.value(self.playhead.time)

    def score(self) -> str:
        (rounds, counts), limit = self.standing, self.game.rules.limit
        holdings = (
            (
                _HOLDS(player.name, player.is_you, count)
                if count
                else table_words.IS_OUT(player.name, player.is_you)
            )
            for player, count in zip(self.cast, counts, strict=True)
        )
        left = words.ROUNDS_LEFT(limit - rounds) if limit != NO_LIMIT and rounds < limit else ""
        return spoken(words.ROUND(number=rounds) if rounds else "", left, *holdings)

    def frame(self, ahead: float = 0.0) -> Frame:
        return self.playhead.frame(ahead, self.speed)

    def mood(self, canvas: Canvas, ahead: float) -> Mood:
        return table_mood(canvas, self.frame(ahead), self.playthrough.table.rival)

    def show_round(self, number: int, turns: Turns = EVERYONE_AT_ONCE) -> None:
        """Start the animation of that round, which must follow the one now on the table."""
        reduced_motion = self.session.settings.reduced_motion
        timing = timing_for(self.speed, reduced_motion, self.playhead.rushed_after)
        before = self.playhead.frame()
        self._staging = partial(
            round_timeline, self.game, number, self.cast, before, timing, rival=self.rival
        )
        self.turns = turns
        # Writing the timeline is work enough for one frame, unless a key is waiting for an answer.
        self.playhead = Playhead(self._staging(turns), before=before if self.plays_itself else None)
        self.context.narrator.begin_round(autoplay_speed=self.speed if self.plays_itself else 0)

    def restage_round(self, turns: Turns) -> None:
        """Go on with the round from where it is, now that more cards have been turned."""
        assert self._staging is not None
        self.turns = turns
        self.playhead.follow(self._staging(turns))

    def take_up_round(self, number: int, turns: Turns) -> None:
        """Show the round in play as it was left."""
        self._staging = partial(
            round_timeline, self.game, number, self.cast, None, Timing(), rival=self.rival
        )
        self.turns = turns
        timeline = self._staging(turns)
        self.playhead = Playhead(timeline, time=timeline.rests_at)

    def advance(self, seconds: float) -> None:
        for beat in self.playhead.advance(seconds, self.speed):
            if isinstance(beat, Cue):
                self.context.sound(beat)
            elif not self.context.display.minimised:
                self.context.narrator.remark(beat)

    def marks(self, ahead: float = 0.0) -> Sequence[Mark]:
        """For the cards of a hand."""
        return ()

    def draw_table(
        self, canvas: Canvas, frame: Frame, keys: tuple[str, ...], ahead: float = 0.0
    ) -> None:
        timeline = self.playhead.timeline
        canvas.part(draw_table, frame, self.cast, self.game.rules.limit, keys, self.marks(ahead))
        needs = (timeline, canvas.scale, canvas.size, canvas.theme)
        # Not in a timeline's first frame, which has had to write it.
        if needs != self._prepared and (timeline is self._last_drawn or self.is_still):
            self._prepared = needs
            piles = self.game.piles_after(timeline.standing.last.rounds)
            next_cards = cards_in(
                b"".join(pile[self.game.rules.hand :][:_CARDS_PREPARED] for pile in piles)
            )
            prepare_table(canvas, timeline, self.cast, next_cards)
        self._last_drawn = timeline
