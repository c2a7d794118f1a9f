"""Finds the words on the screen, with where and how each was drawn."""

from contextlib import contextmanager
from functools import cache
from io import BytesIO
from typing import NamedTuple
from unittest.mock import patch

import pygame

from war.ui.drawing import lettering
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.colour import WHITE
from war.ui.drawing.glyphs import CAPITAL_HEIGHT
from war.ui.drawing.textures import TextureCache
from war.ui.widgets.notices import notice_box


class Label(NamedTuple):
    text: str
    box: Box
    intended_size: float
    # None for a headline, which has an outline of its own.
    colour: tuple | None
    # The box, with any accents above its capitals and tails below them.
    ink: Box


@cache
def _reach(text, is_headline):
    """How far display lettering is painted above and below its capitals' box, in capitals."""
    letters = lettering.headline(text, WHITE) if is_headline else lettering.plain(text)
    painted = pygame.image.load(BytesIO(letters.svg.encode())).get_bounding_rect(min_alpha=128)
    above, below = letters.margin - painted.top, painted.bottom - letters.margin - CAPITAL_HEIGHT
    return above / CAPITAL_HEIGHT, below / CAPITAL_HEIGHT


def _with_accents(text, box, is_headline):
    """Measured against an H, since a headline's outline may touch its neighbours."""
    reaches = zip(_reach(text, is_headline), _reach("H", is_headline), strict=True)
    above, below = (max(0, own - usual) * box.height for own, usual in reaches)
    return Box(box.x, box.y - above, box.width, box.height + above + below)


@contextmanager
def _spying(labels, hide):
    opacities, faded = [], Canvas.faded

    @contextmanager
    def noting_fades(canvas, opacity):
        opacities.append(opacity)
        with faded(canvas, opacity):
            yield
        opacities.pop()

    def spy_on(name):
        draw = getattr(Canvas, name)

        def spy(canvas, text, box, size, colour=None, *args, **kwargs):
            is_headline = name == "headline"
            with canvas.faded(0 if hide and not is_headline else 1):
                place = draw(canvas, text, box, size, colour, *args, **kwargs)
            if text.strip() and all(opacities):
                tint = None if is_headline else colour or canvas.theme.paper
                ink = place if name == "text" else _with_accents(text, place, is_headline)
                labels.append(Label(text, place, size, tint, ink))
            return place

        return spy

    spies = {name: spy_on(name) for name in ("text", "letters", "headline")}
    spies |= {"part": lambda canvas, draw, *args: draw(canvas, *args), "faded": noting_fades}
    with patch.multiple(Canvas, **spies):
        yield


def labels_on(game):
    """Those of the top screen and of any notice, without those that the notice covers."""
    labels, canvas, top = [], game.app.canvas, game.stack.top
    notices, area = game.app.notices, top.notice_area(canvas.size)
    draw_top, draw_notices = top.draw, notices.draw

    def from_scratch(*args):
        labels.clear()
        draw_top(*args)

    def over_the_rest(*args):
        if game.notice:
            cover = notice_box(game.notice, area)
            labels[:] = [label for label in labels if not overlap(label.box, cover)]
        draw_notices(*args)

    with (
        _spying(labels, hide=False),
        # Only the places matter here, so nothing need be painted.
        patch.multiple(TextureCache, texture=lambda *_: None, prepare=lambda *_: None),
        patch.object(top, "draw", from_scratch),
        patch.object(notices, "draw", over_the_rest),
    ):
        game.app.draw()
    return labels


def words_on(game):
    return " ".join(label.text for label in labels_on(game))


def picture_without_words(game):
    with _spying([], hide=True):
        return game.picture()


def overlap(first, second):
    across = min(first.right, second.right) - max(first.x, second.x)
    down = min(first.bottom, second.bottom) - max(first.y, second.y)
    return across > 0.5 and down > 0.5


def inside(inner, outer):
    corners = [(inner.x + 0.5, inner.y + 0.5), (inner.right - 0.5, inner.bottom - 0.5)]
    return all(outer.contains(corner) for corner in corners)
