"""The mouse: what it is over, what it has hold of, and what a click comes to."""

import math
from collections.abc import Sequence

import pygame

from war.animation.timing import DOUBLE_CLICK
from war.ui.commands import Action, Command, PickCard, Seek, TurnCard
from war.ui.drawing.box import Point
from war.ui.input.targets import Target

# In layout units: how far a hand may stray between the two halves of a double click.
_DOUBLE_CLICK_REACH = 8
# And how far it must go for a click to become a drag.
_DRAG_REACH = 3


class Pointer:
    def __init__(self) -> None:
        self.hovered: Action | None = None
        self.hovered_at = 0.0
        # The button that the mouse went down on, for as long as it stays down.
        self.grabbed: Action | None = None
        # How many clicks in quick succession the latest action came from. A drag has none.
        self.clicks = 0
        self._clicked_at = -math.inf
        self._clicked_point: Point = (0, 0)
        self._clicked: Action | None = None
        self._screen_has_changed = False

    def forget(self) -> None:
        """The screen has changed under the mouse."""
        self.hovered = self.grabbed = None
        self._screen_has_changed = True

    def leave(self) -> None:
        self.hovered = None

    def action(
        self, event: pygame.Event, point: Point, buttons: Sequence[Target], now: float
    ) -> Action | None:
        target = next((item for item in buttons if item.box.contains(point)), None)
        action = target.action if target else None
        if action != self.hovered:
            self.hovered, self.hovered_at = action, now

        is_click = event.type != pygame.MOUSEMOTION and event.button == pygame.BUTTON_LEFT
        if is_click and event.type == pygame.MOUSEBUTTONDOWN:
            return self._press(action, point, buttons, now)
        grabbed = self.grabbed
        if is_click:
            self.grabbed = None
            if grabbed == action and not _acts_at_once(action):
                return action
        is_still = self.clicks and math.dist(point, self._clicked_point) < _DRAG_REACH
        if grabbed != Seek() or is_still:
            return None
        self.clicks = 0
        return _seek(point, buttons)

    def _press(
        self, action: Action | None, point: Point, buttons: Sequence[Target], now: float
    ) -> Action | None:
        is_double = (
            now - self._clicked_at < DOUBLE_CLICK
            and math.dist(point, self._clicked_point) < _DOUBLE_CLICK_REACH
        )
        if is_double and (self._screen_has_changed or action != self._clicked):
            return None  # It was aimed at something that the first click has dismissed.
        self._clicked_at, self._clicked_point, self._screen_has_changed = now, point, False
        self.grabbed = self._clicked = action
        self.clicks = self.clicks + 1 if is_double else 1
        if action == Seek():
            return _seek(point, buttons)
        return action if _acts_at_once(action) else None


def _acts_at_once(action: Action | None) -> bool:
    """Cards turn as the mouse goes down, so that it can be held. The rest wait for its release."""
    return action is Command.PLAY or isinstance(action, TurnCard | PickCard | Seek)


def _seek(point: Point, buttons: Sequence[Target]) -> Seek | None:
    chart = next((item.box for item in buttons if item.action == Seek()), None)
    x, _ = point
    return Seek(min(max((x - chart.x) / chart.width, 0), 1)) if chart else None
