"""What input needs to know of the screen that it is aimed at."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import Protocol

from war.engine.cards import Seat
from war.ui.commands import Action, Command
from war.ui.drawing.box import Box, Size


class Device(Enum):
    KEYBOARD = auto()
    MOUSE = auto()
    PAD = auto()


class Target(Protocol):
    """A button. They are made afresh whenever they are needed, so each is known by its action."""

    @property
    def action(self) -> Action: ...

    @property
    def box(self) -> Box: ...

    @property
    def is_default(self) -> bool:
        """Whether Enter presses it while no button has the focus."""

    @property
    def takes_focus(self) -> bool: ...


class Listener(Protocol):
    """The screen on top."""

    # Whether Left and Right are the screen's own while no button has the focus.
    takes_arrows: bool
    # Whether keys that type a character should type it, and not be commands.
    takes_text: bool
    # Whether a pad with no seat asks for one by pressing a button.
    seats_pads: bool
    # Whether a run of taps that began on an earlier screen does nothing here.
    stops_taps: bool
    # By scancode: the keys that this screen knows by their place, whatever they mean elsewhere.
    keys_by_place: Mapping[int, Action]
    # The commands whose buttons on a pad edit its text instead.
    pad_edits: Mapping[Command, Action]

    @property
    def people(self) -> tuple[Seat, ...]:
        """The seats whose cards can be turned here."""

    def buttons(self, size: Size) -> Sequence[Target]: ...

    def edit_for(self, key: str, modifiers: int) -> Action | None:
        """What that key does to its text."""
