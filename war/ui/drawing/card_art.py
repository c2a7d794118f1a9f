"""Card faces and backs as SVG documents, composed from the parts in `assets/cards/`.

Parts have their origin at the card's centre, so `rotate(180)` makes the other half. They avoid
<circle> and any Z that has no gap to close: either makes a shape eight times slower to load.
"""

import re
from functools import cache
from typing import NamedTuple

from war.engine.cards import ACE, JACK, JOKER, KING, QUEEN, RANK_SYMBOLS, RED_JOKER, Card, Suit
from war.ui.drawing.artwork import part
from war.ui.drawing.lettering import outline


class SuitColours(NamedTuple):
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


RED = SuitColours("#c8202f", "#d62b39", "#96162c", "#27305e", "#fbd98c", "#fde9b8")
BLACK = SuitColours("#161b33", "#343e75", "#212850", "#7f93bd", "#bccbe0", "#d9e1ea")
GREEN = SuitColours("#14733f", "#1e8a4e", "#115a38", "#27305e", "#bfdcae", "#dce9c6")
BLUE = SuitColours("#1859c4", "#246ddb", "#17449c", "#27305e", "#b0dcee", "#d5eaea")
TWO_COLOURS = {Suit.CLUBS: BLACK, Suit.DIAMONDS: RED, Suit.HEARTS: RED, Suit.SPADES: BLACK}
FOUR_COLOURS = {**TWO_COLOURS, Suit.CLUBS: GREEN, Suit.DIAMONDS: BLUE}
COMPLEXIONS = {
    Suit.CLUBS: Complexion("#c4854f", "#a4663a", "#5a4038", "#3b2a2e"),
    Suit.DIAMONDS: Complexion("#f3c493", "#dda26f", "#474d78", "#2b2f52"),
    Suit.HEARTS: Complexion("#fbd2ae", "#e9a981", "#d9702a", "#a4471c"),
    Suit.SPADES: Complexion("#f6d3b8", "#dfab90", "#f4f2f0", "#b9bfd3"),
}
# The parts are drawn as hearts, so that each can be viewed as it is.
DRAWN_COLOURS = (*RED, *COMPLEXIONS[Suit.HEARTS])
COURT_NAMES = {JACK: "jack", QUEEN: "queen", KING: "king"}

INDEX_X, INDEX_TOP, INDEX_HEIGHT, INDEX_MAX_WIDTH = -92, -159, 54, 42
INDEX_TRACKING, INDEX_PIP_Y, INDEX_PIP_SIZE = 10, -77, 31
ACE_PIP_SIZE, BELT_PIP_SIZE = 108, 26
MARK_INDEX_HEIGHT = 145
FOUR = ((-37, -100), (37, -100), (-37, 100), (37, 100))
SIX = (*FOUR, (-37, 0), (37, 0))
TWO_COLUMNS_OF_FOUR = tuple((x, y) for x in (-38, 38) for y in (-117, -39, 39, 117))
PIP_LAYOUTS = {
    2: ((0, -88), (0, 88)),
    3: ((0, -100), (0, 0), (0, 100)),
    4: FOUR,
    5: (*FOUR, (0, 0)),
    6: SIX,
    7: (*SIX, (0, -50)),
    8: (*SIX, (0, -50), (0, 50)),
    9: (*TWO_COLUMNS_OF_FOUR, (0, 0)),
    10: (*TWO_COLUMNS_OF_FOUR, (0, -78), (0, 78)),
}
PIP_SIZES = {2: 76, 3: 72, 4: 52, 5: 52, 6: 52, 7: 50, 8: 50, 9: 46, 10: 46}


def face_svg(card: Card, four_colour: bool) -> str:
    if card.rank == JOKER:
        return _document(part("cards/joker-red" if card == RED_JOKER else "cards/joker-black"))
    if card.rank == ACE:
        art = _ace(card.suit)
    elif card.rank in COURT_NAMES:
        art = _court(COURT_NAMES[card.rank], card.suit)
    else:
        size = PIP_SIZES[card.rank]
        art = "".join(_pip(card.suit, x, y, size) for x, y in PIP_LAYOUTS[card.rank])
    colours = (FOUR_COLOURS if four_colour else TWO_COLOURS)[card.suit]
    art = _recoloured(art, (*colours, *COMPLEXIONS[card.suit]))
    return _document(f'<g fill="{colours.pip}">{art}{_both_ways_up(_index(card))}</g>')


@cache
def back_svg(name: str) -> str:
    return _document(part(f"backs/{name}"))


@cache
def ace_mark_svg(suit: Suit, four_colour: bool) -> str:
    """An Ace cut down to its index, to be read at the size of a fingernail."""
    glyphs, width = outline(RANK_SYMBOLS[ACE])
    scale = MARK_INDEX_HEIGHT / 100
    rank = f'<g transform="translate({-width * scale / 2:g} -150) scale({scale:g})">{glyphs}</g>'
    pip = f'<g transform="translate(0 82) scale(1.4)">{part(f"cards/pip-{suit.name.lower()}")}</g>'
    colours = (FOUR_COLOURS if four_colour else TWO_COLOURS)[suit]
    art = _recoloured(rank + pip, (*colours, *COMPLEXIONS[suit]))
    return _document(f'<g fill="{colours.pip}">{art}</g>')


def _index(card: Card) -> str:
    glyphs, width = outline(RANK_SYMBOLS[card.rank], tracking=INDEX_TRACKING)
    y_scale = INDEX_HEIGHT / 100
    x_scale = min(y_scale, INDEX_MAX_WIDTH / width)
    left = INDEX_X - width * x_scale / 2
    rank = f'<g transform="translate({left:g} {INDEX_TOP}) scale({x_scale:g} {y_scale:g})">'
    # Upside down, a 6 is a 9: the bar says which way is up.
    underline = '<path d="M-109-101h34v5h-34z"/>' if card.rank in (6, 9) else ""
    return f"{rank}{glyphs}</g>{underline}{_pip(card.suit, INDEX_X, INDEX_PIP_Y, INDEX_PIP_SIZE)}"


def _ace(suit: Suit) -> str:
    if suit == Suit.SPADES:
        return part("cards/ace-spades")
    return part("cards/ace-burst") + _pip(suit, 0, 0, ACE_PIP_SIZE)


def _court(name: str, suit: Suit) -> str:
    figure = part(f"cards/{name}") + part(f"cards/{name}-{suit.name.lower()}")
    return (
        part("cards/court-panel")
        + _both_ways_up(figure)
        + part("cards/court-belt")
        + _pip(suit, 0, 0, BELT_PIP_SIZE)
    )


def _pip(suit: Suit, x: float, y: float, size: float) -> str:
    """A suit symbol, upside down if it is below the middle of the card."""
    scale = size / 100 * (-1 if y > 0 else 1)
    shape = part(f"cards/pip-{suit.name.lower()}")
    return f'<g transform="translate({x:g} {y:g}) scale({scale:g})">{shape}</g>'


def _both_ways_up(art: str) -> str:
    # Repeated in full, because pygame's loader drops <use>.
    return f'{art}<g transform="rotate(180)">{art}</g>'


def _recoloured(art: str, colours: tuple[str, ...]) -> str:
    swaps = dict(zip(DRAWN_COLOURS, colours, strict=True))
    return re.sub("|".join(swaps), lambda drawn: swaps[drawn[0]], art)


def _document(art: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="250" height="350" viewBox="0 0 250 350">'
        f'<g transform="translate(125 175)">{part("cards/blank")}{art}</g></svg>'
    )
