"""Typing or pasting the number of a deal to play."""

from war.engine.cards import LAST_DEAL
from war.engine.notation import Fault, NotationError, parse_deal_number
from war.screens import words
from war.screens.destinations import Destination, Go
from war.screens.typing_panel import KEY_GAP, Press, TypingPanel
from war.text.language import Phrase
from war.ui.commands import Command
from war.ui.drawing.box import Box
from war.ui.widgets.buttons import Button, in_grid

_DEAL_HINT = Phrase("Any number from 1 to {last}. The same number always deals the same cards.")
_TYPE_A_NUMBER = Phrase("Type a number first.")
_DEAL_FAULTS = {
    Fault.NOT_A_NUMBER: Phrase("That is not a whole number. Deals go from 1 to {last}."),
    Fault.OUT_OF_RANGE: Phrase("There is no such deal. Deals go from 1 to {last}."),
    Fault.TOO_LONG: Phrase("That is too long. Deals go from 1 to {last}."),
}


_LONGEST_ENTRY = 20


class DealEntry(TypingPanel):
    heading = Command.CHOOSE_DEAL.label
    sizes = ((600, 450), (600, 450))
    accept_label = words.PLAY

    def key_buttons(self, area: Box) -> list[Button]:
        return in_grid([Button(Press(digit), digit) for digit in "1234567890"], area, 5, KEY_GAP)

    def hint(self) -> str:
        return _DEAL_HINT(last=LAST_DEAL)

    def type(self, text: str) -> None:
        field = self.field.typing("".join(part if part.isprintable() else " " for part in text))
        if len(field.text) > _LONGEST_ENTRY:
            self._refuse(Fault.TOO_LONG)
        else:
            self.edit(field)

    def paste(self, text: str) -> None:
        if number := self._read(text):
            self.type(str(number))

    def accept(self) -> Destination | None:
        if not self.field.text.strip():
            self.problem = _TYPE_A_NUMBER()
        elif number := self._read(self.field.text):
            self.session.deal(number)
            return Go.BOARD
        return None

    def _read(self, text: str) -> int | None:
        try:
            return parse_deal_number(text)
        except NotationError as error:
            self._refuse(error.fault)
            return None

    def _refuse(self, fault: Fault) -> None:
        self.problem = _DEAL_FAULTS[fault](last=LAST_DEAL)
