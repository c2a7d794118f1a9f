"""Every scene and overlay, in the states most worth looking at, and how to get to each."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import pygame

from tools.puppet import Puppet
from tools.saves import seasoned, winning_deal
from war.animation.frame import Frame, Place
from war.engine.cards import Piles
from war.engine.notation import parse_piles
from war.engine.rules import Pickup, Short, War
from war.game.rivals import RIVALS
from war.screens.book import TurnTo
from war.screens.ladder.ladder import Challenge
from war.screens.records.records import AskToReset
from war.screens.set_up.players_page import EditName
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


def _banner(frame: Frame) -> object:
    return frame.banner


def _all_face_up(frame: Frame) -> bool:
    return frame.piles == (0, 0) and all(sprite.turn == 1 for sprite in frame.sprites)


def _fast_forward(puppet: Puppet) -> None:
    puppet.press("e")
    puppet.wait(0.45)


def _against_rival(rung: int, then: Route) -> Route:
    def go(puppet: Puppet) -> None:
        table = RIVALS[rung].table
        puppet.session.deal(winning_deal(table, after=100), table)
        puppet.press("space")
        puppet.wait(0.5)
        then(puppet)

    return go


def _mistype_a_deal(puppet: Puppet) -> None:
    puppet.press("d")
    puppet.type("12 34x")
    puppet.press("return")
    puppet.settle()


def _mistype_a_name(puppet: Puppet) -> None:
    route("t", EditName(0), wait=0)(puppet)
    puppet.type("Zoë 名")
    puppet.settle()


def _point_at_a_late_rival(puppet: Puppet) -> None:
    route("g", wait=0)(puppet)
    box = puppet.box_of(Challenge(len(RIVALS) - 2))
    puppet.mouse(pygame.MOUSEMOTION, (box.centre_x, box.centre_y))
    puppet.settle()


def _no_save() -> str:
    return ""


def _newer_save() -> str:
    return '{"version": 999}'


STOPS = (
    Stop("title", None, route()),
    Stop("title-first-launch", None, route(), save=_no_save),
    Stop("title-continue", 999_999_999, route("escape", "tab", after_round=12)),
    Stop("title-own-table", None, route(), FAMILY | ALL_HOUSE_RULES),
    Stop("title-damaged-save", None, route(), save=lambda: '{"version": 1, "sta'),
    Stop("board-dealing", 1, route(wait=0.5)),
    Stop("board-ready", 1, route()),
    Stop("board-at-rest", 1, route(after_round=60)),
    Stop("board-war", 34, during_round(1, _banner, 1.5)),
    Stop("board-war-awaited", 34, during_round(1, lambda frame: frame.awaited, 1, keys="q")),
    Stop("board-war-won", 29778, during_round(3, stakes_shown, 0.4)),
    Stop("board-ace-captured", 49, during_round(1, ace_risen, 0.5)),
    Stop("board-triple-war", 1665, during_round(1, stakes_shown, 0.3), {"four_colour": True}),
    Stop("board-six-wars", 17944, during_round(97, stakes_shown, 0.3)),
    Stop("board-whole-deck", WHOLE_DECK, during_round(1, _all_face_up, 0.5)),
    Stop("board-last-cards", 1, route(after_round=116)),
    Stop("board-joker", 75, during_round(1, _banner, 0.7), {"jokers": True}),
    Stop("board-underdog", 71, during_round(1, _banner, 0.6), {"deck": 36, "underdog": True}),
    Stop("board-in-a-row", 25, during_round(7, _banner, 1)),
    Stop("board-back-in-front", 19, during_round(17, _banner, 1)),
    Stop("board-sudden-death", 1, route(after_round=4), {"limit": 4}),
    Stop("board-house-rules", 999_999_999, route(), ALL_HOUSE_RULES),
    Stop("board-game-left", 999_999_999, route("n", after_round=3, wait=0)),
    Stop("board-top-speed", 1, route("a", wait=0.3), {"speed": 8}),
    Stop("board-fast-forward", 35628, _fast_forward),
    Stop("board-rival", None, _against_rival(4, route())),
    Stop("board-own-look", 7, route(after_round=9), save=partial(seasoned, look="jack-diamonds")),
    Stop("board-cannot-save", 1, route(after_round=2, wait=10), save=_newer_save),
    Stop("board-two-people", 1, route("q", after_round=3), TWO_PEOPLE),
    Stop("board-three", 8, route(after_round=12), THREE_SEATS),
    Stop(
        "board-three-deepest",
        1048,
        during_round(5, stakes_shown, 0.3),
        THREE_SEATS | {"war": War.EVERYONE},
    ),
    Stop("board-three-to-two", 8, route(after_round=18), THREE_SEATS),
    Stop("board-four-ready", 52, route(), FAMILY),
    Stop("board-four", 3, route(after_round=9), FAMILY),
    Stop(
        "board-four-awaited",
        52,
        during_round(1, lambda frame: frame.heat and frame.awaited, 1, "q l v"),
        FAMILY,
    ),
    Stop("board-four-triple-war", 311, during_round(1, stakes_shown, 0.3), FOUR_SEATS),
    Stop(
        "board-four-deepest",
        3811,
        during_round(11, stakes_shown, 0.3),
        FOUR_SEATS | {"war": War.EVERYONE},
    ),
    Stop("board-four-seat-out", 3, during_round(13, _banner, 0.5), WIDEST_NAMES),
    Stop("board-four-to-two", 29, route(after_round=23), FOUR_SEATS),
    Stop("board-four-unopposed", 406615091, route(after_round=29), FOUR_SEATS),
    Stop("board-only-computers", 12, route(after_round=6), FOUR_SEATS),
    Stop("results-victory", 29778, route("e", wait=2.4)),
    Stop("results-first-win", 29778, route("e"), save=_no_save),
    Stop("results-loss", 35628, route("e")),
    Stop("results-again", 1001, route("e")),
    Stop("results-loop", 18, route("e"), {"pickup": Pickup.PLAYER_FIRST}),
    Stop("results-exhausted", WHOLE_DECK, route("e")),
    Stop("results-four", 3, route("e"), FAMILY),
    Stop("results-widest-names", 5, route("e"), WIDEST_NAMES | {"limit": 25}),
    Stop("results-rival", None, _against_rival(4, route("e"))),
    Stop(
        "ending",
        None,
        _against_rival(11, route("e", wait=3)),
        save=partial(seasoned, rivals_beaten=11),
    ),
    Stop("replay", 999_999_999, route("e", "r", "page down", "page down", "space", "left")),
    Stop("replay-four", 3, route("e", "r", "home", "right", "right"), FAMILY),
    Stop("menu", 1, route("b", "m", "tab")),
    Stop("question", 1, route("n", after_round=2), TWO_PEOPLE),
    Stop("set-up", None, route("t")),
    Stop("set-up-four", None, route("t"), WIDEST_NAMES | {"jokers": True}),
    Stop("set-up-rules", None, route("t", TurnTo(1)), {"jokers": True, "limit": 100}),
    Stop("set-up-more-rules", None, route("t", TurnTo(2)), {"pickup": Pickup.PLAYER_FIRST}),
    Stop("name-entry", None, _mistype_a_name),
    Stop("deal-entry", None, _mistype_a_deal),
    Stop("rivals", None, route("g")),
    Stop("rivals-locked", None, _point_at_a_late_rival),
    Stop("statistics", None, route("s")),
    Stop("medals", None, route("s", TurnTo(1))),
    Stop("history", 1, route("s", TurnTo(2), after_round=40)),
    Stop("history-empty", None, route("s", TurnTo(2)), save=_no_save),
    Stop("reset", None, route("s", AskToReset())),
    Stop("help", None, route("h")),
    Stop("help-keys", None, route("h", TurnTo(1))),
    Stop("help-house-rules", None, route("h", TurnTo(2)), ALL_HOUSE_RULES),
    Stop("options", 1, route("o", "tab", "up")),
    Stop("options-cannot-save", None, route("o", wait=0), save=_newer_save),
)
STOP_NAMED = {stop.name: stop for stop in STOPS}
