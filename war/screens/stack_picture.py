"""Draws the open screens: the scene, its overlays, their buttons and any notice."""

from war.animation.easing import ease_out, progress
from war.animation.timing import BUTTON_HOVER, BUTTON_PRESS, SCENE_CHANGE
from war.screens.context import Context
from war.screens.screen import Scene, Screen
from war.screens.table.backdrop import draw_backdrop
from war.screens.table.scene_layout import SLIDE, scene_layout
from war.text.language import Phrase
from war.ui.drawing import artwork, shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.running_text import width_of
from war.ui.drawing.theme import Theme, theme_for
from war.ui.widgets.buttons import draw_button

_NOT_SAVED = Phrase("Not saved")


_MARK_HEIGHT, _MARK_SIZE, _MARK_PADDING, _TALL_MARK_TOP = 24, 16, 8, 36


def draw_stack(canvas: Canvas, context: Context, ahead: float) -> None:
    """As things will stand `ahead` seconds after the last step."""
    stack = context.stack
    change = ease_out(progress(stack.since_change + ahead, 0, SCENE_CHANGE))
    leaving = stack.leaving if change < 1 else None
    slide = 0 if context.session.settings.reduced_motion else SLIDE
    if isinstance(leaving, Scene):
        _draw_scene(canvas, leaving, 0, opacity=(1 - change) ** 2, shift=-slide * change)
        _draw_scene(canvas, stack.scene, ahead, change, slide * (1 - change), ground=change)
    elif change == 1 and any(overlay.hides_scene for overlay in stack.overlays):
        # With no graphics card every hidden pixel costs.
        canvas.theme = _theme_of(stack.scene)
    else:
        _draw_scene(canvas, stack.scene, 0 if stack.overlays else ahead)
    closing = None if isinstance(leaving, Scene) else leaving
    for overlay in stack.overlays:
        is_opening = overlay is stack.top and closing is None
        shown = change if is_opening else 1
        _draw_screen(canvas, overlay, ahead, shown, (0, slide * (1 - shown)))
    if closing:
        _draw_screen(canvas, closing, 0, 1 - change, (0, slide * change))
    if context.session.keeper.failure:
        canvas.part(_draw_not_saved)
    context.notices.draw(canvas, stack.top.notice_area(canvas.size))


def _theme_of(scene: Scene) -> Theme:
    settings, colours = scene.session.settings, tuple(player.colour for player in scene.cast)
    return theme_for(colours, settings.four_colour, settings.reduced_motion)


def _draw_scene(
    canvas: Canvas,
    scene: Scene,
    ahead: float,
    opacity: float = 1,
    shift: float = 0,
    ground: float = 1,
) -> None:
    canvas.theme = _theme_of(scene)
    with canvas.faded(ground):
        canvas.part(draw_backdrop, scene.mood(canvas, ahead))
    _draw_screen(canvas, scene, ahead, opacity, (shift, 0))


def _draw_screen(
    canvas: Canvas, screen: Screen, ahead: float, opacity: float, shift: tuple[float, float]
) -> None:
    stack = screen.context.stack
    with canvas.faded(opacity), canvas.shifted(*shift):
        if screen is stack.leaving and stack.since_change < SCENE_CHANGE:
            # It stands still as it fades.
            canvas.part(_draw_with_buttons, screen, 0)
        else:
            _draw_with_buttons(canvas, screen, ahead)


def _draw_with_buttons(canvas: Canvas, screen: Screen, ahead: float) -> None:
    screen.draw(canvas, ahead)
    _draw_buttons(canvas, screen, ahead)
    screen.draw_over_buttons(canvas, ahead)


def _draw_buttons(canvas: Canvas, screen: Screen, ahead: float) -> None:
    controls, is_on_top = screen.context.controls, screen is screen.context.stack.top
    now, pointer = controls.now + ahead, controls.pointer
    for button in screen.buttons(canvas.size):
        hover = press = 0.0
        if is_on_top and button.action == pointer.hovered:
            hover = progress(now, pointer.hovered_at, BUTTON_HOVER)
        if is_on_top and button.action == pointer.grabbed:
            press = 1
        elif is_on_top and button.action == controls.pressed:
            press = 1 - progress(now, controls.pressed_at, BUTTON_PRESS)
        focused = is_on_top and button.takes_focus and button.action == controls.focus
        canvas.part(draw_button, button, hover, press, focused)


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
