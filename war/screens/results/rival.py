"""What only a rival's game has in its results: three stars, a last word and some advice."""

from war.animation.easing import lerp, overshoot
from war.screens.ladder.stars import draw_star
from war.screens.results.layout import GAP
from war.screens.results.report import Star
from war.text.language import Phrase
from war.ui.drawing import artwork, shapes
from war.ui.drawing.box import Box, Point
from war.ui.drawing.canvas import CENTRE, LEFT, Canvas, is_tall
from war.ui.drawing.running_text import height_of

# Translators: on a star that has just been won. At most six letters.
_NEW = Phrase("New!", "a star")

_STAR, _TALL_STAR, _FEAT_SIZE, _NEW_SIZE = 42, 30, 16, 11
_NEW_HEIGHT, _NEW_WIDTH = 19, 62
_STAMP_ZOOM = 2.2
_QUOTE_SIZE, _QUOTE_PADDING, _TAIL, _TAIL_WIDTH = 18, 12, 18, 13
_ADVICE_SIZE, _ADVICE_ICON = 17, 34


def draw_stars(canvas: Canvas, area: Box, stars: tuple[Star, ...], arrived: float) -> None:
    theme, tall = canvas.theme, is_tall(canvas.size)
    shares = [None] * len(stars)
    cells = area.columns(shares, GAP / 2) if tall else area.rows(shares, GAP / 2)
    for star, cell in zip(stars, cells, strict=True):
        shapes.panel(canvas, cell, theme.ink)
        inner = cell.inset(GAP / 2, 2)
        emblem, feat = (
            inner.rows([_TALL_STAR, None]) if tall else inner.columns([_NEW_WIDTH, None], GAP / 2)
        )
        icon = emblem.at_most(_STAR, _STAR).fitting(1)
        if star.is_new:
            tag = Box.around(icon.centre_x, icon.bottom, _NEW_WIDTH, _NEW_HEIGHT)
            tag = tag.moved(_NEW_WIDTH - GAP, -_TALL_STAR / 2) if tall else tag.moved(0, 2)
            icon = icon if tall else icon.moved(0, -GAP + 1)
            _draw_new_star(canvas, icon, tag, arrived)
        else:
            draw_star(canvas, icon, star.is_won)
        colour = theme.paper if star.is_won else theme.mist
        canvas.paragraph(star.feat, feat, _FEAT_SIZE, colour, CENTRE if tall else LEFT)


def _draw_new_star(canvas: Canvas, icon: Box, tag: Box, arrived: float) -> None:
    theme = canvas.theme
    canvas.picture(artwork.icon("star-empty"), icon, theme.mist, alpha=1 - arrived)
    with canvas.faded(arrived):
        stamped = icon.scaled(lerp(_STAMP_ZOOM, 1, overshoot(arrived)))
        canvas.picture(artwork.icon("star"), stamped, theme.gold, sharp_at=icon.size)
        shapes.plate(canvas, tag, theme.paper)
        canvas.letters(_NEW(), tag, _NEW_SIZE, theme.ink)


def draw_last_word(canvas: Canvas, area: Box, words: str, face: Box) -> None:
    """A speech bubble, whose tail points at `face`."""
    theme, room = canvas.theme, area.width - 2 * _QUOTE_PADDING
    height = height_of(words, _QUOTE_SIZE, room)
    bubble = area.at_most(area.width, height + 2 * _QUOTE_PADDING)
    tail: tuple[Point, Point, Point]
    if is_tall(canvas.size):
        x, y = face.centre_x, bubble.bottom - 1
        tail = ((x - _TAIL_WIDTH, y), (x + _TAIL_WIDTH, y), (x, max(y + _TAIL, (y + face.y) / 2)))
    else:
        bubble = bubble._replace(y=min(face.centre_y, area.bottom) - bubble.height * 2 / 3)
        x, y = bubble.x + 1, bubble.centre_y
        tail = ((x, y - _TAIL_WIDTH), (x, y + _TAIL_WIDTH), (x - _TAIL, y + _TAIL_WIDTH))
    shapes.panel(canvas, bubble, theme.paper)
    canvas.quads([(*tail, tail[-1])], theme.paper)
    canvas.paragraph(words, bubble.inset(_QUOTE_PADDING, 0), _QUOTE_SIZE, theme.ink)


def draw_advice(canvas: Canvas, box: Box, advice: str) -> None:
    shapes.panel(canvas, box, canvas.theme.ink)
    icon, words = box.inset(GAP, 0).columns([_ADVICE_ICON, None], GAP)
    canvas.picture(artwork.icon("hint"), icon.fitting(1), canvas.theme.gold)
    canvas.paragraph(advice, words, _ADVICE_SIZE, align=LEFT)
