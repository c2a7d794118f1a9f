"""The game under way, as the title tells of it: who plays, and how it stands."""

from typing import NamedTuple

from war.animation.moods import Expression
from war.game.playthrough import Playthrough
from war.game.seats import Cast, Character
from war.screens import figures, words
from war.screens.context import Context
from war.screens.tiles import draw_face
from war.text.aloud import BETWEEN, spoken
from war.text.controls import LABELLED
from war.text.language import Phrase, figure
from war.ui.drawing import shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import LEFT, RIGHT, Canvas
from war.ui.drawing.fitting import shortened_text
from war.ui.drawing.theme import livery_named

_SEE_THE_END = Phrase("Continue to see how your game ends.")

_WIDEST_SEAT, _GAP = 270, 8
_NAME_SIZE, _COUNT_SIZE, _NAME_HEIGHT = 17, 26, 24
# A face stands this far out of its plate, above and below.
_OVERHANG = 6
_UNKNOWN = "?"


class Glimpse(NamedTuple):
    caption: str
    cast: Cast
    # Empty if the game's end has yet to be seen.
    counts: tuple[int, ...]

    def spoken(self) -> str:
        holdings = (
            LABELLED(label=player.name, value=words.CARDS(count))
            for player, count in zip(self.cast, self.counts, strict=False)
        )
        return spoken(self.caption, *holdings)


def glimpse_of(context: Context, playthrough: Playthrough) -> Glimpse:
    cast, board, game = context.cast(playthrough), context.stack.waiting, playthrough.game
    if playthrough.outcome:
        return Glimpse(_SEE_THE_END(), cast, ())
    if board and board.playthrough is playthrough:
        # Not at the top, or every launch would wait for the whole table.
        from war.screens.table_scene import TableScene

        assert isinstance(board, TableScene)
        # It may have been left before the last round's cards had shown who won them.
        counts = board.standing.counts
    else:
        counts = tuple(map(len, game.piles_after(game.rounds)))
    parts = (figures.kind_of_game(playthrough.table), words.ROUND(number=playthrough.round))
    return Glimpse(BETWEEN.join(parts), cast, tuple(counts))


def draw_standing(canvas: Canvas, row: Box, glimpse: Glimpse) -> None:
    """Two seats face each other. More stand in a line."""
    seats, counts = len(glimpse.cast), glimpse.counts
    for seat, box in enumerate(row.at_most(seats * _WIDEST_SEAT).grid(seats, 1, _GAP)):
        count = figure(counts[seat]) if counts else _UNKNOWN
        leads = bool(counts) and counts[seat] == max(counts) > min(counts)
        _draw_seat(canvas, box, glimpse.cast[seat], count, leads, mirrored=seats == 2 == seat + 1)


def _draw_seat(
    canvas: Canvas, box: Box, player: Character, count: str, leads: bool, mirrored: bool
) -> None:
    side = min(box.height, box.width / 2 - _GAP)
    face, text, _ = box.columns([side, None, _GAP / 2], _GAP)
    plate = box._replace(x=face.centre_x, width=box.right - face.centre_x).inset(0, _OVERHANG)
    if mirrored:
        face, text, plate = (part.mirrored(box.centre_x) for part in (face, text, plate))
    shapes.plate(canvas, plate, canvas.theme.night)
    draw_face(canvas, player, face, Expression.PLEASED if leads else Expression.CALM, mirrored)
    name, number = text.inset(0, _OVERHANG + 2).rows([_NAME_HEIGHT, None])
    align, colour = RIGHT if mirrored else LEFT, livery_named(player.colour).text
    canvas.text(
        shortened_text(player.name, _NAME_SIZE, name.width), name, _NAME_SIZE, colour, align
    )
    canvas.letters(count, number, _COUNT_SIZE, align=align)
