"""What a rival adds to a round: a line now and then, and its rule whenever that bites."""

from functools import partial

from war.animation import table_words
from war.animation.frame import Caption, Words
from war.animation.round_script import RoundScript
from war.engine.rules import Rules
from war.game.house_rules import EVERY_RULE
from war.game.rivals import Rival
from war.text.language import Phrase


def rule_caption(name: str, rules: Rules, text: Words) -> Caption:
    """`text`, above a house rule's picture and its line."""
    rule, value = EVERY_RULE[name], getattr(rules, name)
    return Caption(text, partial(rule.meaning, value), picture=rule.picture(value))


def own_rule(rival: Rival | None, rules: Rules) -> str:
    """The rule's name, or "": a game from an earlier release may be at another table."""
    if rival is None:
        return ""
    name, value = rival.own_rule(chooses=bool(rules.hand))
    return name if getattr(rules, name) == value else ""


def show_rule(script: RoundScript, *biting: str) -> None:
    """Beneath the caption, if the rival's rule is one of those that are biting now."""
    name = own_rule(script.rival, script.game.rules)
    if name in biting:
        script.write(*rule_caption(name, script.game.rules, script.caption.last.text))


def speak(script: RoundScript, line: Phrase | None) -> None:
    if line and script.rival:
        script.quips.append((script.now, line))
        script.say(partial(table_words.says, script.rival.name, line))
