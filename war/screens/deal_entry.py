"""Typing or pasting the number of a deal to play."""

from war.engine.cards import LAST_DEAL
from war.engine.notation import Fault, NotationError, parse_deal_number
from war.screens import words
from war.screens.destinations import Destination, Go
from war.screens.typing_panel import TypingPanel
from war.text.language import Phrase
from war.ui.commands import Command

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
    sizes = ((600, 430), (600, 430))
    accept_label = words.PLAY
    keys_per_row = 5

    def keys(self) -> str:
        return "1234567890"

    def hint(self) -> str:
        return _DEAL_HINT(last=LAST_DEAL)

    def change_to(self, text: str) -> None:
        if len(text) > _LONGEST_ENTRY:
            self._refuse(Fault.TOO_LONG)
        else:
            self.field.text = "".join(letter if letter.isprintable() else " " for letter in text)

    def paste(self, text: str) -> None:
        if number := self._read(text):
            self.field.text = str(number)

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
