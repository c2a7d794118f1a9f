"""Ways of playing that can be noticed, and turned against the player who has them.

A habit gives the legal cards that it would play, and a skill chooses among those. Where it gives
none, the skill is free. Like a skill, it sees only the view.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from war.engine.cards import ACE, JACK, KING, Card
from war.engine.skills import Skill, forces_war
from war.engine.view import View

Habit = Callable[[View], Sequence[Card]]

# The end of a game, for one who saves a card for it.
LAST_ROUNDS = 12


@dataclass(frozen=True)
class Habitual:
    """A skill, held back by a habit."""

    skill: Skill
    habit: Habit

    def __call__(self, view: View) -> Card:
        return self.skill(view._replace(legal=tuple(self.habit(view)) or view.legal))


def leads_the_highest(view: View) -> Sequence[Card]:
    return [max(view.legal)] if view.led is None else []


def leads_the_lowest(view: View) -> Sequence[Card]:
    return [min(view.legal)] if view.led is None else []


def leads_the_middle(view: View) -> Sequence[Card]:
    return [sorted(view.legal)[len(view.legal) // 2]] if _opens_the_round(view) else []


def leads_the_highest_after_a_loss(view: View) -> Sequence[Card]:
    is_stung = view.last_winner == 1 - view.seat
    return [max(view.legal)] if is_stung and _opens_the_round(view) else []


def seeks_war(view: View) -> Sequence[Card]:
    """And then doubles it, or else leads the highest card. It has no plan for a double war."""
    if view.led is not None:
        return []
    forcing = [card for card in view.legal if forces_war(view, card)]
    return forcing or ([max(view.legal)] if view.ties == 1 else [])


def shuns_war(view: View) -> Sequence[Card]:
    return [card for card in view.legal if view.led is None and not forces_war(view, card)]


def wins_with_the_highest(view: View) -> Sequence[Card]:
    if view.led is None:
        return []
    return sorted(card for card in view.legal if view.rules.beats(card.rank, view.led.rank))[-1:]


def hoards_aces(view: View) -> Sequence[Card]:
    return [card for card in view.legal if card.rank != ACE]


def keeps_court_cards(view: View) -> Sequence[Card]:
    return [card for card in view.legal if view.ties or not JACK <= card.rank <= KING]


def saves_the_highest(view: View) -> Sequence[Card]:
    return sorted(view.legal)[:-1] if view.rounds < view.rules.limit - LAST_ROUNDS else []


def _opens_the_round(view: View) -> bool:
    return view.led is None and not view.ties
