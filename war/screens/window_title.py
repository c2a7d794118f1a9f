"""The window's title. Programs read it, so it stays in English."""

from functools import lru_cache

from war.engine.cards import Seat
from war.game.tables import Table

GAME = "War"


@lru_cache(maxsize=1)  # Every frame asks.
def score(table: Table, rounds: int, counts: tuple[int, ...], replay: bool = False) -> str:
    if table.duel:
        (you,) = table.people
        piles = [f"you {counts[you]}", f"CPU {sum(counts) - counts[you]}"]
    else:
        piles = [f"{_name(table, seat)} {count}" for seat, count in enumerate(counts)]
    line = ", ".join([f"round {rounds}", *piles])
    return f"{GAME} - replay, {line}" if replay else f"{GAME} - {line}"


def result(table: Table, winner: Seat | None) -> str:
    return f"{GAME} - Draw" if winner is None else f"{GAME} - {_name(table, winner)} won"


def _name(table: Table, seat: Seat) -> str:
    player = table.players[seat]
    if player.computer:
        return "CPU"
    if table.duel or (table.solo and not player.name):
        return "You"
    return player.name or player.colour.capitalize()
