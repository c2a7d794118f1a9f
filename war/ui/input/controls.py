"""The one way in: a device's event goes in, and what the player means by it comes out."""

import math

import pygame

from war.ui.commands import (
    ACTION_FOR_KEY,
    COMMAND_FOR_PAD_BUTTON,
    Action,
    Command,
    Compose,
    Cycle,
    Join,
    Seek,
    TurnCard,
    Type,
)
from war.ui.drawing.canvas import Canvas
from war.ui.input.focus import FOCUS_MOVES, default_among, focused_among, moved_focus
from war.ui.input.holding import Finger, Holding
from war.ui.input.keys import key_name, types_a_character
from war.ui.input.pads import NoSeatLeft, PadReturned, Pads
from war.ui.input.pointer import Pointer
from war.ui.input.taps import TapGuard
from war.ui.input.targets import Device, Listener
from war.ui.input.wheel import Wheel

_MOUSE = Finger(Device.MOUSE, pygame.BUTTON_LEFT)
# A pad that only looks round the table's set-up, or leaves it, does not take a seat.
_NOT_JOINING = (*FOCUS_MOVES, Command.BACK)
# In milliseconds: how long a key is held in a field before it repeats, and then how often.
_KEY_REPEAT = (450, 35)


class Controls:
    def __init__(self, canvas: Canvas) -> None:
        self.pads = Pads()
        self.pointer = Pointer()
        # The device that the prompts should speak of, and the pad if it is one.
        self.device = Device.KEYBOARD
        self.pad: int | None = None
        self.focus: Action | None = None
        # The latest action, for its button to answer.
        self.pressed: Action | None = None
        self.pressed_at = -math.inf
        # Seconds of whole steps so far.
        self.now = 0.0
        self._canvas = canvas
        self._holding = Holding()
        self._taps = TapGuard()
        self._wheel = Wheel()
        # The keys that went down in a field, and so repeat until they come up.
        self._repeating: set[int] = set()

    @property
    def pointed_at(self) -> Action | None:
        """The button that the player is looking at: the focused one, or the one under the mouse."""
        return self.pointer.hovered if self.focus is None else self.focus

    @property
    def aim(self) -> tuple[Action | None, ...]:
        """What the buttons' rings and lights depend on."""
        return self.focus, self.pointer.hovered, self.pointer.grabbed

    @property
    def hands(self) -> tuple[object, ...]:
        """What the prompts depend on."""
        return self.device, self.pad, set(self.pads.seats.values())

    @property
    def pad_make(self) -> int:
        return self.pads.make_of(self.pad)

    @property
    def is_anything_down(self) -> bool:
        return self._holding.is_anything_down

    def is_held(self, action: Action) -> bool:
        return self._holding.is_held(action, self.now)

    def release_all(self) -> None:
        self._holding.release_all()

    def turn_to(self, screen: Listener) -> None:
        """Another screen is on top."""
        self.focus = self.pressed = None
        self.pointer.forget()
        self._holding.release(_MOUSE)
        self._taps.change_screen(self.now)
        # Text input is off unless it is needed: input methods would swallow the letter keys.
        if screen.takes_text:
            pygame.key.start_text_input()
            pygame.key.set_repeat(*_KEY_REPEAT)
        else:
            pygame.key.stop_text_input()
            pygame.key.set_repeat()

    def action(self, event: pygame.Event, screen: Listener) -> Action | None:
        action = self._meaning(event, screen)
        if action is not None:
            self.pressed, self.pressed_at = action, self.now
        return action

    def _meaning(self, event: pygame.Event, screen: Listener) -> Action | None:
        match event.type:
            case pygame.KEYDOWN:
                return self._from_key(event, screen)
            case pygame.KEYUP:
                self._repeating.discard(event.scancode)
                self._holding.release(Finger(Device.KEYBOARD, event.scancode))
            case pygame.TEXTINPUT if screen.takes_text:
                self.device = Device.KEYBOARD
                self.focus = None  # So that Enter ends the entry, and presses no letter.
                return Type(event.text)
            case pygame.TEXTEDITING if screen.takes_text:
                return Compose(event.text)
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                return self._from_mouse(event, screen)
            case pygame.FINGERDOWN:
                return self._from_finger(event, screen)
            case pygame.FINGERUP:
                self._holding.release(Finger(Device.MOUSE, (event.touch_id, event.finger_id)))
            case pygame.MOUSEWHEEL:
                return self._wheel.action(event, self.now)
            case pygame.WINDOWLEAVE:
                self.pointer.leave()
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERAXISMOTION:
                return self._from_pad(event, screen)
            case pygame.CONTROLLERBUTTONUP:
                self._holding.release(Finger(Device.PAD, event.button, event.instance_id))
            case pygame.CONTROLLERDEVICEADDED:
                seat = self.pads.plug_in(event.device_index)
                return None if seat is None else PadReturned(seat)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._unplug(event.instance_id)
            case pygame.WINDOWFOCUSLOST:
                self.release_all()
        return None

    def _unplug(self, pad: int) -> None:
        self.pads.unplug(pad)
        self._holding.release_pad(pad)
        if self.device is Device.PAD and self.pad == pad:
            self.device, self.pad = Device.KEYBOARD, None

    def _from_key(self, event: pygame.Event, screen: Listener) -> Action | None:
        placed = screen.keys_by_place.get(event.scancode)
        action = placed or ACTION_FOR_KEY.get(key_name(event))
        is_repeat = event.scancode in self._repeating
        if screen.takes_text:
            self._repeating.add(event.scancode)
            if types_a_character(event):
                return None
            moves_focus = self.focus is not None and action in FOCUS_MOVES
            if not moves_focus and (edit := screen.edit_for(key_name(event), event.mod)):
                self.device, self.focus = Device.KEYBOARD, None
                return edit
        # A held Enter or Esc must not go on to act on the screen that comes next.
        if action is None or (is_repeat and not (screen.takes_text and action in FOCUS_MOVES)):
            return None
        self.device = Device.KEYBOARD
        self._holding.press(Finger(Device.KEYBOARD, event.scancode), action, self.now)
        return placed or self._among_buttons(action, screen)

    def _from_pad(self, event: pygame.Event, screen: Listener) -> Action | None:
        pad, command = event.instance_id, COMMAND_FOR_PAD_BUTTON.get(self.pads.pressed(event))
        if command is None:
            return None
        self.device, self.pad = Device.PAD, pad
        if screen.seats_pads and command not in _NOT_JOINING and self.pads.is_newcomer(pad):
            return Join(pad)
        if command in screen.pad_edits:
            return screen.pad_edits[command]
        plays = self._plays(command, screen)
        action = self._play_for(pad, screen) if plays else command
        if event.type == pygame.CONTROLLERBUTTONDOWN:
            self._holding.press(Finger(Device.PAD, event.button, pad), action, self.now)
        return self._tap(action, screen) if plays else self._among_buttons(action, screen)

    def _plays(self, command: Command, screen: Listener) -> bool:
        """Whether a pad's press is a move of its own seat. X is, where cards are chosen."""
        if not screen.people:
            return False
        if command is Command.PLAY:
            return screen.takes_arrows
        return command is Command.SELECT and self.focus in (None, Command.PLAY)

    def _play_for(self, pad: int, screen: Listener) -> Action:
        """With company, a pad's A turns its own seat's card. Alone, it plays the round."""
        if len(screen.people) == 1:
            return Command.PLAY
        seat = self.pads.in_use.seat_among(pad, screen.people)
        return NoSeatLeft() if seat is None else TurnCard(seat)

    def _from_mouse(self, event: pygame.Event, screen: Listener) -> Action | None:
        point, buttons = self._canvas.from_window(event.pos), screen.buttons(self._canvas.size)
        action = self.pointer.action(event, point, buttons, self.now)
        if self.pointer.grabbed is None:
            self._holding.release(_MOUSE)
        is_touch = getattr(event, "touch", False)
        self._taps.point_at(point, is_touch)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.device, self.focus = Device.MOUSE, None
            if not self._taps.admits_click(point, screen, self.now):
                self.pointer.forget()
                return None
            if is_touch and isinstance(action, TurnCard):
                return None  # Its finger turns the card.
            if action is not None:
                self._holding.press(_MOUSE, action, self.now)
        return action

    def _from_finger(self, event: pygame.Event, screen: Listener) -> Action | None:
        """SDL makes a mouse of the first finger only, and people may tap their piles at once."""
        width, height = size = self._canvas.size
        point = (event.x * width, event.y * height)
        target = next((item for item in screen.buttons(size) if item.box.contains(point)), None)
        if target is None or not isinstance(target.action, TurnCard):
            return None
        finger = Finger(Device.MOUSE, (event.touch_id, event.finger_id))
        self._holding.press(finger, target.action, self.now)
        return target.action

    def _among_buttons(self, action: Action, screen: Listener) -> Action | None:
        """Enter stands for a button, and the arrows move the focus."""
        buttons = screen.buttons(self._canvas.size)
        focused = focused_among(buttons, self.focus)
        if action is Command.SELECT:
            target = focused or default_among(buttons)
            return self._tap(target.action, screen) if target else None
        if action in (Command.LEFT, Command.RIGHT):
            if focused and isinstance(focused.action, Cycle):
                return Cycle(focused.action.name, 1 if action is Command.RIGHT else -1)
            if screen.takes_arrows and (focused is None or focused.action == Seek()):
                return action
        if isinstance(action, Command) and action in FOCUS_MOVES:
            self.focus = moved_focus(self.focus, action, buttons)
            return None
        return action

    def _tap(self, action: Action, screen: Listener) -> Action | None:
        """Enter or a pad's A. One who has moved the focus has looked at the screen."""
        return action if self._taps.admits(screen, self.now) or self.focus is not None else None
