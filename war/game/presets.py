"""Ready-made sets of house rules, each one press away."""

from typing import NamedTuple

from war.engine.rules import STANDARD, Rules
from war.text.language import Phrase

QUICK_LIMIT = 20
TACTICS = Rules(hand=3, limit=QUICK_LIMIT)
CHILDRENS_RULES = Rules(limit=QUICK_LIMIT)


class Preset(NamedTuple):
    name: Phrase
    rules: Rules
    # The stem of a file's name in assets/rules.
    picture: str


PRESETS = (
    # Translators: a ready-made kind of game: the standard rules.
    Preset(Phrase("Classic", "preset"), STANDARD, "deck-52"),
    Preset(Phrase("Tactics"), TACTICS, "hand-3"),
    # Translators: a ready-made kind of game, which stops after 20 rounds.
    Preset(Phrase("Quick", "preset"), Rules(limit=QUICK_LIMIT), "limit-on"),
    # Translators: a ready-made kind of game.
    Preset(Phrase("With Jokers", "preset"), Rules(jokers=True), "jokers-on"),
    # Translators: a ready-made kind of game, with 36 cards, in which a Six beats an Ace.
    Preset(Phrase("Russian", "preset"), Rules(deck=36, underdog=True), "underdog-on"),
)
