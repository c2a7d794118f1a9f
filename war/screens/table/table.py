"""Draws a frame of the table, layer by layer."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from war.animation.easing import lerp
from war.animation.frame import Frame, Place, Sprite, Standing
from war.animation.timeline import Timeline
from war.engine.cards import FEWEST_SEATS, Card
from war.game.seats import Cast
from war.screens.table import particles
from war.screens.table.backdrop import Ground, Mood
from war.screens.table.banners import draw_banner, draw_caption, draw_stake_count, prepare_banner
from war.screens.table.hand_marks import Mark, draw_marks, draw_trays, marked
from war.screens.table.layout import table_layout
from war.screens.table.nameplates import draw_nameplates, prepare_faces
from war.screens.table.onlookers import draw_onlookers
from war.screens.table.places import TableLayout
from war.screens.table.scene_layout import MARGIN, scene_layout
from war.screens.table.score_bar import draw_score_bar
from war.screens.table.seating import Seating, seating_for
from war.screens.table.speech_bubble import draw_speech_bubble
from war.screens.table.table_cards import draw_sprites, draw_table_cards, risen_cards
from war.screens.table.tags import draw_tags
from war.text.language import Phrase
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.card_painter import card_size, draw_empty_place, face_of
from war.ui.drawing.theme import Theme

# Translators: versus, in two or three letters.
_VERSUS = Phrase("VS")


_GLOOM = 0.35
_VERSUS_SIZE = 50
# In widths of the card in play.
_STAKE_COUNT_WIDTH, _STAKE_COUNT_HEIGHT = 2, 0.8
_GLORY_REACH = 1.1
_SHOWS_A_FACE = (Place.HAND, Place.DUEL, Place.STAKES, Place.SPOTLIGHT)


def table_mood(canvas: Canvas, frame: Frame, place: str) -> Mood:
    seating = seating_for(canvas.size, frame.shape, *frame.lanes)
    return _mood(canvas.theme, seating, frame.standing, frame.front, frame.heat, frame.spin, place)


@lru_cache(maxsize=1)
def _mood(
    theme: Theme,
    seating: Seating,
    standing: Standing,
    front: float,
    heat: float,
    spin: float,
    place: str,
) -> Mood:
    old, new, endangered = seating.old, seating.new, standing.endangered
    edges = seating.edges(scene_layout(seating.size).body.width + 2 * MARGIN, front)
    return Mood(
        grounds=tuple(
            Ground(
                theme.liveries[seat],
                _GLOOM if seat in endangered or not standing.counts[seat] else 0,
            )
            for seat in seating.old_lanes
        ),
        # In whole units, since a round moves the front line only a few, over many frames.
        edges=tuple(map(round, edges)),
        centre_y=lerp(old.centre[1], new.centre[1], seating.change),
        slant=lerp(old.slant, new.slant, seating.change),
        # Turning rays that cross several lanes would have to be cut up afresh on every frame.
        spin=spin if len(edges) == 1 and not theme.reduced_motion else 0,
        heat=heat,
        place=place,
    )


def prepare_table(
    canvas: Canvas, timeline: Timeline, cast: Cast, next_cards: Iterable[Card]
) -> None:
    """Have the pictures that this timeline and the next will need made ahead of time."""
    layout = table_layout(canvas.size, timeline.shape, timeline.lanes.values[0])
    for track in timeline.tracks:
        if not any(track.turn.values):
            continue  # A stake may yet be laid out again, at another size, before it is shown.
        # A stake turns over only in its last place.
        last_slots = {slot.place: slot for slot in track.slot.values if slot.place in _SHOWS_A_FACE}
        for slot in last_slots.values():
            if slot.seat in layout.lanes:
                canvas.prepare(face_of(canvas, track.card), card_size(layout.spot(slot).width))
    prepare_faces(canvas, layout, cast, timeline.expressions.values)
    for banner in filter(None, timeline.banner.values):
        prepare_banner(canvas, layout, banner)
    next_width = table_layout(canvas.size, timeline.shape, timeline.lanes.last).card_width
    for card in next_cards:
        canvas.prepare(face_of(canvas, card), card_size(next_width))


def draw_table(
    canvas: Canvas,
    frame: Frame,
    cast: Cast,
    limit: int,
    keys: tuple[str, ...],
    marks: Sequence[Mark],
) -> None:
    """`keys` has what each seat presses to turn its card, or ""."""
    seating = seating_for(canvas.size, frame.shape, *frame.lanes)
    layout, shake = seating.new, (0.0, 0.0)
    # The setting may have changed since the round began.
    bursts = () if canvas.theme.reduced_motion else frame.bursts
    for burst in bursts:
        theme, age = canvas.theme, frame.time - burst.start
        colour = theme.gold if burst.seat is None else theme.liveries[burst.seat].bright
        shake = particles.shake(age, burst.force)
        particles.draw_sparks(canvas, layout.centre, age, burst.force, colour)
    _draw_empty_middle(canvas, layout, frame)
    if frame.shape.hand:
        draw_trays(canvas, layout, frame)
    if marks:
        frame = frame._replace(sprites=marked(frame.sprites, marks))
    with canvas.shifted(*shake):
        draw_table_cards(canvas, seating, frame)
    if marks:
        draw_marks(canvas, layout, frame, marks)
    draw_tags(canvas, seating, frame, cast, keys)

    # As lanes close, the old nameplates fade away and then the new ones appear.
    shown = seating.old if seating.change < 0.5 else layout
    draw_score_bar(canvas, shown, frame, limit)
    with canvas.faded(abs(2 * seating.change - 1)):
        draw_nameplates(canvas, shown, frame, cast)
        if shown.gallery:
            draw_onlookers(canvas, shown, frame, cast)
        canvas.part(draw_caption, _room_for_caption(shown, frame.heat), frame.caption)
    with canvas.shifted(*shake):
        if risen := risen_cards(frame):
            _draw_glory(canvas, layout, frame, risen[0])
            draw_sprites(canvas, seating, frame.piles, risen)
        if frame.banner:
            draw_banner(canvas, layout, frame.banner, frame.banner_entrance)
    if frame.quip and len(layout.lanes) == FEWEST_SEATS:
        draw_speech_bubble(canvas, layout, frame.quip())


def _room_for_caption(layout: TableLayout, heat: float) -> Box:
    if 0 < heat < 1:
        return layout.caption.towards(layout.war_caption, heat)
    return layout.war_caption if heat else layout.caption


def _draw_glory(canvas: Canvas, layout: TableLayout, frame: Frame, risen: Sprite) -> None:
    if risen.target.place is Place.SPOTLIGHT:
        x, y, width, _ = layout.spotlight
        turn = 0 if canvas.theme.reduced_motion else frame.time
        colour = canvas.theme.liveries[risen.owner].bright
        particles.draw_glory(canvas, (x, y), width * _GLORY_REACH * risen.travel, turn, colour)


def _draw_empty_middle(canvas: Canvas, layout: TableLayout, frame: Frame) -> None:
    """What shows where the cards in play would be: before the first round, and during a stake."""
    if frame.round_number == 0 and not (frame.deck or frame.racing or frame.shape.hand):
        for seat, lane in layout.lanes.items():
            canvas.part(draw_empty_place, canvas.theme.liveries[seat], lane.duel)
        if len(layout.lanes) == FEWEST_SEATS:
            box = Box.around(*layout.centre, layout.card_width, _VERSUS_SIZE)
            canvas.headline(_VERSUS(), box, _VERSUS_SIZE, canvas.theme.paper)
    if frame.banner and frame.banner.depth and not any(map(_is_in_play, frame.sprites)):
        width = layout.card_width
        box = Box.around(*layout.centre, width * _STAKE_COUNT_WIDTH, width * _STAKE_COUNT_HEIGHT)
        canvas.part(draw_stake_count, box, sum(frame.score[1].staked))
    elif frame.shape.hand:
        for seat in frame.awaited:
            canvas.part(draw_empty_place, canvas.theme.liveries[seat], layout.lanes[seat].duel)


def _is_in_play(card: Sprite) -> bool:
    return Place.DUEL in (card.source.place, card.target.place)
