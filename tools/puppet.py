"""Drives the whole application with made-up events and a made-up clock."""

import json
import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import pygame

from war.app import STEP, App
from war.engine.cards import Piles
from war.game.session import Session
from war.save.store import Store
from war.screens.screen import Screen
from war.screens.table_scene import TableScene
from war.system.display import Display
from war.system.speech import Voice
from war.text.language import ENGLISH
from war.ui.commands import Action, Command, Confirmed
from war.ui.drawing.box import Box, Point
from war.ui.input.focus import focused_among
from war.ui.widgets.buttons import Button

# In seconds of the made-up clock. What has not happened by then never will.
PATIENCE = 600

_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "alt": pygame.KMOD_LALT, "shift": pygame.KMOD_LSHIFT}
_KEY_NAMES = {"-": "minus", "=": "equals", ",": "comma", ".": "period"}
_PAD_BUTTONS = {
    "A": pygame.CONTROLLER_BUTTON_A,
    "B": pygame.CONTROLLER_BUTTON_B,
    "X": pygame.CONTROLLER_BUTTON_X,
    "Y": pygame.CONTROLLER_BUTTON_Y,
    "Start": pygame.CONTROLLER_BUTTON_START,
    "Back": pygame.CONTROLLER_BUTTON_BACK,
    "LB": pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
    "RB": pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    "LS": pygame.CONTROLLER_BUTTON_LEFTSTICK,
    "RS": pygame.CONTROLLER_BUTTON_RIGHTSTICK,
    "Left": pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    "Right": pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
    "Up": pygame.CONTROLLER_BUTTON_DPAD_UP,
    "Down": pygame.CONTROLLER_BUTTON_DPAD_DOWN,
}


def _scancode(name: str) -> int:
    """The key's place on a US keyboard."""
    spelled = _KEY_NAMES.get(name, name).upper().replace(" ", "")
    return int(getattr(pygame, f"KSCAN_{spelled}", pygame.KSCAN_UNKNOWN))


def key_event(kind: int, name: str) -> pygame.Event:
    """`name` is pygame's, after any modifiers: "space", "n", "ctrl q", "page down"."""
    first, _, rest = name.partition(" ")
    mod, name = (_MODIFIERS[first], rest) if first in _MODIFIERS else (0, name)
    key, character = pygame.key.key_code(name), name if len(name) == 1 else ""
    return pygame.Event(kind, key=key, scancode=_scancode(name), mod=mod, unicode=character)


def go_headless() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


