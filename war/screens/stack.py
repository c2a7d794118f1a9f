"""The screens that are open: a scene, with any overlays above it. A replay can cover them all."""

from war.animation.timing import SCENE_CHANGE
from war.screens.screen import Scene, Screen
from war.ui.input.controls import Controls
from war.ui.widgets.notices import Notices


class ScreenStack:
    top: Screen
    # The uppermost scene, and the overlays above it.
    scene: Scene
    overlays: list[Screen]

    def __init__(self, controls: Controls, notices: Notices) -> None:
        self._controls = controls
        self._notices = notices
        self._screens: list[Screen] = []
        # The screen that is on its way out, and how long ago the top screen changed.
        self.leaving: Screen | None = None
        self.since_change = SCENE_CHANGE
        # A board that was left waits here, in mid-round if need be, for the player to come back.
        self.waiting: Scene | None = None

    @property
    def is_changing(self) -> bool:
        return self.since_change < SCENE_CHANGE

    @property
    def moving(self) -> bool:
        return self.is_changing or self.top.moving

    def note_news(self) -> None:
        """Something has happened that any open screen may show."""
        for screen in self._screens:
            screen.note_news()

    def scene_beneath(self, scene: Scene) -> Scene:
        return _last_scene(self._screens[: self._screens.index(scene)])

    def show(self, scene: Scene) -> None:
        """In place of all that is open."""
        self._change_to([scene], leaving=self.scene if self._screens else None)
        scene.enter()

    def push(self, screen: Screen) -> None:
        # An overlay that is covered keeps the player's place. On a scene, Enter is to play on.
        if self.overlays:
            self.top.last_focus = self._controls.focus
        self._change_to([*self._screens, screen], self.scene if isinstance(screen, Scene) else None)
        screen.enter()

    def cover(self, scene: Scene) -> None:
        """As `push`, but a screen that has only just come on is never glimpsed."""
        is_undrawn, leaving = self.since_change == 0, self.leaving
        self.push(scene)
        if is_undrawn:
            self.leaving = leaving

    def pop(self) -> None:
        self._change_to(self._screens[:-1], leaving=self.top)
        self._controls.focus = self.top.last_focus

    def swap_overlays(self, *overlays: Screen) -> None:
        """Close the scene's overlays, and open any others."""
        kept = self._screens[: self._screens.index(self.scene) + 1]
        self._change_to([*kept, *overlays], leaving=self.top if self.overlays else None)
        for overlay in overlays:
            overlay.enter()

    def swap_scene(self, scene: Scene) -> None:
        """Unseen, beneath its overlays."""
        self._screens[self._screens.index(self.scene)] = scene
        self._hold(self._screens)

    def cut(self) -> None:
        """Be there at once, with no change of scene to watch."""
        self.since_change = SCENE_CHANGE

    def _change_to(self, screens: list[Screen], leaving: Screen | None) -> None:
        self._hold(screens)
        self.since_change = 0.0
        self.leaving = None if leaving is self.top else leaving
        self._notices.change_screen()
        self._controls.turn_to(self.top)

    def _hold(self, screens: list[Screen]) -> None:
        self._screens, self.top, self.scene = screens, screens[-1], _last_scene(screens)
        self.overlays = screens[screens.index(self.scene) + 1 :]
        self.note_news()


def _last_scene(screens: list[Screen]) -> Scene:
    return next(screen for screen in reversed(screens) if isinstance(screen, Scene))
