"""A table: who sits in each seat, and the house rules that they play by."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from war.asset_files import asset_path
from war.engine.rules import STANDARD, Rules

COLOURS = ("blue", "red", "green", "purple")
COURT = tuple(
    f"{rank}-{suit}"
    for rank in ("jack", "queen", "king")
    for suit in ("clubs", "diamonds", "hearts", "spades")
)
# The first person's face until they pick another. No computer ever has it.
CHALLENGER = "challenger"
_PORTRAITS = {art.stem for art in asset_path("portraits").glob("*.svg")}
# Any further portrait makes a further face, which a rival can wear.
FACES = (*COURT, *sorted(_PORTRAITS - {*COURT, CHALLENGER}))


class Player(NamedTuple):
    computer: bool
    # One of COLOURS, or the face of the rival whose colours these are.
    colour: str
    # With no face, the deal picks one.
    face: str = ""
    # With no name, the player goes by the default for the seat.
    name: str = ""


class Table(NamedTuple):
    players: tuple[Player, ...]
    rules: Rules = STANDARD
    # The face of the rival whose table this is, for a game on the ladder.
    rival: str = ""

    @property
    def seats(self) -> int:
        return len(self.players)

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that people sit in."""
        return tuple(seat for seat, player in enumerate(self.players) if not player.computer)

    @property
    def solo(self) -> bool:
        """Whether one person plays, against computers."""
        return len(self.people) == 1

    @property
    def duel(self) -> bool:
        """Whether one person plays against one computer."""
        return self.solo and self.seats == 2

    @property
    def sets_records(self) -> bool:
        """Whether a game here is long and even enough to be compared with the classic one."""
        return self.duel and self.rules.deck >= STANDARD.deck and not self.rules.limit

    def with_player(self, seat: int, **changes: Any) -> Table:
        players = list(self.players)
        players[seat] = players[seat]._replace(**changes)
        return self._replace(players=tuple(players))

    def with_seats(self, seats: int) -> Table:
        """This table with computers added, or with players sent away: the computers first."""
        players = list(self.players)
        while len(players) > seats:
            computers = [seat for seat, player in enumerate(players) if player.computer]
            del players[max(computers, default=len(players) - 1)]
        while len(players) < seats:
            taken = [player.colour for player in players]
            free = next(colour for colour in COLOURS if colour not in taken)
            players.append(Player(computer=True, colour=free))
        return self._replace(players=tuple(players))


def seated(names: Sequence[str | None]) -> tuple[Player, ...]:
    """A player for each name, in the seat's own colour. None is the computer."""
    return tuple(
        Player(computer=name is None, colour=COLOURS[seat], name=name or "")
        for seat, name in enumerate(names)
    )


CLASSIC = Table(seated(["", None]))
