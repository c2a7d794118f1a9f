"""Draws whatever the navigator has on: the scene, its overlays, their buttons and any notice."""

from war.animation.easing import ease_out, progress
from war.animation.timing import BUTTON_HOVER, BUTTON_PRESS, SCENE_CHANGE
from war.screens.navigator import Navigator
from war.screens.overlay import Overlay
from war.screens.screen import Scene, Screen
from war.screens.stage import Stage
from war.screens.table.backdrop import draw_backdrop
from war.screens.table.scene_layout import SLIDE, scene_layout
from war.text.language import Phrase
from war.ui.drawing import artwork, shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.running_text import width_of
from war.ui.drawing.theme import theme_for
from war.ui.widgets.buttons import draw_button

_NOT_SAVED = Phrase("Not saved")


_MARK_HEIGHT, _MARK_SIZE, _MARK_PADDING, _TALL_MARK_TOP = 24, 16, 8, 36


class Presenter:
    def __init__(self, stage: Stage, navigator: Navigator, canvas: Canvas) -> None:
        self._stage = stage
        self._navigator = navigator
        self._canvas = canvas

    def draw(self, ahead: float) -> None:
        """As things will stand `ahead` seconds after the last step."""
        navigator, canvas = self._navigator, self._canvas
        change = ease_out(progress(navigator.since_change + ahead, 0, SCENE_CHANGE))
        leaving = navigator.leaving if change < 1 else None
        slide = 0 if self._stage.session.settings.reduced_motion else SLIDE

        if isinstance(leaving, Scene):
            self._draw_scene(leaving, 0, opacity=(1 - change) ** 2, shift=-slide * change)
            self._draw_scene(navigator.scene, ahead, change, slide * (1 - change), ground=change)
        else:
            self._draw_scene(navigator.scene, 0 if navigator.overlays else ahead)

        for overlay in navigator.overlays:
            is_opening = overlay is navigator.top and not isinstance(leaving, Overlay)
            shown = change if is_opening else 1
            self._draw_screen(overlay, ahead, shown, (0, slide * (1 - shown)))
        if isinstance(leaving, Overlay):
            self._draw_screen(leaving, 0, 1 - change, (0, slide * change))
        if self._stage.session.saving_fails:
            canvas.part(_draw_not_saved)
        self._stage.notices.draw(canvas, navigator.top.notice_area(canvas.size))

    def _draw_scene(
        self, scene: Scene, ahead: float, opacity: float = 1, shift: float = 0, ground: float = 1
    ) -> None:
        canvas, settings = self._canvas, self._stage.session.settings
        colours = tuple(player.colour for player in scene.cast)
        canvas.theme = theme_for(colours, settings.four_colour, settings.reduced_motion)
        with canvas.faded(ground):
            canvas.part(draw_backdrop, scene.mood(canvas, ahead))
        self._draw_screen(scene, ahead, opacity, (shift, 0))

    def _draw_screen(
        self, screen: Screen, ahead: float, opacity: float, shift: tuple[float, float]
    ) -> None:
        with self._canvas.faded(opacity), self._canvas.shifted(*shift):
            screen.draw(self._canvas, ahead)
            self._draw_buttons(screen, ahead)

    def _draw_buttons(self, screen: Screen, ahead: float) -> None:
        controls, is_on_top = self._stage.controls, screen is self._navigator.top
        now, pointer = controls.now + ahead, controls.pointer
        for button in screen.buttons(self._canvas.size):
            hover = press = 0.0
            if is_on_top and button.action == pointer.hovered:
                hover = progress(now, pointer.hovered_at, BUTTON_HOVER)
            if is_on_top and button.action == pointer.grabbed:
                press = 1
            elif is_on_top and button.action == controls.pressed:
                press = 1 - progress(now, controls.pressed_at, BUTTON_PRESS)
            focused = is_on_top and button.takes_focus and button.action == controls.focus
            self._canvas.part(draw_button, button, hover, press, focused)


def _draw_not_saved(canvas: Canvas) -> None:
    theme, text = canvas.theme, _NOT_SAVED()
    width = width_of(text, _MARK_SIZE) + _MARK_SIZE + 3 * _MARK_PADDING
    # Where no scene or overlay has words of its own.
    scene = scene_layout(canvas.size)
    top = _TALL_MARK_TOP if scene.tall else scene.lines[0].y
    mark = Box(canvas.size[0] - width, top, width, _MARK_HEIGHT)
    shapes.panel(canvas, mark, theme.alarm, cut=_MARK_PADDING / 2)
    icon, label = mark.inset(_MARK_PADDING, 0).columns([_MARK_SIZE, None], _MARK_PADDING)
    canvas.picture(artwork.icon("warning"), icon.fitting(1), theme.ink)
    canvas.text(text, label, _MARK_SIZE, theme.ink)
