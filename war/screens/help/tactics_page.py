"""The page of the help that shows Tactics in pictures."""

from typing import NamedTuple

from war.engine.cards import ACE, JACK, KING, Card, Suit
from war.screens.book import Page
from war.screens.tiles import GAP, draw_tile
from war.text.aloud import spoken
from war.text.language import Phrase
from war.ui.commands import Command
from war.ui.drawing import shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas, is_tall
from war.ui.drawing.card_painter import ASPECT, Lighting, Spot, draw_card, face_of
from war.ui.drawing.theme import livery_named
from war.ui.widgets.buttons import draw_key, key_width

_IDEA = Phrase("Both hands lie face up, and you choose which card to play.")
_KEYS = Phrase("Press 1 to 5, or click a card. Left, Right and Space work too.")


class _Lesson(NamedTuple):
    title: Phrase
    text: Phrase
    # The card that the other seat has led, if it has.
    led: Card | None
    hand: tuple[Card, ...]
    # The place of the card to play.
    pick: int
    is_forced: bool = False


_LESSONS = (
    _Lesson(
        # Translators: to lead is to play the first card of a round.
        Phrase("Lead", "Tactics"),
        Phrase("You take turns to play first. Lead any card."),
        led=None,
        hand=(Card.of(3, Suit.CLUBS), Card.of(10, Suit.HEARTS), Card.of(KING, Suit.SPADES)),
        pick=0,
    ),
    _Lesson(
        Phrase("Answer", "Tactics"),
        Phrase("The higher card takes both. Win cheaply, or give up a low card."),
        led=Card.of(9, Suit.SPADES),
        hand=(Card.of(4, Suit.DIAMONDS), Card.of(10, Suit.HEARTS), Card.of(ACE, Suit.CLUBS)),
        pick=1,
    ),
    _Lesson(
        # Translators: to match is to play a card of the same rank.
        Phrase("Match", "Tactics"),
        Phrase("If you hold the rank that was led, you must play it. That is a war!"),
        led=Card.of(JACK, Suit.CLUBS),
        hand=(Card.of(KING, Suit.DIAMONDS), Card.of(5, Suit.SPADES), Card.of(JACK, Suit.HEARTS)),
        pick=2,
        is_forced=True,
    ),
)

_LINE_HEIGHT, _TALL_LINE_HEIGHT, _IDEA_SIZE, _KEYS_SIZE = 44, 64, 21, 18
_WORDS_HEIGHT, _TALLEST_WORDS, _TITLE_HEIGHT, _KEY_ROW = 112, 150, 34, 30
_TITLE_SIZE, _TEXT_SIZE = 20, 17
# In card widths.
_STEP, _LIFT, _HAND_WIDTH, _PICTURE_HEIGHT = 1.1, 0.2, 3.3, 2 * ASPECT + 0.4
_STEPPED_BACK = Lighting(dim=0.5)


class TacticsPage(Page):
    title = Command.TACTICS.label
    icon = "tactics"

    def status(self) -> str:
        return spoken(_IDEA(), *(lesson.text() for lesson in _LESSONS), _KEYS())

    def draw(self, canvas: Canvas, body: Box) -> None:
        canvas.part(_draw_page, body)


def _draw_page(canvas: Canvas, body: Box) -> None:
    tall, count = is_tall(canvas.size), len(_LESSONS)
    line = _TALL_LINE_HEIGHT if tall else _LINE_HEIGHT
    idea, lessons, keys = body.rows([line, None, line])
    canvas.paragraph(_IDEA(), idea, _IDEA_SIZE)
    tiles = lessons.grid(*((1, count) if tall else (count, 1)), GAP)
    for lesson, tile in zip(_LESSONS, tiles, strict=True):
        inner = tile.inset(GAP, GAP)
        picture, text = inner.grid(2, 1, GAP) if tall else inner.rows([None, _WORDS_HEIGHT])
        draw_tile(canvas, tile)
        _draw_cards(canvas, picture, lesson)
        title, sentence = text.at_most(text.width, _TALLEST_WORDS).rows([_TITLE_HEIGHT, None])
        canvas.letters(lesson.title(), title, _TITLE_SIZE, canvas.theme.gold)
        canvas.paragraph(lesson.text(), sentence, _TEXT_SIZE)
    canvas.paragraph(_KEYS(), keys, _KEYS_SIZE)


def _draw_cards(canvas: Canvas, box: Box, lesson: _Lesson) -> None:
    """The card that was led, above the hand and its keys."""
    cards, keys = box.rows([None, _KEY_ROW])
    width = min(cards.width / _HAND_WIDTH, cards.height / _PICTURE_HEIGHT)
    led = Spot(cards.centre_x, cards.y + width * ASPECT / 2, width)
    if lesson.led is None:
        canvas.picture(shapes.CARD_OUTLINE, led.box, canvas.theme.mist)
    else:
        rim = Lighting(livery_named("red").bright, glow=1)
        draw_card(canvas, face_of(canvas, lesson.led), led, lighting=rim)
    for place, card in enumerate(lesson.hand):
        x = cards.centre_x + (place - (len(lesson.hand) - 1) / 2) * width * _STEP
        spot, lighting = Spot(x, cards.bottom - width * ASPECT / 2, width), Lighting()
        if place == lesson.pick:
            spot, lighting = (
                spot._replace(y=spot.y - width * _LIFT),
                Lighting(canvas.theme.gold, glow=1),
            )
        elif lesson.is_forced:
            lighting = _STEPPED_BACK
        draw_card(canvas, face_of(canvas, card), spot, lighting=lighting)
        key = str(place + 1)
        draw_key(canvas, key, x - key_width(key) / 2, keys.centre_y + GAP / 4)
