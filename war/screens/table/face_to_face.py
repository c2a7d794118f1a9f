"""The layout for two seats in a wide window: two large cards in the middle, and a flank each."""

from war.animation.frame import Lanes
from war.screens.table.places import Lane, Nameplate, TableLayout, gallery_in
from war.screens.table.scene_layout import SceneLayout
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import LEFT, RIGHT
from war.ui.drawing.card_painter import ASPECT, Spot
from war.ui.drawing.lettering import SLANT

_BAND_HEIGHT = 72
_BAND_ROWS = (11, 28, None, 3)
_PORTRAIT, _PORTRAIT_OVERHANG = 128, 12
_COUNT_WIDTH, _COUNT_HEIGHT = 84, 48
_NAME_SHARE, _NAME_HEIGHT = 0.31, 15
_ACES_HEIGHT = 38
_BANNER_HEIGHT, _TALLEST_BANNER = 76, 120
_TAG_HEIGHT, _TAG_ROOM = 32, 26
_CAPTION_HEIGHT, _FOOT, _GALLERY_HEIGHT = 52, 16, 72
_GAP = 10

# The card in play takes at most this share of the width.
_DUEL_SHARE = 0.24
# These are in widths of the card in play.
_DUEL_OFFSET, _FLANK_CLEARANCE = 0.57, 0.1
_PILE, _LOW_PILE, _WIDEST_STAKE = 0.56, 0.48, 0.52
# In widths of a pile: the room above it, for it to grow into.
_PILE_HEADROOM = 0.6
# With less room than this beside it, the pile moves down and the stakes go above it.
_LEAST_STAKES_WIDTH = 160
# The ground that a pile keeps beyond its edge, however far behind its seat is.
_OWN_GROUND = 34


def face_to_face(scene: SceneLayout, seats: Lanes, has_gallery: bool) -> TableLayout:
    band, plate, bar, round_label, arena = lay_out_band(scene.body)
    above, foot = arena.rows([None, _GALLERY_HEIGHT if has_gallery else _FOOT])
    fixed = _BANNER_HEIGHT + _TAG_ROOM + _CAPTION_HEIGHT
    width = min((above.height - fixed) / ASPECT, arena.width * _DUEL_SHARE)
    spare = above.height - fixed - width * ASPECT
    heights = [
        min(_TALLEST_BANNER, _BANNER_HEIGHT + spare / 3),
        width * ASPECT,
        _TAG_ROOM,
        _CAPTION_HEIGHT,
    ]
    banner, row, _, caption = above.at_most(above.width, sum(heights)).rows(heights)

    duel = Spot(arena.centre_x - width * _DUEL_OFFSET, row.centre_y, width)
    flank_top = max(plate.aces.bottom + _GAP, banner.y)
    flank_right = duel.box.x - width * _FLANK_CLEARANCE
    flank = Box(arena.x, flank_top, flank_right - arena.x, caption.bottom - _GAP - flank_top)
    pile, stakes = _lay_out_flank(flank, duel)
    tag = Box.around(duel.x, row.bottom, width, _TAG_HEIGHT)
    left = Lane(plate, duel, pile, stakes, tag, forwards=1)
    caption = caption.inset(pile.box.right + _GAP - arena.x, 0)
    pile_ground = pile.box.right + _OWN_GROUND + SLANT * (pile.box.bottom - duel.y)
    return TableLayout(
        band=band,
        bar=bar,
        round=round_label,
        lanes=dict(zip(seats, (left, mirrored(left, arena.centre_x)), strict=True)),
        centre=(arena.centre_x, duel.y),
        banner=banner.inset(_PORTRAIT + _GAP, 0),
        spotlight=Spot(arena.centre_x, duel.y, width),
        caption=caption,
        war_caption=caption,
        widest_stake=width * _WIDEST_STAKE,
        slant=SLANT,
        front_reach=arena.centre_x - pile_ground,
        gallery=gallery_in(foot.inset(0, _GAP / 2)) if has_gallery else (),
    )


def lay_out_band(body: Box) -> tuple[Box, Nameplate, Box, Box, Box]:
    """The band, the left seat's nameplate, the bar, the round's number, and all below them."""
    band, arena = body.rows([_BAND_HEIGHT, None])
    portrait = Box(band.x - _PORTRAIT_OVERHANG, 4, _PORTRAIT, _PORTRAIT)
    count = Box(portrait.right + 4, band.y, _COUNT_WIDTH, band.height)
    _, bar, labels, _ = band.inset(count.right + _GAP - band.x, 0).rows(_BAND_ROWS)
    labels = labels.at_most(labels.width, _NAME_HEIGHT)
    name, round_label, _ = labels.columns(
        [labels.width * _NAME_SHARE, None, labels.width * _NAME_SHARE]
    )
    aces = Box(portrait.x + 4, portrait.bottom + 2, _PORTRAIT - 8, _ACES_HEIGHT)
    count = count.at_most(count.width, _COUNT_HEIGHT)
    plate = Nameplate(portrait, count, name, aces, LEFT, looks_left=False)
    return band, plate, bar, round_label, arena


def _lay_out_flank(flank: Box, duel: Spot) -> tuple[Spot, Box]:
    width = duel.width * _PILE
    if flank.width - width >= _LEAST_STAKES_WIDTH:
        beside, stakes = flank.columns([width, None], gap=2 * _GAP)
        stakes = Box(stakes.x, duel.box.y - _GAP, stakes.width, duel.box.height + 2 * _GAP)
        return Spot(beside.centre_x, duel.box.bottom - width * ASPECT / 2, width), stakes
    width = duel.width * _LOW_PILE
    stakes, below = flank.rows([None, width * ASPECT], gap=width * _PILE_HEADROOM)
    return Spot(below.x + width / 2, below.centre_y, width), stakes


def mirrored(lane: Lane, axis: float) -> Lane:
    plate = lane.plate
    boxes = (plate.portrait, plate.counter, plate.name, plate.aces)
    portrait, count, name, aces = (box.mirrored(axis) for box in boxes)
    return Lane(
        Nameplate(portrait, count, name, aces, RIGHT, looks_left=True),
        lane.duel.mirrored(axis),
        lane.pile.mirrored(axis),
        lane.stakes.mirrored(axis),
        lane.tag.mirrored(axis),
        forwards=-1,
        tray=lane.tray.mirrored(axis),
    )
