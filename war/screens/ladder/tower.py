"""The tower that the rivals live in: the Jacks at the foot, and the last King alone at the top."""

from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from war.animation.moods import Expression
from war.game.ladder import Ladder
from war.game.rivals import RIVALS, Rival
from war.game.seats import Character
from war.screens.ladder.stars import draw_stars
from war.ui.drawing import artwork, shapes
from war.ui.drawing.box import Box, Point
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.colour import WHITE, Colour
from war.ui.drawing.portraits import draw_portrait
from war.ui.drawing.theme import livery_named

# From the ground up: each floor's rooms, and its share of the tower's width.
_FLOORS = ((4, 1.0), (4, 0.94), (3, 0.74), (1, 0.34))
_SKY_ABOVE, _WALL, _LEDGE, _OVERHANG, _MERLON, _STAIR = 14, 8, 7, 5, 13, 6
_OUTLINE = 3
_IN_SHADOW = (112, 116, 156)
# In heights of a floor.
_TURRET = 0.95
# In heights of a room. The next rival stands out, in a ring.
_FACE, _STARS = 0.68, 0.2
_WIDEST_FACE, _RING, _YOU, _ON_PLATE = 0.8, 1.14, 0.62, 0.9


class RungState(Enum):
    BEATEN = auto()
    NEXT = auto()
    LOCKED = auto()


class Rung(NamedTuple):
    standing: RungState
    stars: tuple[int, ...]


def rung_of(ladder: Ladder, rung: int) -> Rung:
    stars = ladder.stars(RIVALS[rung].face)
    if rung == ladder.next:
        return Rung(RungState.NEXT, stars)
    return Rung(RungState.BEATEN if ladder.is_open(rung) else RungState.LOCKED, stars)


@lru_cache(maxsize=2)
def rooms(area: Box) -> tuple[Box, ...]:
    """In the ladder's order: the way up turns round on each floor."""
    boxes: list[Box] = []
    for storey, (floor, (count, _)) in enumerate(zip(_floors(area), _FLOORS, strict=True)):
        _, inside = floor.inset(_WALL, 0).rows([_LEDGE, None])
        row = inside.columns([None] * count)
        boxes += reversed(row) if storey % 2 else row
    return tuple(boxes)


def _floors(area: Box) -> list[Box]:
    _, *storeys = area.rows([_SKY_ABOVE, *[None] * len(_FLOORS)])
    return [
        storey.at_most(area.width * share)
        for storey, (_, share) in zip(reversed(storeys), _FLOORS, strict=True)
    ]


def draw_tower(canvas: Canvas, area: Box, rungs: tuple[Rung, ...], you: Character) -> None:
    canvas.part(_draw_walls, area)
    canvas.part(_draw_stairs, area, rungs)
    for rival, room, rung in zip(RIVALS, rooms(area), rungs, strict=True):
        canvas.part(_draw_room, rival, room, rung)
    next_up = [rung.standing for rung in rungs].index(RungState.NEXT)
    _draw_climber(canvas, you, _face_in(rooms(area)[next_up]))


def _draw_walls(canvas: Canvas, area: Box) -> None:
    floors = _floors(area)
    theme, height = canvas.theme, floors[0].height * _TURRET
    roof, width = floors[-2], height * artwork.TURRET_ASPECT
    turret = Box(roof.x, roof.y - height, width, height)
    for box in (turret, turret.mirrored(roof.centre_x)):
        canvas.picture(artwork.turret(), box)
    ledges = [floor.inset(-_OVERHANG, 0)._replace(height=_LEDGE) for floor in floors]
    merlons = [merlon for ledge in ledges for merlon in _merlons(ledge)]
    stones = (*floors, *ledges, *merlons)
    canvas.fill_all((stone.inset(-_OUTLINE, -_OUTLINE) for stone in stones), theme.night)
    canvas.fill_all(floors, theme.slate)
    canvas.fill_all((ledge.moved(0, _LEDGE).inset(_OVERHANG, 0) for ledge in ledges), theme.ink)
    canvas.fill_all((*ledges, *merlons), theme.slate_lit)


def _merlons(ledge: Box) -> list[Box]:
    row = Box(ledge.x, ledge.y - _LEDGE, ledge.width, _LEDGE)
    return row.columns([None] * (round(ledge.width / _MERLON / 2) * 2 + 1))[::2]


def _face_in(room: Box) -> Box:
    side = min(room.height * _FACE, room.width * _WIDEST_FACE)
    return Box.around(room.centre_x, room.centre_y - room.height * _STARS / 2, side, side)


def _draw_stairs(canvas: Canvas, area: Box, rungs: tuple[Rung, ...]) -> None:
    for (start, end), rung in zip(pairwise(rooms(area)), rungs[1:], strict=True):
        is_climbed = rung.standing is not RungState.LOCKED
        _draw_stair(canvas, start, end, canvas.theme.gold if is_climbed else canvas.theme.night)


def _draw_stair(canvas: Canvas, start: Box, end: Box, colour: Colour) -> None:
    """From one room to the next: along the floor, or up by way of the battlements."""
    (x0, y0), (x1, y1) = _middle(_face_in(start)), _middle(_face_in(end))
    level = y0 if y0 == y1 else start.y - _LEDGE / 2
    legs = (
        Box(x0, level, 0, y0 - level),
        Box(min(x0, x1), level, abs(x1 - x0), 0),
        Box(x1, y1, 0, level - y1),
    )
    canvas.fill_all((leg.inset(-_STAIR / 2, -_STAIR / 2) for leg in legs), colour)


def _middle(box: Box) -> Point:
    return box.centre_x, box.centre_y


def _draw_room(canvas: Canvas, rival: Rival, room: Box, rung: Rung) -> None:
    theme, face, livery = canvas.theme, _face_in(room), livery_named(rival.face)
    if rung.standing is RungState.NEXT:
        canvas.picture(shapes.DISC, face.scaled(_RING), theme.gold)
    expression = Expression.STUNG if rung.standing is RungState.BEATEN else Expression.CALM
    is_locked = rung.standing is RungState.LOCKED
    draw_portrait(
        canvas, rival.face, livery, face, expression, tint=_IN_SHADOW if is_locked else WHITE
    )
    height = room.height * _STARS
    row = Box(face.x, face.bottom, face.width, height)
    shapes.plate(canvas, row, theme.night)
    if is_locked:
        canvas.picture(artwork.icon("lock"), row.fitting(1).scaled(_ON_PLATE), theme.mist)
    else:
        draw_stars(canvas, row.scaled(_ON_PLATE), rung.stars)


def _draw_climber(canvas: Canvas, you: Character, rival: Box) -> None:
    side = rival.width * _YOU
    box = Box.around(rival.x, rival.y + side / 4, side, side)
    livery = livery_named(you.colour)
    draw_portrait(canvas, you.face, livery, box, Expression.PLEASED, crowned=you.crowned)
