"""The layout with a column for each seat: for three or four, and for any tall window."""

from war.animation.frame import Lanes
from war.engine.cards import FEWEST_SEATS
from war.screens.table.places import Lane, Nameplate, TableLayout, gallery_in
from war.screens.table.scene_layout import MARGIN, SceneLayout
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import CENTRE, LEFT
from war.ui.drawing.card_painter import ASPECT, Spot
from war.ui.drawing.lettering import SLANT

_BAND_HEIGHT = 60
_BAND_ROWS = (9, 24, 4, None)
_ROUND_HEIGHT = 15
_LANE_PADDING, _GAP = 9, 8
_PORTRAIT, _LARGE_PORTRAIT, _LEAST_WIDTH_FOR_LARGE = 80, 100, 300
_WIDEST_PLATE = 300
_COUNT_WIDTH, _COUNT_HEIGHT, _NAME_HEIGHT, _ACES_HEIGHT = 58, 34, 14, 28
# In a lane that is narrower than this, the portrait goes above its words.
_LEAST_WIDTH_FOR_A_ROW = 215
_STACKED_PLATE_HEIGHT = 182
_BANNER_HEIGHT, _TALL_BANNER_HEIGHT = 50, 70
_TAG_HEIGHT, _TAG_ROOM = 30, 20
_CAPTION_HEIGHT, _GALLERY_HEIGHT = 52, 58
_LEAST_STAKES_HEIGHT, _TALL_STAKES_HEIGHT, _MOST_STAKES_HEIGHT = 124, 300, 250
_WIDEST_PILE_ABOVE_STAKES = 56
# Shares of a lane's width: its card in play with the pile beside it, and with the pile below.
_DUEL_SHARE, _LONE_DUEL_SHARE = 0.66, 0.94
# These are in widths of the card in play.
_WIDEST_PILE, _LOW_PILE, _WIDEST_STAKE, _PILE_RISE = 0.5, 0.5, 0.8, 0.66
# From top to bottom, the line between two of many lanes leans by this share of a lane's width.
_LEAN = 0.1
_OWN_GROUND = 16


def side_by_side(scene: SceneLayout, seats: Lanes, has_gallery: bool) -> TableLayout:
    band, bar, round_label, arena = lay_out_low_band(scene.body)
    ground = arena.inset(-MARGIN, 0)
    lane_width = ground.width / len(seats) - 2 * _LANE_PADDING
    plate_height = _plate_height(lane_width, scene.tall)
    banner_height = _TALL_BANNER_HEIGHT if scene.tall else _BANNER_HEIGHT
    # A tall lane has its pile in the row of stakes, or in a narrow one above them.
    below_height = (_TALL_STAKES_HEIGHT if scene.tall else _LEAST_STAKES_HEIGHT) + _CAPTION_HEIGHT
    fixed = _GAP + plate_height + banner_height + _TAG_ROOM + below_height
    share = _LONE_DUEL_SHARE if scene.tall else _DUEL_SHARE
    width = min(lane_width * share, (arena.height - fixed) / ASPECT)
    _, plates, banner, row, _, below = ground.rows(
        [_GAP, plate_height, banner_height, width * ASPECT, _TAG_ROOM, None]
    )
    if scene.tall:
        stakes_row, caption, gallery = below.rows(
            [None, _CAPTION_HEIGHT, _GALLERY_HEIGHT if has_gallery else _GAP]
        )
        war_caption = caption = caption.inset(MARGIN, 0)
    else:
        stakes_height = min(_MOST_STAKES_HEIGHT, below.height - _CAPTION_HEIGHT - _GAP / 2)
        stakes_row, war_caption, _ = below.rows([stakes_height, _CAPTION_HEIGHT, None])
        _, gallery = below.rows([None, _GALLERY_HEIGHT])
        war_caption = war_caption.inset(MARGIN + (_GALLERY_HEIGHT + _GAP) * has_gallery, 0)
        caption = war_caption._replace(y=below.y + _GAP)
    lanes = {}
    for index, seat in enumerate(seats):
        plate, middle, stakes = (
            _share(box, index, len(seats)) for box in (plates, row, stakes_row)
        )
        forwards = 1 if plate.centre_x <= ground.centre_x else -1
        if scene.tall:
            duel = Spot(middle.centre_x, middle.centre_y, width)
            pile, stakes = _pile_below(
                stakes, stakes.height, width * _LOW_PILE, forwards, len(seats)
            )
        else:
            duel, pile = _pile_beside(middle, width)
            stakes = stakes.inset(_GAP / 2, 2)
        tag = Box.around(duel.x, row.bottom + 2, max(width, min(lane_width, 150)), _TAG_HEIGHT)
        lanes[seat] = Lane(nameplate(plate, forwards), duel, pile, stakes, tag, forwards)

    slant = min(SLANT, _LEAN * ground.width / len(seats) / arena.height)
    first_pile = lanes[seats[0]].pile.box
    pile_ground = first_pile.right + _OWN_GROUND + slant * (first_pile.bottom - row.centre_y)
    spotlight_height = min(below.y + _LEAST_STAKES_HEIGHT - row.y, arena.width * 0.6)
    return TableLayout(
        band=band,
        bar=bar,
        round=round_label,
        lanes=lanes,
        centre=(ground.centre_x, row.centre_y),
        banner=banner.inset(MARGIN, 0),
        spotlight=Spot.filling(
            Box(ground.x, row.y + 2 * _GAP, ground.width, spotlight_height - 4 * _GAP)
        ),
        caption=caption,
        war_caption=war_caption,
        widest_stake=width * _WIDEST_STAKE,
        slant=slant,
        front_reach=ground.centre_x - pile_ground,
        gallery=gallery_in(gallery.inset(_GAP, 2)) if has_gallery else (),
    )


