"""A beaten rival's card back: a card turns over to show it, above a button that puts it on."""

from war.animation.easing import ease_in_out, ease_out, hump, progress
from war.engine.cards import DECK, JACK, Card, Suit
from war.game.rivals import Rival
from war.game.tables import COURT
from war.screens.context import Context
from war.screens.destinations import Destination, Go
from war.screens.rewards.unveiling import Unveiling, areas
from war.screens.table.backdrop import Ground, Mood
from war.screens.table.particles import draw_glory
from war.text.aloud import spoken, with_key
from war.text.controls import LABELLED
from war.text.language import Phrase
from war.ui.commands import Action, Command, Request
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.card_art import back_svg
from war.ui.drawing.card_painter import Spot, card_size, draw_card, face_of, facing_at
from war.ui.drawing.theme import livery_named
from war.ui.widgets.buttons import Button, Style, in_row

_NEW_CARD_BACK = Phrase("New card back!")
# Translators: a button that makes a won card back, and its colours, the player's own.
_PUT_IT_ON = Phrase("Put it on")
# Translators: the same button, once it has been pressed.
_IN_USE = Phrase("In use", "a card back")

_COURT_CARDS = dict(zip(COURT, DECK[DECK.index(Card.of(JACK, Suit.CLUBS)) :], strict=False))

_TALLEST_CARD, _NAME, _BUTTON, _GAP = 440, 40, 58, 14
_NAME_SIZE, _TILT = 28, -4
# In widths of the card.
_GLORY_REACH = 1.15
# In seconds.
_TURN_STARTS, _TURN, _GLORY = 0.5, 0.7, 0.5
_SPINS = 2


class PutOn(Request):
    pass


class NewCardBack(Unveiling):
    def __init__(self, context: Context, rival: Rival) -> None:
        super().__init__(context)
        self._rival = rival
        self._look_before = self.session.profile.look

    @property
    def _is_on(self) -> bool:
        return self.session.profile.look == self._rival.face

    def heading(self) -> str:
        return _NEW_CARD_BACK()

    def in_words(self) -> str:
        put_on = with_key(_PUT_IT_ON(), self.context.prompts.key(Command.AUTOPLAY))
        return spoken(self.heading(), self._rival.name(), put_on)

    def status(self) -> str:
        return LABELLED(label=self._rival.name(), value=_IN_USE()) if self._is_on else ""

    def handle(self, action: Action) -> Destination | None:
        # Autoplay means nothing here, so its key and its pad button are free.
        if action in (PutOn(), Command.AUTOPLAY):
            self.session.prefer("look", self._look_before if self._is_on else self._rival.face)
            return Go.NOWHERE
        return super().handle(action)

    def make_buttons(self, size: Size) -> list[Button]:
        _, area = areas(size)
        _, _, row = _rows(area)
        key, widest = (
            self.context.prompts.key(Command.AUTOPLAY),
            max(_PUT_IT_ON(), _IN_USE(), key=len),
        )
        put_on = Button(PutOn(), _PUT_IT_ON(), key, "cards", widest_label=widest)
        if self._is_on:
            put_on = put_on._replace(label=_IN_USE(), icon="check", style=Style.ON)
        return [*in_row([put_on], row), *super().make_buttons(size)]

    def mood(self, canvas: Canvas, ahead: float) -> Mood:
        card, _, _ = _rows(areas(canvas.size)[1])
        spin = _SPINS * ease_out(self.age_shown(ahead) / self.show_length)
        return Mood((Ground(livery_named(self._rival.face)),), (), card.centre_y, spin=spin)

    def draw_reward(self, canvas: Canvas, area: Box, age: float) -> None:
        (card, name, _), face = _rows(area), self._rival.face
        spot, livery = Spot.filling(card.scaled(0.94), _TILT), livery_named(face)
        turn = ease_in_out(progress(age, _TURN_STARTS, _TURN))
        if glory := ease_out(progress(age, _TURN_STARTS + _TURN / 2, _GLORY)):
            reach = min(spot.width * _GLORY_REACH, area.width / 2.7) * glory
            draw_glory(canvas, (spot.x, spot.y), reach, 0, livery.bright)
        # It is the rival's own court card that turns over.
        front = face_of(canvas, _COURT_CARDS[face])
        canvas.prepare(back_svg(face), card_size(spot.width))
        svg = back_svg(face) if turn > 0.5 else front
        draw_card(canvas, svg, spot, facing=facing_at(turn), lift=hump(turn))
        canvas.letters(self._rival.name(), name, _NAME_SIZE)


def _rows(area: Box) -> list[Box]:
    """The card's, the name's and the button's."""
    column = area.at_most(area.width, _TALLEST_CARD + _NAME + _BUTTON + 2 * _GAP)
    return column.rows([None, _NAME, _BUTTON], _GAP)
