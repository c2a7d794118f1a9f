"""A rival's stars, won and still to win."""

from collections.abc import Collection

from war.game.ladder import STARS, Ladder
from war.game.rivals import RIVALS
from war.text.language import Plural
from war.ui.drawing import artwork
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas

# Translators: {count} is the number of stars that there are to win.
_STARS_WON = Plural("{won} of {count} star", "{won} of {count} stars")


def all_stars_won(ladder: Ladder) -> str:
    won = sum(len(ladder.stars(rival.face)) for rival in RIVALS)
    return _STARS_WON(STARS * len(RIVALS), won=won)


def draw_star(canvas: Canvas, box: Box, is_won: bool) -> None:
    icon, colour = ("star", canvas.theme.gold) if is_won else ("star-empty", canvas.theme.mist)
    canvas.picture(artwork.icon(icon), box.fitting(1), colour)


def draw_stars(canvas: Canvas, row: Box, won: Collection[int]) -> None:
    for star, box in enumerate(row.fitting(STARS).columns([None] * STARS)):
        draw_star(canvas, box, star in won)
