"""The options: every setting as a row of choices."""

from collections.abc import Callable
from typing import Any, NamedTuple

from war.drawing.box import Box
from war.drawing.canvas import LEFT, Canvas, is_tall
from war.drawing.palette import GOLD, MIST, SLATE
from war.play.commands import Choose
from war.save.settings import CHOICES
from war.scenes.overlays.overlay import Overlay
from war.text import words
from war.widgets.buttons import Button, Style


class _Row(NamedTuple):
    setting: str
    name: str
    effect: str
    label: Callable[[Any], str]


def _on_off(value: bool) -> str:
    return "On" if value else "Off"


_COMFORT = (
    _Row("speed", "Speed", "How fast the cards move.", words.speed),
    _Row("volume", "Volume", "How loud the game is. M mutes it.", lambda volume: f"{volume}%"),
    _Row("reduced_motion", "Reduced motion", "No shaking, flashing or particles.", _on_off),
    _Row("four_colour", "Four-colour deck", "Green clubs and blue diamonds.", _on_off),
)
_HOUSE_RULES = (
    _Row("stake", "Stake", "How many cards each side lays face down in a war.", str),
    _Row(
        "pickup",
        "Pick-up",
        "The order of won cards. Yours first can loop for ever.",
        words.PICKUP_NAMES.__getitem__,
    ),
    _Row(
        "short",
        "Short of cards",
        "Too few for a war: fight with the last card, or lose.",
        words.SHORT_NAMES.__getitem__,
    ),
)
_RULES_HEADING = "House rules apply from the next deal. The first choice is standard."


class Options(Overlay):
    heading = "OPTIONS"
    sizes = ((920, 660), (610, 960))

    def body_buttons(self, body: Box, tall: bool) -> list[Button]:
        buttons = []
        for row, _, choices in _places(body, tall)[0]:
            values, chosen = CHOICES[row.setting], getattr(self.session.settings, row.setting)
            if chosen not in values:  # An edited save can hold any volume.
                chosen = min((abs(value - chosen), value) for value in values)[1]
            for value, box in zip(
                values, choices.columns([None] * len(values), gap=1), strict=True
            ):
                style = Style.ON if value == chosen else Style.NORMAL
                buttons.append(Button(Choose(row.setting, value), row.label(value), "", style, box))
        return buttons

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        rows, divider = _places(body, is_tall(canvas.size))
        for row, text, _ in rows:
            name, effect = text.at_most(text.width, 46).rows([25, None])
            muted = row.setting == "volume" and self.session.settings.muted
            canvas.text(row.name + " (muted)" * muted, name, 21, align=LEFT)
            canvas.text(row.effect, effect, 16, MIST, LEFT)
        canvas.fill(divider._replace(y=divider.y + 6, height=2), SLATE)
        canvas.text(_RULES_HEADING, divider._replace(y=divider.y + 18, height=26), 17, GOLD, LEFT)


def _places(body: Box, tall: bool) -> tuple[list[tuple[_Row, Box, Box]], Box]:
    """Each row with the room for its words and for its choices; and the house rules' heading."""
    boxes = body.rows([None] * len(_COMFORT) + [56 if tall else 46] + [None] * len(_HOUSE_RULES))
    divider = boxes.pop(len(_COMFORT))
    places = []
    for row, box in zip(_COMFORT + _HOUSE_RULES, boxes, strict=True):
        text, choices = box.rows([52, 44]) if tall else box.columns([None, 390], gap=12)
        places.append((row, text, choices.at_most(choices.width, 40)))
    return places, divider
