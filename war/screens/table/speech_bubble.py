"""What a rival says, in a bubble that comes from its face and lies over the bar."""

from war.screens.table.places import TableLayout
from war.ui.drawing import shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.running_text import width_of

_ONE_LINE_SIZE, _TWO_LINE_SIZE = 19, 15
_PADDING, _TOP, _TAIL = 14, 2, 14


def draw_speech_bubble(canvas: Canvas, layout: TableLayout, text: str) -> None:
    room = Box(layout.bar.x, _TOP, layout.bar.width, layout.round.y - 2 * _TOP)
    _, rival = layout.lanes.values()
    canvas.part(_draw_bubble, room.inset(-_PADDING / 2, 0), rival.plate.portrait, text)


def _draw_bubble(canvas: Canvas, room: Box, face: Box, text: str) -> None:
    paper, one_line = canvas.theme.paper, width_of(text, _ONE_LINE_SIZE) + 2 * _PADDING + 1
    width = min(one_line, room.width)
    box = Box(min(room.right - width, face.x), room.y, width, room.height)
    if face.x >= box.right:
        x, y = box.right - 1, box.y + _TAIL / 3
        tail = ((x, y), (x + _TAIL, y), (x, y + _TAIL), (x, y))
    else:
        x, y = max(face.right + _TAIL, box.x + _TAIL), box.bottom - 1
        tail = ((x, y), (x + 2 * _TAIL, y), (x - _TAIL, y + 3 * _TAIL), (x, y))
    canvas.quads([tail], paper)
    shapes.panel(canvas, box, paper, cut=_PADDING / 2)
    size = _ONE_LINE_SIZE if one_line <= room.width else _TWO_LINE_SIZE
    canvas.paragraph(text, box.inset(_PADDING, 0), size, canvas.theme.ink)