def lay_out_low_band(body: Box) -> tuple[Box, Box, Box, Box]:
    """The band, the bar, the round's number, and all below them."""
    band, arena = body.rows([_BAND_HEIGHT, None])
    _, bar, _, label = band.rows(_BAND_ROWS)
    return band, bar, label.at_most(label.width, _ROUND_HEIGHT), arena


def _share(row: Box, index: int, lanes: int) -> Box:
    return row.columns([None] * lanes)[index].inset(_LANE_PADDING, 0)


def _plate_height(lane_width: float, tall: bool) -> float:
    if lane_width < _LEAST_WIDTH_FOR_A_ROW:
        return _STACKED_PLATE_HEIGHT
    return _LARGE_PORTRAIT if tall and lane_width >= _LEAST_WIDTH_FOR_LARGE else _PORTRAIT


def nameplate(box: Box, forwards: int) -> Nameplate:
    looks_left = forwards < 0
    if box.width < _LEAST_WIDTH_FOR_A_ROW:
        rows = [None, _NAME_HEIGHT, _COUNT_HEIGHT, _ACES_HEIGHT]
        portrait, name, count, aces = box.rows(rows, gap=_GAP - 1)
        return Nameplate(portrait.fitting(1), count, name, aces, CENTRE, looks_left)
    portrait, words = box.at_most(_WIDEST_PLATE).columns([box.height, None], gap=_GAP)
    words = words.at_most(words.width, _COUNT_HEIGHT + _NAME_HEIGHT + _GAP + 2)
    figures, _, name = words.rows([_COUNT_HEIGHT, None, _NAME_HEIGHT])
    count, aces = figures.columns([_COUNT_WIDTH, None], gap=2)
    return Nameplate(
        portrait, count, name, aces.at_most(aces.width, _ACES_HEIGHT), LEFT, looks_left
    )


def _pile_beside(middle: Box, width: float) -> tuple[Spot, Spot]:
    """The card in play, and the pile to its left."""
    pile_width = min(width * _WIDEST_PILE, middle.width - width - 2 * _GAP)
    pair = middle.at_most(width + pile_width + 2 * _GAP)
    duel = Spot(pair.right - width / 2, pair.centre_y, width)
    return duel, Spot(
        pair.x + pile_width / 2, duel.box.bottom - pile_width * ASPECT / 2 - _GAP, pile_width
    )


def _pile_below(
    zone: Box, height: float, width: float, forwards: int, lanes: int
) -> tuple[Spot, Box]:
    """The pile, which keeps within `height`, and what it leaves of `zone` for the stakes."""
    widest = _WIDEST_PILE_ABOVE_STAKES if lanes > FEWEST_SEATS else height / (ASPECT + _PILE_RISE)
    width = min(width, widest)
    y = zone.y + width * (ASPECT / 2 + _PILE_RISE)
    if lanes > FEWEST_SEATS:
        _, stakes = zone.rows([width * (ASPECT + _PILE_RISE), None], gap=2 * _GAP)
        return Spot(zone.centre_x, y, width), stakes
    beside, stakes = zone.inset(_GAP, 0).columns([width, None], gap=_GAP)
    pile = Spot(beside.centre_x, y, width)
    if forwards < 0:
        return pile.mirrored(zone.centre_x), stakes.mirrored(zone.centre_x)
    return pile, stakes
