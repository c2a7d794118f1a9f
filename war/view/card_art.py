"""Card faces and backs as SVG documents, composed from the parts in `assets/cards/`.

Parts have their origin at the card's centre, so `rotate(180)` makes the other half.
"""

import re
from functools import cache
from typing import NamedTuple

from war.engine.cards import ACE, JACK, KING, QUEEN, RANK_SYMBOLS, Card, Side, Suit
from war.view.asset_files import asset_path
from war.view.lettering import outline


class Livery(NamedTuple):
    pip: str
    robe: str
    robe_shade: str
    trim: str
    backdrop: str
    rays: str


class Complexion(NamedTuple):
    skin: str
    skin_shade: str
    hair: str
    hair_shade: str


PAPER = "#f7efdc"
EDGE = "#7d7566"
RED = Livery("#c8202f", "#d62b39", "#96162c", "#27305e", "#f9c9a0", "#fbdfbd")
BLACK = Livery("#161b33", "#343e75", "#212850", "#7f93bd", "#bccbe0", "#d9e1ea")
GREEN = Livery("#14733f", "#1e8a4e", "#115a38", "#27305e", "#bfdcae", "#dce9c6")
BLUE = Livery("#1859c4", "#246ddb", "#17449c", "#27305e", "#b0dcee", "#d5eaea")
TWO_COLOURS = {Suit.CLUBS: BLACK, Suit.DIAMONDS: RED, Suit.HEARTS: RED, Suit.SPADES: BLACK}
FOUR_COLOURS = {**TWO_COLOURS, Suit.CLUBS: GREEN, Suit.DIAMONDS: BLUE}
COMPLEXIONS = {
    Suit.CLUBS: Complexion("#c4854f", "#a4663a", "#5a4038", "#3b2a2e"),
    Suit.DIAMONDS: Complexion("#eeb888", "#d59562", "#8a4a2b", "#5f3024"),
    Suit.HEARTS: Complexion("#fbd2ae", "#e9a981", "#d9702a", "#a4471c"),
    Suit.SPADES: Complexion("#f6d3b8", "#dfab90", "#f4f2f0", "#b9bfd3"),
}
# The parts are drawn as hearts, so that each can be viewed as it is.
DRAWN_COLOURS = (*RED, *COMPLEXIONS[Suit.HEARTS])
COURT_NAMES = {JACK: "jack", QUEEN: "queen", KING: "king"}

INDEX_X, INDEX_TOP, INDEX_HEIGHT, INDEX_MAX_WIDTH = -92, -159, 54, 44
COLUMN, ROW = 39, 114
CORNERS = ((-COLUMN, -ROW), (COLUMN, -ROW), (-COLUMN, ROW), (COLUMN, ROW))
SIX = (*CORNERS, (-COLUMN, 0), (COLUMN, 0))
EIGHT_IN_COLUMNS = (*CORNERS, *((x, y / 3) for x, y in CORNERS))
PIP_LAYOUTS: dict[int, tuple[tuple[float, float], ...]] = {
    2: ((0, -ROW + 20), (0, ROW - 20)),
    3: ((0, -ROW + 10), (0, 0), (0, ROW - 10)),
    4: CORNERS,
    5: (*CORNERS, (0, 0)),
    6: SIX,
    7: (*SIX, (0, -ROW / 2)),
    8: (*SIX, (0, -ROW / 2), (0, ROW / 2)),
    9: (*EIGHT_IN_COLUMNS, (0, 0)),
    10: (*EIGHT_IN_COLUMNS, (0, -ROW * 2 / 3), (0, ROW * 2 / 3)),
}
PIP_SIZES = {2: 76, 3: 72, 4: 54, 5: 54, 6: 54, 7: 54, 8: 54, 9: 50, 10: 50}


@cache
def face_svg(card: Card, four_colour: bool) -> str:
    if card.rank == ACE:
        art = _ace(card.suit)
    elif card.rank in COURT_NAMES:
        art = _court(COURT_NAMES[card.rank], card.suit)
    else:
        size = PIP_SIZES[card.rank]
        art = "".join(_pip(card.suit, x, y, size) for x, y in PIP_LAYOUTS[card.rank])
    livery = (FOUR_COLOURS if four_colour else TWO_COLOURS)[card.suit]
    art = _recoloured(art, (*livery, *COMPLEXIONS[card.suit]))
    return _document(f'<g fill="{livery.pip}">{art}{_both_ways_up(_index(card))}</g>')


@cache
def back_svg(side: Side) -> str:
    return _document(_part(f"back-{side.name.lower()}"))


def _index(card: Card) -> str:
    glyphs, width = outline(RANK_SYMBOLS[card.rank])
    y_scale = INDEX_HEIGHT / 100
    x_scale = min(y_scale, INDEX_MAX_WIDTH / width)
    left = INDEX_X - width * x_scale / 2
    rank = f'<g transform="translate({left:g} {INDEX_TOP}) scale({x_scale:g} {y_scale:g})">'
    return f"{rank}{glyphs}</g>{_pip(card.suit, INDEX_X, -81, 32)}"


def _ace(suit: Suit) -> str:
    if suit == Suit.SPADES:
        return _part("ace-spades")
    return _part("ace-burst") + _pip(suit, 0, 0, 108)


def _court(name: str, suit: Suit) -> str:
    figure = _part(name) + _part(f"{name}-{suit.name.lower()}")
    return _part("court-panel") + _both_ways_up(figure) + _part("court-belt") + _pip(suit, 0, 0, 26)


def _pip(suit: Suit, x: float, y: float, size: float) -> str:
    """A suit symbol, upside down if it is below the middle of the card."""
    scale = size / 100 * (-1 if y > 0 else 1)
    shape = _part(f"pip-{suit.name.lower()}")
    return f'<g transform="translate({x:g} {y:g}) scale({scale:g})">{shape}</g>'


def _both_ways_up(art: str) -> str:
    # Repeated in full, because pygame's loader drops <use>.
    return f'{art}<g transform="rotate(180)">{art}</g>'


def _recoloured(art: str, colours: tuple[str, ...]) -> str:
    swaps = dict(zip(DRAWN_COLOURS, colours, strict=True))
    return re.sub("|".join(swaps), lambda drawn: swaps[drawn[0]], art)


@cache
def _part(name: str) -> str:
    """What is inside a part's <svg> element."""
    document = asset_path(f"cards/{name}.svg").read_text(encoding="utf-8")
    return document.partition(">")[2].rpartition("</svg>")[0]


def _document(art: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="250" height="350" viewBox="0 0 250 350">'
        f'<rect x="2" y="2" width="246" height="346" rx="16" fill="{EDGE}"/>'
        f'<rect x="3.5" y="3.5" width="243" height="343" rx="14.5" fill="{PAPER}"/>'
        f'<g transform="translate(125 175)">{art}</g></svg>'
    )
