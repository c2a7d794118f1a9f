"""The unfinished games and the latest finished ones, a few at a time."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from war.animation.frame import Expression
from war.engine.game import Game
from war.game.entries import Bookmark, Entry
from war.game.playthrough import Playthrough
from war.game.seats import Cast, cast_of
from war.screens import figures, words
from war.screens.book import Page
from war.screens.chart import draw_plot
from war.screens.context import Context
from war.screens.destinations import Destination, Go
from war.screens.overlay import GAP
from war.screens.replay import Replay
from war.text.addressed import Addressed
from war.text.aloud import spoken
from war.text.language import Phrase
from war.ui.commands import Action, Command, Request, Scroll
from war.ui.drawing import artwork, shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import LEFT, Canvas, is_tall
from war.ui.drawing.fitting import shortened_text
from war.ui.drawing.portraits import draw_portrait
from war.ui.drawing.theme import livery_named
from war.ui.widgets.buttons import Button, Style

_HISTORY = Phrase("History")
_NO_GAMES_YET = Phrase("Your games will be listed here.")
# Translators: the result of a past game.
_WON = Addressed(Phrase("You won"), Phrase("Winner: {name}"))
_UNFINISHED = Phrase("Unfinished")
_NEWER = Phrase("Newer")
_OLDER = Phrase("Older")
_PAGE = Phrase("Page {number} of {total}")


_FINISHED_ELSEWHERE = Phrase("That game has been finished in another window.")


Listed = Bookmark | Entry

GAMES_PER_PAGE = 7
_PAGER_HEIGHT, _PAGER_WIDTH, _ARROW_WIDTH, _ROW_GAP = 36, 540, 170, 4
_CHART_WIDTH, _TALL_CHART_WIDTH, _TALLEST_CHART, _LARGEST_FACE = 170, 110, 56, 64
_TITLE_SIZE, _DETAIL_SIZE = 19, 15
_PAGING = {Command.PREVIOUS_WAR: -1, Command.NEXT_WAR: 1}


@dataclass(frozen=True)
class Open(Request):
    game_id: str


class _Words(NamedTuple):
    result: str
    players: str
    when: str
    length: str
    rules: str


class HistoryPage(Page):
    title = _HISTORY
    icon = "history"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._number = 0
        # The charts need the games played again, which is done one on each step.
        self._played: dict[Listed, Playthrough] = {}

    @property
    def _all(self) -> list[Listed]:
        profile = self.session.profile
        return [*(game for game in profile.unfinished if game.has_begun), *profile.history]

    @property
    def _page_count(self) -> int:
        return max(1, math.ceil(len(self._all) / GAMES_PER_PAGE))

    @property
    def number(self) -> int:
        return min(self._number, self._page_count - 1)

    @property
    def shown(self) -> list[Listed]:
        first = self.number * GAMES_PER_PAGE
        return self._all[first : first + GAMES_PER_PAGE]

    @property
    def moving(self) -> bool:
        return any(self._game_of(listed) is None for listed in self.shown)

    def _game_of(self, listed: Listed) -> Game | None:
        played = self._played.get(listed)
        return played.game if played else None

    def status(self) -> str:
        if not self._all:
            return _NO_GAMES_YET()
        return _PAGE(number=self.number + 1, total=self._page_count)

    def step(self) -> None:
        shown = self.shown
        listed = next((listed for listed in shown if self._game_of(listed) is None), None)
        if listed:
            self._played = {game: self._played[game] for game in shown if game in self._played}
            self._played[listed] = (
                Playthrough.of_entry(listed)
                if isinstance(listed, Entry)
                else Playthrough.of_bookmark(listed)
            )

    def handle(self, action: Action) -> Destination | None:
        match action:
            case Scroll(step):
                self._turn_page(step)
            case Command() if action in _PAGING:
                self._turn_page(_PAGING[action])
            case Open(game_id):
                return self._open(next(listed for listed in self.shown if listed.id == game_id))
        return None

    def _turn_page(self, step: int) -> None:
        self._number = min(max(self.number + step, 0), self._page_count - 1)

    def _open(self, listed: Listed) -> Destination | None:
        if isinstance(listed, Entry):
            return Replay(self.context, Playthrough.of_entry(listed))
        if self.session.games.resume(listed.id):
            return Go.BOARD
        self.context.notices.tell(_FINISHED_ELSEWHERE())
        return None

    def buttons(self, body: Box, tall: bool) -> list[Button]:
        rows, pager = _areas(body)
        buttons = [
            Button(Open(listed.id), style=Style.DRAWN, box=row, spoken=spoken(*_words(listed)))
            for listed, row in zip(self.shown, rows, strict=False)
        ]
        if self._page_count > 1:
            newer, _, older = pager
            buttons.append(Button(Scroll(-1), _NEWER(), icon="left", box=newer))
            buttons.append(Button(Scroll(1), _OLDER(), icon="right", box=older))
        return buttons

    def draw(self, canvas: Canvas, body: Box) -> None:
        rows, (_, label, _) = _areas(body)
        for listed, row in zip(self.shown, rows, strict=False):
            cast = self.session.cast(listed.table, listed.deal)
            canvas.part(_draw_row, row, listed, cast, self._game_of(listed))
        if not self._all:
            canvas.paragraph(self.status(), body, _TITLE_SIZE, canvas.theme.mist)
        elif self._page_count > 1:
            canvas.text(self.status(), label, _DETAIL_SIZE + 2, canvas.theme.mist)


def _areas(body: Box) -> tuple[list[Box], list[Box]]:
    """The rows, and the three parts of the pager."""
    rows, pager = body.rows([None, _PAGER_HEIGHT], GAP)
    parts = pager.at_most(_PAGER_WIDTH).columns([_ARROW_WIDTH, None, _ARROW_WIDTH], GAP)
    return rows.rows([None] * GAMES_PER_PAGE, _ROW_GAP), parts


def _words(listed: Listed) -> _Words:
    cast = cast_of(listed.table, listed.deal)
    if isinstance(listed, Bookmark):
        result, length = _UNFINISHED(), words.ROUND(number=listed.round_on_table)
    else:
        winner = None if listed.winner is None else cast[listed.winner]
        result = _WON(winner.name, winner.is_you) if winner else words.DRAW()
        length = figures.ROUNDS(listed.rounds)
    players = ", ".join(player.name for player in cast)
    return _Words(
        result, players, figures.when(listed.when), length, figures.house_rules(listed.table.rules)
    )


def _draw_row(canvas: Canvas, row: Box, listed: Listed, cast: Cast, game: Game | None) -> None:
    theme, tall = canvas.theme, is_tall(canvas.size)
    shapes.panel(canvas, row, theme.slate)
    inner = row.inset(GAP, _ROW_GAP)
    side = min(inner.height, _LARGEST_FACE)
    face, text, chart = inner.columns(
        [side, None, _TALL_CHART_WIDTH if tall else _CHART_WIDTH], GAP
    )
    _draw_badge(canvas, face.fitting(1), listed, cast)

    words, join = _words(listed), figures.BETWEEN.join
    if tall:
        lines = [words.result, words.players, join((words.when, words.length)), words.rules]
    else:
        lines = [join((words.result, words.length)), join((words.when, words.players, words.rules))]
    for index, (line, box) in enumerate(zip(lines, text.rows([None] * len(lines)), strict=True)):
        size, colour = (_DETAIL_SIZE, theme.mist) if index else (_TITLE_SIZE, theme.paper)
        canvas.text(shortened_text(line, size, box.width), box, size, colour, LEFT)
    if game and game.rounds:
        liveries = tuple(livery_named(player.colour) for player in cast)
        # An unfinished game's last round may not have been seen yet.
        span = game.rounds
        rounds = span - 1 if isinstance(listed, Bookmark) else span
        draw_plot(canvas, chart.at_most(chart.width, _TALLEST_CHART), game, liveries, rounds, span)


def _draw_badge(canvas: Canvas, box: Box, listed: Listed, cast: Cast) -> None:
    if isinstance(listed, Entry) and listed.winner is not None:
        winner = cast[listed.winner]
        draw_portrait(canvas, winner.face, livery_named(winner.colour), box, Expression.PLEASED)
    else:
        is_unfinished = isinstance(listed, Bookmark)
        canvas.picture(shapes.DISC, box, canvas.theme.gold if is_unfinished else canvas.theme.mist)
        canvas.picture(
            artwork.icon("play" if is_unfinished else "cards"), box.scaled(0.5), canvas.theme.ink
        )
