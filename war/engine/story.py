"""The high points of a finished game for two."""

from itertools import pairwise
from typing import NamedTuple

from war.engine.cards import Seat
from war.engine.events import Taken
from war.engine.game import Game


class Peak(NamedTuple):
    """An extreme value, and the first round that reached it."""

    value: int
    round: int


class Story(NamedTuple):
    biggest_haul: Peak
    hauled_by: Seat | None
    deepest_war: Peak | None
    lead_changes: int
    # The fewest cards that the winner ever held. A draw has none.
    lowest_point: Peak | None


def story_of(game: Game) -> Story:
    winner = game.finish().winner
    # Every round without a war hauls two cards, so the first stands for them all.
    notable = {number: game.rounds[number - 1] for number in [1, *game.war_rounds]}
    richest = max(notable, key=lambda number: _haul(game, number))
    deepest = max(notable, key=lambda number: notable[number].wars)
    first_ahead = [first > second for first, second in game.counts if first != second]
    return Story(
        biggest_haul=Peak(_haul(game, richest), richest),
        hauled_by=notable[richest].winner,
        deepest_war=Peak(notable[deepest].wars, deepest) if game.war_rounds else None,
        lead_changes=sum(earlier != later for earlier, later in pairwise(first_ahead)),
        lowest_point=None if winner is None else _lowest_point(game, winner),
    )


def _haul(game: Game, number: int) -> int:
    return sum(len(event.cards) for event in game.events(number) if isinstance(event, Taken))


def _lowest_point(game: Game, winner: Seat) -> Peak:
    held = [counts[winner] for counts in game.counts]
    return Peak(min(held), held.index(min(held)))
