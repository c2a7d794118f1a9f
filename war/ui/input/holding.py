"""Which actions are being held down, and since when."""

from collections.abc import Hashable
from typing import NamedTuple

from war.animation.timing import HOLD_DELAY
from war.ui.commands import Action
from war.ui.input.targets import Device


class Finger(NamedTuple):
    """What is pressing: a key's scancode, the mouse's button, or a button of one pad."""

    device: Device
    button: Hashable
    pad: int | None = None


class _Press(NamedTuple):
    action: Action
    since: float


class Holding:
    def __init__(self) -> None:
        self._presses: dict[Finger, _Press] = {}

    def press(self, finger: Finger, action: Action, now: float) -> None:
        self._presses[finger] = _Press(action, now)

    def release(self, finger: Finger) -> None:
        self._presses.pop(finger, None)

    def release_pad(self, pad: int) -> None:
        self._presses = {
            finger: press for finger, press in self._presses.items() if finger.pad != pad
        }

    def release_all(self) -> None:
        self._presses.clear()

    @property
    def is_anything_down(self) -> bool:
        return bool(self._presses)

    def is_held(self, action: Action, now: float) -> bool:
        """Whether it has been down for longer than a tap."""
        return any(
            press.action == action and now - press.since >= HOLD_DELAY
            for press in self._presses.values()
        )
