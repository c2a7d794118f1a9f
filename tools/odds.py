"""Measures the figures in docs/rivals-and-medals.md, and prints them as its tables.

python -m tools.odds {rivals,medals} [--deals N]
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from statistics import fmean, quantiles
from typing import NamedTuple

from war.engine.dealing import deal
from war.engine.endings import Ending
from war.engine.game import Game, first_legal_move, play_out
from war.engine.rules import STANDARD, Rules
from war.game.forecast import MINUTE, seconds_for
from war.game.house_rules import HOUSE_RULES, spelled
from war.game.medals import MEDALS, medals_won
from war.game.rivals import RIVAL_BY_FACE, RIVALS, Rival
from war.game.story import Story
from war.game.tables import CLASSIC

YOU = 0
FEWEST_DEALS = 100
USUAL_DEALS = {"rivals": 10_000, "medals": 100_000}


class RivalOdds(NamedTuple):
    chance: float
    loops: float
    rounds: float
    minutes: float
    # One game in twenty takes longer than this.
    long_minutes: float

    @property
    def minutes_to_beat(self) -> float:
        """With the rematches."""
        return self.minutes / self.chance


def rival_odds(rival: Rival, deals: int) -> RivalOdds:
    seats, rules = rival.flipping_table().seats, rival.rules
    games = [play_out(deal(number, seats, rules), rules) for number in range(1, deals + 1)]
    outcomes = [game.outcome for game in games if game.outcome]
    minutes = [seconds_for(game.rounds, game.wars) / MINUTE for game in games]
    return RivalOdds(
        chance=fmean(outcome.winner == YOU for outcome in outcomes),
        loops=fmean(outcome.ending is Ending.LOOP for outcome in outcomes),
        rounds=fmean(game.rounds for game in games),
        minutes=fmean(minutes),
        long_minutes=quantiles(minutes, n=20)[-1],
    )


def medal_counts(deals: int) -> Counter[str]:
    """In how many of the first classic deals you earn each medal."""
    games = (Game(deal(number), STANDARD) for number in range(1, deals + 1))
    medals: Counter[str] = Counter()
    for game in games:
        game.position.play_on(first_legal_move)
        medals.update(medals_won(Story(game), YOU, CLASSIC))
    return medals


def rivals_table(deals: int) -> Iterator[str]:
    yield "| Rival | House rules | Allies | You win | Rounds | Minutes | 1 in 20 over | To beat |"
    yield "|---|---|---|--:|--:|--:|--:|--:|"
    ladder = [rival_odds(rival, deals) for rival in RIVALS]
    for rival, odds in zip(RIVALS, ladder, strict=True):
        allies = ", ".join(RIVAL_BY_FACE[face].name() for face in rival.allies)
        yield (
            f"| {rival.name()} | {_changes(rival.rules)} | {allies} | {odds.chance:.0%} "
            f"| {odds.rounds:.0f} | {odds.minutes:.1f} | {odds.long_minutes:.1f} "
            f"| {odds.minutes_to_beat:.1f} |"
        )
    games = sum(1 / odds.chance for odds in ladder)
    minutes = sum(odds.minutes_to_beat for odds in ladder)
    loops = max(odds.loops for odds in ladder)
    yield f"\nThe ladder: {games:.0f} games, {minutes:.0f} minutes. Most loops: {loops:.2%}."


def medals_table(deals: int) -> Iterator[str]:
    yield "| Medal | Feat | Games | 1 in |"
    yield "|---|---|--:|--:|"
    counts = medal_counts(deals)
    for medal in MEDALS.values():
        count = counts[medal.id]
        one_in = _rounded(deals / count) if count else "?"
        yield f"| {medal.name()} | {medal.feat()} | {count:,} | {one_in} |"


def _rounded(number: float) -> int:
    """To a whole number of at most two figures: a rare medal's count supports no more."""
    return round(float(f"{number:.2g}")) if number >= 100 else round(number)


def _changes(rules: Rules) -> str:
    changed = [
        f"{name} {spelled(getattr(rules, name))}"
        for name, rule in HOUSE_RULES.items()
        if getattr(rules, name) != rule.standard
    ]
    return ", ".join(changed) or "standard"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("subject", choices=USUAL_DEALS)
    parser.add_argument("--deals", type=int, metavar="N", help="play deals 1 to N")
    arguments = parser.parse_args()
    deals = USUAL_DEALS[arguments.subject] if arguments.deals is None else arguments.deals
    if deals < FEWEST_DEALS:
        parser.error(f"--deals must be at least {FEWEST_DEALS}")
    table = rivals_table if arguments.subject == "rivals" else medals_table
    print(*table(deals), sep="\n")


if __name__ == "__main__":
    main()
