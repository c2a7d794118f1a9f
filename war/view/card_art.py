"""Card faces and backs as SVG documents, composed from the parts in `assets/cards/`."""

from functools import cache

from war.engine.cards import RANK_SYMBOLS, Card, Side, Suit
from war.view.asset_files import asset_path
from war.view.lettering import outline

PAPER = "#f7efdc"
EDGE = "#8d8470"
INK, RED, GREEN, BLUE = "#161b33", "#c8202f", "#14733f", "#1859c4"


@cache
def face_svg(card: Card, four_colour: bool) -> str:
    colours = (GREEN, BLUE, RED, INK) if four_colour else (INK, RED, RED, INK)
    glyphs, width = outline(RANK_SYMBOLS[card.rank])
    squeeze = min(0.55, 44 / width)
    index = (
        f'<g transform="translate({-93 - width * squeeze / 2} -158) scale({squeeze} .55)">'
        f"{glyphs}</g>{_pip(card.suit, -93, -80, 32)}"
    )
    return _document(
        f'<g fill="{colours[card.suit]}">{index}<g transform="rotate(180)">{index}</g>'
        f"{_pip(card.suit, 0, 0, 110)}</g>"
    )


@cache
def back_svg(side: Side) -> str:
    return _document(_part(f"back-{side.name.lower()}"))


def _pip(suit: Suit, x: float, y: float, size: float) -> str:
    shape = _part(f"pip-{suit.name.lower()}")
    return f'<g transform="translate({x} {y}) scale({size / 100})">{shape}</g>'


@cache
def _part(name: str) -> str:
    document = asset_path(f"cards/{name}.svg").read_text(encoding="utf-8")
    return document.partition(">")[2].rpartition("</svg>")[0]


def _document(art: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="250" height="350" viewBox="0 0 250 350">'
        f'<rect x="2" y="2" width="246" height="346" rx="16" fill="{EDGE}"/>'
        f'<rect x="3.5" y="3.5" width="243" height="343" rx="14.5" fill="{PAPER}"/>'
        f'<g transform="translate(125 175)">{art}</g></svg>'
    )
