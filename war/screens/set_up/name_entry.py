"""Typing a player's name."""

from collections.abc import Callable

from war.screens import words
from war.screens.context import Context
from war.screens.destinations import Destination, Go
from war.screens.typing_panel import TypingPanel
from war.text.language import Phrase
from war.text.names import BadName, clean_name

_DONE = Phrase("Done")
_NAME_HINT = Phrase("Leave it empty to go by the usual name.")
# Translators: the capitals of your alphabet, with the accented ones that names need. At most 40.
_ALPHABET = Phrase("ABCDEFGHIJKLMNOPQRSTUVWXYZ")


class NameEntry(TypingPanel):
    heading = words.NAME
    sizes = ((616, 520), (616, 520))
    accept_label = _DONE
    keys_per_row = 10
    has_space_bar = True

    def __init__(
        self,
        context: Context,
        text: str,
        accept: Callable[[str], Destination | None],
        hint: Phrase = _NAME_HINT,
    ) -> None:
        """`accept` takes the name, or raises `BadName`. Unless it leads elsewhere, this closes."""
        super().__init__(context, text)
        self._accept = accept
        self._hint = hint

    def keys(self) -> str:
        return _ALPHABET()

    def hint(self) -> str:
        return self._hint()

    def change_to(self, text: str) -> None:
        try:
            name = clean_name(text)
        except BadName as refusal:
            self.problem = str(refusal)
        else:
            # A name never ends in a space, but one that is half typed may.
            self.field.text = f"{name} " if name and text[-1].isspace() else name

    def paste(self, text: str) -> None:
        self.change_to(text.strip())

    def accept(self) -> Destination | None:
        try:
            return self._accept(clean_name(self.field.text)) or Go.CLOSE
        except BadName as refusal:
            self.problem = str(refusal)
            return None
