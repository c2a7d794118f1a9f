"""Times, dates, deals, tables and statistics, in words."""

import time

from war.engine.rules import Rules
from war.game.house_rules import EVERY_RULE, HouseRule
from war.game.presets import PRESETS
from war.game.skill_words import SKILL_WORDS
from war.game.stats import Stats
from war.game.tables import Table
from war.screens import words
from war.text.aloud import BETWEEN, NONE_YET
from war.text.controls import LABELLED
from war.text.language import Phrase, Plural, figure
from war.ui.commands import Command

SECONDS_IN_A_MINUTE = MINUTES_IN_AN_HOUR = 60

ROUNDS = Plural("{count} round", "{count} rounds")
WARS = Plural("{count} war", "{count} wars")
# Translators: how many times in a row the cards tied in one war.
TIES = Plural("{count} tie", "{count} ties")
PLAYERS = Plural("{count} player", "{count} players")
PERCENT = Phrase("{number}%")
_DEAL = Phrase("Deal #{number}")
_OWN_CARDS = Phrase("Your own cards")
CLASSIC_RULES = Phrase("Classic rules")

# Translators: the six statistics share one line, so keep their names short.
PLAYED = Phrase("Played")
WON = Phrase("Won")
WIN_RATE = Phrase("Win rate")
STREAK = Phrase("Streak")
RECORD_NAMES = {
    "best_streak": Phrase("Best streak"),
    "best_time": Phrase("Best time"),
    "fewest_rounds": Phrase("Shortest win"),
    "longest_game": Phrase("Longest game"),
    "deepest_war": Phrase("Deepest war"),
}
# Translators: heads the list of how many games each player has won.
GAMES_WON = Phrase("Games won:")

# Translators: a date and a time of day.
_WHEN = Phrase("{day} {month} {year}, {time}")
_MONTHS = (
    # Translators: the months, abbreviated, in the form that they take in a date.
    *(Phrase("Jan"), Phrase("Feb"), Phrase("Mar"), Phrase("Apr"), Phrase("May"), Phrase("Jun")),
    *(Phrase("Jul"), Phrase("Aug"), Phrase("Sep"), Phrase("Oct"), Phrase("Nov"), Phrase("Dec")),
)


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), SECONDS_IN_A_MINUTE)
    hours, minute = divmod(minutes, MINUTES_IN_AN_HOUR)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def when(seconds_since_1970: int) -> str:
    if not seconds_since_1970:
        return NONE_YET  # Version 1 of the save kept no dates.
    local = time.localtime(seconds_since_1970)
    return _WHEN(
        day=local.tm_mday,
        month=_MONTHS[local.tm_mon - 1](),
        year=str(local.tm_year),
        time=f"{local.tm_hour}:{local.tm_min:02}",
    )


def speed(factor: float) -> str:
    return "½×" if factor < 1 else f"{factor:g}×"


def deal_name(number: int | None) -> str:
    return _OWN_CARDS() if number is None else _DEAL(number=number)


def changed_rules(rules: Rules) -> list[HouseRule]:
    return [rule for rule in EVERY_RULE.values() if getattr(rules, rule.name) != rule.standard]


def rule_label(rule: HouseRule, rules: Rules) -> str:
    """The rule's value. A rare rule's would be a riddle without its title."""
    label = rule.label(getattr(rules, rule.name))
    return LABELLED(label=rule.title(), value=label) if rule.rare else label


def house_rules(rules: Rules) -> str:
    return BETWEEN.join(rule_label(rule, rules) for rule in changed_rules(rules)) or CLASSIC_RULES()


def kind_of_game(table: Table) -> str:
    """In a word or two."""
    if table.rival:
        return Command.RIVALS.label()
    if table.for_children:
        return Command.CHILDREN.label()
    if table.rules.hand:
        tactics, skill = Command.TACTICS.label(), SKILL_WORDS[table.skill].name()
        return tactics if table.has_company else LABELLED(label=tactics, value=skill)
    names = (preset.name for preset in PRESETS if preset.rules == table.rules)
    return next(names, words.HOUSE_RULES)()


def record(stats: Stats, name: str) -> str:
    value = getattr(stats, name)
    if name == "best_streak":
        return figure(value)
    if name == "best_time":
        return NONE_YET if value is None else clock(value)
    if not value:
        return NONE_YET
    return TIES(value) if name == "deepest_war" else ROUNDS(value)


def six_statistics(stats: Stats) -> tuple[tuple[str, str], ...]:
    """Each one's name and figure."""
    return (
        (PLAYED(), figure(stats.played)),
        (WON(), figure(stats.won)),
        (WIN_RATE(), PERCENT(number=stats.win_rate)),
        (STREAK(), figure(stats.streak)),
        *((RECORD_NAMES[name](), record(stats, name)) for name in ("best_streak", "best_time")),
    )
