"""Gamepads: which are plugged in, whose they are, and what their buttons and sticks are called."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from war.engine.cards import Seat
from war.system import sdl
from war.system.display import controller
from war.ui.commands import Request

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


@dataclass(frozen=True)
class PadReturned(Request):
    """A pad has been plugged in, and has its own seat again."""

    seat: Seat


class Pads:
    """Each is known by SDL's instance id."""

    def __init__(self) -> None:
        self.seats: dict[int, Seat] = {}
        # Pads whose seats were taken from them. Their next press must not undo that.
        self._standing: set[int] = set()
        # Seats whose pads are unplugged, each with the identity of the pad that it waits for.
        self._kept: dict[Seat, str] = {}
        self._identities: dict[int, str] = {}
        self._open: dict[int, controller.Controller] = {}
        self._pushed_sticks: set[tuple[int, int]] = set()

    def start(self) -> None:
        """From here on SDL announces every pad, those already plugged in too."""
        controller.init()

    @property
    def seating(self) -> tuple[str, ...]:
        """By seat, the identity of its pad or else "". These hold from one launch to the next."""
        known = self._kept | {
            seat: self._identities.get(pad, "") for pad, seat in self.seats.items()
        }
        last = max((seat for seat in known if known[seat]), default=-1)
        return tuple(known.get(seat, "") for seat in range(last + 1))

    def keep_seats(self, seating: Sequence[str]) -> None:
        self._kept = {seat: identity for seat, identity in enumerate(seating) if identity}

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
        for seat, awaited in sorted(self._kept.items()):
            if awaited == identity and pad not in self.seats and seat not in self.seats.values():
                self.seat(pad, seat)
                return seat
        return None

    def unplug(self, pad: int) -> None:
        self._open.pop(pad, None)
        identity = self._identities.pop(pad, "")
        if pad in self.seats:
            self._kept[self.seats.pop(pad)] = identity

    def make_of(self, pad: int | None) -> int:
        return sdl.pad_type(pad) if pad is not None and pad in self._open else 0

    def seat(self, pad: int, seat: Seat) -> None:
        self.seats[pad] = seat
        self._kept.pop(seat, None)

    def seat_among(self, pad: int, people: tuple[Seat, ...]) -> Seat | None:
        """The pad's seat. If it has none among `people`, it takes one that has no pad."""
        if self.seats.get(pad) not in people:
            free = [seat for seat in people if seat not in self.seats.values()]
            if not free:
                return None
            # It may be standing in for a pad whose battery is flat, and not for the keyboard.
            self.seat(pad, next((seat for seat in free if seat in self._kept), free[0]))
        return self.seats[pad]

    def is_newcomer(self, pad: int) -> bool:
        return pad not in self.seats and pad not in self._standing

    def invite(self, people: tuple[Seat, ...]) -> None:
        """Let every pad ask for a seat, unless it has one of these."""
        self.seats = {pad: seat for pad, seat in self.seats.items() if seat in people}
        self._kept = {seat: pad for seat, pad in self._kept.items() if seat in people}
        self._standing.clear()

    def unseat(self, seat: Seat) -> None:
        self._kept.pop(seat, None)
        self._standing |= {pad for pad, its_seat in self.seats.items() if its_seat == seat}
        self.seats = {pad: its_seat for pad, its_seat in self.seats.items() if its_seat != seat}

    def remove_seat(self, removed: Seat) -> None:
        """The seats after it move up, with their pads."""
        self.unseat(removed)
        self.seats = {pad: seat - 1 if seat > removed else seat for pad, seat in self.seats.items()}
        self._kept = {seat - 1 if seat > removed else seat: pad for seat, pad in self._kept.items()}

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
