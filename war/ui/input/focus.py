"""Where the focus goes next, among the buttons on screen."""

from collections.abc import Sequence
from typing import TypeVar

from war.ui.commands import Action, Command
from war.ui.input.targets import Target

AnyTarget = TypeVar("AnyTarget", bound=Target)

_DIRECTIONS = {
    Command.LEFT: (-1, 0),
    Command.RIGHT: (1, 0),
    Command.UP: (0, -1),
    Command.DOWN: (0, 1),
}
_TAB_STEPS = {Command.FOCUS_NEXT: 1, Command.FOCUS_PREVIOUS: -1}
FOCUS_MOVES = (*_DIRECTIONS, *_TAB_STEPS)
# Going up or down, a step aside counts for this much of a step ahead.
_ASIDE_WEIGHT = 0.6


def focused_among(buttons: Sequence[AnyTarget], focus: Action | None) -> AnyTarget | None:
    return next((item for item in buttons if item.takes_focus and item.action == focus), None)


def default_among(buttons: Sequence[Target]) -> Target | None:
    return next((item for item in buttons if item.is_default), None)


def moved_focus(focus: Action | None, move: Command, buttons: Sequence[Target]) -> Action | None:
    """The first move shows the focus, on the default button; later ones move it."""
    stops = [item for item in buttons if item.takes_focus]
    current = focused_among(stops, focus)
    if current is None:
        return (default_among(stops) or stops[0]).action if stops else None
    if move in _TAB_STEPS:
        return stops[(stops.index(current) + _TAB_STEPS[move]) % len(stops)].action
    return _neighbour(current, stops, move).action


def _neighbour(current: Target, stops: Sequence[Target], move: Command) -> Target:
    here, (rightwards, downwards) = current.box, _DIRECTIONS[move]

    def distance(item: Target) -> float | None:
        """None for a button that does not lie that way."""
        there = item.box
        across, down = there.centre_x - here.centre_x, there.centre_y - here.centre_y
        same_row = abs(down) < (there.height + here.height) / 2 - 1
        if rightwards:
            return abs(across) + abs(down) if same_row and across * rightwards > 1 else None
        if same_row or down * downwards <= 0:
            return None
        ahead = abs(down) - (there.height + here.height) / 2
        aside = max(0, abs(across) - (there.width + here.width) / 2)
        return ahead + _ASIDE_WEIGHT * aside + abs(across) / 100

    distances = {
        index: way for index, item in enumerate(stops) if (way := distance(item)) is not None
    }
    return stops[min(distances, key=distances.__getitem__)] if distances else current
