"""Results for programs, ready to be printed as JSON. The keys are a public interface."""

from typing import Any

from war.cli.simulate.tally import Tally
from war.engine.endings import Ending
from war.engine.notation import card_names
from war.engine.position import Position
from war.engine.tactics import Tactics

# At a table of two, the seats go by these names. At a larger one, by their numbers from 1.
SIDES = ("player", "opponent")


def of_game(game: Position) -> dict[str, Any]:
    assert game.outcome is not None
    winner, ending = game.outcome
    course = {"ending": ending.value, "rounds": game.rounds, "wars": game.wars}
    piles = [card_names(pile) for pile in game.piles]
    if len(piles) == len(SIDES):
        named_piles = dict(zip(SIDES, piles, strict=True))
        side = None if winner is None else SIDES[winner]
        moves = {"moves": card_names(game.moves)} if isinstance(game, Tactics) else {}
        return {"winner": side, **course, **named_piles, **moves}
    return {"winning_seat": None if winner is None else winner + 1, **course, "piles": piles}


def of_tally(tally: Tally) -> dict[str, Any]:
    return {
        "games": tally.games,
        **_wins(tally),
        "loops": tally.endings[Ending.LOOP],
        "exhausted": tally.endings[Ending.EXHAUSTED],
        "mean_rounds": tally.mean_rounds if tally.ended else None,
        "median_rounds": tally.median_rounds if tally.ended else None,
        "max_rounds": tally.longest if tally.ended else None,
        "mean_wars": tally.mean_wars if tally.ended else None,
    }


def _wins(tally: Tally) -> dict[str, Any]:
    if tally.seats == len(SIDES):
        return {f"{side}_wins": tally.wins[seat] for seat, side in enumerate(SIDES)}
    return {"wins": [tally.wins[seat] for seat in range(tally.seats)]}
