"""The words on the table: banners, call-outs and the caption."""

from typing import NamedTuple

from war.animation.easing import lerp
from war.animation.frame import Banner, Caption
from war.animation.moods import FIERCEST_WAR
from war.engine.cards import Seat
from war.screens.table.places import TableLayout
from war.text.language import Plural
from war.ui.drawing import artwork, lettering, running_text, shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import CENTRE, Canvas
from war.ui.drawing.colour import Colour

# Translators: under a large figure, which is the count.
_AT_STAKE_LABEL = Plural("card at stake", "cards at stake")


# The sizes of the letters, as shares of the banner's height.
_WAR_SIZE, _NEWS_SIZE, _CALL_OUT_SIZE = 0.63, 0.52, 0.42
# A banner counts as no taller than this share of its width, which a tall window is short of.
_TALLEST = 0.114
_SLAM_ZOOM, _SLAM_ZOOM_PER_WAR = 2.2, 0.3
_CAPTION_ROWS, _ONE_LINE, _CAPTION_PADDING = (29, 21), 38, 16
_TEXT_SIZE, _DETAIL_SIZE = 23, 18
# In heights of a chevron.
_CHEVRON_WIDTH, _CHEVRON_STEP, _CHEVRON_CLEARANCE = 0.75, 0.55, 0.9
_WAKE_THICKNESS = 4
_CHEVRON_DROP, _FIRST_OPACITY = 3, 0.3
# As shares of the count's rows.
_COUNT_SIZE, _COUNT_LABEL_SIZE = 0.85, 0.45


class _Setting(NamedTuple):
    text: str
    box: Box
    size: float
    colour: Colour


def prepare_banner(canvas: Canvas, layout: TableLayout, banner: Banner) -> None:
    canvas.prepare_headline(*_setting(canvas, layout, banner))


def draw_banner(canvas: Canvas, layout: TableLayout, banner: Banner, entrance: float) -> None:
    depth = min(banner.depth, FIERCEST_WAR)
    canvas.part(_draw_banner, _setting(canvas, layout, banner), depth, entrance)


def draw_caption(canvas: Canvas, box: Box, caption: Caption) -> None:
    canvas.part(_draw_caption, box, caption.text(), caption.detail(), caption.seat, caption.picture)


def draw_stake_count(canvas: Canvas, box: Box, cards: int) -> None:
    number, label = box.rows([None, box.height / 4])
    canvas.letters(str(cards), number, number.height * _COUNT_SIZE)
    canvas.letters(
        _AT_STAKE_LABEL(cards), label, label.height * _COUNT_LABEL_SIZE, canvas.theme.gold
    )


def _setting(canvas: Canvas, layout: TableLayout, banner: Banner) -> _Setting:
    theme, box, text = canvas.theme, layout.banner, banner.words()
    if banner.depth:
        heats = (theme.gold, theme.flame, theme.white_heat)
        share, colour = _WAR_SIZE, heats[min(banner.depth, FIERCEST_WAR) - 1]
    else:
        share = _CALL_OUT_SIZE if banner.is_call_out else _NEWS_SIZE
        colour = theme.paper if banner.seat is None else theme.liveries[banner.seat].text
    size = share * min(box.height, box.width * _TALLEST)
    if banner.is_call_out and banner.seat is not None:
        width = lettering.width_of(text, size, raised=True)
        x = min(max(layout.lanes[banner.seat].duel.x - width / 2, box.x), box.right - width)
        box = box._replace(x=x, width=width)
    return _Setting(text, box, size, colour)


def _draw_banner(canvas: Canvas, setting: _Setting, depth: int, entrance: float) -> None:
    landed = 1 if canvas.theme.reduced_motion else entrance
    if depth:
        _draw_chevrons(canvas, setting, depth, landed)
    zoom = lerp(_SLAM_ZOOM + _SLAM_ZOOM_PER_WAR * depth, 1, landed)
    with canvas.faded(min(1, _FIRST_OPACITY + entrance)):
        canvas.headline(*setting, zoom=zoom)


def _draw_chevrons(canvas: Canvas, setting: _Setting, count: int, entrance: float) -> None:
    """They close in on the banner from both sides, one for each war, with a line in their wake."""
    text, box, size, colour = setting
    letters, _ = lettering.headline(text, colour).placed(box, size, CENTRE)
    height, axis = size / 2, box.centre_x
    resting = letters.x - height * _CHEVRON_CLEARANCE
    if resting - count * height * _CHEVRON_STEP < box.x:
        return
    front = lerp(box.x, resting, entrance)
    rightwards, leftwards = shapes.CHEVRONS
    for index in range(count):
        x = front - index * height * _CHEVRON_STEP
        chevron = Box.around(x, box.centre_y + _CHEVRON_DROP, height * _CHEVRON_WIDTH, height)
        canvas.picture(rightwards, chevron, colour)
        canvas.picture(leftwards, chevron.mirrored(axis), colour)
    length = front - count * height * _CHEVRON_STEP - box.x
    if length > 0:
        wake = Box(
            box.x, box.centre_y + _CHEVRON_DROP - _WAKE_THICKNESS / 2, length, _WAKE_THICKNESS
        )
        canvas.fill_all((wake, wake.mirrored(axis)), colour)


def _draw_caption(
    canvas: Canvas, room: Box, text: str, detail: str, seat: Seat | None, picture: str
) -> None:
    """On a dark plate, since cards may fly beneath it."""
    if not (text or detail):
        return
    theme, aside = canvas.theme, room.height * artwork.RULE_ASPECT if picture else 0
    width = max(
        running_text.width_of(text, _TEXT_SIZE), running_text.width_of(detail, _DETAIL_SIZE)
    )
    is_whole = bool((text and detail) or picture)
    plate = room.at_most(width + aside + 2 * _CAPTION_PADDING, None if is_whole else _ONE_LINE)
    shapes.panel(canvas, plate, theme.night)
    beside, words = plate.inset(_CAPTION_PADDING / 2, 0).columns([aside, None])
    if picture:
        canvas.picture(artwork.rule(picture), beside)
    upper, lower = words.rows(_CAPTION_ROWS) if text and detail else (words, words)
    canvas.text(text, upper, _TEXT_SIZE)
    colour = theme.gold if seat is None else theme.liveries[seat].text
    canvas.text(detail, lower, _DETAIL_SIZE, colour)
