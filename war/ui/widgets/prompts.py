"""What to press for a command, on the device that was last used."""

from typing import NamedTuple

from war.text.controls import CIRCLE, CROSS, SQUARE, TRIANGLE, key_cap
from war.ui.commands import Command
from war.ui.input.targets import Device
from war.ui.widgets.buttons import Button, Style

_PLAYSTATION = {"A": CROSS, "B": CIRCLE, "X": SQUARE, "Y": TRIANGLE} | {
    "LB": "L1",
    "RB": "R1",
    "LS": "L3",
    "RS": "R3",
}
# SDL already names a Nintendo pad's A, B, X and Y as they are marked.
_NINTENDO = {"LB": "L", "RB": "R", "Back": "−", "Start": "+"}
_PS3, _PS4, _SWITCH_PRO, _PS5, _JOY_CON_PAIR = 3, 4, 5, 7, 13
_MARKINGS = {
    _PS3: _PLAYSTATION | {"Back": "Select"},
    _PS4: _PLAYSTATION | {"Back": "Share", "Start": "Options"},
    _PS5: _PLAYSTATION | {"Back": "Create", "Start": "Options"},
    _SWITCH_PRO: _NINTENDO,
    _JOY_CON_PAIR: _NINTENDO,
}


class Prompts(NamedTuple):
    """It has the language too, so that buttons which are cached by it are never stale."""

    device: Device
    language: str
    # The pad's `SDL_GameControllerType`.
    pad_make: int = 0

    def pad_button(self, name: str) -> str:
        """What this pad has printed on the button that an Xbox pad calls `name`."""
        return _MARKINGS.get(self.pad_make, {}).get(name, name)

    def key(self, command: Command) -> str:
        if self.device is Device.PAD:
            return self.pad_button(command.pad)
        return key_cap(command.keys[0]) if command.keys else ""

    def button(self, command: Command, style: Style = Style.NORMAL, label: str = "") -> Button:
        """A command's button. It has no place until it is put in a row."""
        key = self.key(command)
        if style is Style.PRIMARY and self.device is Device.PAD:
            key = self.key(Command.SELECT)
        return Button(command, label or command.label(), key, command.icon, style)
