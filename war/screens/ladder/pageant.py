"""The ending's two pictures. Each is a function of its age alone."""

from functools import lru_cache
from typing import NamedTuple

from war.animation.easing import ease_out, lerp, overshoot, progress
from war.animation.moods import Expression
from war.animation.timing import CELEBRATION, CROWNING
from war.game.rivals import RIVALS
from war.game.seats import Character
from war.screens.ladder.stars import draw_stars
from war.screens.table.particles import draw_confetti, draw_glory
from war.screens.table.scene_layout import scene_layout
from war.text.language import Phrase
from war.ui.drawing import artwork, shapes
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import Canvas, is_tall
from war.ui.drawing.portraits import draw_crown, draw_portrait, portrait
from war.ui.drawing.theme import livery_named

CHAMPION = Phrase("Champion!")

_MARGIN, _HEADLINE_HEIGHT, _WORDS_HEIGHT, _WIDEST_WORDS = 12, 100, 96, 900
_HEADLINE_SIZE, _NAME_SIZE, _WORDS_SIZE = 66, 40, 21
_HOST, _STARS_HEIGHT, _WALKER, _ROAD = 260, 56, 84, 6
# The share of a visit in which its host appears.
_GREETING = 0.25

_CHAMPION_SIDE, _TALL_CHAMPION_SIDE, _WIDEST_COURTIER, _WIDEST_COURT = 270, 250, 132, 1120
# The court stands in two wings, each of two files. The back of a file is smaller than its front.
_FILES, _FURTHEST = 2, 0.8
# Shares of the crowning: the court gathers, one by one, and then the crown comes down.
_GATHERING, _POP = 0.5, 0.15
_GLORY_REACH, _GLORY_BURST, _GLORY_TURNS = 0.85, 0.5, 2


class Hall(NamedTuple):
    headline: Box
    floor: Box
    champion: Box
    court: tuple[Box, ...]
    words: Box


@lru_cache(maxsize=2)
def hall(size: Size) -> Hall:
    scene = scene_layout(size)
    heights = [_HEADLINE_HEIGHT, None, _WORDS_HEIGHT]
    headline, floor, words = scene.body.inset(0, _MARGIN).rows(heights, _MARGIN)
    floor = floor.at_most(_WIDEST_COURT)
    if scene.tall:
        throne, aisle = floor.rows([None, None])
        champion = throne.at_most(_TALL_CHAMPION_SIDE, _TALL_CHAMPION_SIDE)
        wing, _, _ = aisle.columns([None, _CHAMPION_SIDE / 3, None])
    else:
        champion = floor.at_most(_CHAMPION_SIDE, _CHAMPION_SIDE)
        wing, _, _ = floor.columns([None, _CHAMPION_SIDE * 1.5, None])
    return Hall(
        headline, floor, champion, _court(wing, floor.centre_x), words.at_most(_WIDEST_WORDS)
    )


def _court(left_wing: Box, aisle: float) -> tuple[Box, ...]:
    """The Kings stand nearest to the throne, and the Jacks at the door."""
    ranks = len(RIVALS) // (2 * _FILES)
    boxes: list[Box] = []
    for rank, row in enumerate(reversed(left_wing.rows([None] * ranks))):
        nearness = lerp(1, _FURTHEST, rank / (ranks - 1))
        side = min(_WIDEST_COURTIER, row.height, row.width / _FILES) * nearness
        cells = row.at_most(side * _FILES).columns([None] * _FILES)
        left = [cell.fitting(1) for cell in cells]
        boxes += [*left, *(box.mirrored(aisle) for box in reversed(left))]
    return tuple(boxes)


def draw_visit(
    canvas: Canvas, you: Character, rung: int, stars: tuple[int, ...], share: float
) -> None:
    """The champion passes one rival, `share` of the way from the last to the next."""
    theme, rival, layout = canvas.theme, RIVALS[rung], hall(canvas.size)
    canvas.headline(rival.name(), layout.headline, _NAME_SIZE, theme.paper)
    # Beside the place's landmark, or in a tall window beneath it.
    floor = layout.floor
    spot = floor.rows([None, None])[1] if is_tall(canvas.size) else floor.columns([None] * 3)[0]
    group = Box.around(spot.centre_x, spot.centre_y, _HOST, _HOST + _MARGIN + _STARS_HEIGHT)
    host, row = group.rows([_HOST, _STARS_HEIGHT], _MARGIN)
    zoom = overshoot(progress(share, 0, _GREETING))
    livery = livery_named(rival.face)
    draw_portrait(canvas, rival.face, livery, host, Expression.PLEASED, zoom=zoom)
    draw_stars(canvas, row, stars)
    following = RIVALS[rung + 1]
    smile = portrait(following.face, Expression.PLEASED, livery_named(following.face), False)
    canvas.prepare(smile, host.size)
    canvas.prepare_headline(following.name(), layout.headline, _NAME_SIZE, theme.paper)

    road = layout.words.inset(_WALKER / 2, 0).at_most(layout.words.width, _ROAD)
    walked = road._replace(width=road.width * (rung + share) / (len(RIVALS) - 1))
    canvas.fill(road, theme.mist)
    canvas.fill(walked, theme.gold)
    canvas.picture(
        artwork.icon("crown"),
        Box.around(road.right, road.centre_y, _STARS_HEIGHT, _STARS_HEIGHT),
        theme.gold,
    )
    walker = Box.around(walked.right, road.centre_y, _WALKER, _WALKER)
    draw_portrait(canvas, you.face, livery_named(you.colour), walker, Expression.PLEASED)


def draw_crowning(canvas: Canvas, you: Character, age: float, lines: tuple[str, str]) -> None:
    theme, layout, livery = canvas.theme, hall(canvas.size), livery_named(you.colour)
    face, crowning, since = layout.champion, progress(age, 0, CROWNING), age - CROWNING
    if since > 0:
        reach = face.width * _GLORY_REACH * ease_out(progress(since, 0, _GLORY_BURST))
        turn = _GLORY_TURNS * ease_out(progress(since, 0, CELEBRATION))
        draw_glory(canvas, (face.centre_x, face.centre_y), reach, turn, theme.gold)
    _draw_court(canvas, layout, crowning)
    expression = Expression.TRIUMPHANT if since > 0 else Expression.PLEASED
    draw_portrait(canvas, you.face, livery, face, expression)
    lowered = ease_out(progress(crowning, _GATHERING, 1 - _GATHERING))
    draw_crown(canvas, face.moved(0, -face.bottom * (1 - lowered)))
    if 0 < since < CELEBRATION:
        draw_confetti(canvas, since, livery.bright, layout.words)
    if since > 0:
        zoom = overshoot(progress(since, 0, _GLORY_BURST))
        canvas.headline(CHAMPION(), layout.headline, _HEADLINE_SIZE, theme.gold, zoom=zoom)
    else:
        canvas.prepare_headline(CHAMPION(), layout.headline, _HEADLINE_SIZE, theme.gold)
    shapes.panel(canvas, layout.words, theme.ink)
    canvas.paragraph("\n".join(lines), layout.words.inset(_MARGIN, 0), _WORDS_SIZE)


def _draw_court(canvas: Canvas, layout: Hall, crowning: float) -> None:
    for rung, (rival, box) in enumerate(zip(RIVALS, layout.court, strict=True)):
        if arrived := progress(crowning, rung / len(RIVALS) * _GATHERING, _POP):
            draw_portrait(
                canvas,
                rival.face,
                livery_named(rival.face),
                box,
                Expression.PLEASED,
                looks_left=box.x > layout.floor.centre_x,
                zoom=overshoot(arrived),
            )
