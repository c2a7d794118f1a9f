"""The dark foot of every scene: a line of small print, and its buttons."""

import math
from collections.abc import Sequence

from war.game.seats import Cast, colour_name
from war.game.session import Session
from war.game.stats import Stats
from war.game.tables import Table
from war.game.tallies import Tally, wins_at
from war.screens import figures
from war.screens.table.scene_layout import SLIDE, scene_layout
from war.text.aloud import BETWEEN
from war.ui.drawing.box import Size
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.fitting import shortened_text
from war.ui.widgets.buttons import Button, in_row

_PRINT_SIZE = 17


def console_buttons(size: Size, first: Sequence[Button], second: Sequence[Button]) -> list[Button]:
    """Two groups: side by side in a wide window, and one above the other in a tall one."""
    rows = scene_layout(size).button_rows
    groups = [first, second] if len(rows) > 1 else [[*first, *second]]
    return [item for group, row in zip(groups, rows, strict=True) for item in in_row(group, row)]


def draw_console(canvas: Canvas, items: tuple[str, ...]) -> None:
    canvas.part(_draw_console, items)


def draw_console_with_record(canvas: Canvas, session: Session, table: Table, cast: Cast) -> None:
    """The six statistics, or with company the games that each has won."""
    if table.has_company:
        canvas.part(_draw_tally, table, cast, session.contents.tallies)
    else:
        canvas.part(_draw_statistics, session.profile.stats)


def _draw_tally(canvas: Canvas, table: Table, cast: Cast, tallies: Sequence[Tally]) -> None:
    # Each deal brings other computers, so one with no name has its wins under its colour.
    names = (player.given_name or colour_name(player.colour) for player in cast)
    wins = zip(names, wins_at(table, tallies), strict=True)
    first, *others = (f"{name} {count}" for name, count in wins)
    _draw_console(canvas, (f"{figures.GAMES_WON()}  {first}", *others))


def _draw_statistics(canvas: Canvas, stats: Stats) -> None:
    _draw_console(canvas, [f"{name} {figure}" for name, figure in figures.six_statistics(stats)])


def _draw_console(canvas: Canvas, items: Sequence[str]) -> None:
    scene = scene_layout(canvas.size)
    canvas.fill(scene.console.inset(-SLIDE, 0), canvas.theme.night)
    per_line = math.ceil(len(items) / len(scene.lines))
    for number, line in enumerate(scene.lines):
        text = BETWEEN.join(items[number * per_line : (number + 1) * per_line])
        canvas.text(
            shortened_text(text, _PRINT_SIZE, line.width), line, _PRINT_SIZE, canvas.theme.mist
        )