class Puppet:
    def __init__(
        self,
        folder: Path,
        start: int | Piles | None = None,
        size: tuple[int, int] = (640, 480),
        voice: Voice | None = None,
        **flags: Any,
    ) -> None:
        """It is in English, whatever the system's language, unless `flags` say otherwise."""
        self.folder = folder
        self.store = Store(folder)
        self.session = Session(self.store, {"language": ENGLISH, **flags})
        self.app = App(Display(size, vsync=False), self.session, start, voice)
        self.stack = self.app.stack
        self.update(0)

    @property
    def title(self) -> str:
        return self.app.display.window.title

    @property
    def round(self) -> int | None:
        """As the window's title has it, which waits for the cards. None away from the table."""
        found = re.search(r"round (\d+),", self.title)
        return int(found[1]) if found else None

    @property
    def shows_results(self) -> bool:
        return self.title.endswith((" won", " - Draw"))

    @property
    def has_quit(self) -> bool:
        return self.app.context.wants_to_quit

    @property
    def is_full_screen(self) -> bool:
        return self.app.display.full_screen

    @property
    def focused(self) -> Button | None:
        """The button with the ring round it."""
        return focused_among(self.buttons, self.app.controls.focus)

    @property
    def top(self) -> Screen:
        return self.stack.top

    @property
    def table(self) -> TableScene:
        assert isinstance(self.stack.scene, TableScene)
        return self.stack.scene

    @property
    def buttons(self) -> Sequence[Button]:
        return self.stack.top.buttons(self.app.canvas.size)

    @property
    def notice(self) -> str:
        notice = self.app.notices.current
        return notice.text if notice else ""

    def saved(self) -> Any:
        """The save file's JSON, once all that there is to write is on the disk."""
        self.store.wait()
        return json.loads((self.folder / "save.json").read_bytes())

    def update(self, seconds: float) -> None:
        self.app.update(seconds, pygame.event.get())

    def frame(self, seconds: float) -> bool:
        """One turn of the loop. Returns whether it drew anything."""
        self.update(seconds)
        return self.app.render_if_due()

    def send(self, kind: int, **attributes: Any) -> None:
        pygame.event.post(pygame.Event(kind, attributes))
        self.update(0)

    def key(self, kind: int, name: str) -> None:
        pygame.event.post(key_event(kind, name))
        self.update(0)

    def press(self, *names: str) -> None:
        for name in names:
            self.key(pygame.KEYDOWN, name)
            self.key(pygame.KEYUP, name)

    def press_on_pad(self, *names: str, pad: int = 0) -> None:
        for name in names:
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                self.send(kind, instance_id=pad, button=_PAD_BUTTONS[name])

    def type(self, text: str) -> None:
        for character in text:
            self.send(pygame.TEXTINPUT, text=character)

    def mouse(self, kind: int, point: Point) -> None:
        """`point` is in layout units."""
        position = tuple(round(value * self.app.canvas.scale) for value in point)
        self.send(kind, pos=position, button=pygame.BUTTON_LEFT)

    def click_at(self, point: Point) -> None:
        self.mouse(pygame.MOUSEBUTTONDOWN, point)
        self.mouse(pygame.MOUSEBUTTONUP, point)

    def box_of(self, button: Action | str) -> Box:
        """A button is known by its action, its label, or what speech calls it."""
        for item in self.buttons:
            if button in (item.action, item.label, item.spoken):
                return item.box
        raise LookupError(f"no {button!r} among {[b.label or b.action for b in self.buttons]}")

    def click(self, button: Action | str) -> None:
        box = self.box_of(button)
        self.click_at((box.centre_x, box.centre_y))

    def focus_on(self, action: Action) -> None:
        """Press Tab until that button has the focus."""
        for _ in self.buttons:
            self.press("tab")
            if self.app.controls.focus == action:
                return
        raise LookupError(f"Tab does not reach {action}")

    def resize(self, size: tuple[int, int]) -> None:
        self.app.display.window.size = size
        self.update(0)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / STEP)):
            self.update(STEP)

    def wait_until(self, has_happened: Callable[[], object], *keys: str, gap: float = STEP) -> None:
        """Meanwhile it presses those keys, every `gap` seconds."""
        for _ in range(round(PATIENCE / gap)):
            if has_happened():
                return
            self.press(*keys)
            self.wait(gap)
        raise TimeoutError(f"still waiting, at {self.title!r}")

    def settle(self) -> None:
        """Wait until nothing moves."""
        self.wait(STEP)
        self.wait_until(lambda: not self.app.moving)
        self.wait(0.25)

    def skip_to_round(self, rounds: int) -> None:
        """Tap through the game until that many rounds are played and the table is at rest."""
        self.wait_until(lambda: self.table.playthrough.round >= rounds, "space", gap=0.1)
        self.settle()

    def finish(self) -> None:
        """Press E until the results show, and agree to it if that is asked."""

        def agree() -> bool:
            if any(item.action == Confirmed(Command.PLAY_TO_END) for item in self.buttons):
                self.focus_on(Confirmed(Command.PLAY_TO_END))
                self.press("return")
            return self.shows_results

        self.wait_until(agree, "e", gap=0.1)

    def picture(self) -> pygame.Surface:
        """The present frame, once every texture is sharp."""
        textures = self.app.canvas.textures
        self.app.draw()
        while textures.stand_ins:
            textures.wait()
            self.app.draw()
        self.app.canvas.render()
        return self.app.display.renderer.to_surface()

    def close(self) -> None:
        self.app.close()
        pygame.event.clear()
