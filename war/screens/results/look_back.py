"""The way into the replay: the game's chart or, in Tactics, the move that mattered most."""

from war.engine.game import Game
from war.game.lesson import Lesson
from war.screens import lesson_words
from war.screens.chart import draw_band_names, draw_plot, draw_war_marks
from war.screens.results.layout import GAP
from war.ui.drawing import artwork, shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import LEFT, Canvas
from war.ui.drawing.card_painter import ASPECT, Spot, draw_card, face_of
from war.ui.drawing.running_text import height_of
from war.ui.widgets.buttons import draw_key, key_width

_NAMES_WIDTH, _MARKS_HEIGHT = 124, 10
_TITLE_SIZE, _TITLE_HEIGHT, _WORTH_SIZE, _ICON = 19, 26, 16, 24
_CARD_TILT = -5


def plot_area(box: Box) -> Box:
    _, plot, _ = box.inset(0, GAP / 2).columns([_NAMES_WIDTH, None, GAP / 2], GAP)
    return plot._replace(height=plot.height - _MARKS_HEIGHT)


def draw_chart(canvas: Canvas, box: Box, game: Game, names: tuple[str, ...]) -> None:
    plot = plot_area(box)
    shapes.panel(canvas, box, canvas.theme.ink)
    draw_band_names(canvas, plot._replace(x=box.x + GAP / 2, width=_NAMES_WIDTH), names)
    draw_plot(canvas, plot, game, canvas.theme.liveries, game.rounds, game.rounds)
    draw_war_marks(canvas, plot._replace(y=plot.bottom + 2, height=_MARKS_HEIGHT), game)


def draw_lesson(canvas: Canvas, box: Box, lesson: Lesson, name: str, key: str) -> None:
    """`name` is the mover's, among company."""
    theme, inner = canvas.theme, box.inset(GAP, GAP / 2)
    shapes.panel(canvas, box, theme.slate)
    widths = [inner.height / ASPECT, None, _ICON, key_width(key) if key else 0]
    card, words, icon, cap = inner.columns(widths, GAP)
    draw_card(canvas, face_of(canvas, lesson.played), Spot.filling(card, _CARD_TILT))
    summary = lesson_words.summary(lesson, name)
    heights = [_TITLE_HEIGHT, height_of(summary, _WORTH_SIZE, words.width)]
    title, worth = words.at_most(words.width, sum(heights)).rows(heights)
    canvas.text(lesson_words.TITLE(), title, _TITLE_SIZE, theme.gold_lit, LEFT)
    canvas.paragraph(summary, worth, _WORTH_SIZE, align=LEFT)
    canvas.picture(artwork.icon("replay"), icon.fitting(1), theme.paper)
    if key:
        draw_key(canvas, key, cap.x, cap.centre_y)
