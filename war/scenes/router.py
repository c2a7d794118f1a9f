"""Gives keys and the mouse their meaning among the buttons on screen: focus, hover and drag."""

import math
from collections.abc import Sequence

import pygame

from war.drawing.canvas import Canvas
from war.motion.cues import Cue
from war.motion.timing import TAP_GAP
from war.play.commands import Action, Command, Seek, Type
from war.scenes.director import Director
from war.scenes.results import Results
from war.widgets.attention import DIRECTIONS, TAB_STEPS, button_at, default_button
from war.widgets.buttons import Button


class Router:
    """Its methods return what is left to be done, if anything is."""

    def __init__(self, director: Director, canvas: Canvas) -> None:
        self._director = director
        self._attention = director.attention
        self._canvas = canvas
        self._tapped_at = -math.inf
        self._taps_began_on = director.scene

    @property
    def buttons(self) -> Sequence[Button]:
        return self._director.top.buttons(self._canvas.size)

    def from_key(self, action: Action, now: float) -> Action | None:
        """`action` is from the keyboard or a gamepad."""
        director, buttons = self._director, self.buttons
        focused = self._attention.focused_button(buttons)
        on_no_button = focused is None or focused.action is Command.SCRUB
        match action:
            case Command.PLAY_OR_SELECT if not (focused or director.overlays):
                return Command.PLAY
            case Command.SELECT | Command.PLAY_OR_SELECT:
                target = focused or default_button(buttons)
                return self._tap(target.action, now) if target else None
            case Command.LEFT | Command.RIGHT if director.top.takes_arrows and on_no_button:
                return action
            case Command() if action in DIRECTIONS or action in TAB_STEPS:
                self._attention.move_focus(action, buttons)
                director.stage.sound(Cue.HOVER)
                return None
            case Type():
                self._attention.focus = None  # So that Enter plays the number, and no digit.
        return action

    def from_mouse(self, event: pygame.Event, now: float) -> Action | None:
        attention, buttons = self._attention, self.buttons
        if event.type == pygame.WINDOWLEAVE:
            attention.hover(None, now)
            return None
        x, _ = point = self._canvas.from_window(event.pos)
        target = button_at(buttons, point)
        action = target.action if target else None
        if attention.hover(action, now) and target:
            self._director.stage.sound(Cue.HOVER)

        clicked = event.type != pygame.MOUSEMOTION and event.button == pygame.BUTTON_LEFT
        if clicked and event.type == pygame.MOUSEBUTTONDOWN:
            attention.grabbed, attention.focus = action, None
        grabbed = attention.grabbed
        released = clicked and event.type == pygame.MOUSEBUTTONUP
        if released:
            attention.grabbed = None

        if grabbed is Command.SCRUB:
            chart = next(item.box for item in buttons if item.action is grabbed)
            return Seek((x - chart.x) / chart.width)
        return self._tap(target.action, now) if released and target and grabbed == action else None

    def _tap(self, action: Action, now: float) -> Action | None:
        """A run of clicks or Enters that ends a game must not go on to start the next."""
        scene = self._director.scene
        if now - self._tapped_at > TAP_GAP or not isinstance(scene, Results):
            self._taps_began_on = scene
        self._tapped_at = now
        return None if action is Command.NEW_GAME and scene is not self._taps_began_on else action
