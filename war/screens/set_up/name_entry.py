"""Typing a player's name."""

import math
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from war.screens import words
from war.screens.context import Context
from war.screens.destinations import Destination, Go
from war.screens.typing_panel import KEY_GAP, Press, TypingPanel
from war.text import alphabets, controls
from war.text.language import Phrase
from war.text.names import BadName, as_typed, clean_name, letters_of
from war.ui.commands import Action, Command, Request
from war.ui.drawing.box import Box
from war.ui.widgets.buttons import Button, Style

_DONE = Phrase("Done")
_NAME_HINT = Phrase("Leave it empty to go by the usual name.")
_ACCENT_HINT = Phrase("Type a letter, and then its accent.")
# Translators: spoken, for the key that switches between capitals and small letters.
_CAPITALS = Phrase("Capitals")
# Translators: spoken, for the key that shows more letters.
_MORE_KEYS = Phrase("More keys, page {number} of {total}")
# Each set's tab, and what speech calls it.
_TABS = {
    # Translators: these five are spoken, for the sets of keys of the keyboard on the screen.
    alphabets.LATIN: ("ABC", Phrase("Latin letters")),
    alphabets.ACCENTS: ("ÁÑÜ", Phrase("Accents")),
    alphabets.CYRILLIC: ("АБВ", Phrase("Cyrillic letters")),
    alphabets.GREEK: ("αβγ", Phrase("Greek letters")),
    alphabets.SIGNS: ("123", Phrase("Digits and signs")),
}

_COLUMNS, _ROWS = 10, 4
_KEYS_A_PAGE = _COLUMNS * _ROWS
_TABS_HEIGHT = 38
# Far too long for a name, and short enough to be refused at once.
_LONGEST_PASTE = 1000


@dataclass(eq=False, repr=False)
class ShowKeys(Request):
    key_set: str


class MoreKeys(Request):
    pass


class Shift(Request):
    pass


class NameEntry(TypingPanel):
    sizes = ((616, 640), (616, 640))
    accept_label = _DONE

    def __init__(
        self,
        context: Context,
        text: str,
        accept: Callable[[str], Destination | None],
        hint: Phrase = _NAME_HINT,
        heading: Phrase = words.NAME,
    ) -> None:
        """`accept` takes the name, or raises `BadName`. Unless it leads elsewhere, this closes."""
        super().__init__(context, text)
        self._accept = accept
        self._hint = hint
        self.heading = heading
        self._key_set, self._page = alphabets.own_set(), 0
        # Whether the next letter is to have the other case than is usual at its place.
        self._is_shifted = False

    def hint(self) -> str:
        return _ACCENT_HINT() if self._key_set == alphabets.ACCENTS else self._hint()

    def handle(self, action: Action) -> Destination | None:
        match action:
            case Press(key):
                action = Press(self._cased(key))
                self._is_shifted = False
            case Shift() | Command.AUTOPLAY:
                self._is_shifted = not self._is_shifted
            case ShowKeys(key_set):
                self._key_set, self._page = key_set, 0
            case MoreKeys():
                self._page = (self._page + 1) % self._pages
        return super().handle(action)

    def type(self, text: str) -> None:
        try:
            field = self.field.typing(as_typed(text)[:_LONGEST_PASTE])
            # Spaces at its ends go when it is accepted, but until then they take up room.
            clean_name(field.text.replace(" ", "_"))
        except BadName as refusal:
            self.refusal = str(refusal)
        else:
            self.edit(field)

    def accept(self) -> Destination | None:
        try:
            return self._accept(clean_name(self.field.text)) or Go.CLOSE
        except BadName as refusal:
            self.problem = str(refusal)
            return None

    def key_buttons(self, area: Box) -> list[Button]:
        head, grid = area.rows([_TABS_HEIGHT, None], 2 * KEY_GAP)
        keys = alphabets.keys_of(self._key_set)[self._page * _KEYS_A_PAGE :]
        tabs = [
            Button(ShowKeys(key_set), label, style=Style.ON, spoken=controls.CHOSEN(label=name()))
            if key_set == self._key_set
            else Button(ShowKeys(key_set), label, spoken=name())
            for key_set, (label, name) in _TABS.items()
        ]
        number, total = self._page + 1, self._pages
        more = _MORE_KEYS(number=number, total=total)
        tabs.append(Button(MoreKeys(), f"{number}/{total}", icon="right", spoken=more))
        tab_boxes = head.columns([None] * len(tabs), KEY_GAP)
        key_boxes = grid.grid(_COLUMNS, _ROWS, KEY_GAP)
        return [
            *(tab.at(box) for tab, box in zip(tabs, tab_boxes, strict=True)),
            *(self._key(key).at(box) for key, box in zip(keys, key_boxes, strict=False)),
        ]

    def editing_buttons(self) -> list[Button]:
        shift = self.icon_key(Shift(), "shift", _CAPITALS, Command.AUTOPLAY)
        if self._types_capitals:
            shift = shift._replace(style=Style.ON, spoken=controls.CHOSEN(label=_CAPITALS()))
        return [shift, Button(Press(" "), controls.key_cap("Space")), *super().editing_buttons()]

    def _key(self, key: str) -> Button:
        """An accent is shown on the letter that it would join."""
        if not unicodedata.combining(key):
            return Button(Press(key), self._cased(key))
        letter = letters_of(self.field.before or " ")[-1]
        accented = (letter if letter[0].isalpha() else "\N{DOTTED CIRCLE}") + key
        return Button(Press(key), unicodedata.normalize("NFC", accented))

    def _cased(self, key: str) -> str:
        return key if self._types_capitals else alphabets.in_lower_case(key)

    @property
    def _types_capitals(self) -> bool:
        begins_a_word = self.field.before[-1:] in ("", " ", "-")
        return begins_a_word != self._is_shifted

    @property
    def _pages(self) -> int:
        return math.ceil(len(alphabets.keys_of(self._key_set)) / _KEYS_A_PAGE)
