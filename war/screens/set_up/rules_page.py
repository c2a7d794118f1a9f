"""The pages of house rules, each rule with its picture."""

from war.engine.rules import Rules
from war.game.house_rules import HOUSE_RULES, HouseRule
from war.screens import words
from war.screens.book import Page
from war.screens.destinations import Destination
from war.screens.overlay import GAP
from war.text import controls
from war.text.aloud import spoken
from war.text.language import Phrase
from war.ui.commands import Action, Cycle
from war.ui.drawing import artwork, shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas, is_tall
from war.ui.widgets.buttons import Button
from war.ui.widgets.stepper import cycled, stepper
from war.ui.widgets.titled import draw_titled

_MORE_RULES = Phrase("More rules")


_PICTURE_WIDTH, _STEPPER_WIDTH, _STEPPER_HEIGHT = 150, 310, 42
_TITLE_SIZE, _MEANING_SIZE = 22, 17


class _RulesPage(Page):
    rules: tuple[HouseRule, ...]

    def handle(self, action: Action) -> Destination | None:
        if isinstance(action, Cycle):
            value = getattr(self.session.settings.table.rules, action.name)
            choices = HOUSE_RULES[action.name].offered
            self.session.choose(action.name, cycled(choices, value, action.step))
        return None

    def buttons(self, body: Box, tall: bool) -> list[Button]:
        buttons = []
        for rule, row in zip(self.rules, _rows(body, len(self.rules)), strict=True):
            value = getattr(self.session.settings.table.rules, rule.name)
            label, (_, _, box) = rule.label(value), _parts(row, tall)
            said = spoken(controls.LABELLED(label=rule.title(), value=label), rule.meaning(value))
            buttons += stepper(rule.name, label, said, box, is_usual=value == rule.standard)
        return buttons

    def draw(self, canvas: Canvas, body: Box) -> None:
        for rule, row in zip(self.rules, _rows(body, len(self.rules)), strict=True):
            canvas.part(_draw_rule, row, rule.name, self.session.settings.table.rules)


class CommonRulesPage(_RulesPage):
    title = words.HOUSE_RULES
    icon = "cards"
    rules = tuple(rule for rule in HOUSE_RULES.values() if not rule.rare)


class RareRulesPage(_RulesPage):
    title = _MORE_RULES
    icon = "options"
    rules = tuple(rule for rule in HOUSE_RULES.values() if rule.rare)


def _rows(body: Box, count: int) -> list[Box]:
    return body.rows([None] * count, GAP)


def _parts(row: Box, tall: bool) -> tuple[Box, Box, Box]:
    """The picture, the words and the stepper."""
    picture, rest = row.columns([_PICTURE_WIDTH, None], 2 * GAP)
    if tall:
        words, control = rest.inset(0, GAP).rows([None, _STEPPER_HEIGHT])
    else:
        words, control = rest.columns([None, _STEPPER_WIDTH], GAP)
    return (
        picture.fitting(artwork.RULE_ASPECT),
        words,
        control.at_most(control.width, _STEPPER_HEIGHT),
    )


def _draw_rule(canvas: Canvas, row: Box, name: str, rules: Rules) -> None:
    rule, value = HOUSE_RULES[name], getattr(rules, name)
    picture, words, _ = _parts(row, is_tall(canvas.size))
    shapes.panel(canvas, picture, canvas.theme.slate)
    canvas.picture(artwork.rule(rule.picture(value)), picture.scaled(0.94))
    draw_titled(canvas, words, rule.title(), rule.meaning(value), _TITLE_SIZE, _MEANING_SIZE)
