"""Draws the open screens: the scene, its overlays, their buttons and any notice."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from war.animation.easing import ease_out, progress
from war.animation.timing import BUTTON_HOVER, BUTTON_PRESS, SCENE_CHANGE
from war.screens.context import Context
from war.screens.screen import Scene, Screen
from war.screens.table.backdrop import draw_backdrop
from war.screens.table.scene_layout import SLIDE, scene_layout
from war.text.language import Phrase
from war.ui.commands import Action
from war.ui.drawing import artwork, shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.running_text import width_of
from war.ui.widgets.buttons import Button, Style, draw_button

AnyScreen = TypeVar("AnyScreen", bound=Screen)

_NOT_SAVED = Phrase("Not saved")

_MARK_HEIGHT, _MARK_SIZE, _MARK_PADDING, _TALL_MARK_TOP = 24, 16, 8, 36


class _Attention(NamedTuple):
    """The buttons that the player is at, and how far their hover and their press have come."""

    focus: Action | None = None
    grabbed: Action | None = None
    hovered: Action | None = None
    hover: float = 0
    pressed: Action | None = None
    press: float = 0


def draw_stack(canvas: Canvas, context: Context, ahead: float) -> None:
    """As things will stand `ahead` seconds after the last step."""
    stack = context.stack
    change = ease_out(progress(stack.since_change + ahead, 0, SCENE_CHANGE))
    leaving = stack.leaving if change < 1 else None
    slide = 0 if context.session.settings.reduced_motion else SLIDE
    if isinstance(leaving, Scene):
        _draw_scene(canvas, leaving, ahead, opacity=(1 - change) ** 2, shift=-slide * change)
        _draw_scene(canvas, stack.scene, ahead, change, slide * (1 - change), ground=change)
    elif change == 1 and any(overlay.hides_scene for overlay in stack.overlays):
        # With no graphics card every hidden pixel costs.
        canvas.theme = stack.scene.theme
    else:
        _draw_scene(canvas, stack.scene, ahead)
    closing = None if isinstance(leaving, Scene) else leaving
    for overlay in stack.overlays:
        is_opening = overlay is stack.top and closing is None
        shown = change if is_opening else 1
        _draw_screen(canvas, overlay, ahead, shown, (0, slide * (1 - shown)))
    if closing:
        _draw_screen(canvas, closing, ahead, 1 - change, (0, slide * change))
    if context.session.keeper.failure:
        canvas.part(_draw_not_saved)
    if context.notices.current:
        context.notices.draw(canvas, stack.top.notice_area(canvas.size))


def _draw_scene(
    canvas: Canvas,
    scene: Scene,
    ahead: float,
    opacity: float = 1,
    shift: float = 0,
    ground: float = 1,
) -> None:
    canvas.theme = scene.theme
    with canvas.faded(ground):
        _draw_layer(canvas, _draw_ground, scene, ahead)
    _draw_screen(canvas, scene, ahead, opacity, (shift, 0))


def _draw_screen(
    canvas: Canvas, screen: Screen, ahead: float, opacity: float, shift: tuple[float, float]
) -> None:
    with canvas.faded(opacity), canvas.shifted(*shift):
        _draw_layer(canvas, _draw_body, screen, ahead)
        if shown := screen.button_opacity(ahead):
            with canvas.faded(shown):
                _draw_buttons(canvas, screen, ahead)
        screen.draw_over_buttons(canvas, ahead)


def _draw_layer(
    canvas: Canvas,
    draw: Callable[[Canvas, AnyScreen, float], None],
    screen: AnyScreen,
    ahead: float,
) -> None:
    """Only the top screen can move. The picture of one that is still is used again."""
    is_on_top = screen is screen.context.stack.top
    if is_on_top and not screen.is_still:
        draw(canvas, screen, ahead)
        return
    pointed_at = screen.context.controls.pointed_at if is_on_top else None
    canvas.part(_draw_still, draw, screen, screen.revision, pointed_at)


def _draw_still(
    canvas: Canvas, draw: Callable[[Canvas, Any, float], None], screen: Screen, *_state: object
) -> None:
    draw(canvas, screen, 0)


def _draw_ground(canvas: Canvas, scene: Scene, ahead: float) -> None:
    canvas.part(draw_backdrop, scene.mood(canvas, ahead))


def _draw_body(canvas: Canvas, screen: Screen, ahead: float) -> None:
    screen.draw(canvas, ahead)


def _draw_buttons(canvas: Canvas, screen: Screen, ahead: float) -> None:
    controls, attention = screen.context.controls, _Attention()
    if screen is screen.context.stack.top:
        now, pointer = controls.now + ahead, controls.pointer
        hover = progress(now, pointer.hovered_at, BUTTON_HOVER)
        press = 1 - progress(now, controls.pressed_at, BUTTON_PRESS)
        attention = _Attention(
            controls.focus, pointer.grabbed, pointer.hovered, hover, controls.pressed, press
        )
    canvas.part(_draw_each_button, screen.buttons(canvas.size), attention)


def _draw_each_button(canvas: Canvas, buttons: Sequence[Button], attention: _Attention) -> None:
    for button in buttons:
        if button.style is Style.UNSEEN:
            continue
        action = button.action
        hover = attention.hover if action == attention.hovered else 0
        press = attention.press if action == attention.pressed else 0
        focused = action == attention.focus and button.takes_focus
        canvas.part(
            draw_button, button, hover, 1 if action == attention.grabbed else press, focused
        )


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
