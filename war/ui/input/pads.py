"""Gamepads: which are plugged in, whose they are, and what their buttons and sticks are called."""

import pygame

from war.engine.cards import Seat
from war.system.display import controller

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


class Pads:
    """Each is known by SDL's instance id."""

    def __init__(self) -> None:
        self.seats: dict[int, Seat] = {}
        # Pads whose seats were taken from them. Their next press must not undo that.
        self._standing: set[int] = set()
        self._open: dict[int, controller.Controller] = {}
        self._pushed_sticks: set[tuple[int, int]] = set()

    def start(self) -> None:
        """From here on SDL announces every pad, those already plugged in too."""
        controller.init()

    def plug_in(self, device_index: int) -> None:
        try:
            pad = controller.Controller(device_index)
            self._open[pad.as_joystick().get_instance_id()] = pad
        except (pygame.error, IndexError):
            pass  # It was pulled out again before it could be opened.

    def unplug(self, pad: int) -> None:
        self._open.pop(pad, None)
        self.seats.pop(pad, None)

    def seat_among(self, pad: int, people: tuple[Seat, ...]) -> Seat | None:
        """The pad's seat. If it has none among `people`, it takes the first that has no pad."""
        if self.seats.get(pad) not in people:
            free = [seat for seat in people if seat not in self.seats.values()]
            if not free:
                return None
            self.seats[pad] = free[0]
        return self.seats[pad]

    def is_newcomer(self, pad: int) -> bool:
        return pad not in self.seats and pad not in self._standing

    def invite(self, people: tuple[Seat, ...]) -> None:
        """Let every pad ask for a seat, unless it has one of these."""
        self.seats = {pad: seat for pad, seat in self.seats.items() if seat in people}
        self._standing.clear()

    def unseat(self, seat: Seat) -> None:
        self._standing |= {pad for pad, its_seat in self.seats.items() if its_seat == seat}
        self.seats = {pad: its_seat for pad, its_seat in self.seats.items() if its_seat != seat}

    def remove_seat(self, removed: Seat) -> None:
        """The seats after it move up, with their pads."""
        self.unseat(removed)
        self.seats = {pad: seat - 1 if seat > removed else seat for pad, seat in self.seats.items()}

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
