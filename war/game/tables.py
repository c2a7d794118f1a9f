"""A table: who sits in each seat, and the house rules that they play by."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from war.asset_files import asset_path
from war.engine.cards import FEWEST_SEATS, Piles
from war.engine.rules import STANDARD, Rules
from war.engine.skills import STANDARD_SKILL
from war.text.names import is_same_name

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

# These leave a game fit for the records. Any rule that is not named here does not.
_HARMLESS_RULES = ("stake", "pickup", "short", "jokers", "underdog", "war")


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
    # How the computers choose, if there is a hand. A rival has a way of its own.
    skill: str = STANDARD_SKILL
    for_children: bool = False

    @property
    def seats(self) -> int:
        return len(self.players)

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that people sit in."""
        return _people_among(self.players)

    @property
    def solo(self) -> bool:
        """Whether one person plays, against computers."""
        return len(self.people) == 1

    @property
    def has_company(self) -> bool:
        return len(self.people) > 1

    @property
    def duel(self) -> bool:
        """Whether one person plays against one computer."""
        return self.solo and self.seats == 2

    @property
    def has_statistics(self) -> bool:
        """A child's game must not end the streak of whoever lent them the keyboard."""
        return self.solo and not self.for_children

    @property
    def sets_records(self) -> bool:
        """Whether a game here is long and even enough to be compared with the classic one."""
        others = self.rules._replace(**{name: getattr(STANDARD, name) for name in _HARMLESS_RULES})
        return self.duel and others == STANDARD

    @property
    def is_fair(self) -> bool:
        return not (self.rules.head_start or self.rules.tilt)

    @property
    def choices(self) -> dict[str, Any]:
        """All that a player sets about a table, by name."""
        return {"players": self.players, "skill": self.skill, **self.rules._asdict()}

    def choosing(self, name: str, value: Any) -> Table:
        """The latest choice wins: a hand needs two seats, and a head start needs its seat."""
        if name in Rules._fields:
            table = self._replace(rules=self.rules._replace(**{name: value}))
        else:
            table = self._replace(**{name: value})
        if name == "hand" and value:
            return table.with_seats(FEWEST_SEATS)
        if name == "head_start":
            return table.with_seats(max(table.seats, value))
        return table._with_possible_rules()

    def for_typed(self, piles: Piles) -> Table:
        table = self.with_seats(len(piles))
        return table._replace(rules=table.rules._replace(head_start=0))

    def renaming(self, old: str, new: str) -> Table:
        """Anyone else at the table who had the new name goes by their colour instead."""
        seats = [seat for seat in self.people if is_same_name(self.players[seat].name, old)]
        if not seats:
            return self
        players = (p._replace(name="") if is_same_name(p.name, new) else p for p in self.players)
        return self._replace(players=tuple(players)).with_player(seats[0], name=new)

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
        return self._replace(players=tuple(players))._with_possible_rules()

    def _with_possible_rules(self) -> Table:
        rules = self.rules
        hand = rules.hand if self.seats == FEWEST_SEATS else 0
        head_start = rules.head_start if rules.head_start <= self.seats else 0
        return self._replace(rules=rules._replace(hand=hand, head_start=head_start))


@lru_cache(maxsize=32)  # Every frame asks, many times over.
def _people_among(players: tuple[Player, ...]) -> tuple[int, ...]:
    return tuple(seat for seat, player in enumerate(players) if not player.computer)


def seated(names: Sequence[str | None]) -> tuple[Player, ...]:
    """A player for each name, in the seat's own colour. None is the computer."""
    return tuple(
        Player(computer=name is None, colour=COLOURS[seat], name=name or "")
        for seat, name in enumerate(names)
    )


CLASSIC = Table(seated(["", None]))
