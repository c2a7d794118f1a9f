"""When a rival has something to say. Each line is said once in a game, the first time it fits."""

from collections.abc import Callable

from war.engine.cards import ACE, RANK_OF
from war.engine.game import Game
from war.game.rivals import RIVALS_SEAT, Rival
from war.text.language import Phrase

_PLAYER = 0
# How many cards the player must have been behind, for taking the lead to be a comeback.
_LEAST_DEFICIT = 6


def line_for_a_tie(rival: Rival, game: Game, number: int) -> Phrase | None:
    return None if any(game.ties[:number]) else rival.lines.war


def line_after(rival: Rival, game: Game, number: int) -> Phrase | None:
    """For the end of that round."""
    occasions: dict[Phrase, Callable[[int], bool]] = {
        rival.lines.ace_won: lambda at: _aces_gained(game, at) > 0,
        rival.lines.ace_lost: lambda at: _aces_gained(game, at) < 0,
        rival.lines.comeback: lambda at: _is_comeback(game, at),
    }
    for line, fits in occasions.items():
        if fits(number) and not any(map(fits, range(1, number))):
            return line
    return None


def _aces_gained(game: Game, number: int) -> int:
    before, after = (game.piles_after(at)[RIVALS_SEAT] for at in (number - 1, number))
    return after.translate(RANK_OF).count(ACE) - before.translate(RANK_OF).count(ACE)


def _is_comeback(game: Game, number: int) -> bool:
    leads = [counts[_PLAYER] - counts[RIVALS_SEAT] for counts in game.counts[: number + 1]]
    return leads[-1] > 0 and min(leads) <= -_LEAST_DEFICIT
