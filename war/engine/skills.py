"""How a computer chooses its card. The same view always gives the same move."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from war.engine.cards import Card
from war.engine.master import master
from war.engine.moves import Move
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


def sharp(view: View) -> Card:
    """As `steady`, but it looks at the other hand before it leads."""
    if view.led is None:
        sure_winners = [card for card in view.legal if view.ties and cannot_lose(view, card)]
        good_wars = [c for c in view.legal if forces_war(view, c) and _keeps_the_best_card(view, c)]
        if sure_winners or good_wars:
            return min(sure_winners or good_wars, key=_by_rank)
    return steady(view)


def forces_war(view: View, card: Card) -> bool:
    """Whether the other seat would have to match that card, if it were led."""
    return any(theirs.rank == card.rank for theirs in view.hands[1 - view.seat])


def cannot_lose(view: View, card: Card) -> bool:
    return all(view.rules.beats(card.rank, theirs.rank) for theirs in view.hands[1 - view.seat])


def _keeps_the_best_card(view: View, card: Card) -> bool:
    """Once each seat has played a card of that rank."""
    ours, theirs = ([c.rank for c in view.hands[seat]] for seat in (view.seat, 1 - view.seat))
    ours.remove(card.rank)
    theirs.remove(card.rank)
    return max(ours, default=0) > max(theirs, default=0)


SKILLS: dict[str, Skill] = {"flip": flip, "steady": steady, "sharp": sharp, "master": master}
STANDARD_SKILL = "steady"


def played_by(skills: Sequence[Skill]) -> Callable[[Position], Move]:
    """Chooses every seat's moves, for `Position.play_on`, which asks only if there is a hand."""

    def choose(position: Position) -> Move:
        assert isinstance(position, Tactics)
        return skills[position.mover](position.view())

    return choose
