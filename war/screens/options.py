"""The options: a row for each setting, beside a picture of what they do to the cards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from war.engine.cards import ACE, Card, Suit
from war.game.rivals import RIVAL_BY_FACE
from war.game.settings import LOOK, SETTINGS, Setting
from war.game.tables import COLOURS
from war.screens import figures, words
from war.screens.destinations import Destination
from war.screens.poster import Poster
from war.screens.profiles.roster import character_of
from war.screens.question import Ask, Question
from war.screens.tiles import GAP, draw_tile
from war.text import controls
from war.text.aloud import spoken
from war.text.language import LANGUAGES, Phrase
from war.ui.commands import Action, Command, Cycle, Request
from war.ui.drawing import artwork
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas, is_tall
from war.ui.drawing.card_art import back_svg
from war.ui.drawing.card_painter import Spot, draw_card, face_of
from war.ui.widgets.buttons import Button
from war.ui.widgets.stepper import cycled, stepper
from war.ui.widgets.titled import draw_titled

_SYSTEM_LANGUAGE = Phrase("Automatic", "language")
_USUAL_LOOK = Phrase("Classic", "card back")
_NO_LOOKS_YET = Phrase("Beat a rival to win their colours and card back.")
_RESET = Phrase("Reset")
_RESET_QUESTION = Phrase("Reset?")
_RESET_MEANS = Phrase(
    "“Statistics” clears the statistics, the records, the history and the tallies of games won. "
    "“Everything” also clears the medals, the ladder and the card backs won there. "
    "Options and unfinished games stay. This cannot be undone."
)
# Translators: {name} is the profile in use.
_RESET_ONLY = Phrase("This is for {name} alone.")
_KEEP_ALL = Phrase("Keep it all")
_RESET_EVERYTHING = Phrase("Everything", "what to reset")

_ROWS = SETTINGS | {LOOK.name: LOOK}
_LABELS: dict[str, Callable[[Any], str]] = {
    "speed": figures.speed,
    "volume": lambda volume: figures.PERCENT(number=volume),
    "language": lambda code: LANGUAGES[code] if code else _SYSTEM_LANGUAGE(),
    "look": lambda face: RIVAL_BY_FACE[face].name() if face else _USUAL_LOOK(),
}
_PREVIEW_WIDTH, _PREVIEW_HEIGHT = 210, 190
_ICON, _STEPPER_WIDTH, _STEPPER_HEIGHT = 26, 240, 40
_TITLE_SIZE, _MEANING_SIZE = 20, 15
_PREVIEW_CARD, _PREVIEW_BACK, _PREVIEW_STEP, _PREVIEW_TILT = 100, 200, 26, 6
_PREVIEW_DROOP, _BACK_SHARE = 3, 0.92
# In breadths of the preview.
_PREVIEW_LENGTH, _UPRIGHT_PREVIEW_LENGTH = 3, 2.4


class AskToReset(Request):
    pass


@dataclass(eq=False, repr=False)
class Reset(Request):
    everything: bool


class Options(Poster):
    heading = Command.OPTIONS.label
    # The Sly Jack's steel.
    colour = "jack-spades"

    def handle(self, action: Action) -> Destination | None:
        if isinstance(action, Cycle):
            setting = _ROWS[action.name]
            value = cycled(self._choices(setting), self._value(setting), action.step)
            change = self.session.prefer if setting is LOOK else self.session.choose
            change(setting.name, value)
            if setting.name == "volume":
                self.session.choose("muted", False)
            elif setting.name == "look" and not self.session.profile.looks:
                self.context.notices.tell(_NO_LOOKS_YET())
        elif action == AskToReset():
            answers = ((words.STATISTICS, Reset(False)), (_RESET_EVERYTHING, Reset(True)))
            ask = Ask(_RESET_QUESTION, self._what_reset_means, _KEEP_ALL, answers)
            return Question(self.context, ask)
        elif isinstance(action, Reset):
            self.session.reset(action.everything)
        return super().handle(action)

    def _what_reset_means(self) -> str:
        name, is_alone = (
            character_of(self.session.profile).name,
            len(self.session.contents.profiles) == 1,
        )
        return spoken("" if is_alone else _RESET_ONLY(name=name), _RESET_MEANS())

    def foot_buttons(self) -> list[Button]:
        return [
            *super().foot_buttons(),
            self.context.prompts.button(Command.PROFILES),
            Button(AskToReset(), _RESET(), icon="reset"),
        ]

    def _choices(self, setting: Setting) -> Sequence[Any]:
        if setting.name == "look":
            return ("", *self.session.profile.looks)
        if setting.name == "volume":
            # The save may have been edited to a volume between two of the choices.
            return sorted({*setting.choices, self.session.settings.volume})
        return setting.choices

    def _value(self, setting: Setting) -> Any:
        return getattr(
            self.session.profile if setting is LOOK else self.session.settings, setting.name
        )

    def body_buttons(self, body: Box, tall: bool) -> list[Button]:
        buttons = []
        for setting, (_, _, box) in zip(_ROWS.values(), _rows(body, tall), strict=True):
            value = self._value(setting)
            label = _label(setting, value)
            said = spoken(controls.LABELLED(label=setting.title(), value=label), setting.meaning())
            buttons += stepper(setting.name, label, said, box, is_usual=value is not True)
        return buttons

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        canvas.part(_draw_rows, body)
        canvas.part(_draw_preview, _split(body, is_tall(canvas.size))[0], self.session.profile.look)


def _label(setting: Setting, value: Any) -> str:
    if isinstance(value, bool):
        return controls.on_or_off(value)
    return _LABELS.get(setting.name, str)(value)


def _split(body: Box, tall: bool) -> list[Box]:
    """The preview, and the rows."""
    if tall:
        return body.rows([_PREVIEW_HEIGHT, None], GAP)
    return body.columns([_PREVIEW_WIDTH, None], 2 * GAP)


def _rows(body: Box, tall: bool) -> list[tuple[Box, Box, Box]]:
    """For each setting: its icon, its words and its stepper."""
    rows = []
    for row in _split(body, tall)[1].inset(2 * GAP, GAP).rows([None] * len(_ROWS)):
        icon, text, control = row.columns([_ICON, None, _STEPPER_WIDTH], GAP)
        rows.append((icon.fitting(1), text, control.at_most(control.width, _STEPPER_HEIGHT)))
    return rows


def _draw_rows(canvas: Canvas, body: Box) -> None:
    theme = canvas.theme
    draw_tile(canvas, _split(body, is_tall(canvas.size))[1])
    for setting, (icon, text, _) in zip(
        _ROWS.values(), _rows(body, is_tall(canvas.size)), strict=True
    ):
        canvas.picture(artwork.icon(setting.icon), icon, theme.chosen)
        draw_titled(canvas, text, setting.title(), setting.meaning(), _TITLE_SIZE, _MEANING_SIZE)


def _draw_preview(canvas: Canvas, box: Box, look: str) -> None:
    """The player's card back, and an Ace of each suit."""
    if box.width > box.height:
        back, hand = box.at_most(_PREVIEW_LENGTH * box.height).columns([box.height, None])
    else:
        back, hand = box.at_most(box.width, _UPRIGHT_PREVIEW_LENGTH * box.width).rows(
            [None, _PREVIEW_HEIGHT], GAP
        )
    spot = Spot.filling(back.at_most(_PREVIEW_BACK).scaled(_BACK_SHARE))
    draw_card(canvas, back_svg(look or COLOURS[0]), spot)
    for suit in Suit:
        aside = suit - (len(Suit) - 1) / 2
        spot = Spot(
            hand.centre_x + aside * _PREVIEW_STEP,
            hand.centre_y + aside**2 * _PREVIEW_DROOP,
            _PREVIEW_CARD,
            aside * _PREVIEW_TILT,
        )
        draw_card(canvas, face_of(canvas, Card.of(ACE, suit)), spot)
