"""The layout for Tactics: the two cards in play, and a tray for each seat's hand."""

from war.screens.table.face_to_face import lay_out_band, mirrored
from war.screens.table.places import KEY_ROOM, Lane, TableLayout
from war.screens.table.scene_layout import SceneLayout
from war.screens.table.side_by_side import lay_out_low_band, nameplate
from war.ui.drawing.box import Box
from war.ui.drawing.card_painter import ASPECT, Spot
from war.ui.drawing.lettering import SLANT

_BANNER_HEIGHT, _CAPTION_HEIGHT, _TAG_HEIGHT, _TAG_ROOM = 62, 52, 30, 16
_PLATE_HEIGHT, _TALL_PILE = 80, 46
_GAP, _TRAY_PADDING, _LIFT_ROOM = 10, 10, 9
_TRAY_ROOM = KEY_ROOM + _TRAY_PADDING
# These are in widths of a card.
_DUEL_OFFSET, _PILE, _WIDEST_STAKE, _HAND_STEP = 0.58, 0.56, 0.72, 1.07
_SPOTLIGHT, _WIDEST_TAG = 1.7, 1.5
# A card takes at most this share of the table's width.
_WIDE_SHARE, _TALL_SHARE = 0.148, 0.24
# The front line moves no further than this share of the width, so each hand keeps its ground.
_FRONT_REACH = 0.12


def open_hands(scene: SceneLayout, hand: int) -> TableLayout:
    return (_one_above_the_other if scene.tall else _side_by_side)(scene, hand)


def _side_by_side(scene: SceneLayout, hand: int) -> TableLayout:
    band, plate, bar, round_label, arena = lay_out_band(scene.body)
    fixed = _BANNER_HEIGHT + _TAG_ROOM + _CAPTION_HEIGHT + _LIFT_ROOM + _TRAY_ROOM + _GAP
    width = min((arena.height - fixed) / 2 / ASPECT, arena.width * _WIDE_SHARE)
    above, trays, _ = arena.rows([None, width * ASPECT + _TRAY_ROOM, _GAP])
    heights = [_BANNER_HEIGHT, width * ASPECT, _TAG_ROOM, _CAPTION_HEIGHT, _LIFT_ROOM]
    banner, row, _, caption, _ = above.at_most(above.width, sum(heights)).rows(heights)
    duel = Spot(arena.centre_x - width * _DUEL_OFFSET, row.centre_y, width)
    beside, stakes = Box(row.x, row.y, duel.box.x - row.x - 2 * _GAP, row.height).columns(
        [width * _PILE + _GAP, None], 3 * _GAP
    )
    pile = Spot(beside.centre_x, caption.centre_y - width * _PILE * ASPECT / 2, width * _PILE)
    tray = _tray(trays.columns([None, None], 2 * _GAP)[0], width, hand)
    left = Lane(plate, duel, pile, stakes, _tag(duel), forwards=1, tray=tray)
    caption = caption.inset(beside.width + _GAP, 0)
    return TableLayout(
        band=band,
        bar=bar,
        round=round_label,
        lanes={0: left, 1: mirrored(left, arena.centre_x)},
        centre=(arena.centre_x, duel.y),
        banner=banner.inset(plate.portrait.width + _GAP, 0),
        spotlight=_spotlight(row, width),
        caption=caption,
        war_caption=caption,
        widest_stake=width * _WIDEST_STAKE,
        slant=SLANT,
        front_reach=arena.width * _FRONT_REACH,
    )


def _one_above_the_other(scene: SceneLayout, hand: int) -> TableLayout:
    """The first seat's hand is the nearer."""
    band, bar, round_label, arena = lay_out_low_band(scene.body)
    rows = (
        _PLATE_HEIGHT + _BANNER_HEIGHT + _TAG_ROOM + _CAPTION_HEIGHT + _LIFT_ROOM + 2 * _TRAY_ROOM
    )
    width = min((arena.height - rows - 3 * _GAP) / 3 / ASPECT, arena.width * _TALL_SHARE)
    tray_height = width * ASPECT + _TRAY_ROOM
    _, plates, _, far, middle, near, _ = arena.rows(
        [_GAP, _PLATE_HEIGHT, _GAP, tray_height, None, tray_height, _GAP]
    )
    heights = [_BANNER_HEIGHT, width * ASPECT, _TAG_ROOM, _CAPTION_HEIGHT, _LIFT_ROOM]
    banner, row, _, caption, _ = middle.at_most(middle.width, sum(heights)).rows(heights)
    duel = Spot(arena.centre_x - width * _DUEL_OFFSET, row.centre_y, width)
    stakes = Box(row.x, row.y, duel.box.x - row.x - _GAP, row.height)
    lanes = {}
    for seat, (half, trays) in enumerate(
        zip(plates.columns([None, None], _GAP), (near, far), strict=True)
    ):
        plate, beside = half.columns([None, _TALL_PILE])
        pile = Spot(beside.centre_x - _GAP / 2, half.bottom - _TALL_PILE * ASPECT / 2, _TALL_PILE)
        own_duel, own_stakes = (
            (duel, stakes)
            if seat == 0
            else (duel.mirrored(row.centre_x), stakes.mirrored(row.centre_x))
        )
        forwards = -1 if seat else 1
        lanes[seat] = Lane(
            nameplate(plate, forwards),
            own_duel,
            pile,
            own_stakes,
            _tag(own_duel),
            forwards,
            _tray(trays, width, hand),
        )
    return TableLayout(
        band=band,
        bar=bar,
        round=round_label,
        lanes=lanes,
        centre=(arena.centre_x, duel.y),
        banner=banner,
        spotlight=_spotlight(row, width),
        caption=caption,
        war_caption=caption,
        widest_stake=width * _WIDEST_STAKE,
        slant=0,
        front_reach=arena.width * _FRONT_REACH / 4,
    )


def _tray(room: Box, width: float, hand: int) -> Box:
    return room.at_most(width * (1 + (hand - 1) * _HAND_STEP) + 2 * _TRAY_PADDING + _GAP)


def _spotlight(row: Box, width: float) -> Spot:
    """It hangs from the top of the row, clear of the banner."""
    return Spot(row.centre_x, row.y + _GAP + width * _SPOTLIGHT * ASPECT / 2, width * _SPOTLIGHT)


def _tag(duel: Spot) -> Box:
    return Box.around(duel.x, duel.box.bottom, duel.width * _WIDEST_TAG, _TAG_HEIGHT)
