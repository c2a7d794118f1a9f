"""A panel for typing into, with keys of its own for the mouse and the gamepad."""

from abc import abstractmethod
from dataclasses import dataclass

import pygame

from war.screens import words
from war.screens.context import Context
from war.screens.destinations import Destination
from war.screens.overlay import Overlay
from war.screens.tiles import GAP
from war.text.aloud import spoken, with_key
from war.text.language import Phrase
from war.ui.commands import Action, Command, Compose, Request, Seek, Type
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas
from war.ui.input import editing
from war.ui.input.editing import Copy, Cut, Erase, Move, Redo, SelectAll, Undo
from war.ui.input.targets import Device
from war.ui.widgets.buttons import Button, Style
from war.ui.widgets.text_field import TextField

_NOTHING_TO_PASTE = Phrase("There is no text to paste.")
# Translators: dismisses a message.
_OK = Phrase("OK")

KEY_GAP = 4
_FIELD_HEIGHT, _MESSAGE_HEIGHT, _EDITING_HEIGHT = 62, 64, 42
_MESSAGE_SIZE = 17


@dataclass(eq=False, repr=False)
class Press(Request):
    """One of the keys on the screen."""

    character: str


class Accept(Request):
    pass


class TypingPanel(Overlay):
    takes_text = True
    pad_edits = editing.EDIT_FOR_PAD
    accept_label: Phrase

    def __init__(self, context: Context, text: str = "") -> None:
        super().__init__(context)
        self.field = TextField().typing(text)
        # What is wrong with the text. The next edit clears it.
        self.problem = ""
        # Why something typed was left out. It stays until dismissed, or a quick typist would
        # never see it.
        self.refusal = ""
        self._composing = ""
        self._undone: list[TextField] = []
        self._done: list[TextField] = []

    @abstractmethod
    def key_buttons(self, area: Box) -> list[Button]: ...

    @abstractmethod
    def hint(self) -> str: ...

    @abstractmethod
    def type(self, text: str) -> None:
        """Put it in with `edit`, or say why not."""

    def paste(self, text: str) -> None:
        self.type(text.strip())

    @abstractmethod
    def accept(self) -> Destination | None: ...

    def edit(self, field: TextField) -> None:
        if field.text != self.field.text:
            self._done.append(self.field)
            self._undone.clear()
            self.problem = ""
        self.field = field

    def announcement(self) -> str:
        accept, *_ = self.foot_buttons()
        return spoken(self.heading(), self.hint(), with_key(accept.label, accept.key))

    def status(self) -> str:
        if self.refusal:
            dismiss, *_ = self.foot_buttons()
            return spoken(self.refusal, with_key(dismiss.label, dismiss.key))
        return self.problem or self.field.text.strip()

    def edit_for(self, key: str, modifiers: int) -> Action | None:
        return editing.edit_for(key, modifiers)

    def handle(self, action: Action) -> Destination | None:
        match action:
            case Compose(text):
                self._composing = text
            case Type(text) | Press(text):
                self._composing = ""
                self.type(text)
            case Erase(way, reach):
                self.edit(self.field.erasing(way, reach))
            case Move(way, reach, selects):
                self._move(self.field.moving(way, reach, selects))
            case SelectAll():
                self._move(self.field.selecting_all())
            case Seek(fraction) if fraction is not None:
                self._point_at(fraction)
            case Copy() | Cut() if self.field.selected:
                if self.context.display.copy(self.field.selected) and action == Cut():
                    self.edit(self.field.typing(""))
            case Command.PASTE:
                self._paste()
            case Undo():
                self._go_back(self._done, self._undone)
            case Redo():
                self._go_back(self._undone, self._done)
            case Accept() if self.refusal:
                self.refusal = ""
            case Accept():
                return self.accept()
        return super().handle(action)

    def _move(self, field: TextField) -> None:
        passed = field.placing(self.field.caret, selects=True).selected
        self.context.narrator.say(field.selected or passed.strip())
        self.field = field

    def _point_at(self, fraction: float) -> None:
        """A click places the caret, a drag selects, and more clicks take a word and then all."""
        box, clicks = self._field_box, self.context.controls.pointer.clicks
        place = self.field.place_at(box.x + box.width * fraction, box)
        selects = not clicks or bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
        self.field = self.field.placing(place, selects)
        if clicks > 1:
            self.field = self.field.selecting_word() if clicks == 2 else self.field.selecting_all()

    def _paste(self) -> None:
        text = self.context.display.paste()
        if text.strip():
            self.paste(text)
        else:
            self.problem = _NOTHING_TO_PASTE()

    def _go_back(self, source: list[TextField], target: list[TextField]) -> None:
        if source:
            target.append(self.field)
            self.field, self.problem = source.pop(), ""

    def body_buttons(self, body: Box, tall: bool) -> list[Button]:
        field, _, keys, editing = _areas(body)
        editors = self.editing_buttons()
        boxes = editing.columns([None] * len(editors), KEY_GAP)
        return [
            *self.key_buttons(keys),
            *(button.at(box) for button, box in zip(editors, boxes, strict=True)),
            Button(Seek(), style=Style.UNSEEN, box=field),
        ]

    def editing_buttons(self) -> list[Button]:
        return [
            self.icon_key(Move(-1), "left", Command.LEFT.label, Command.SLOWER),
            self.icon_key(Move(1), "right", Command.RIGHT.label, Command.FASTER),
            self.icon_key(Erase(-1), "erase", Command.ERASE.label, Command.PLAY),
            Button(Command.PASTE, icon="paste", spoken=Command.PASTE.label()),
        ]

    def icon_key(self, action: Action, icon: str, name: Phrase, on_a_pad: Command) -> Button:
        prompts = self.context.prompts
        key = prompts.key(on_a_pad) if prompts.device is Device.PAD else ""
        return Button(action, key=key, icon=icon, spoken=name())

    def foot_buttons(self) -> list[Button]:
        prompts, label = self.context.prompts, _OK() if self.refusal else self.accept_label()
        return [
            Button(Accept(), label, prompts.key(Command.SELECT), "check", Style.PRIMARY),
            prompts.button(Command.BACK, label=words.CANCEL()),
        ]

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        field, message, _, _ = _areas(body)
        self.field.draw(canvas, field, self._composing)
        trouble = self.refusal or self.problem
        colour = canvas.theme.alarm if trouble else canvas.theme.mist
        canvas.paragraph(trouble or self.hint(), message, _MESSAGE_SIZE, colour)

    @property
    def _field_box(self) -> Box:
        """Only its width matters, which is the same in any window."""
        field, *_ = _areas(self.areas(self.sizes[0]).body)
        return field


def _areas(body: Box) -> list[Box]:
    return body.rows([_FIELD_HEIGHT, _MESSAGE_HEIGHT, None, _EDITING_HEIGHT], GAP / 2)
