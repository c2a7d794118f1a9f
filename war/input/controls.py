"""Turns the keyboard and gamepads into actions."""

import pygame

from war.play.commands import COMMAND_FOR_KEY, Action, Command, Type
from war.system.display import controller

_NAMED_KEYS = {
    pygame.K_SPACE: "Space",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_INSERT: "Insert",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_F1: "F1",
    pygame.K_F11: "F11",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
}
# What the keys say on a US keyboard, for layouts whose own letters are not Latin.
_US_KEYS = {pygame.KSCAN_A + index: chr(ord("A") + index) for index in range(26)} | {
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
}
# With text input off, SDL reports AZERTY's minus and the Swiss plus as the digits they share a
# key with. So the two keys to the right of 0 serve too, unless they have another use.
_SPEED_KEYS = {pygame.KSCAN_MINUS: "-", pygame.KSCAN_EQUALS: "+"}
_BEYOND_LATIN = range(0x370, 0x110000)
# Greek has a semicolon where Q would be.
_GREEK_Q = (pygame.K_SEMICOLON, pygame.KSCAN_Q)

_PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Command.PLAY_OR_SELECT,
    pygame.CONTROLLER_BUTTON_B: Command.BACK,
    pygame.CONTROLLER_BUTTON_X: Command.PLAY,
    pygame.CONTROLLER_BUTTON_Y: Command.AUTOPLAY,
    pygame.CONTROLLER_BUTTON_START: Command.OPTIONS,
    pygame.CONTROLLER_BUTTON_BACK: Command.HELP,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Command.SLOWER,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Command.FASTER,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Command.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Command.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Command.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Command.DOWN,
}
_STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: (Command.LEFT, Command.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Command.UP, Command.DOWN),
}
# A stick must come back well inside the point where it counted, or it would chatter there.
_STICK_PUSHED, _STICK_RELEASED = 20_000, 10_000

# A key, as (None, scancode), or a pad's button or axis, as (its instance id, the number).
Source = tuple[int | None, int]


def key_name(event: pygame.Event) -> str:
    """The key as the table of commands spells it, such as "N", "Shift+Tab" or "Ctrl+Q"."""
    if event.key in _NAMED_KEYS:
        name = _NAMED_KEYS[event.key]
    elif event.key in _BEYOND_LATIN or (event.key, event.scancode) == _GREEK_Q:
        name = _US_KEYS.get(event.scancode, "")
    elif pygame.K_a <= event.key <= pygame.K_z:
        name = chr(event.key).upper()
    elif event.unicode in COMMAND_FOR_KEY:
        name = event.unicode
    else:
        name = _SPEED_KEYS.get(event.scancode, "")

    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return f"Ctrl+{name}"
    if event.mod & pygame.KMOD_ALT:
        return f"Alt+{name}"
    if event.mod & pygame.KMOD_SHIFT and f"Shift+{name}" in COMMAND_FOR_KEY:
        return f"Shift+{name}"
    return name


class Controls:
    def __init__(self) -> None:
        self._pads: dict[int, controller.Controller] = {}
        self._down: dict[Source, Command] = {}
        self._pushed_sticks: set[Source] = set()
        self._typing = True
        self.set_typing(False)

    def open_pads(self) -> None:
        """From here on SDL announces every pad, those already plugged in too."""
        controller.init()

    def set_typing(self, typing: bool) -> None:
        """Text input is off unless it is needed: input methods would swallow the letter keys."""
        if typing != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def is_down(self, command: Command) -> bool:
        return command in self._down.values()

    def release_all(self) -> None:
        self._down.clear()

    def action(self, event: pygame.Event) -> Action | None:
        match event.type:
            case pygame.KEYDOWN:
                name = key_name(event)
                if not (self._typing and len(name) == 1):
                    return self._press((None, event.scancode), COMMAND_FOR_KEY.get(name))
            case pygame.KEYUP:
                self._down.pop((None, event.scancode), None)
            case pygame.TEXTINPUT if self._typing:
                return Type(event.text)
            case pygame.CONTROLLERBUTTONDOWN:
                return self._press(
                    (event.instance_id, event.button), _PAD_BUTTONS.get(event.button)
                )
            case pygame.CONTROLLERBUTTONUP:
                self._down.pop((event.instance_id, event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK:
                return self._push_stick((event.instance_id, event.axis), event.value)
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                self._down = {
                    s: command for s, command in self._down.items() if s[0] != event.instance_id
                }
            case pygame.WINDOWFOCUSLOST:
                self.release_all()
        return None

    def _press(self, source: Source, command: Command | None) -> Command | None:
        if command:
            self._down[source] = command
        return command

    def _push_stick(self, axis: Source, value: int) -> Command | None:
        if abs(value) < _STICK_RELEASED:
            self._pushed_sticks.discard(axis)
        elif abs(value) > _STICK_PUSHED and axis not in self._pushed_sticks:
            self._pushed_sticks.add(axis)
            return _STICK[axis[1]][value > 0]
        return None

    def _plug_in(self, device_index: int) -> None:
        try:
            pad = controller.Controller(device_index)
            self._pads[pad.as_joystick().get_instance_id()] = pad
        except (pygame.error, IndexError):
            pass  # It was pulled out again before it could be opened.
