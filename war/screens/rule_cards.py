"""House rules on show, each as a picture with its words."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from war.engine.rules import Rules
from war.screens.figures import changed_rules
from war.screens.tiles import draw_tile
from war.ui.drawing import artwork, shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import LEFT, Canvas

_TEXT_SIZE = 18
_TALLEST, _WIDEST_PICTURE_SHARE = 112, 0.34
_GAP, _PADDING = 8, 5


class RuleCard(NamedTuple):
    picture: str
    meaning: str


def rule_cards(rules: Rules) -> tuple[RuleCard, ...]:
    """For those that differ from the standard game."""
    values = [(rule, getattr(rules, rule.name)) for rule in changed_rules(rules)]
    return tuple(RuleCard(rule.picture(value), rule.meaning(value)) for rule, value in values)


def draw_rule_cards(canvas: Canvas, cards: Sequence[RuleCard], area: Box, columns: int) -> None:
    rows = math.ceil(len(cards) / columns)
    cells = area.at_most(area.width, rows * (_TALLEST + _GAP)).grid(columns, rows, _GAP)
    for card, cell in zip(cards, cells, strict=False):
        draw_tile(canvas, cell)
        inner = cell.inset(2 * _PADDING, _PADDING)
        width = min(inner.height * artwork.RULE_ASPECT, inner.width * _WIDEST_PICTURE_SHARE)
        picture, words = inner.columns([width, None], _GAP)
        canvas.picture(artwork.rule(card.picture), picture.fitting(artwork.RULE_ASPECT))
        canvas.paragraph(card.meaning, words, _TEXT_SIZE, align=LEFT)


def draw_rule_pictures(canvas: Canvas, rules: Rules, row: Box) -> None:
    """The pictures alone, side by side."""
    cards = rule_cards(rules)
    width = row.height * artwork.RULE_ASPECT
    cells = row.at_most(len(cards) * (width + _GAP)).columns([None] * len(cards), _GAP)
    for card, cell in zip(cards, cells, strict=True):
        cell = cell.fitting(artwork.RULE_ASPECT)
        shapes.panel(canvas, cell, canvas.theme.slate, cut=6)
        canvas.picture(artwork.rule(card.picture), cell.scaled(0.9))
