"""What a stop is, and the routes and tables that many share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from tools.puppet import Puppet
from tools.saves import seasoned, winning_deal
from war.animation.frame import Frame, Place
from war.engine.cards import Piles
from war.engine.notation import parse_piles
from war.engine.rules import Pickup, Short, War
from war.game.rivals import RIVALS
from war.game.tables import Table
from war.screens import routes
from war.screens.destinations import Go
from war.screens.pad_seating import follow_the_seats
from war.ui.commands import Action

SIZES = ((640, 480), (1280, 720), (1920, 1080), (3840, 2160), (720, 1280))
WHOLE_DECK = parse_piles(" / ".join(["2 3 4 5 6 7 8 9 10 J Q K A " * 2] * 2))
ALL_HOUSE_RULES = {
    "stake": 1,
    "pickup": Pickup.PLAYER_FIRST,
    "short": Short.FORFEIT,
    "deck": 36,
    "jokers": True,
    "underdog": True,
    "war": War.EVERYONE,
    "limit": 200,
}
TWO_PEOPLE = {"players": ("", "")}
THREE_SEATS = {"players": ("", None, None)}
FOUR_SEATS = {"players": ("", None, None, None)}
FAMILY = {"players": ("Zoë", "Миша", "", None)}
WIDEST_NAMES = {"players": ("WWWWWWWWWWWW", "ЩЩЩЩЩЩЩЩЩЩЩЩ", "<b>&%s{0}\"'", "Åsa-Märta Öñ")}

Route = Callable[[Puppet], None]


class Stop(NamedTuple):
    name: str
    start: int | Piles | None
    go: Route
    flags: dict[str, Any] = {}  # noqa: RUF012
    save: Callable[[], str] = seasoned

    def visit(self, folder: Path, size: tuple[int, int], **flags: Any) -> Puppet:
        if save := self.save():
            (folder / "save.json").write_text(save, encoding="utf-8")
        puppet = Puppet(folder, self.start, size, **self.flags, **flags)
        puppet.store.wait()
        self.go(puppet)
        # A route may have changed the session with no key pressed.
        puppet.stack.note_news()
        return puppet


def route(*steps: str | Action, after_round: int = 0, wait: float = 4.6) -> Route:
    """Each step is a key to press or a button to click."""

    def go(puppet: Puppet) -> None:
        if after_round:
            puppet.skip_to_round(after_round)
        for step in steps:
            if isinstance(step, str):
                puppet.press(step)
            else:
                puppet.click(step)
            puppet.wait(1.2)
        puppet.wait(wait)

    return go


def during_round(
    number: int, moment: Callable[[Frame], object], wait: float, keys: str = "space"
) -> Route:
    def go(puppet: Puppet) -> None:
        puppet.skip_to_round(number - 1)
        puppet.press(*keys.split())
        while not moment(puppet.table.frame()):
            assert puppet.table.moving, "that moment never came"
            puppet.wait(1 / 60)
        puppet.wait(wait)

    return go


def stakes_shown(frame: Frame) -> bool:
    return frame.tag is not None and all(sprite.turn == 1 for sprite in frame.sprites)


def ace_risen(frame: Frame) -> bool:
    return any(sprite.source.place is Place.SPOTLIGHT for sprite in frame.sprites)


def banner(frame: Frame) -> object:
    return frame.banner


def sit_down(puppet: Puppet, deal: int, table: Table) -> None:
    """No key deals a chosen number at a rival's table."""
    puppet.session.deal(deal, table)
    routes.go(puppet.app.context, Go.BOARD)
    follow_the_seats(puppet.app.context)


def against_rival(rung: int, then: Route) -> Route:
    def go(puppet: Puppet) -> None:
        table = RIVALS[rung].flipping_table()
        sit_down(puppet, winning_deal(table, after=100), table)
        puppet.wait(0.5)
        then(puppet)

    return go


def no_save() -> str:
    return ""


def newer_save() -> str:
    return '{"version": 999}'
