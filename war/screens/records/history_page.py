"""The unfinished games and the latest finished ones, a few at a time."""

from dataclasses import dataclass
from typing import NamedTuple

from war.animation.moods import Expression
from war.game.entries import Bookmark, Entry, Listed
from war.game.playthrough import Playthrough
from war.game.seats import Cast
from war.screens import figures, words
from war.screens.book import Page
from war.screens.context import Context
from war.screens.destinations import Destination, Go
from war.screens.records import pager
from war.screens.replay import Replay
from war.screens.tiles import GAP, draw_badge, draw_face, draw_tile
from war.text.addressed import Addressed
from war.text.aloud import BETWEEN, spoken
from war.text.language import Phrase
from war.ui.commands import Action, Request
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import LEFT, Canvas, is_tall
from war.ui.drawing.fitting import shortened_text
from war.ui.widgets.buttons import Button, Style

_HISTORY = Phrase("History")
_NO_GAMES_YET = Phrase("Your games will be listed here.")
# Translators: the result of a past game.
_WON = Addressed(Phrase("You won"), Phrase("Winner: {name}"))
_UNFINISHED = Phrase("Unfinished")
_NEWER = Phrase("Newer")
_OLDER = Phrase("Older")
_FINISHED_ELSEWHERE = Phrase("That game has been finished in another window.")

GAMES_PER_PAGE = 7
_ROW_GAP, _LARGEST_FACE, _BADGE = 5, 64, 36
_TITLE_SIZE, _DETAIL_SIZE, _LINE_HEIGHT = 20, 16, 25
_FACES_WIDTH, _LOSER_SHARE = 2.3, 0.72


@dataclass(eq=False, repr=False)
class Open(Request):
    game_id: str


class _Words(NamedTuple):
    result: str
    kind: str
    length: str
    players: str
    when: str


class HistoryPage(Page):
    title = _HISTORY
    icon = "history"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pager = pager.Pager(GAMES_PER_PAGE, _NEWER, _OLDER)

    @property
    def _all(self) -> list[Listed]:
        return self.session.profile.listed

    def _cast(self, listed: Listed) -> Cast:
        return self.session.cast(listed.table, listed.deal)

    def status(self) -> str:
        return self._pager.status(self._all) if self._all else _NO_GAMES_YET()

    def handle(self, action: Action) -> Destination | None:
        if isinstance(action, Open):
            return self._open(next(listed for listed in self._all if listed.id == action.game_id))
        self._pager.handle(action, self._all)
        return None

    def _open(self, listed: Listed) -> Destination | None:
        if isinstance(listed, Entry):
            return Replay(self.context, Playthrough.of_entry(listed))
        if self.session.games.resume(listed.id):
            return Go.BOARD
        self.context.notices.tell(_FINISHED_ELSEWHERE())
        return None

    def buttons(self, body: Box, tall: bool) -> list[Button]:
        (rows, arrows), games = _areas(body), self._all
        buttons = []
        for listed, row in zip(self._pager.shown(games), rows, strict=False):
            said = spoken(*_words(listed, self._cast(listed)))
            buttons.append(Button(Open(listed.id), style=Style.DRAWN, box=row, spoken=said))
        return [*buttons, *self._pager.buttons(arrows, games)]

    def draw(self, canvas: Canvas, body: Box) -> None:
        (rows, arrows), games = _areas(body), self._all
        for listed, row in zip(self._pager.shown(games), rows, strict=False):
            canvas.part(_draw_row, row, listed, self._cast(listed))
        self._pager.draw(canvas, arrows, games)
        if not games:
            canvas.paragraph(_NO_GAMES_YET(), body, _TITLE_SIZE)


def _areas(body: Box) -> tuple[list[Box], Box]:
    rows, arrows = body.rows([None, pager.HEIGHT], GAP)
    return rows.grid(1, GAMES_PER_PAGE, _ROW_GAP), arrows


def _words(listed: Listed, cast: Cast) -> _Words:
    if isinstance(listed, Bookmark):
        result, length = _UNFINISHED(), words.ROUND(number=listed.round_on_table)
    else:
        winner = None if listed.winner is None else cast[listed.winner]
        result = _WON(winner.name, winner.is_you) if winner else words.DRAW()
        length = figures.ROUNDS(listed.rounds)
    players = ", ".join(player.name for player in cast)
    kind = figures.kind_of_game(listed.table)
    return _Words(result, kind, length, players, figures.when(listed.when))


def _draw_row(canvas: Canvas, row: Box, listed: Listed, cast: Cast) -> None:
    theme, inner, is_unfinished = (
        canvas.theme,
        row.inset(GAP, _ROW_GAP),
        isinstance(listed, Bookmark),
    )
    side = min(inner.height, _LARGEST_FACE)
    faces, text, badge = inner.columns([side * _FACES_WIDTH, None, _BADGE], GAP)
    draw_tile(canvas, row)
    winner = listed.winner if isinstance(listed, Entry) else None
    _draw_faces(canvas, faces.at_most(faces.width, side), cast, winner)
    draw_badge(canvas, "play" if is_unfinished else "replay", badge.fitting(1))

    (result, kind, length, players, when), join = _words(listed, cast), BETWEEN.join
    if is_tall(canvas.size):
        lines = [result, join((kind, length)), players, when]
    else:
        lines = [join((result, kind)), join((when, length, players))]
    boxes = text.at_most(text.width, len(lines) * _LINE_HEIGHT).grid(1, len(lines))
    heading_colour = theme.gold if is_unfinished else theme.paper
    for index, (line, box) in enumerate(zip(lines, boxes, strict=True)):
        size, colour = (_DETAIL_SIZE, theme.mist) if index else (_TITLE_SIZE, heading_colour)
        canvas.text(shortened_text(line, size, box.width), box, size, colour, LEFT)


def _draw_faces(canvas: Canvas, row: Box, cast: Cast, winner: int | None) -> None:
    """In seat order, with the winner larger and on top."""
    step = (row.width - row.height) / (len(cast) - 1)
    for seat in sorted(range(len(cast)), key=lambda seat: seat == winner):
        box = Box(row.x + seat * step, row.y, row.height, row.height)
        if seat == winner:
            draw_face(canvas, cast[seat], box, Expression.TRIUMPHANT, looks_left=seat > 0)
        else:
            draw_face(canvas, cast[seat], box.scaled(_LOSER_SHARE), looks_left=seat > 0)
