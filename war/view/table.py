"""Draws a frame of the table: the piles, the cards in play, the banner and the caption."""

import math
from collections.abc import Iterable

from war import words
from war.engine.cards import Card, Side
from war.motion.easing import hump, lerp, scatter
from war.motion.frame import Banner, Frame, Pair, Place, Slot, Sprite
from war.motion.timeline import Timeline
from war.save.settings import Settings
from war.view import particles, shapes
from war.view.backdrop import Mood
from war.view.box import Box
from war.view.canvas import Canvas
from war.view.card_painter import CardPainter, Spot
from war.view.hud import draw_hud
from war.view.layout import table_layout
from war.view.palette import GOLD, INK, MIST, NIGHT, PAPER, SIDE, SIDE_TEXT, Colour

_RECAP_SCALE = 0.84
_BANNER_COLOURS = (PAPER, GOLD, (255, 160, 50), (255, 250, 235))
_RACING_CARDS = 5
# Cards are drawn in this order: the stakes, the cards in play, the piles, cards leaving a pile.
_DUEL_LAYER, _PILE_LAYER = 100, 200


def table_mood(canvas: Canvas, frame: Frame, settings: Settings) -> Mood:
    endangered = frame.standing.endangered
    return Mood(
        centre_y=table_layout(canvas.size).centre[1] / canvas.size[1],
        spin=0 if settings.reduced_motion or frame.recap_pinned else frame.heat / 2,
        heat=frame.heat,
        gloom=(0.5 * (endangered is Side.PLAYER), 0.5 * (endangered is Side.OPPONENT)),
    )


