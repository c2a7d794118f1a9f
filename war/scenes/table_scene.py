"""What the board and the replay have in common: a game, shown on the table."""

from war.drawing.box import Size
from war.drawing.canvas import LEFT, RIGHT, Canvas, is_tall
from war.drawing.palette import GOLD, MIST
from war.engine.cards import cards_in
from war.engine.rules import Rules
from war.motion.choreography import round_timeline
from war.motion.frame import Frame
from war.motion.playhead import Playhead
from war.motion.timeline import Timeline
from war.motion.timing import timing_for
from war.play.commands import Choose, Command
from war.play.playthrough import Playthrough
from war.scenes.footer import draw_console
from war.scenes.screen import Scene, Stage
from war.table.backdrop import Mood
from war.table.layout import table_layout, table_page
from war.table.table import draw_table, prepare_table, table_mood
from war.text import words
from war.widgets.buttons import Button, button, in_row


def control_rows(size: Size, first: list[Button], second: list[Button]) -> list[Button]:
    """Two groups of buttons: side by side in a wide window, one above the other in a tall one."""
    rows = table_page(size).button_rows
    groups = [first, second] if len(rows) == 2 else [first + second]
    return [item for group, row in zip(groups, rows, strict=True) for item in in_row(group, row)]


def speed_buttons(speed: float) -> list[Button]:
    """Slower and faster, around the present speed; pressing that goes back to 1×."""
    return [
        button(Command.SLOWER, label=""),
        Button(Choose("speed", 1), words.speed(speed), widest_label=words.speed(0.5)),
        button(Command.FASTER, label=""),
    ]


def draw_footnotes(canvas: Canvas, note: str, rules: Rules) -> None:
    """The console and its line of small print, which house rules share."""
    layout = table_layout(canvas.size)
    draw_console(canvas, top=layout.chart.y - 8)
    line, house_rules = layout.footnotes, words.house_rules(rules)
    if not house_rules:
        canvas.text(note, line, 16, MIST)
    elif is_tall(canvas.size):
        first, second = line.rows([None, None])
        canvas.text(note, first, 16, MIST)
        canvas.text(house_rules, second, 16, GOLD)
    else:
        taken = canvas.text(house_rules, line, 16, GOLD, RIGHT)
        canvas.text(note, line._replace(width=line.width - taken.width - 20), 16, MIST, LEFT)


class TableScene(Scene):
    def __init__(self, stage: Stage, playthrough: Playthrough, opening: Timeline) -> None:
        super().__init__(stage)
        self.playthrough = playthrough
        self.game = playthrough.game
        self.playhead = Playhead(opening)
        self._prepared: object = None

    @property
    def speed(self) -> float:
        return self.session.settings.speed

    @property
    def score_line(self) -> str:
        rounds, (player, opponent) = self.playhead.timeline.standing.value(self.playhead.time)
        return f"round {rounds}, you {player}, CPU {opponent}"

    def frame(self, ahead: float = 0.0) -> Frame:
        return self.playhead.frame(ahead, self.speed)

    def mood(self, canvas: Canvas, ahead: float) -> Mood:
        return table_mood(canvas, self.frame(ahead), self.session.settings)

    def show_round(self, number: int) -> None:
        """Start the animation of that round, which must follow the one now on the table."""
        timing = timing_for(
            self.speed, self.session.settings.reduced_motion, self.playhead.rushed_after
        )
        last = self.game.outcome is not None and number == len(self.game.rounds)
        events = self.game.events(number)
        self.playhead = Playhead(round_timeline(events, self.playhead.frame(), timing, last))

    def advance(self, seconds: float) -> None:
        for cue in self.playhead.advance(seconds, self.speed):
            self.stage.sound(cue)

    def draw_table(self, canvas: Canvas, frame: Frame) -> None:
        settings, timeline = self.session.settings, self.playhead.timeline
        draw_table(canvas, frame, settings)
        needs = (self.playhead, canvas.scale, canvas.size, settings.four_colour)
        if needs != self._prepared:
            self._prepared = needs
            player, opponent = self.game.position(timeline.standing.last.rounds)
            prepare_table(
                canvas, timeline, cards_in(player[:2] + opponent[:2]), settings.four_colour
            )
