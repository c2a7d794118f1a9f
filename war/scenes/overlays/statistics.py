"""The statistics in full, and the question that guards resetting them."""

from war.drawing.box import Box
from war.drawing.canvas import Canvas
from war.drawing.palette import GOLD, MIST, PAPER, SLATE
from war.play.commands import Action, Command
from war.scenes.overlays.overlay import Overlay
from war.scenes.screen import Go
from war.text import words
from war.widgets.buttons import Button, Style, button
from war.widgets.tiles import Tile, draw_tiles, statistic_tiles


class Statistics(Overlay):
    heading = "STATISTICS"
    sizes = ((780, 560), (610, 600))

    def handle(self, action: Action) -> Go | None:
        return Go.CONFIRM_RESET if action is Command.ASK_TO_RESET else super().handle(action)

    def closing_buttons(self) -> list[Button]:
        return [*super().closing_buttons(), button(Command.ASK_TO_RESET)]

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        stats = self.session.stats
        records = (
            ("fewest_rounds", stats.fewest_rounds, "round"),
            ("longest_game", stats.longest_game, "round"),
            ("deepest_war", stats.deepest_war, "tie"),
        )
        tiles = statistic_tiles(stats) + [
            Tile(
                words.RECORD_NAMES[name],
                words.counted(value, unit).upper() if value else words.NONE_YET,
            )
            for name, value, unit in records
        ]
        grid, note = body.rows([None, 22], gap=12)
        draw_tiles(canvas, tiles, grid, columns=3, ground=SLATE)
        if failure := self.session.store.failure:
            canvas.text(failure, note, 17, GOLD)
        else:
            canvas.text(
                "Replays, unfinished games and your own cards do not count.", note, 17, MIST
            )


class ConfirmReset(Overlay):
    heading = "RESET?"
    sizes = ((560, 260), (560, 260))

    def handle(self, action: Action) -> Go | None:
        if action is Command.RESET:
            self.session.reset_stats()
            return Go.CLOSE
        return super().handle(action)

    def closing_buttons(self) -> list[Button]:
        return [button(Command.BACK, Style.PRIMARY, "Keep them"), button(Command.RESET)]

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        warning = ("Every statistic and record goes back to zero.", "This cannot be undone.")
        canvas.lines(warning, body, 21, PAPER)
