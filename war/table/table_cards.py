"""The cards on the table: the piles, the cards in play, and the last pair."""

import math

from war.drawing import shapes
from war.drawing.box import Box
from war.drawing.canvas import Canvas
from war.drawing.card_art import face_svg
from war.drawing.card_painter import ASPECT, Spot, draw_back, draw_card, draw_empty_place, draw_pile
from war.drawing.palette import GOLD, INK, MIST, NIGHT, SIDE_TEXT
from war.motion.easing import hump, lerp, scatter
from war.motion.frame import Frame, Place, Recap, Slot, Sprite
from war.save.settings import Settings
from war.table.layout import table_layout
from war.text import words
from war.text.side import Side

_RECAP_SCALE = 0.84
_RACING_CARDS = 5
# The cards in play lie above any stake.
_DUEL_LAYER = 100


def draw_table_cards(canvas: Canvas, frame: Frame, settings: Settings) -> None:
    four_colour, calm = settings.four_colour, settings.reduced_motion
    if frame.round_number == 0 and not any(frame.deck):
        canvas.part(_draw_versus)
    if frame.recap and not frame.recap_pinned and frame.recap_opacity:
        with canvas.faded(frame.recap_opacity):
            canvas.part(_draw_recap, frame.recap, four_colour)
    for side in Side:
        if frame.deck[side]:
            canvas.part(draw_back, side, table_layout(canvas.size).spot(Slot(Place.DECK, side), 0))
    if 0 < frame.racing < 1 and not calm:
        _draw_racing_cards(canvas, frame)

    def draw_sprites(sprites: list[Sprite]) -> None:
        for sprite in sorted(sprites, key=_layer):
            # Only a card that is leaving a pile starts at a height that depends on the pile.
            count = frame.piles[sprite.target.side] if sprite.travel < 1 else 0
            canvas.part(_draw_sprite, sprite, count, four_colour, calm)

    draw_sprites([sprite for sprite in frame.sprites if not _is_leaving_a_pile(sprite)])
    for side in Side:
        _draw_pile(canvas, side, frame, still=calm or frame.recap_pinned)
    draw_sprites([sprite for sprite in frame.sprites if _is_leaving_a_pile(sprite)])
    if frame.recap and frame.recap_pinned:
        canvas.part(_draw_pair, frame.recap, four_colour, 1, 0)


def _is_leaving_a_pile(sprite: Sprite) -> bool:
    return sprite.source.place in (Place.PILE, Place.DECK)


def _layer(sprite: Sprite) -> float:
    return (
        sprite.source.number
        if sprite.source.place is Place.STAKES
        else _DUEL_LAYER + sprite.stance.scale
    )


def _draw_sprite(
    canvas: Canvas, sprite: Sprite, pile_count: int, four_colour: bool, calm: bool
) -> None:
    card, back, source, target, travel, turn, (scale, push, tilt, glow, dim, gilt) = sprite
    layout = table_layout(canvas.size)
    x, y, width, angle = end = layout.spot(target, pile_count)
    sharp_width, flight = width, 0.0
    if source is not target:
        start = layout.spot(source, pile_count)
        x, y = lerp(start.x, x, travel), lerp(start.y, y, travel)
        width, flight = lerp(start.width, width, travel), hump(travel)
        swing = flight * (scatter(card) * 6 + 2) * (1 if end.x > start.x else -1)
        angle = lerp(start.angle, angle, travel) + swing
        if target.place is Place.UNDER_PILE:
            # It swoops low, to be seen going in beneath the pile.
            y += flight * end.width * 0.14
            flight, sharp_width = 0.0, start.width if turn > 0.5 else end.width
        elif source.place is not Place.PILE:
            sharp_width = start.width
    forwards = 1 if source.side is Side.PLAYER else -1
    spot = Spot(x + forwards * push * width, y, width * scale, angle + forwards * tilt)
    lift = max(hump(turn), flight * 0.8) * (0.3 if calm else 1)
    face = face_svg(card, four_colour)
    draw_card(canvas, face, back, spot, sharp_width, turn, lift, glow, dim, gilt)


def _draw_pile(canvas: Canvas, side: Side, frame: Frame, still: bool) -> None:
    x, y, width, _ = base = table_layout(canvas.size).piles[side]
    endangered = side is frame.standing.endangered
    if not still:
        # The pile lifts to let won cards in, and trembles when little is left of it.
        arriving = [s.travel for s in frame.sprites if s.target == (Place.UNDER_PILE, side, 0, 0)]
        y -= 13 * max((hump(travel**3) for travel in arriving), default=0)
        x += 2 * math.sin(frame.time * 60) if endangered and frame.sprites else 0
    if frame.piles[side]:
        canvas.part(draw_pile, side, frame.piles[side], Spot(x, y, width))
    else:
        canvas.part(draw_empty_place, side, base)
    if endangered:
        canvas.part(_draw_warning, base, frame.standing.counts[side])


def _draw_warning(canvas: Canvas, pile: Spot, cards_left: int) -> None:
    tag = Box.around(pile.x, pile.box.bottom + 6, max(pile.width, 112), 26)
    shapes.plate(canvas, tag, GOLD)
    canvas.letters(
        "LAST CARD" if cards_left == 1 else f"LAST {cards_left}", tag.inset(10, 0), 14, INK
    )


def _draw_versus(canvas: Canvas) -> None:
    layout = table_layout(canvas.size)
    for side, spot in zip(Side, layout.duel, strict=True):
        draw_empty_place(canvas, side, spot)
        canvas.letters(words.SIDE_NAMES[side], spot.box, spot.width / 6, SIDE_TEXT[side])
    canvas.headline("VS", Box.around(*layout.centre, 120, 60), 50, GOLD)


def _draw_recap(canvas: Canvas, recap: Recap, four_colour: bool) -> None:
    left, right = (spot.box for spot in table_layout(canvas.size).duel)
    tray = Box(left.x, left.y, right.right - left.x, left.height).inset(-4, -6)
    shapes.panel(canvas, tray, NIGHT, 0.55, cut=18)
    canvas.letters("LAST ROUND", tray._replace(height=left.height * 0.13), 13, MIST)
    _draw_pair(canvas, recap, four_colour, _RECAP_SCALE, loser_dim=0.2)


def _draw_pair(
    canvas: Canvas, recap: Recap, four_colour: bool, scale: float, loser_dim: float
) -> None:
    """Two cards face up, with a tag on the winner."""
    pair, winner = recap
    duel = table_layout(canvas.size).duel
    width = duel[0].width * scale
    y = duel[0].y + (duel[0].width - width) * 0.3
    for side in Side:
        dim = loser_dim if winner is side.other else 0
        face = face_svg(pair[side], four_colour)
        draw_card(canvas, face, side, Spot(duel[side].x, y, width), width, dim=dim)
    if winner is not None:
        tag = Box.around(duel[winner].x, y + width * ASPECT / 2 + 2, 76, 24)
        shapes.plate(canvas, tag, GOLD)
        canvas.letters("WINS", tag, 13, INK)


def _draw_racing_cards(canvas: Canvas, frame: Frame) -> None:
    layout = table_layout(canvas.size)
    for side in Side:
        start, end = layout.pile_top(side, frame.piles[side]), layout.duel[side]
        for index in range(_RACING_CARDS if frame.piles[side] else 0):
            travel = (frame.racing * 5 + index / _RACING_CARDS) % 1
            x, y = lerp(start.x, end.x, travel), lerp(start.y, end.y, travel)
            angle = (scatter(index, side) - 0.5) * 30 * hump(travel)
            draw_back(canvas, side, Spot(x, y, start.width, angle))
