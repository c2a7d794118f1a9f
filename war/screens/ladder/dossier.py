"""All that the ladder tells of one rival: who they are, how they play, and their stars."""

from functools import lru_cache
from typing import NamedTuple

from war.animation.moods import Expression
from war.game.house_rules import EVERY_RULE
from war.game.ladder import Ladder
from war.game.rivals import RIVALS, Rival
from war.screens import words
from war.screens.ladder.stars import draw_star
from war.screens.ladder.tower import RungState, rung_of
from war.screens.star_words import FINAL_SCORE, STAR_TO_WIN, STAR_WON, goals_of
from war.text import controls
from war.text.aloud import BETWEEN, spoken
from war.text.language import Phrase
from war.ui.drawing import artwork, shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import LEFT, Canvas
from war.ui.drawing.fitting import headline_lines
from war.ui.drawing.portraits import draw_portrait
from war.ui.drawing.running_text import height_of
from war.ui.drawing.theme import livery_named

_RIVAL_NUMBER = Phrase("Rival {number} of {total}")
_STANDINGS = {
    # Translators: said of a rival, who may be a man or a woman.
    RungState.BEATEN: Phrase("You have won here"),
    RungState.NEXT: Phrase("Next up"),
    RungState.LOCKED: Phrase("Beat the rivals before this one first"),
}
LOCKED = _STANDINGS[RungState.LOCKED]

_GAP, _PADDING = 12, 10
_TRAIT_HEIGHT, _PICTURE_WIDTH, _GOAL_GAP, _STAR = 66, 100, 7, 22
# A narrower panel has its traits one above the other.
_WIDTH_FOR_TWO_TRAITS = 690
_HERO_HEIGHT, _LARGEST_FACE, _FACE_SHARE = 230, 230, 0.3
_NAME_SIZES, _TEXT_SIZE, _QUOTE_SIZE, _SCORE_SIZE = (46, 40, 35, 30, 26), 18, 20, 18
# Above the name is room for its accents.
_NAME_HEIGHT, _ACCENTS, _BAND_ALPHA = 66, 12, 0.62


class Trait(NamedTuple):
    svg: str
    meaning: str


class Goal(NamedTuple):
    words: str
    is_won: bool


class Dossier(NamedTuple):
    rival: Rival
    standing: RungState
    label: str
    # Their greeting, or after a loss what to watch for.
    saying: str
    traits: tuple[Trait, ...]
    goals: tuple[Goal, ...]
    # Of the last rival's match, or "".
    score: str

    def aloud(self) -> str:
        goals = (
            controls.LABELLED(label=(STAR_WON if is_won else STAR_TO_WIN)(), value=goal)
            for goal, is_won in self.goals
        )
        meanings = (trait.meaning for trait in self.traits)
        rival = self.rival
        return spoken(
            rival.name(), self.label, self.score, rival.manner(), self.saying, *meanings, *goals
        )


def dossier_of(rung: int, ladder: Ladder, chooses: bool) -> Dossier:
    rival, (standing, stars) = RIVALS[rung], rung_of(ladder, rung)
    number = _RIVAL_NUMBER(number=rung + 1, total=len(RIVALS))
    has_a_tip = chooses and rival.face in ladder.losses
    goals = goals_of(rival, chooses)
    won, lost = ladder.final
    return Dossier(
        rival,
        standing,
        label=BETWEEN.join((number, _STANDINGS[standing]())),
        saying=rival.tip() if has_a_tip else words.QUOTED(words=rival.greeting()),
        traits=_traits(rival, ladder, chooses),
        goals=tuple(Goal(goal, star in stars) for star, goal in enumerate(goals)),
        score=FINAL_SCORE(won=won, lost=lost) if ladder.is_final(rival.face) else "",
    )


def _traits(rival: Rival, ladder: Ladder, chooses: bool) -> tuple[Trait, ...]:
    rule = _rule(*rival.own_rule(chooses))
    if chooses:
        return Trait(artwork.habit(rival.face), rival.habit()), rule
    tilt = ladder.tilt(rival.face)
    return (rule, _rule("tilt", tilt)) if tilt else (rule,)


def _rule(name: str, value: object) -> Trait:
    rule = EVERY_RULE[name]
    return Trait(artwork.rule(rule.picture(value)), rule.meaning(value))


class _Hero(NamedTuple):
    face: Box
    band: Box
    label: Box
    name: Box
    saying: Box


