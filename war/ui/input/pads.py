"""Gamepads: which are plugged in, whose they are, and what their buttons and sticks are called."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import pygame

from war.engine.cards import MOST_SEATS, Seat
from war.system import sdl
from war.system.display import controller
from war.ui.commands import Request
from war.ui.input.pad_seats import PadSeats

_BUTTON_NAMES = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_BACK: "Back",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "LS",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "RS",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "Left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "Right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "Down",
}
_STICK_NAMES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("Left", "Right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("Up", "Down"),
}
# A stick must come back well inside the point where it counted, or it would chatter there.
_STICK_PUSHED, _STICK_RELEASED = 20_000, 10_000


@dataclass(eq=False, repr=False)
class PadReturned(Request):
    """A pad has been plugged in, and has its own seat again."""

    seat: Seat


class NoSeatLeft(Request):
    """A pad has asked to play, and every person has another."""


class Pads:
    """Each is known by SDL's instance id."""

    def __init__(self) -> None:
        self._by_company: dict[str, PadSeats] = {}
        self.in_use = PadSeats({}, {})
        # Whose seats are in use, and in which game or visit to the set-up.
        self.company = ""
        self.sitting: str | None = None
        # Pads whose seats were taken from them. Their next press must not undo that.
        self._standing: set[int] = set()
        self._identities: dict[int, str] = {}
        self._open: dict[int, controller.Controller] = {}
        self._pushed_sticks: set[tuple[int, int]] = set()

    def start(self) -> None:
        """From here on SDL announces every pad, those already plugged in too."""
        controller.init()

    @property
    def seats(self) -> dict[int, Seat]:
        return self.in_use.seats

    def restore(self, seatings: Mapping[str, Sequence[str]]) -> None:
        self._by_company = {company: PadSeats.kept_for(pads) for company, pads in seatings.items()}

    def follow(self, company: str, people: tuple[Seat, ...], sitting: str | None) -> None:
        """Within a sitting, pads stay where they are as the company changes.

        Between two, the company gets the seats that were last kept for it.
        """
        seats = self._by_company.get(company, PadSeats({}, {}))
        if sitting and sitting == self.sitting:
            seats = self.in_use.filled_from(seats).only(people)
        self.in_use, self.company, self.sitting = seats, company, sitting

    def keep_seats(self) -> None:
        self._by_company[self.company] = self.in_use

    @property
    def seating(self) -> tuple[str, ...]:
        """By seat, the identity of its pad or else "". These hold from one launch to the next."""
        known = self.in_use.kept | {
            seat: self._identities.get(pad, "") for pad, seat in self.seats.items()
        }
        last = max((seat for seat in known if known[seat]), default=-1)
        return tuple(known.get(seat, "") for seat in range(last + 1))

    def plug_in(self, device_index: int) -> Seat | None:
        """Returns the seat that was kept for it, if one was."""
        try:
            opened = controller.Controller(device_index)
        except (pygame.error, IndexError):
            return None  # It was pulled out again before it could be opened.
        joystick = opened.as_joystick()
        pad = joystick.get_instance_id()
        self._open[pad] = opened
        # Two pads of one model have one GUID, so with no serial numbers they sit down in turn.
        identity = self._identities[pad] = joystick.get_guid() + sdl.pad_serial(pad)
        had_seat = pad in self.seats
        for seats in (self.in_use, *self._by_company.values()):
            seats.plug_in(pad, identity)
        return None if had_seat else self.seats.get(pad)

    def unplug(self, pad: int) -> None:
        self._open.pop(pad, None)
        identity = self._identities.pop(pad, "")
        for seats in (self.in_use, *self._by_company.values()):
            seats.unplug(pad, identity)

    def make_of(self, pad: int | None) -> int:
        return sdl.pad_type(pad) if pad is not None and pad in self._open else 0

    def is_newcomer(self, pad: int) -> bool:
        return pad not in self.seats and pad not in self._standing

    def invite(self) -> None:
        """Let every pad that has no seat ask for one."""
        self._standing.clear()

    def unseat(self, seat: Seat) -> None:
        self._standing |= {pad for pad, its_seat in self.seats.items() if its_seat == seat}
        self.in_use = self.in_use.only([other for other in range(MOST_SEATS) if other != seat])

    def remove_seat(self, removed: Seat) -> None:
        self.unseat(removed)
        self.in_use = self.in_use.closed_up(removed)

    def pressed(self, event: pygame.Event) -> str:
        """The name of the button or the direction that this event presses, if it does."""
        if event.type == pygame.CONTROLLERBUTTONDOWN:
            return _BUTTON_NAMES.get(event.button, "")
        if event.axis not in _STICK_NAMES:
            return ""
        stick = (event.instance_id, event.axis)
        if abs(event.value) < _STICK_RELEASED:
            self._pushed_sticks.discard(stick)
        elif abs(event.value) > _STICK_PUSHED and stick not in self._pushed_sticks:
            self._pushed_sticks.add(stick)
            backwards, forwards = _STICK_NAMES[event.axis]
            return forwards if event.value > 0 else backwards
        return ""
