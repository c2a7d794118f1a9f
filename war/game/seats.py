"""Who the player sees in each seat: a name, a face and a colour, with every default filled in."""

import colorsys
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from war.engine.cards import MOST_SEATS, Seat
from war.game.profile import Profile
from war.game.rivals import RIVAL_BY_FACE, Rgb
from war.game.tables import CHALLENGER, COLOURS, COURT, Table
from war.text.language import Phrase
from war.text.names import is_same_name

# Translators: the name on the one person's seat. Address the player informally throughout.
_YOU = Phrase("You")
COLOUR_NAMES = {
    # Translators: these four are colours, and also stand as players' names.
    "blue": Phrase("Blue"),
    "red": Phrase("Red"),
    "green": Phrase("Green"),
    "purple": Phrase("Purple"),
}


# For people who have not picked a face, in the order that they sit.
_USUAL_FACES = (CHALLENGER, "queen-hearts", "jack-clubs", "queen-diamonds")
# Two colours are told apart if their hues are this far round the wheel from each other.
_LEAST_HUE_GAP = 0.15
# Each seat colour's bright shade and its ground. A rival's are in the rival's own entry.
_SHADES = {
    "blue": ((47, 180, 217), (17, 72, 120)),
    "red": ((240, 84, 76), (120, 24, 56)),
    "green": ((88, 196, 110), (18, 80, 58)),
    "purple": ((176, 122, 240), (68, 40, 128)),
}


class Character(NamedTuple):
    computer: bool
    colour: str
    face: str
    given_name: str
    # The only person at the table, whom the game calls "you" unless they have given a name.
    is_you: bool
    crowned: bool = False

    @property
    def name(self) -> str:
        if self.given_name:
            return self.given_name
        if self.computer:
            return RIVAL_BY_FACE[self.face].name()
        return _YOU() if self.is_you else colour_name(self.colour)


Cast = tuple[Character, ...]


class Persona(NamedTuple):
    """As much of a profile as shows at the table."""

    name: str = ""
    face: str = ""
    look: str = ""
    crowned: bool = False


NOBODY = Persona()


def persona_of(profile: Profile) -> Persona:
    return Persona(profile.name, profile.face, profile.look, profile.is_champion)


@lru_cache(maxsize=32)
def cast_of(
    table: Table,
    deal_number: int | None,
    you: Persona = NOBODY,
    household: tuple[Persona, ...] = (),
) -> Cast:
    """A lone person is `you`. Among company, a person is whoever of `household` has their name."""
    crowned, usual = set(), _faces(table, deal_number or 0)
    for seat in table.people:
        player, taken = table.players[seat], [other.face for other in table.players]
        namesakes = (p for p in household if p.name and is_same_name(p.name, player.name))
        persona = you if table.solo else next(namesakes, NOBODY)
        face = player.face or ("" if persona.face in taken else persona.face)
        table = table.with_player(seat, name=player.name or persona.name, face=face)
        if persona.crowned:
            crowned.add(seat)
    # A past game keeps its opponents when a person picks another face, unless it is one of theirs.
    worn = [player.face for player in table.players]
    for seat, player in enumerate(table.players):
        if player.computer and usual[seat] not in worn:
            table = table.with_player(seat, face=usual[seat])
    colours, faces = _colours(table, you.look), _faces(table, deal_number or 0)
    return tuple(
        Character(
            player.computer,
            colours[seat],
            faces[seat],
            player.name,
            is_you=table.people == (seat,) and not player.name,
            crowned=seat in crowned,
        )
        for seat, player in enumerate(table.players)
    )


def colour_name(colour: str) -> str:
    """A rival's colours go by the rival's name."""
    rival = RIVAL_BY_FACE.get(colour)
    return rival.name() if rival else COLOUR_NAMES[colour]()


def shades_of(colour: str) -> tuple[Rgb, Rgb]:
    """The bright one and the ground."""
    rival = RIVAL_BY_FACE.get(colour)
    return (rival.bright, rival.ground) if rival else _SHADES[colour]


def with_newcomer(table: Table, taken: Collection[Seat]) -> tuple[Table, Seat] | None:
    """The table with a seat for one more person, who has a pad. `taken` seats have theirs.

    The first person is at the keyboard, so that seat is given away last.
    """
    if free := [seat for seat in table.people[1:] if seat not in taken]:
        return table, free[0]
    if table.seats == len(table.people) < MOST_SEATS:
        table = table.with_seats(table.seats + 1)
    for seat, player in enumerate(table.players):
        if player.computer:
            return table.with_player(seat, computer=False), seat
    return None if table.people[0] in taken else (table, table.people[0])


def _faces(table: Table, deal_number: int) -> list[str]:
    """No two seats get the same face by default. The deal picks the computers'."""
    faces = [player.face for player in table.players]
    for seat in sorted(range(table.seats), key=lambda seat: table.players[seat].computer):
        free = [face for face in COURT if face not in faces]
        if faces[seat]:
            continue
        if table.players[seat].computer:
            faces[seat] = free[deal_number % len(free)]
        else:
            usual = _USUAL_FACES[table.people.index(seat)]
            faces[seat] = free[0] if usual in faces else usual
    return faces


def _colours(table: Table, look: str) -> list[str]:
    """A seat that would look like the person's gives way. If it cannot, the look is not worn."""
    colours = [player.colour for player in table.players]
    if not (look and table.solo):
        return colours
    (you,) = table.people
    alike = [seat for seat, colour in enumerate(colours) if seat != you and _alike(colour, look)]
    kept = [colour for seat, colour in enumerate(colours) if seat != you]
    free = [colour for colour in COLOURS if colour not in kept and not _alike(colour, look)]
    if (alike and table.rival) or len(free) < len(alike):
        return colours
    colours[you] = look
    for seat, colour in zip(alike, free, strict=False):
        colours[seat] = colour
    return colours


def _alike(first: str, second: str) -> bool:
    gap = abs(_hue(first) - _hue(second))
    return min(gap, 1 - gap) < _LEAST_HUE_GAP


def _hue(colour: str) -> float:
    bright, _ = shades_of(colour)
    hue, _, _ = colorsys.rgb_to_hsv(*bright)
    return hue
