"""Every scene and overlay, in the states most worth looking at, and how to get to each."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from tools.puppet import Puppet
from war.engine.cards import Position
from war.engine.notation import parse_position
from war.engine.rules import Pickup, Short
from war.motion.frame import Frame
from war.play.commands import Command

SIZES = ((640, 480), (1280, 720), (1920, 1080), (3840, 2160), (720, 1280))
SEASONED = {
    "played": 42,
    "won": 23,
    "streak": 4,
    "best_streak": 4,
    "best_time": 96,
    "fewest_rounds": 31,
    "longest_game": 804,
    "deepest_war": 3,
}
WHOLE_DECK = parse_position(" / ".join(["2 3 4 5 6 7 8 9 10 J Q K A " * 2] * 2))
ALL_HOUSE_RULES = {"stake": 1, "pickup": Pickup.PLAYER_FIRST, "short": Short.FORFEIT}


class Stop(NamedTuple):
    name: str
    start: int | Position | None
    go: Callable[[Puppet], None]
    flags: dict[str, Any] = {}  # noqa: RUF012
    save: str = json.dumps({"version": 1, "stats": SEASONED})

    def visit(self, folder: Path, size: tuple[int, int]) -> Puppet:
        (folder / "save.json").write_text(self.save, encoding="utf-8")
        puppet = Puppet(folder, self.start, size, **self.flags)
        self.go(puppet)
        return puppet


def keys(*names: str, after_round: int = 0, wait: float = 4.6) -> Callable[[Puppet], None]:
    def go(puppet: Puppet) -> None:
        if after_round:
            puppet.skip_to_round(after_round)
        for name in names:
            puppet.press(name)
            puppet.wait(1.2)
        puppet.wait(wait)

    return go


def during_round(
    number: int, moment: Callable[[Frame], object], wait: float
) -> Callable[[Puppet], None]:
    def go(puppet: Puppet) -> None:
        puppet.skip_to_round(number - 1)
        puppet.press("space")
        while not moment(puppet.table.frame()):
            puppet.wait(1 / 60)
        puppet.wait(wait)

    return go


def _fast_forward(puppet: Puppet) -> None:
    puppet.press("e")
    puppet.wait(0.45)


def _ask_to_reset(puppet: Puppet) -> None:
    puppet.press("s")
    puppet.click(Command.ASK_TO_RESET)
    puppet.settle()


def _mistype_a_deal(puppet: Puppet) -> None:
    puppet.press("d")
    puppet.type("12 34x")
    puppet.press("return")
    puppet.settle()


def _spoils(frame: Frame) -> bool:
    return frame.caption.detail.startswith("You")


STOPS = (
    Stop("title", None, keys()),
    Stop("title-continue", 999_999_999, keys("escape", "tab", after_round=12)),
    Stop("title-damaged-save", None, keys(), save='{"version": 1, "sta'),
    Stop("board-dealing", 1, keys(wait=0.5)),
    Stop("board-ready", 1, keys()),
    Stop("board-round", 1, during_round(19, lambda frame: frame.caption.text, 0.3)),
    Stop("board-at-rest", 1, keys(after_round=60)),
    Stop("board-war", 34, during_round(1, lambda frame: frame.banner, 1.5)),
    Stop("board-war-won", 29778, during_round(3, _spoils, 0.3)),
    Stop("board-triple-war", 1665, during_round(1, _spoils, 0.3), {"four_colour": True}),
    Stop("board-six-wars", 17944, during_round(97, _spoils, 0.3)),
    Stop(
        "board-whole-deck", WHOLE_DECK, during_round(1, lambda f: "Neither" in f.caption.text, 1.4)
    ),
    Stop("board-last-cards", 1, keys(after_round=116)),
    Stop("board-house-rules", 999_999_999, keys("n", after_round=3, wait=0), ALL_HOUSE_RULES),
    Stop("board-top-speed", 1, keys("a", wait=0.3), {"speed": 8}),
    Stop("board-fast-forward", 35628, _fast_forward),
    Stop("results-victory", 29778, keys("e", wait=1.6)),
    Stop("results-defeat", 35628, keys("e")),
    Stop("results-loop", 18, keys("e"), {"pickup": Pickup.PLAYER_FIRST}),
    Stop("results-exhausted", WHOLE_DECK, keys("e")),
    Stop("replay", 999_999_999, keys("e", "r", "page down", "page down", "space", "left")),
    Stop("help", None, keys("h")),
    Stop("options", 1, keys("o", "tab", "up")),
    Stop("options-cannot-save", None, keys("o", wait=0), save='{"version": 2}'),
    Stop("statistics", None, keys("s")),
    Stop("reset", None, _ask_to_reset),
    Stop("deal-entry", None, _mistype_a_deal),
)
