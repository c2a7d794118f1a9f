"""The high points of a finished game."""

from itertools import pairwise
from typing import NamedTuple

from war.engine.cards import Side
from war.engine.game import Game


class Peak(NamedTuple):
    """An extreme value, and the first round that reached it."""

    value: int
    round: int


class Story(NamedTuple):
    biggest_haul: Peak
    hauled_by: Side | None
    deepest_war: Peak | None
    lead_changes: int
    # The fewest cards that the winner ever held. A draw has none.
    lowest_point: Peak | None


def story_of(game: Game) -> Story:
    winner = game.finish().winner
    # Every round without a war hauls two cards, so the first stands for them all.
    notable = {number: game.rounds[number - 1] for number in [1, *game.war_rounds]}
    richest = max(notable, key=lambda number: notable[number].haul)
    deepest = max(notable, key=lambda number: notable[number].wars)
    player_ahead = [lead > 0 for lead in game.leads if lead]
    return Story(
        biggest_haul=Peak(notable[richest].haul, richest),
        hauled_by=notable[richest].winner,
        deepest_war=Peak(notable[deepest].wars, deepest) if game.war_rounds else None,
        lead_changes=sum(earlier != later for earlier, later in pairwise(player_ahead)),
        lowest_point=None if winner is None else _lowest_point(game, winner),
    )


def _lowest_point(game: Game, winner: Side) -> Peak:
    worst_lead = min(game.leads) if winner is Side.PLAYER else max(game.leads)
    number = game.leads.index(worst_lead)
    return Peak(len(game.position(number)[winner]), number)
