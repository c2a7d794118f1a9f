"""The trays that hands lie in, and the marks that say what each card there would do."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from war.animation.frame import Frame, Place, Slot, Sprite
from war.engine.cards import Card, Seat
from war.screens.table.places import KEY_ROOM, TableLayout
from war.ui.drawing import artwork, shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.colour import blend
from war.ui.drawing.running_text import width_of

_LIT_RIM, _QUIET_RIM, _CUT = 4, 1.5, 14
_LIT_TRAY, _QUIET_TRAY = 0.3, 0.55
_PLATE_HEIGHT, _PLATE_PADDING = 27, 10
_KEY_WIDTH, _KEY_SIZE, _WORD_SIZE, _WORD_GAP, _ICON = 18, 17, 18, 8, 18
# In card widths.
_LIFT = 0.1
_BARRED_SCALE, _BARRED_DIM = 0.88, 0.5


class Worth(Enum):
    PLAIN = auto()
    # It would win, or it is the card to play.
    GOOD = auto()
    # It may not be played, and steps back.
    BARRED = auto()


class Mark(NamedTuple):
    """For one card of a hand. `lift` runs from 0 to 1."""

    card: Card
    worth: Worth = Worth.PLAIN
    key: str = ""
    icon: str = ""
    word: str = ""
    lift: float = 0


def marked(sprites: list[Sprite], marks: Sequence[Mark]) -> list[Sprite]:
    by_card = {mark.card: mark for mark in marks}
    return [
        _posed(sprite, by_card[sprite.card]) if sprite.card in by_card else sprite
        for sprite in sprites
    ]


def draw_trays(canvas: Canvas, layout: TableLayout, frame: Frame) -> None:
    """That of the seat to move is lit, and has a pointer."""
    for seat, lane in layout.lanes.items():
        canvas.part(_draw_tray, lane.tray, seat, seat in frame.awaited)


def draw_marks(canvas: Canvas, layout: TableLayout, frame: Frame, marks: Sequence[Mark]) -> None:
    slots = {sprite.card: sprite.target for sprite in frame.sprites}
    for mark in marks:
        if (slot := slots.get(mark.card)) and slot.place is Place.HAND:
            canvas.part(_draw_mark, layout, slot, mark._replace(lift=0))


def _posed(sprite: Sprite, mark: Mark) -> Sprite:
    stance = sprite.stance._replace(rise=_LIFT * mark.lift, glow=float(mark.worth is Worth.GOOD))
    if mark.worth is Worth.BARRED:
        stance = stance._replace(scale=_BARRED_SCALE, dim=_BARRED_DIM)
    return sprite._replace(stance=stance)


def _room_for_mark(layout: TableLayout, slot: Slot) -> Box:
    """Under as much of the card as shows."""
    lane = layout.lanes[slot.seat]
    showing = lane.hand_box(slot.number, slot.room)
    return Box.around(
        showing.centre_x, lane.tray.bottom - KEY_ROOM / 2, showing.width, _PLATE_HEIGHT
    )


def _draw_tray(canvas: Canvas, tray: Box, seat: Seat, is_lit: bool) -> None:
    theme, livery = canvas.theme, canvas.theme.liveries[seat]
    rim = _LIT_RIM if is_lit else _QUIET_RIM
    edge = theme.paper if is_lit else blend(livery.bright, livery.ground, 0.35)
    shapes.panel(canvas, tray.inset(-rim, -rim), edge, _CUT + rim / 2)
    floor = (
        blend(livery.bright, livery.ground, _LIT_TRAY)
        if is_lit
        else blend(livery.ground, theme.night, _QUIET_TRAY)
    )
    shapes.panel(canvas, tray, floor, _CUT)


def _draw_mark(canvas: Canvas, layout: TableLayout, slot: Slot, mark: Mark) -> None:
    """The key, large, and beside it the word; or the icon, if the word has no room."""
    theme, room, is_good = canvas.theme, _room_for_mark(layout, slot), mark.worth is Worth.GOOD
    key_width = _KEY_WIDTH if mark.key else 0
    word_width = width_of(mark.word, _WORD_SIZE) + _WORD_GAP if mark.word else 0
    shows_icon = bool(mark.icon) and key_width + word_width + 2 * _PLATE_PADDING > room.width
    width = key_width + (_ICON + _WORD_GAP if shows_icon else word_width)
    if mark.worth is Worth.BARRED or not width:
        return
    plate = Box.around(room.centre_x, room.centre_y, width + 2 * _PLATE_PADDING, room.height)
    shapes.plate(canvas, plate, theme.gold_lit if is_good else theme.night)
    ink = theme.ink if is_good else theme.paper
    key, rest = plate.inset(_PLATE_PADDING, 0).columns([key_width, None])
    if mark.key:
        canvas.letters(mark.key, key, _KEY_SIZE, ink)
    if shows_icon:
        canvas.picture(artwork.icon(mark.icon), rest.at_most(_ICON, _ICON), ink)
    else:
        canvas.text(mark.word, rest, _WORD_SIZE, ink)
