"""A value between two arrows. With the focus on it, Left and Right change it."""

from collections.abc import Sequence
from typing import TypeVar

from war.ui.commands import Cycle
from war.ui.drawing.box import Box
from war.ui.widgets.buttons import Button, Style

T = TypeVar("T")
_ARROW_WIDTH = 44


def stepper(name: str, label: str, spoken: str, box: Box, is_usual: bool = True) -> list[Button]:
    """A value that is not the usual one is lit."""
    before, value, after = box.columns([_ARROW_WIDTH, None, _ARROW_WIDTH], gap=0)
    style = Style.NORMAL if is_usual else Style.ON
    return [
        Button(Cycle(name, -1), icon="left", box=before, mouse_only=True),
        Button(Cycle(name), label, style=style, box=value, spoken=spoken),
        Button(Cycle(name), icon="right", box=after, mouse_only=True),
    ]


def cycled(choices: Sequence[T], value: T, step: int) -> T:
    """The next choice, round and round. From a value that is not on offer, the first."""
    return choices[(choices.index(value) + step) % len(choices)] if value in choices else choices[0]