class Table:
    def __init__(self, canvas: Canvas, settings: Settings) -> None:
        self._canvas = canvas
        self._layout = table_layout(canvas.size)
        self._painter = CardPainter(canvas, settings.four_colour)
        self._calm = settings.reduced_motion

    def prepare(self, timeline: Timeline, next_cards: Iterable[Card]) -> None:
        """Have the pictures that this timeline and the next will need made ahead of time."""
        layout, duel_width = self._layout, self._layout.duel[0].width
        for banner in filter(None, timeline.banner.values):
            self._canvas.prepare_headline(banner.text, *self._banner_style(banner))
        for track in timeline.tracks:
            if max(track.turn.values):
                # The last place on the table is where a stake turns over.
                for slot in (track.slot.values[1], track.slot.values[-2]):
                    if slot.place is Place.DUEL or slot is track.slot.values[-2]:
                        self._painter.prepare(track.card, layout.spot(slot, 0).width)
        pinned = filter(None, timeline.recap.values if timeline.recap_pinned else ())
        for card in (*(card for pair in pinned for card in pair), *next_cards):
            self._painter.prepare(card, duel_width)

    def draw(self, frame: Frame) -> None:
        canvas, layout = self._canvas, self._layout
        steady = canvas.offset
        for burst in frame.bursts:
            x, y = particles.shake(frame.time - burst.start, burst.force)
            canvas.offset = (steady[0] + x, steady[1] + y)
            colour = GOLD if burst.side is None else SIDE[burst.side]
            particles.draw_sparks(
                canvas, layout.centre, frame.time - burst.start, burst.force, colour
            )
        self._draw_cards(frame)
        draw_hud(canvas, layout.hud, frame)
        self._draw_banner(frame)
        canvas.offset = steady
        text, detail = layout.caption.rows([27, 23])
        canvas.text(frame.caption.text, text, 24)
        canvas.text(frame.caption.detail, detail, 19, GOLD)

    def _draw_cards(self, frame: Frame) -> None:
        layout, painter = self._layout, self._painter
        if frame.round_number == 0 and not any(frame.deck):
            self._draw_versus()
        if frame.recap and not frame.recap_pinned:
            self._draw_recap(frame.recap, frame.recap_opacity)
        for side in Side:
            painter.pile(side, min(frame.deck[side], 2), layout.spot(Slot(Place.DECK, side), 0))
        if 0 < frame.racing < 1 and not self._calm:
            self._draw_racing_cards(frame)

        ordered = sorted((_layer(sprite), index) for index, sprite in enumerate(frame.sprites))
        for layer, index in ordered:
            if layer < _PILE_LAYER:
                self._draw_sprite(frame.sprites[index], frame)
        for side in Side:
            self._draw_pile(side, frame)
        for layer, index in ordered:
            if layer >= _PILE_LAYER:
                self._draw_sprite(frame.sprites[index], frame)
        if frame.recap and frame.recap_pinned:
            self._draw_pair(frame.recap, scale=1, loser_dim=0)

    def _draw_sprite(self, sprite: Sprite, frame: Frame) -> None:
        card, back, source, target, travel, turn, (scale, push, tilt, glow, dim) = sprite
        x, y, width, angle = end = self._layout.spot(target, frame.piles[target.side])
        sharp_width, flight = width, 0.0
        if source is not target:
            start = self._layout.spot(source, frame.piles[source.side])
            x, y, width, angle = (lerp(a, b, travel) for a, b in zip(start, end, strict=True))
            flight = hump(travel)
            angle += flight * (scatter(card) * 6 + 2) * (1 if end.x > start.x else -1)
            if target.place is Place.UNDER_PILE:
                # It swoops low, to be seen going in beneath the pile.
                y += flight * end.width * 0.3
                flight, sharp_width = 0.0, start.width if turn > 0.5 else end.width
            elif source.place is not Place.PILE:
                sharp_width = start.width
        forwards = 1 if source.side is Side.PLAYER else -1
        spot = Spot(x + forwards * push * width, y, width * scale, angle + forwards * tilt)
        lift = max(hump(turn), flight * 0.8) * (0.3 if self._calm else 1)
        self._painter.card(card, back, spot, sharp_width, turn, lift, glow, dim)

    def _draw_pile(self, side: Side, frame: Frame) -> None:
        base, count = self._layout.piles[side], frame.piles[side]
        if count == 0:
            self._painter.empty_place(side, base)
        # The pile lifts to let won cards in, and trembles when little is left of it.
        arriving = (
            sprite.travel
            for sprite in frame.sprites
            if sprite.target.place is Place.UNDER_PILE and sprite.target.side is side
        )
        raised = max((hump(travel**3) for travel in arriving), default=0)
        endangered = side is frame.standing.endangered
        tremble = 2 * math.sin(frame.time * 60) if endangered and frame.sprites else 0
        if self._calm or frame.recap_pinned:
            raised = tremble = 0
        self._painter.pile(side, count, base._replace(x=base.x + tremble, y=base.y - 13 * raised))
        if endangered:
            left = frame.standing.counts[side]
            tag = Box.around(base.x, base.box.bottom + 6, max(base.width, 112), 26)
            shapes.plate(self._canvas, tag, GOLD)
            text = "LAST CARD" if left == 1 else f"LAST {left}"
            self._canvas.letters(text, tag.inset(10, 0), 14, INK)

    def _draw_versus(self) -> None:
        for side in Side:
            self._painter.empty_place(side, self._layout.duel[side])
            box = self._layout.duel[side].box
            self._canvas.letters(words.SIDE_NAMES[side], box, box.width / 6, SIDE_TEXT[side])
        self._canvas.headline("VS", Box.around(*self._layout.centre, 120, 60), 50, GOLD)

    def _draw_recap(self, pair: Pair, opacity: float) -> None:
        if opacity == 0:
            return
        canvas, duel = self._canvas, self._layout.duel
        outer = canvas.opacity
        canvas.opacity *= opacity
        left, right = (spot.box for spot in duel)
        tray = Box(left.x, left.y, right.right - left.x, left.height).inset(-4, -6)
        shapes.panel(canvas, tray, NIGHT, 0.55, cut=18)
        canvas.letters("LAST ROUND", tray._replace(height=left.height * 0.13), 13, MIST)
        self._draw_pair(pair, _RECAP_SCALE, loser_dim=0.2)
        canvas.opacity = outer

    def _draw_pair(self, pair: Pair, scale: float, loser_dim: float) -> None:
        """Two cards face up, with a sign that points from the winner to the loser."""
        duel = self._layout.duel
        width = duel[0].width * scale
        y = duel[0].y + (duel[0].width - width) * 0.3
        for side in Side:
            dim = loser_dim if pair[side].rank < pair[side.other].rank else 0
            self._painter.card(pair[side], side, Spot(duel[side].x, y, width), width, dim=dim)
        if pair[0].rank != pair[1].rank:
            winner = Side.PLAYER if pair[0].rank > pair[1].rank else Side.OPPONENT
            gap = duel[1].x - duel[0].x - width
            sign = Box.around(self._layout.centre[0], y, gap * 0.6, gap * 0.8)
            self._canvas.picture(shapes.CHEVRONS[winner], sign, GOLD)

    def _draw_racing_cards(self, frame: Frame) -> None:
        for side in Side:
            start, end = self._layout.pile_top(side, frame.piles[side]), self._layout.duel[side]
            for index in range(_RACING_CARDS if frame.piles[side] else 0):
                travel = (frame.racing * 5 + index / _RACING_CARDS) % 1
                x, y = lerp(start.x, end.x, travel), lerp(start.y, end.y, travel)
                spot = Spot(x, y, start.width, (scatter(index, side) - 0.5) * 30 * hump(travel))
                self._painter.card(Card(0), side, spot, start.width, turn=0)

    def _draw_banner(self, frame: Frame) -> None:
        if frame.banner is None:
            return
        canvas, entrance = self._canvas, frame.banner_entrance
        outer = canvas.opacity
        canvas.opacity *= min(1, 0.3 + entrance)
        zoom = 1 if self._calm else lerp(2.2 + 0.3 * min(frame.banner.depth, 3), 1, entrance)
        canvas.headline(frame.banner.text, *self._banner_style(frame.banner), zoom)
        canvas.opacity = outer

    def _banner_style(self, banner: Banner) -> tuple[Box, float, Colour]:
        box = self._layout.banner.moved(0, -2)
        size = box.height * (0.66 if banner.depth else 0.45)
        return box, size, _BANNER_COLOURS[min(banner.depth, 3)]


def _layer(sprite: Sprite) -> float:
    if sprite.source.place in (Place.PILE, Place.DECK):
        return _PILE_LAYER
    if sprite.source.place is Place.STAKES:
        return sprite.source.number
    return _DUEL_LAYER + sprite.stance.scale
