"""The cards on the table: the piles, and those in play."""

import math

from war.animation.easing import hump, lerp, scatter
from war.animation.frame import Counts, Frame, Place, Slot, Sprite
from war.engine.cards import Seat
from war.screens.table.seating import Seating
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.card_art import back_svg
from war.ui.drawing.card_painter import (
    Lighting,
    Spot,
    draw_back,
    draw_card,
    draw_empty_place,
    draw_pile,
    face_of,
    facing_at,
)
from war.ui.drawing.colour import WHITE

_RACING_CARDS, _RACING_LAPS, _RACING_TILT = 5, 5, 30
# In degrees: the least and the most that a card swings in flight.
_LEAST_SWING, _MOST_SWING = 2, 8
# In card widths: how low a card swoops, to be seen going in beneath a pile, and how that lifts.
_SWOOP, _PILE_LIFT = 0.14, 0.09
_FLIGHT_LIFT, _CALM_LIFT = 0.8, 0.3
_TREMBLE, _TREMBLE_RATE = 2, 60
_IN_ROWS = (Place.HAND, Place.STAKES)
_IN_ORDER = (*_IN_ROWS, Place.SPOTLIGHT)
_ABOVE_ALL = (Place.SPOTLIGHT, Place.MARKS)


def draw_table_cards(canvas: Canvas, seating: Seating, frame: Frame) -> None:
    """All but those that have risen above the table."""
    if frame.deck:
        first = seating.new_lanes[0]
        canvas.part(draw_back, canvas.theme.liveries[first], seating.spot(Slot(Place.DECK, first)))
    if 0 < frame.racing < 1 and not canvas.theme.reduced_motion:
        _draw_racing_cards(canvas, seating, frame)
    going_under, in_rows, in_play = [], [], []
    for sprite in frame.sprites:
        if sprite.target.place in _IN_ROWS:
            in_rows.append(sprite)
        elif sprite.target.place is Place.UNDER_PILE:
            going_under.append(sprite)
        elif sprite.target.place not in _ABOVE_ALL:
            in_play.append(sprite)
    draw_sprites(canvas, seating, frame.piles, going_under)
    for seat in seating.old_lanes:
        if frame.piles[seat] or seat in seating.new_lanes:
            _draw_pile(canvas, seating, frame, seat, going_under)
    with canvas.lit(Lighting(dim=frame.shade).tint() if frame.shade else WHITE):
        # These are many, and mostly lie still together.
        canvas.part(draw_sprites, seating, frame.piles, in_rows)
        draw_sprites(canvas, seating, frame.piles, in_play)


def risen_cards(frame: Frame) -> list[Sprite]:
    return [sprite for sprite in frame.sprites if sprite.target.place in _ABOVE_ALL]


def draw_sprites(canvas: Canvas, seating: Seating, piles: Counts, sprites: list[Sprite]) -> None:
    for sprite in sorted(sprites, key=_height):
        # Only a card that is leaving a pile starts at a height that depends on the pile.
        is_at_a_pile = Place.PILE in (sprite.source.place, sprite.target.place)
        pile_count = piles[sprite.target.seat] if is_at_a_pile else 0
        if sprite.travel == 1:
            canvas.part(_draw_sprite, seating, sprite, pile_count)
        else:
            _draw_sprite(canvas, seating, sprite, pile_count)


def _height(sprite: Sprite) -> tuple[bool, float]:
    """Stakes and hands lie in order. Above them faces cover backs, and a winner covers the rest."""
    if sprite.target.place in _IN_ORDER:
        return False, sprite.target.number
    return True, round(sprite.turn) + sprite.stance.scale


def _draw_sprite(canvas: Canvas, seating: Seating, sprite: Sprite, pile_count: int) -> None:
    card, owner, source, target, travel, turn, stance = sprite
    livery, face_up = canvas.theme.liveries[owner], turn > 0.5
    x, y, width, angle = end = seating.spot(target, pile_count)
    sharp_width = width if seating.change == 1 else seating.last_spot(target).width
    flight = 0.0
    if source != target:
        start = seating.spot(source, pile_count)
        x, y, width, angle = start.towards(end, travel)
        flight = hump(travel)
        angle += flight * math.copysign(
            lerp(_LEAST_SWING, _MOST_SWING, scatter(card)), end.x - start.x
        )
        if target.place is Place.UNDER_PILE:
            y += flight * end.width * _SWOOP
            flight = 0
        if face_up and source.place is not Place.PILE and target.place is not Place.SPOTLIGHT:
            sharp_width = start.width
    forwards = seating.forwards(source.seat)
    spot = Spot(
        x + forwards * stance.push * width,
        y - stance.rise * width,
        width * stance.scale,
        angle + forwards * stance.tilt,
    )
    lift = max(hump(turn), flight * _FLIGHT_LIFT) * (
        _CALM_LIFT if canvas.theme.reduced_motion else 1
    )
    svg = face_of(canvas, card) if face_up else back_svg(livery.name)
    colour = canvas.theme.gold if target.place is Place.HAND else livery.bright
    lighting = Lighting(colour, stance.glow, stance.wash, stance.dim)
    draw_card(canvas, svg, spot, sharp_width, facing_at(turn), lift, lighting)


def _draw_pile(
    canvas: Canvas, seating: Seating, frame: Frame, seat: Seat, going_under: list[Sprite]
) -> None:
    """It lifts to let won cards in, and trembles when little is left of it."""
    tremble = lift = 0.0
    if frame.piles[seat] and not canvas.theme.reduced_motion:
        if arrivals := [hump(s.travel**3) for s in going_under if s.target.seat == seat]:
            lift = seating.spot(Slot(Place.UNDER_PILE, seat)).width * _PILE_LIFT * max(arrivals)
        if frame.standing.rounds < frame.round_number and seat in frame.standing.endangered:
            tremble = _TREMBLE * math.sin(frame.time * _TREMBLE_RATE)
    with canvas.shifted(tremble, -lift):
        canvas.part(_draw_pile_at_rest, seating, seat, frame.piles[seat])


def _draw_pile_at_rest(canvas: Canvas, seating: Seating, seat: Seat, count: int) -> None:
    slot, livery = Slot(Place.UNDER_PILE, seat), canvas.theme.liveries[seat]
    base, sharp_width = seating.spot(slot), seating.last_spot(slot).width
    if count:
        draw_pile(canvas, livery, count, base, sharp_width)
    else:
        draw_empty_place(canvas, livery, base, sharp_width)


def _draw_racing_cards(canvas: Canvas, seating: Seating, frame: Frame) -> None:
    for seat, lane in seating.new.lanes.items():
        start = lane.pile_top(frame.piles[seat])
        for index in range(_RACING_CARDS if frame.piles[seat] else 0):
            travel = (frame.racing * _RACING_LAPS + index / _RACING_CARDS) % 1
            x, y, _, _ = start.towards(lane.duel, travel)
            angle = (scatter(index, seat) - 0.5) * _RACING_TILT * hump(travel)
            draw_back(canvas, canvas.theme.liveries[seat], Spot(x, y, start.width, angle))
