"""How a computer chooses its card. The same view always gives the same move."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from war.engine.cards import Card
from war.engine.moves import FLIP, Move
from war.engine.position import Position
from war.engine.tactics import Tactics
from war.engine.view import View

Skill = Callable[[View], Card]

_by_rank = attrgetter("rank")


def flip(view: View) -> Card:
    return view.legal[0]


def steady(view: View) -> Card:
    if view.led is None:
        return max(view.legal, key=_by_rank) if view.ties else min(view.legal, key=_by_rank)
    winners = [card for card in view.legal if view.rules.beats(card.rank, view.led.rank)]
    return min(winners or view.legal, key=_by_rank)


SKILLS: dict[str, Skill] = {"flip": flip, "steady": steady}
STANDARD_SKILL = "steady"


def played_by(skills: Sequence[Skill]) -> Callable[[Position], Move]:
    """Chooses every seat's moves, for `Position.play_on`. With no hand, there is only one."""

    def choose(position: Position) -> Move:
        return skills[position.mover](position.view()) if isinstance(position, Tactics) else FLIP

    return choose
