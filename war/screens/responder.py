"""Answers the player's input: the director acts on it, with a click and a spoken word."""

from collections import deque

import pygame

from war.animation.cues import Cue
from war.screens.director import Director
from war.screens.navigator import Navigator
from war.screens.stage import Stage
from war.ui.commands import Action, Command, Seek, TurnCard
from war.ui.drawing.canvas import Canvas
from war.ui.input.focus import focused_among


class Responder:
    def __init__(
        self, stage: Stage, navigator: Navigator, director: Director, canvas: Canvas
    ) -> None:
        self._stage = stage
        self._navigator = navigator
        self._director = director
        self._canvas = canvas
        # What was pressed while a long game was being worked out, for the screen that shows it.
        self._early_commands: deque[Command] = deque()

    def respond(self, event: pygame.Event) -> bool:
        """Returns whether the picture may have changed."""
        controls = self._stage.controls
        pointed_at, appearance = controls.pointed_at, controls.appearance
        action = controls.action(event, self._navigator.top)
        if controls.pointed_at not in (pointed_at, None):
            self._stage.sound(Cue.HOVER)
        is_noticed = action is not None or controls.appearance != appearance
        if is_noticed:
            self._navigator.scene.notice_input()
        if action is not None:
            self.perform(action)
        elif controls.pointed_at != pointed_at:
            self._stage.narrator.start_afresh()
            self.narrate()
        return is_noticed

    def perform(self, action: Action) -> None:
        if self._navigator.is_waiting:
            if isinstance(action, Command):
                self._early_commands.append(action)
            return
        clicks = self._clicks(action)
        self._stage.narrator.start_afresh()
        self._director.handle(action)
        self._stage.apply_settings()
        if clicks:
            self._stage.sound(Cue.PRESS)
        self.narrate()

    def catch_up(self) -> None:
        while self._early_commands and not self._navigator.is_waiting:
            self.perform(self._early_commands.popleft())

    def narrate(self) -> None:
        stage, top = self._stage, self._navigator.top
        if stage.narrator.is_on and not stage.display.minimised:
            focused = focused_among(top.buttons(self._canvas.size), stage.controls.pointed_at)
            stage.narrator.describe(top, focused, stage.notices.current)

    def _clicks(self, action: Action) -> bool:
        """A button does, unless it plays a round, which has sounds of its own."""
        top = self._navigator.top
        if isinstance(action, TurnCard | Seek) or (action is Command.PLAY and top.people):
            return False
        return any(button.action == action for button in top.buttons(self._canvas.size))
