"""The other ways to play, each a picture that stands on its button."""

from war.animation.moods import Expression
from war.game.profile import Profile
from war.game.rivals import RIVALS
from war.game.seats import cast_of
from war.game.tables import Table, seated
from war.screens.tiles import draw_face, draw_rule_picture
from war.text.language import Phrase
from war.ui.commands import Command
from war.ui.drawing import shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.portraits import draw_portrait
from war.ui.drawing.theme import livery_named
from war.ui.widgets.buttons import Button, Style
from war.ui.widgets.prompts import Prompts

# Translators: on the title: a game for several people at one computer.
_TOGETHER = Phrase("Play together")
_MODES = (Command.TACTICS, Command.RIVALS, Command.SET_TABLE, Command.CHILDREN)

_COMPANY = Table(seated(["", ""]))
_BUTTON_HEIGHT, _OUTLINE, _GAP, _WIDEST = 46, 3, 8, 1000
# The two faces behind the front one, in its widths: how large they are, and how far aside.
_BEHIND, _ASIDE = 0.74, 0.62
_PAIR_ASIDE, _PAIR_SIZE = 0.42, 0.9


def mode_buttons(area: Box, tall: bool, prompts: Prompts) -> list[Button]:
    buttons = []
    for command, (picture, box) in zip(_MODES, _places(area, tall), strict=True):
        label = _TOGETHER() if command is Command.SET_TABLE else ""
        buttons.append(prompts.button(command, label=label)._replace(icon="", box=box))
        buttons.append(Button(command, style=Style.UNSEEN, box=picture))
    return buttons


def next_rivals(profile: Profile) -> tuple[str, ...]:
    """The one to play next, and two who loom behind."""
    first = profile.ladder.next
    return tuple(RIVALS[rung % len(RIVALS)].face for rung in (first, first + 5, first + 10))


def draw_modes(canvas: Canvas, area: Box, tall: bool, rivals: tuple[str, ...]) -> None:
    places = _places(area, tall)
    for _, button in places:
        shapes.plate(canvas, button.inset(-_OUTLINE - 1, -_OUTLINE), canvas.theme.night)
    tactics, ladder, together, children = (picture for picture, _ in places)
    draw_rule_picture(canvas, "hand-3", tactics)
    _draw_rivals(canvas, ladder.fitting(1), rivals)
    _draw_company(canvas, together.fitting(1))
    draw_rule_picture(canvas, "children", children)


def _places(area: Box, tall: bool) -> list[list[Box]]:
    """Each one's picture and button."""
    cells = area.at_most(_WIDEST).grid(*((2, 2) if tall else (4, 1)), _GAP)
    return [cell.inset(0, _GAP / 2).rows([None, _BUTTON_HEIGHT], _GAP) for cell in cells]


def _draw_rivals(canvas: Canvas, front: Box, faces: tuple[str, ...]) -> None:
    first, *others = faces
    for face, side in zip(others, (-1, 1), strict=True):
        box = front.scaled(_BEHIND).moved(side * _ASIDE * front.width, _GAP)
        draw_portrait(canvas, face, livery_named(face), box, looks_left=side > 0)
    draw_portrait(canvas, first, livery_named(first), front)


def _draw_company(canvas: Canvas, middle: Box) -> None:
    for player, side in zip(cast_of(_COMPANY, None), (-1, 1), strict=True):
        box = middle.scaled(_PAIR_SIZE).moved(side * _PAIR_ASIDE * middle.width, _GAP / 2)
        draw_face(canvas, player, box, Expression.PLEASED, looks_left=side > 0)
