"""How to play: the rules and the keys."""

from war.drawing.box import Box
from war.drawing.canvas import CENTRE, LEFT, LINE_SPACING, Canvas, is_tall
from war.drawing.palette import GOLD, MIST, PAPER
from war.drawing.running_text import wrapped
from war.engine.rules import Rules, Short
from war.play.commands import Command
from war.scenes.overlays.overlay import Overlay
from war.widgets.buttons import draw_key, key_width

_STAKES = {1: "one card", 2: "two cards", 3: "three cards"}
_WHEN_SHORT = {
    Short.LAST_CARD: "Your last card fights. With none at all, you lose.",
    Short.FORFEIT: "Under the house rules in force, you lose the game.",
}
_KEYS = (
    (Command.PLAY.keys, "Play a round; hold to play on"),
    (Command.PLAY_TO_END.keys, "Play to the end"),
    (Command.AUTOPLAY.keys, "Autoplay"),
    ((Command.SLOWER.keys[0], Command.FASTER.keys[0]), "Speed"),
    (Command.NEW_GAME.keys, "New game"),
    (Command.TAKE_BACK.keys, "Take back a new game"),
    (Command.CHOOSE_DEAL.keys, "Play a deal by its number"),
    (Command.COPY_DEAL.keys[:1], "Copy the deal number"),
    (Command.REPLAY.keys, "Replay, on the results"),
    (Command.OPTIONS.keys + Command.STATISTICS.keys, "Options, statistics"),
    (Command.MUTE.keys, "Mute"),
    (Command.FULL_SCREEN.keys[:2], "Full screen"),
    (Command.FOCUS_NEXT.keys + Command.SELECT.keys, "Pick and press a button"),
    (Command.BACK.keys, "Close, or go back"),
    (Command.QUIT.keys, "Quit"),
)
_GAMEPAD = "Gamepad: A plays, B goes back, Y is autoplay, the shoulders set the speed."
_KEY_COLUMN = 112


class Help(Overlay):
    heading = "HOW TO PLAY"
    sizes = ((920, 660), (610, 1010))

    @property
    def _rules(self) -> Rules:
        """Those of the game at hand, or else of the next."""
        current = self.session.current
        return (
            current.game.rules
            if current and self.session.can_continue
            else self.session.settings.rules
        )

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        body, gamepad = body.rows([None, 20], gap=8)
        tall = is_tall(canvas.size)
        rules, keys = body.rows([330, None], gap=6) if tall else body.columns([None, 380], gap=36)
        _draw_rules(canvas, _paragraphs(self._rules), rules, size=18 if tall else 20)
        for (names, meaning), row in zip(_KEYS, keys.rows([None] * len(_KEYS)), strict=True):
            caps, label = row.at_most(380).columns([_KEY_COLUMN, None], gap=14)
            x = caps.right
            for name in reversed(names):
                x -= key_width(name) + 3
                draw_key(canvas, name, x, row.centre_y)
            canvas.text(meaning, label, 18, align=LEFT)
        canvas.text(_GAMEPAD, gamepad, 16, MIST, CENTRE)


def _paragraphs(rules: Rules) -> tuple[str, ...]:
    return (
        "You and the CPU hold half the deck each, face down. Take every card to win.",
        "Each round, both top cards turn up and the higher rank takes the pair. "
        "Aces are high, and suits never matter.",
        f"A tie is a war. Each side stakes {_STAKES[rules.stake]} face down and turns up one more. "
        "The higher one takes the lot; another tie is another war.",
        f"Too few cards for a war? {_WHEN_SHORT[rules.short]}",
        "If the piles ever repeat themselves, the game is a draw. House rules are in Options.",
    )


def _draw_rules(canvas: Canvas, texts: tuple[str, ...], area: Box, size: float) -> None:
    numbers, column = area.columns([24, None], gap=12)
    paragraphs = [wrapped(text, size, column.width) for text in texts]
    heights = [len(lines) * size * LINE_SPACING for lines in paragraphs]
    gap = (area.height - sum(heights)) / len(heights)
    boxes = column.moved(0, gap / 4).rows(heights, gap)
    for number, (lines, box) in enumerate(zip(paragraphs, boxes, strict=True), start=1):
        canvas.letters(str(number), numbers._replace(y=box.y + 2, height=26), 26, GOLD)
        canvas.lines(lines, box, size, PAPER, LEFT)
