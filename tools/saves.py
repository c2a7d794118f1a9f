"""Save files as they are after some playing, made by really playing the games."""

import tempfile
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any
from unittest.mock import patch

from tools.full_save import full_contents
from war.engine.cards import Seat
from war.engine.dealing import deal
from war.engine.game import play_out
from war.engine.rules import Pickup, Rules
from war.game.playthrough import Playthrough
from war.game.presets import PRESETS, TACTICS
from war.game.rivals import RIVALS
from war.game.session import Session
from war.game.tables import CLASSIC, Table, seated
from war.save.store import Store

FAMILY = Table(seated(["Zoë", "Миша", "", None]))
# The longest game known for two: 19,960 rounds.
LONGEST_DEAL, LONGEST_RULES = 45, Rules(stake=1, pickup=Pickup.PLAYER_FIRST)
# A fixed date, so that pictures of the history do not change from day to day.
_EVENING = 1_798_300_000
_QUICK_SKILLS = ("flip", "flip", "flip", "steady", "steady", "sharp")
_BEATEN_BY_CHOOSING = 2


def winning_deal(table: Table, after: int = 0, seat: Seat = 0) -> int:
    """The first deal after that one which that seat wins, when the game is skipped."""
    choose = Playthrough(table, 1).choose
    for number in count(after + 1):
        outcome = play_out(deal(number, table.seats, table.rules), table.rules, choose).outcome
        if outcome and outcome.winner == seat:
            return number
    raise AssertionError


def finish(session: Session, number: int | None = None, table: Table | None = None) -> Playthrough:
    """Skip that deal, or else the current game, to its end, and see the result."""
    game = session.deal(number, table) if number else session.games.current
    assert game is not None
    game.skip()
    session.games.scores.reveal()
    return game


def play_through(session: Session, number: int, table: Table) -> None:
    """Finish a game, and see whatever it won too."""
    finish(session, number, table)
    session.saw(*session.profile.unseen)


@cache
def seasoned(games: int = 36, rivals_beaten: int = 4, **settings: Any) -> str:
    """That many classic games, some Tactics and rivals, each preset and a family's evening."""
    with tempfile.TemporaryDirectory() as folder, patch("time.time", return_value=_EVENING):
        session = Session(Store(Path(folder)), {})
        session.prefer("chooses", not rivals_beaten)
        for number, skill in enumerate(_QUICK_SKILLS[:games], start=500):
            play_through(session, number, CLASSIC._replace(rules=TACTICS, skill=skill))
        for rival in RIVALS[: min(rivals_beaten, _BEATEN_BY_CHOOSING)]:
            play_through(session, winning_deal(rival.choosing_table), rival.choosing_table)
        for number in range(1000, 1000 + games):
            play_through(session, number, CLASSIC)
        for rival in RIVALS[:rivals_beaten]:
            table = rival.flipping_table()
            play_through(session, winning_deal(table), table)
        for preset in (preset for preset in PRESETS[1:] if not preset.rules.hand):
            play_through(session, 2000, CLASSIC._replace(rules=preset.rules))
        for number in range(3000, 3003):
            play_through(session, number, FAMILY)
        for name, value in settings.items():
            (session.prefer if name == "look" else session.choose)(name, value)
        session.close()
        return (Path(folder) / "save.json").read_text(encoding="utf-8")


@cache
def fullest() -> str:
    """Twelve full profiles. The first has just played the longest game, and is now at Tactics."""
    with tempfile.TemporaryDirectory() as folder:
        session = Session(store := Store(Path(folder)), {})
        store.change("everything", lambda _: full_contents())
        play_through(session, LONGEST_DEAL, CLASSIC._replace(rules=LONGEST_RULES))
        session.deal(1, CLASSIC._replace(rules=TACTICS)).skip(rounds=10)
        session.close()
        return (Path(folder) / "save.json").read_text(encoding="utf-8")
