"""What to press for a command, on the device that was last used."""

from typing import NamedTuple

from war.text.controls import key_cap
from war.ui.commands import Command
from war.ui.input.targets import Device
from war.ui.widgets.buttons import Button, Style


class Prompts(NamedTuple):
    """It has the language too, so that buttons which are cached by it are never stale."""

    device: Device
    language: str

    def key(self, command: Command) -> str:
        if self.device is Device.PAD:
            return command.pad
        return key_cap(command.keys[0]) if command.keys else ""

    def button(self, command: Command, style: Style = Style.NORMAL, label: str = "") -> Button:
        """A command's button. It has no place until it is put in a row."""
        key = self.key(command)
        if style is Style.PRIMARY and self.device is Device.PAD:
            key = self.key(Command.SELECT)
        return Button(command, label or command.label(), key, command.icon, style)

    def icon_button(self, command: Command) -> Button:
        """For where the icon says enough."""
        return self.button(command)._replace(label="", spoken=command.label())
