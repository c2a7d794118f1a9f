"""What the board of Tactics tells the person to move, and the three hints of a first game."""

from collections.abc import Collection
from typing import NamedTuple

from war.animation import card_names
from war.animation.frame import Words
from war.engine.tactics import Tactics
from war.game.seats import Cast, Character
from war.text.addressed import Addressed
from war.text.aloud import spoken
from war.text.language import Phrase
from war.ui.drawing import artwork, shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import LEFT, Canvas
from war.ui.drawing.running_text import width_of

_LEAD = Addressed(Phrase("Your lead: pick a card"), Phrase("{name}, your lead: pick a card"))
# Translators: it is the player's turn to answer the card that was led.
_TO_BEAT = Addressed(Phrase("Your answer"), Phrase("{name}, your answer"))
_MUST_MATCH = Addressed(Phrase("You must match it"), Phrase("{name}, you must match it"))
# Translators: {card} is a rank, such as King.
_WHY_NOT = Phrase("You hold the rank that was led, so you must play it: {card}.")
# Translators: spoken. {cards} is a list, such as "King, Two, Nine".
_OWN_HAND = Phrase("Your hand: {cards}")
_OTHER_HAND = Phrase("Their hand: {cards}")
_CARD_TO_BEAT = Phrase("The card to beat: {card}")

_HINT_SIZE, _ICON, _PADDING, _HINT_HEIGHT = 18, 30, 12, 46
_CLEAR_OF_PIPS = 4


class Hint(NamedTuple):
    # As a profile remembers it.
    name: str
    words: Phrase


_LEADING = Hint(
    "lead",
    Phrase("You can see their hand. Lead your worst card, or a rank of theirs to force a war."),
)
_ANSWERING = Hint("answer", Phrase("Win with your cheapest card. If none wins, throw your worst."))
_MATCHING = Hint(
    "match", Phrase("If you hold the rank that was led, you must play it. That means war!")
)


def hint_for(position: Tactics, taught: Collection[str]) -> Hint | None:
    """A war's banner has the hint's place."""
    hint = _LEADING if position.led is None else _MATCHING if position.matches else _ANSWERING
    return None if hint.name in taught or position.ties else hint


def prompt(position: Tactics, player: Character) -> Words:
    sentence = _LEAD if position.led is None else _MUST_MATCH if position.matches else _TO_BEAT
    return lambda: sentence(player.name, player.is_you)


def why_not(position: Tactics) -> str:
    return _WHY_NOT(card=card_names.name(position.matches[0]))


def read_aloud(position: Tactics, cast: Cast) -> str:
    own, other = (
        ", ".join(map(card_names.name, position.hand(seat)))
        for seat in (position.mover, 1 - position.mover)
    )
    led = "" if position.led is None else _CARD_TO_BEAT(card=card_names.name(position.led))
    return spoken(
        led,
        prompt(position, cast[position.mover])(),
        _OWN_HAND(cards=own),
        _OTHER_HAND(cards=other),
    )


def draw_hint(canvas: Canvas, room: Box, text: str) -> None:
    theme = canvas.theme
    box = room.at_most(width_of(text, _HINT_SIZE) + _ICON + 3 * _PADDING + 1, _HINT_HEIGHT)
    box = box.moved(0, _CLEAR_OF_PIPS)
    shapes.panel(canvas, box, theme.paper)
    icon, line = box.inset(_PADDING, 0).columns([_ICON, None], _PADDING)
    canvas.picture(artwork.icon("hint"), icon.fitting(1), theme.ink)
    canvas.paragraph(text, line, _HINT_SIZE, theme.ink, LEFT)
