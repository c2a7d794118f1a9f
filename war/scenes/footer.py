"""The foot of every scene: a dark console, and the quiet buttons along its edge."""

from collections.abc import Sequence
from typing import NamedTuple

from war.drawing.box import Box
from war.drawing.canvas import Canvas
from war.drawing.palette import NIGHT
from war.play.commands import Command
from war.table.layout import Page
from war.text import words
from war.widgets.buttons import Button, Style, button, in_row, toggle


class Switches(NamedTuple):
    """The state that the shared buttons show."""

    muted: bool
    full_screen: bool
    speed: float


def footer(
    page: Page, switches: Switches, own: Sequence[Button] = (), leave: Sequence[Button] = ()
) -> list[Button]:
    """The scene's own buttons, then those that every scene has, then the way out."""
    shared = [
        button(Command.HELP, Style.QUIET),
        button(Command.OPTIONS, Style.QUIET),
        button(Command.STATISTICS, Style.QUIET),
        toggle(Command.MUTE, switches.muted, ("Mute", "Unmute"), Style.QUIET),
        toggle(Command.FULL_SCREEN, switches.full_screen, ("Full screen", "Window"), Style.QUIET),
    ]
    if not page.tall:
        lines = [[*own, *shared, *leave]]
    else:
        lines = [[*own, *leave], shared] if leave else [shared[:3], shared[3:]]
    return [
        item
        for line, row in zip(lines, page.footer_rows, strict=True)
        for item in in_row(line, row, gap=2, padding=13)
    ]


def title_button(switches: Switches) -> Button:
    # In full screen, Esc means "leave full screen".
    return Button(
        Command.TITLE, Command.TITLE.label, "" if switches.full_screen else "Esc", Style.QUIET
    )


def deal_button(number: int | None) -> list[Button]:
    """Shows the deal number and copies it. Typed-in cards have none."""
    return (
        [] if number is None else [button(Command.COPY_DEAL, Style.QUIET, words.deal_name(number))]
    )


def draw_console(canvas: Canvas, top: float) -> None:
    # Wider than the window, so that it can slide and shake.
    width, height = canvas.size
    canvas.fill(Box(-60, top, width + 120, height - top), NIGHT)
