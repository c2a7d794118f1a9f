"""The small plates on the table: who has won the round, who is awaited, and each seat's key."""

from war.animation.frame import Frame, Place, Slot, Tag
from war.engine.cards import Seat
from war.game.seats import Cast
from war.screens.table.seating import Seating
from war.text.language import Phrase
from war.ui.commands import TurnCard
from war.ui.drawing import lettering, shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.card_painter import Spot, draw_empty_place
from war.ui.drawing.fitting import LEAST_SHRINK
from war.ui.widgets.buttons import Button, Style, content_width, draw_content, draw_key, key_width

# Translators: on a small tag under a face-down card, beside its key. Keep it very short.
_TURN_IT = Phrase("Turn it!")


_LETTER_SIZE, _PADDING = 16, 14
_RIM = (-3.5, -3)
_KEY_DROP = 5


def draw_tags(
    canvas: Canvas, seating: Seating, frame: Frame, cast: Cast, keys: tuple[str, ...]
) -> None:
    """`keys` has what each seat presses, or "" for a seat that presses nothing."""
    lanes = seating.new.lanes
    if frame.tag and seating.change == 1:
        canvas.part(_draw_winner, lanes[frame.tag.seat].tag, frame.tag, cast[frame.tag.seat].name)
    for seat in () if frame.shape.hand else frame.awaited:
        place = None if frame.heat else lanes[seat].duel
        canvas.part(_draw_awaited, lanes[seat].tag, place, seat, keys[seat])
    if sum(map(bool, keys)) > 1:
        for seat in lanes:
            if keys[seat]:
                canvas.part(_draw_pile_key, seating.spot(Slot(Place.UNDER_PILE, seat)), keys[seat])


def _draw_winner(canvas: Canvas, room: Box, tag: Tag, name: str) -> None:
    text = f"+{tag.cards} {name}"
    # It lies on the winner's own card, so no name is better than half of one.
    if lettering.width_of(text, _LETTER_SIZE) * LEAST_SHRINK > room.width - 2 * _PADDING:
        text = f"+{tag.cards}"
    box = room.at_most(lettering.width_of(text, _LETTER_SIZE) + 2 * _PADDING)
    _draw_plate(canvas, box, tag.seat)
    canvas.letters(text, box.inset(_PADDING, 0), _LETTER_SIZE, canvas.theme.ink)


def _draw_awaited(canvas: Canvas, room: Box, empty: Spot | None, seat: Seat, key: str) -> None:
    if empty:
        draw_empty_place(canvas, canvas.theme.liveries[seat], empty)
    prompt = Button(TurnCard(seat), _TURN_IT(), key, style=Style.ON, box=room)
    box = room.at_most(content_width(prompt, room.height) + 2 * _PADDING)
    _draw_plate(canvas, box, seat)
    draw_content(canvas, prompt.at(box), canvas.theme.ink)


def _draw_plate(canvas: Canvas, box: Box, seat: Seat) -> None:
    shapes.plate(canvas, box.inset(*_RIM), canvas.theme.night)
    shapes.plate(canvas, box, canvas.theme.liveries[seat].bright)


def _draw_pile_key(canvas: Canvas, pile: Spot, key: str) -> None:
    draw_key(canvas, key, pile.x - key_width(key) / 2, pile.box.bottom + _KEY_DROP)
