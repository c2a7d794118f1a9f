"""Profiles on show: what each is called, and a tile with its face."""

from war.game.profile import Profile
from war.game.seats import Character, cast_of, persona_of
from war.game.tables import CLASSIC
from war.screens.tiles import GAP, draw_badge, draw_face, draw_tick, draw_tile
from war.text.language import Plural
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.fitting import shortened_text

_NUMBERED = Plural("Player {count}", "Player {count}")

_NAME_HEIGHT, _NAME_SIZE, _LARGEST_BADGE = 30, 18, 72


def character_of(profile: Profile) -> Character:
    """As they would sit at the classic table. Only the first profile can lack a name."""
    character, _ = cast_of(CLASSIC, None, persona_of(profile))
    return character._replace(given_name=profile.name or _NUMBERED(1))


def draw_person_tile(canvas: Canvas, tile: Box, person: Character, is_chosen: bool) -> None:
    draw_tile(canvas, tile, is_chosen)
    draw_face(canvas, person, _named(canvas, tile, person.name))
    if is_chosen:
        draw_tick(canvas, tile)


def draw_icon_tile(canvas: Canvas, tile: Box, icon: str, label: str) -> None:
    draw_tile(canvas, tile)
    draw_badge(canvas, icon, _named(canvas, tile, label).fitting(1).at_most(*[_LARGEST_BADGE] * 2))


def _named(canvas: Canvas, tile: Box, name: str) -> Box:
    """Returns the room that is left above the name."""
    picture, label = tile.inset(GAP / 2, GAP).rows([None, _NAME_HEIGHT])
    canvas.text(shortened_text(name, _NAME_SIZE, label.width), label, _NAME_SIZE)
    return picture.inset(GAP, GAP / 2)