class _Layout(NamedTuple):
    hero: _Hero
    panel: Box
    divider: Box
    # Each has its picture and its words.
    traits: list[tuple[Box, Box]]
    goals: list[tuple[Box, Box]]


@lru_cache(maxsize=len(RIVALS))
def _layout(area: Box, dossier: Dossier) -> _Layout:
    """At the foot of `area`, so that the rival's place shows above it."""
    columns = len(dossier.traits) if area.width >= _WIDTH_FOR_TWO_TRAITS else 1
    rows = len(dossier.traits) // columns
    room = area.width - 2 * _GAP - _STAR - _PADDING
    goal_heights = [height_of(goal.words, _TEXT_SIZE, room) + _GOAL_GAP for goal in dossier.goals]
    beside = (area.width - 2 * _GAP) / columns - _PICTURE_WIDTH - 2 * _GAP
    tallest = max(height_of(trait.meaning, _QUOTE_SIZE, beside) for trait in dossier.traits)
    heights = [rows * max(_TRAIT_HEIGHT, tallest), sum(goal_heights)]
    above, panel = area.rows([None, sum(heights) + 3 * _PADDING], _GAP)
    _, hero = above.rows([None, min(above.height, _HERO_HEIGHT)])
    traits, goals = panel.inset(_GAP, _PADDING).rows(heights, _PADDING)
    cells = (cell.columns([_PICTURE_WIDTH, None, 0], _GAP) for cell in traits.grid(columns, rows))
    lines = (row.columns([_STAR, None], _PADDING) for row in goals.rows(goal_heights))
    return _Layout(
        _hero_in(hero, dossier),
        panel,
        divider=Box(goals.x, goals.y - _PADDING / 2, goals.width, 2),
        traits=[(picture.fitting(artwork.RULE_ASPECT), text) for picture, text, _ in cells],
        goals=[(star, text) for star, text in lines],
    )


def _hero_in(box: Box, dossier: Dossier) -> _Hero:
    side = min(_LARGEST_FACE, box.width * _FACE_SHARE)
    face, text, _ = box.columns([side, None, 0], _GAP)
    heights = [
        height_of(dossier.label, _TEXT_SIZE, text.width),
        _ACCENTS,
        _NAME_HEIGHT,
        height_of(dossier.saying, _QUOTE_SIZE, text.width),
    ]
    text = text.at_most(text.width, sum(heights))
    band = Box(face.centre_x, text.y, box.right - face.centre_x, text.height)
    label, _, name, saying = text.rows(heights)
    return _Hero(face, band.inset(0, -_PADDING), label, name, saying)


def draw_dossier(canvas: Canvas, area: Box, dossier: Dossier) -> None:
    theme, layout = canvas.theme, _layout(area, dossier)
    _draw_hero(canvas, layout.hero, dossier)
    shapes.panel(canvas, layout.panel, theme.ink, cut=_GAP)
    canvas.fill(layout.divider, theme.slate)
    for trait, (picture, text) in zip(dossier.traits, layout.traits, strict=True):
        canvas.picture(trait.svg, picture)
        canvas.paragraph(trait.meaning, text, _QUOTE_SIZE, align=LEFT)
    for goal, (star, text) in zip(dossier.goals, layout.goals, strict=True):
        draw_star(canvas, star, goal.is_won)
        colour = theme.gold if goal.is_won else theme.paper
        canvas.paragraph(goal.words, text, _TEXT_SIZE, colour, LEFT)


def _draw_hero(canvas: Canvas, hero: _Hero, dossier: Dossier) -> None:
    theme, rival, livery = canvas.theme, dossier.rival, livery_named(dossier.rival.face)
    # A place is dark enough for words, but some are too busy.
    canvas.fill(hero.band, theme.night, _BAND_ALPHA)
    expression = Expression.CALM if dossier.standing is RungState.BEATEN else Expression.PLEASED
    draw_portrait(canvas, rival.face, livery, hero.face, expression)
    if dossier.score:
        canvas.letters(dossier.score, hero.label, _SCORE_SIZE, theme.gold, LEFT)
    else:
        canvas.paragraph(dossier.label, hero.label, _TEXT_SIZE, livery.text, LEFT)
    name = hero.name
    lines, size = headline_lines(rival.name(), _NAME_SIZES, name.width, name.height - _ACCENTS)
    for line, row in zip(lines, name.rows([None] * len(lines)), strict=True):
        canvas.headline(line, row, size, theme.paper, LEFT)
    canvas.paragraph(dossier.saying, hero.saying, _QUOTE_SIZE, align=LEFT)
