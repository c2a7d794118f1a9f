"""How to play: the game in pictures, the house rules in force, and the keys."""

from war.engine.rules import STANDARD
from war.screens import words
from war.screens.book import Book
from war.screens.context import Context
from war.screens.help.game_page import GamePage
from war.screens.help.keys_page import KeysPage
from war.screens.help.tactics_page import TacticsPage
from war.screens.rule_cards import draw_rule_cards, rule_cards
from war.text.aloud import spoken
from war.text.language import Phrase
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas, is_tall

_HOW_TO_PLAY = Phrase("How to play")


_MOST_CARDS_IN_ONE_COLUMN = 4


class HouseRulesPage(GamePage):
    title = words.HOUSE_RULES
    icon = "table"

    def status(self) -> str:
        return spoken(*(card.meaning for card in rule_cards(self.rules)))

    def draw(self, canvas: Canvas, body: Box) -> None:
        cards = rule_cards(self.rules)
        columns = 1 if is_tall(canvas.size) or len(cards) <= _MOST_CARDS_IN_ONE_COLUMN else 2
        canvas.part(draw_rule_cards, cards, body, columns)


class Help(Book):
    heading = _HOW_TO_PLAY

    def __init__(self, context: Context) -> None:
        # The rules of the game on show, or of the one to continue, or else of the next.
        session = context.session
        game = context.stack.scene.playthrough or (
            session.games.current if session.games.can_continue else None
        )
        rules = game.table.rules if game else session.settings.table.rules
        tactics = TacticsPage(context)
        pages = [GamePage(context, rules), KeysPage(context), tactics]
        if rules != STANDARD:
            pages.append(HouseRulesPage(context, rules))
        super().__init__(context, pages, open_at=pages.index(tactics) if rules.hand else 0)
