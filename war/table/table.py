"""Draws a frame of the table: the cards, the score, the banner and the caption."""

from collections.abc import Iterable

from war.drawing import lettering, shapes
from war.drawing.box import Box
from war.drawing.canvas import CENTRE, Canvas
from war.drawing.card_art import face_svg
from war.drawing.card_painter import card_size
from war.drawing.palette import GOLD, PAPER, SIDE, Colour
from war.engine.cards import Card
from war.motion.easing import lerp
from war.motion.frame import Banner, Caption, Frame, Place
from war.motion.timeline import Timeline
from war.save.settings import Settings
from war.table import particles
from war.table.backdrop import Mood
from war.table.hud import draw_hud
from war.table.layout import table_layout
from war.table.table_cards import draw_table_cards
from war.text.side import Side

# By the depth of the war: gold, then orange, then white heat.
_BANNER_COLOURS = (PAPER, GOLD, (255, 160, 50), (255, 250, 235))


def table_mood(canvas: Canvas, frame: Frame, settings: Settings) -> Mood:
    endangered = frame.standing.endangered
    return Mood(
        centre_y=table_layout(canvas.size).centre[1] / canvas.size[1],
        spin=0 if settings.reduced_motion or frame.recap_pinned else frame.heat / 2,
        heat=frame.heat,
        gloom=(0.5 * (endangered is Side.PLAYER), 0.5 * (endangered is Side.OPPONENT)),
    )


def prepare_table(
    canvas: Canvas, timeline: Timeline, next_cards: Iterable[Card], four_colour: bool
) -> None:
    """Have the pictures that this timeline and the next will need made ahead of time."""
    layout = table_layout(canvas.size)
    for banner in filter(None, timeline.banner.values):
        canvas.prepare_headline(banner.text, *_banner_style(canvas, banner))
    pinned = filter(None, timeline.recap.values if timeline.recap_pinned else ())
    in_play = [card for pair in pinned for card in pair]
    stakes = []
    for track in timeline.tracks:
        if track.slot.values[1].place is Place.DUEL:
            in_play.append(track.card)
        # A stake turns over in its last place before the pile.
        if (last := track.slot.values[-2]).place is Place.STAKES:
            stakes.append((track.card, layout.spot(last, 0).width))
    duel_width = layout.duel[0].width
    for card, width in [(card, duel_width) for card in (*in_play, *next_cards)] + stakes:
        canvas.prepare(face_svg(card, four_colour), card_size(width))


def draw_table(canvas: Canvas, frame: Frame, settings: Settings) -> None:
    layout, shake = table_layout(canvas.size), (0.0, 0.0)
    # The setting may have changed since the round began.
    for burst in () if settings.reduced_motion else frame.bursts:
        age, colour = frame.time - burst.start, GOLD if burst.side is None else SIDE[burst.side]
        shake = particles.shake(age, burst.force)
        particles.draw_sparks(canvas, layout.centre, age, burst.force, colour)
    if frame.banner and frame.banner.depth:
        canvas.part(_draw_chevrons, frame.banner, frame.banner_entrance)
        if all(Place.DUEL not in (s.source.place, s.target.place) for s in frame.sprites):
            canvas.part(_draw_stake_count, len(frame.sprites))
    with canvas.shifted(*shake):
        draw_table_cards(canvas, frame, settings)
    draw_hud(canvas, layout.hud, frame)
    if frame.banner:
        with canvas.shifted(*shake):
            canvas.part(_draw_banner, frame.banner, frame.banner_entrance, settings.reduced_motion)
    canvas.part(_draw_caption, frame.caption)


def _draw_caption(canvas: Canvas, caption: Caption) -> None:
    text, detail = table_layout(canvas.size).caption.rows([27, 23])
    canvas.text(caption.text, text, 24)
    canvas.text(caption.detail, detail, 19, GOLD)


def _draw_chevrons(canvas: Canvas, banner: Banner, entrance: float) -> None:
    """They close in on the banner from both edges, one for each war, with a line in their wake."""
    box, size, colour = _banner_style(canvas, banner)
    letters, _ = lettering.headline(banner.text, colour).placed(box, size, CENTRE)
    height, count, axis = size * 0.5, min(banner.depth, 3), box.centre_x
    front = (letters.x - height * 0.9) * entrance
    for index in range(count):
        chevron = Box.around(front - index * height * 0.55, box.centre_y + 3, height * 0.75, height)
        canvas.picture(shapes.CHEVRONS[Side.PLAYER], chevron, colour)
        canvas.picture(shapes.CHEVRONS[Side.OPPONENT], chevron.mirrored(axis), colour)
    wake = Box(0, box.centre_y + 1, max(0, front - count * height * 0.55), 4)
    canvas.fill_all((wake, wake.mirrored(axis)), colour)


def _draw_stake_count(canvas: Canvas, cards: int) -> None:
    layout = table_layout(canvas.size)
    width = layout.duel[0].width
    number, label = Box.around(*layout.centre, width * 1.6, width * 0.8).rows([None, width * 0.2])
    canvas.letters(str(cards), number, width * 0.52)
    canvas.letters("CARDS AT STAKE", label, width * 0.11, GOLD)


def _draw_banner(canvas: Canvas, banner: Banner, entrance: float, calm: bool) -> None:
    zoom = 1 if calm else lerp(2.2 + 0.3 * min(banner.depth, 3), 1, entrance)
    with canvas.faded(min(1, 0.3 + entrance)):
        canvas.headline(banner.text, *_banner_style(canvas, banner), zoom)


def _banner_style(canvas: Canvas, banner: Banner) -> tuple[Box, float, Colour]:
    box = table_layout(canvas.size).banner.moved(0, -2)
    return box, box.height * (0.66 if banner.depth else 0.45), _BANNER_COLOURS[min(banner.depth, 3)]
