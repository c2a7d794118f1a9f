"""Medals that no results had the chance to show, each large, with its name and its feat."""

from war.animation.easing import ease_out, pop, progress
from war.animation.timing import MEDAL_POP
from war.game.medals import Medal
from war.screens.context import Context
from war.screens.rewards.unveiling import Unveiling, areas
from war.screens.rewards.words import medal_in_words
from war.screens.table.backdrop import Ground, Mood
from war.text.aloud import spoken
from war.text.language import Plural
from war.ui.drawing import artwork, shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas, is_tall

MOST_AT_ONCE = 6

_NEW_MEDALS = Plural("{count} new medal", "{count} new medals")

_CELL, _GAP = (380.0, 440.0), 12
_WORDS_HEIGHT, _NAME_HEIGHT, _NAME_SIZE, _FEAT_SIZE = 104, 34, 24, 18
# In seconds, from one medal to the next.
_STAGGER = 0.35
_SPINS = 2


class NewMedals(Unveiling):
    def __init__(self, context: Context, medals: tuple[Medal, ...]) -> None:
        super().__init__(context)
        self._medals = medals

    def heading(self) -> str:
        return _NEW_MEDALS(len(self._medals))

    def in_words(self) -> str:
        return spoken(*map(medal_in_words, self._medals))

    def mood(self, canvas: Canvas, ahead: float) -> Mood:
        _, area = areas(canvas.size)
        spin = _SPINS * ease_out(self.age_shown(ahead) / self.show_length)
        return Mood((Ground(canvas.theme.liveries[0]),), (), area.centre_y, spin=spin)

    def draw_reward(self, canvas: Canvas, area: Box, age: float) -> None:
        cells = _cells(area, len(self._medals), most_across=2 if is_tall(canvas.size) else 3)
        for index, (medal, cell) in enumerate(zip(self._medals, cells, strict=True)):
            canvas.part(_draw_medal, cell, medal, progress(age, index * _STAGGER, MEDAL_POP))


def _cells(area: Box, count: int, most_across: int) -> list[Box]:
    """In centred rows."""
    width, height = _CELL
    lengths = [min(most_across, count - first) for first in range(0, count, most_across)]
    width = min(width, area.width / max(lengths))
    rows = area.at_most(area.width, height * len(lengths)).rows([None] * len(lengths), _GAP)
    return [
        cell.inset(_GAP / 2, 0)
        for row, length in zip(rows, lengths, strict=True)
        for cell in row.at_most(width * length).columns([None] * length)
    ]


def _draw_medal(canvas: Canvas, cell: Box, medal: Medal, arrived: float) -> None:
    theme = canvas.theme
    emblem, words = cell.rows([None, _WORDS_HEIGHT], _GAP / 2)
    side = min(emblem.size)
    emblem = Box(emblem.centre_x - side / 2, emblem.bottom - side, side, side)
    with canvas.faded(arrived):
        canvas.picture(artwork.medal(medal.id), emblem.scaled(pop(arrived)), sharp_at=emblem.size)
        shapes.panel(canvas, words, theme.ink)
        name, feat = words.inset(_GAP / 2, 3).rows([_NAME_HEIGHT, None])
        canvas.text(medal.name(), name, _NAME_SIZE, theme.gold_lit)
        canvas.paragraph(medal.feat(), feat, _FEAT_SIZE)
