"""Measures the odds of the skills, rivals, feats and medals, and prints them as the docs' tables.

python -m tools.odds {skills,thinking,rivals,feats,medals} [--deals N]
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from statistics import fmean

from war.engine.cards import Card
from war.engine.dealing import deal
from war.engine.game import Game, play_out
from war.engine.master import master
from war.engine.skills import SKILLS, Skill, flip, played_by, sharp, steady
from war.engine.view import View
from war.game.feats import feats_done
from war.game.house_rules import EVERY_RULE, spelled
from war.game.medals import MEDALS, medals_won
from war.game.presets import TACTICS
from war.game.rivals import RIVALS, Rival
from war.game.story import Story
from war.game.tables import CLASSIC, Table

YOU = 0


def stories(table: Table, skills: Sequence[Skill], deals: int) -> Iterator[Story]:
    for number in range(1, deals + 1):
        game = Game(deal(number, table.seats, table.rules), table.rules)
        game.position.play_on(played_by(skills))
        yield Story(game)


def share_won(table: Table, skills: Sequence[Skill], deals: int, seat: int = YOU) -> float:
    return fmean(story.winner == seat for story in stories(table, skills, deals))


def chance_against(other: Skill, skill: Skill, deals: int) -> float:
    """In the Tactics preset. Each deal is played twice, once from each seat."""
    table = CLASSIC._replace(rules=TACTICS)
    first = share_won(table, [skill, other], deals)
    return (first + share_won(table, [other, skill], deals, seat=1)) / 2


def chance_against_rival(rival: Rival, skill: Skill, deals: int) -> float:
    return share_won(rival.choosing_table, [skill, rival.plays], deals)


def feat_counts(rival: Rival, table: Table, deals: int) -> Counter[int]:
    """By a feat's number: in how many games `sharp` does it, without trying to."""
    games = stories(table, [sharp, rival.plays], deals)
    return Counter(number for story in games for number in feats_done(story, table))


def medal_counts(table: Table, skill: Skill, deals: int) -> Counter[str]:
    games = stories(table, [skill] + [SKILLS[table.skill]] * (table.seats - 1), deals)
    return Counter(medal for story in games for medal in medals_won(story, YOU, table))


def skills_table(deals: int = 1000) -> Iterator[str]:
    yield "| Skill | Against | Wins |\n|---|---|--:|"
    for worse, better in combinations(SKILLS, 2):
        chance = chance_against(SKILLS[worse], SKILLS[better], deals)
        yield f"| `{better}` | `{worse}` | {chance:.1%} |"


def thinking_table(deals: int = 100) -> Iterator[str]:
    """The processor's time for each choice of `master`'s: the least of three tries."""
    seconds: list[float] = []

    def timed(view: View) -> Card:
        tries = []
        for _ in range(3):
            start = time.thread_time()
            card = master(view)
            tries.append(time.thread_time() - start)
        if len(view.legal) > 1:
            seconds.append(min(tries))
        return card

    yield "| Hand | Choices | Mean | Worst |\n|--:|--:|--:|--:|"
    for hand in (3, 5):
        rules = TACTICS._replace(hand=hand)
        seconds.clear()
        for number in range(1, deals + 1):
            play_out(deal(number), rules, played_by([timed, steady]))
        mean, worst = 1000 * fmean(seconds), 1000 * max(seconds)
        yield f"| {hand} | {len(seconds):,} | {mean:.1f} ms | {worst:.1f} ms |"


def rivals_table(deals: int = 1000) -> Iterator[str]:
    yield "| | Rival | Rule | Skill | Habit | `steady` wins | `master` wins |"
    yield "|--:|---|---|---|---|--:|--:|"
    for number, rival in enumerate(RIVALS, start=1):
        name, value = rival.rule
        chances = (chance_against_rival(rival, skill, deals) for skill in (steady, master))
        yield (
            f"| {number} | {rival.name()} | {EVERY_RULE[name].flag} {spelled(value)} "
            f"| `{rival.skill}` | {rival.habit().rstrip('.')} "
            f"| {' | '.join(f'{chance:.1%}' for chance in chances)} |"
        )


def feats_table(deals: int = 300) -> Iterator[str]:
    yield "| Rival | Choosing | Flipping |\n|---|---|---|"
    for rival in RIVALS:
        cells = []
        for table in (rival.choosing_table, rival.flipping_table()):
            counts = feat_counts(rival, table, deals)
            feats = enumerate(rival.feats(chooses=bool(table.rules.hand)), start=1)
            cells.append(
                "; ".join(f"{feat.words()} ({counts[n] / deals:.0%})" for n, feat in feats)
            )
        yield f"| {rival.name()} | {' | '.join(cells)} |"


def medals_table(deals: int = 100_000) -> Iterator[str]:
    """Tactics is slower, and gets a fiftieth of the deals."""
    tactics_deals = max(1, deals // 50)
    classic = medal_counts(CLASSIC, flip, deals)
    tactics = medal_counts(CLASSIC._replace(rules=TACTICS), sharp, tactics_deals)
    yield "| Medal | Feat | Classic: 1 in | Tactics: 1 in |\n|---|---|--:|--:|"
    for medal in MEDALS.values():
        odds = _one_in(classic[medal.id], deals), _one_in(tactics[medal.id], tactics_deals)
        yield f"| {medal.name()} | {medal.feat()} | {' | '.join(odds)} |"


def _one_in(count: int, deals: int) -> str:
    """A whole number of at most two figures: a rare medal's count supports no more."""
    if not count:
        return ""
    odds = deals / count
    return f"{float(f'{odds:.2g}') if odds >= 100 else odds:,.0f}"


TABLES = {
    "skills": skills_table,
    "thinking": thinking_table,
    "rivals": rivals_table,
    "feats": feats_table,
    "medals": medals_table,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("subject", choices=TABLES)
    parser.add_argument("--deals", type=int, metavar="N", help="play deals 1 to N")
    arguments = parser.parse_args()
    if arguments.deals is not None and arguments.deals < 1:
        parser.error("--deals must be at least 1")
    table = TABLES[arguments.subject]
    for line in table(arguments.deals) if arguments.deals else table():
        print(line, flush=True)


if __name__ == "__main__":
    main()
