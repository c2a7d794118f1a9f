"""The pages of house rules, each rule with its picture."""

from typing import Any

from war.game.house_rules import HOUSE_RULES, HouseRule
from war.game.seats import COLOUR_NAMES
from war.screens import words
from war.screens.book import Page
from war.screens.destinations import Destination
from war.screens.tiles import GAP, draw_rule_picture, draw_tile
from war.text import controls
from war.text.aloud import spoken
from war.text.language import Phrase
from war.ui.commands import Action, Cycle
from war.ui.drawing.artwork import RULE_ASPECT
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas, is_tall
from war.ui.widgets.buttons import Button
from war.ui.widgets.stepper import cycled, stepper
from war.ui.widgets.titled import draw_titled

_MORE_RULES = Phrase("More rules")

_HEAD_START = HOUSE_RULES["head_start"]
_WIDEST_PICTURE, _STEPPER_WIDTH, _STEPPER_HEIGHT, _ROW_GAP = 140, 300, 42, 6
_TITLE_SIZE, _MEANING_SIZE = 21, 16


class _RulesPage(Page):
    rules: tuple[HouseRule, ...]

    def _value(self, rule: HouseRule) -> Any:
        return getattr(self.session.settings.table.rules, rule.name)

    def _words(self, rule: HouseRule) -> tuple[str, str]:
        """The value's label and its meaning. The head start goes by its player's name."""
        table, value = self.session.settings.table, self._value(rule)
        if rule is not _HEAD_START or not value:
            return rule.label(value), rule.meaning(value)
        seated, player = table.players[value - 1], self.session.cast(table)[value - 1]
        name = player.name
        if seated.computer and not (seated.name or seated.face):
            # Only the deal will say who this is.
            name = words.COMPUTER() if table.duel else COLOUR_NAMES[seated.colour]()
        return name, words.DEALT_EVERY_ACE(name, player.is_you)

    def handle(self, action: Action) -> Destination | None:
        if isinstance(action, Cycle):
            rule, seats = HOUSE_RULES[action.name], self.session.settings.table.seats
            choices = range(seats + 1) if rule is _HEAD_START else rule.offered
            self.session.choose(rule.name, cycled(choices, self._value(rule), action.step))
        return None

    def buttons(self, body: Box, tall: bool) -> list[Button]:
        buttons = []
        for rule, row in zip(self.rules, self._rows(body), strict=True):
            (label, meaning), (_, _, box) = self._words(rule), _parts(row, tall)
            said = spoken(controls.LABELLED(label=rule.title(), value=label), meaning)
            buttons += stepper(rule.name, label, said, box, self._value(rule) == rule.standard)
        return buttons

    def draw(self, canvas: Canvas, body: Box) -> None:
        for rule, row in zip(self.rules, self._rows(body), strict=True):
            _, meaning = self._words(rule)
            canvas.part(_draw_rule, row, rule.picture(self._value(rule)), rule.title(), meaning)

    def _rows(self, body: Box) -> list[Box]:
        return body.grid(1, len(self.rules), _ROW_GAP)


class CommonRulesPage(_RulesPage):
    title = words.HOUSE_RULES
    icon = "cards"
    rules = tuple(rule for rule in HOUSE_RULES.values() if not rule.rare)


class RareRulesPage(_RulesPage):
    title = _MORE_RULES
    icon = "options"
    rules = tuple(rule for rule in HOUSE_RULES.values() if rule.rare)


def _parts(row: Box, tall: bool) -> tuple[Box, Box, Box]:
    """The picture, the words and the stepper."""
    inner = row.inset(GAP, _ROW_GAP)
    picture, rest = inner.columns([min(inner.height * RULE_ASPECT, _WIDEST_PICTURE), None], 2 * GAP)
    if tall:
        text, control = rest.rows([None, _STEPPER_HEIGHT])
    else:
        text, control = rest.columns([None, _STEPPER_WIDTH], GAP)
    return picture, text, control.at_most(control.width, _STEPPER_HEIGHT)


def _draw_rule(canvas: Canvas, row: Box, picture: str, title: str, meaning: str) -> None:
    picture_box, text, _ = _parts(row, is_tall(canvas.size))
    draw_tile(canvas, row)
    draw_rule_picture(canvas, picture, picture_box)
    draw_titled(canvas, text, title, meaning, _TITLE_SIZE, _MEANING_SIZE)
