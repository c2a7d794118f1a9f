"""The new medals, in a row. If there are more than fit, they pass along it one by one."""

from typing import NamedTuple

from war.animation.easing import lerp, overshoot, progress
from war.animation.timing import MEDAL_ARRIVES, MEDAL_POP
from war.engine.cards import Seat
from war.game.medals import Medal
from war.game.seats import Cast
from war.screens.results.layout import GAP
from war.screens.rewards.words import NEW_MEDAL, medal_in_words
from war.text import controls
from war.ui.drawing import artwork, shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import LEFT, RIGHT, Canvas, is_tall
from war.ui.drawing.fitting import shortened, shortened_text
from war.ui.drawing.running_text import height_of

# In seconds: how long each medal has before the next one joins the row.
TURN = 2.0
PLACES = 3

_EMBLEM, _STAMP_ZOOM = 68, 1.8
_LABEL_SIZE, _NAME_SIZE, _FEAT_SIZE = 11, 19, 15
_LABEL_HEIGHT, _NAME_HEIGHT = 17, 22


class Award(NamedTuple):
    medal: Medal
    # Among company, whose it is.
    seat: Seat | None = None

    def spoken(self, cast: Cast) -> str:
        news = medal_in_words(self.medal)
        return (
            news if self.seat is None else controls.LABELLED(label=cast[self.seat].name, value=news)
        )


def on_show_by(age: float) -> int:
    """How many medals have had a place so far."""
    return PLACES + int(max(0, age - MEDAL_ARRIVES) / TURN)


def comes_to_rest(awards: int) -> float:
    return _arrival(awards - 1) + MEDAL_POP if awards else 0


def _arrival(index: int) -> float:
    return MEDAL_ARRIVES + max(0, index - PLACES + 1) * TURN


def draw_shelf(canvas: Canvas, box: Box, awards: tuple[Award, ...], cast: Cast, age: float) -> None:
    shares = [None] * min(len(awards), PLACES)
    cells = box.rows(shares, GAP / 2) if is_tall(canvas.size) else box.columns(shares, GAP / 2)
    for index, cell in enumerate(cells, start=min(on_show_by(age), len(awards)) - len(cells)):
        award = awards[index]
        label = NEW_MEDAL() if award.seat is None else cast[award.seat].name
        if len(awards) > PLACES:
            label += f"  {index + 1}/{len(awards)}"
        arrived = 1 if canvas.theme.reduced_motion else progress(age, _arrival(index), MEDAL_POP)
        canvas.part(_draw_award, cell, award, label, arrived)


def _draw_award(canvas: Canvas, box: Box, award: Award, label: str, arrived: float) -> None:
    theme, medal, inner = canvas.theme, award.medal, box.inset(GAP / 2, 3)
    shapes.panel(canvas, box, theme.ink)
    emblem, words = inner.columns([min(_EMBLEM, inner.height), None], GAP / 2)
    emblem = emblem.fitting(1)
    if arrived < 1:
        canvas.picture(artwork.medal(medal.id), emblem, theme.locked)
    stamped = emblem.scaled(lerp(_STAMP_ZOOM, 1, overshoot(arrived)))
    canvas.picture(artwork.medal(medal.id), stamped, alpha=arrived, sharp_at=emblem.size)
    if is_tall(canvas.size):
        top, feat = words.inset(GAP / 2, 2).rows([_NAME_HEIGHT, None])
        (name, heading), align = top.columns([None, None]), RIGHT
    else:
        feat_height = height_of(medal.feat(), _FEAT_SIZE, words.width)
        heights = [_LABEL_HEIGHT, _NAME_HEIGHT, feat_height]
        (heading, name, feat), align = words.at_most(words.width, sum(heights)).rows(heights), LEFT
    colour = theme.mist if award.seat is None else theme.liveries[award.seat].text
    canvas.letters(
        shortened(label, _LABEL_SIZE, heading.width), heading, _LABEL_SIZE, colour, align
    )
    title = shortened_text(medal.name(), _NAME_SIZE, name.width)
    canvas.text(title, name, _NAME_SIZE, theme.gold_lit, LEFT)
    canvas.paragraph(medal.feat(), feat, _FEAT_SIZE, align=LEFT)
