"""The medals, each with its name and how to win it. One that is won opens its game."""

from dataclasses import dataclass

from war.game.medals import MEDALS
from war.game.playthrough import Playthrough
from war.screens import figures, words
from war.screens.book import Page
from war.screens.context import Context
from war.screens.destinations import Destination
from war.screens.records import pager
from war.screens.replay import Replay
from war.screens.tiles import GAP, draw_badge, draw_tile
from war.text.aloud import spoken
from war.text.language import Phrase
from war.ui.commands import Action, Request
from war.ui.drawing import artwork
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import Canvas, is_tall
from war.ui.drawing.colour import WHITE
from war.ui.widgets.buttons import Button, Style
from war.ui.widgets.titled import draw_titled

_MEDALS_WON = Phrase("{won} of {total} medals")
_MEDAL_WON_ON = Phrase("Won: {date}. Press it to watch that game.")
_MEDAL_NOT_WON = Phrase("Not won yet")
# Translators: these two turn the pages of a list.
_BACK, _NEXT = Phrase("Back", "page"), Phrase("Next", "page")

_PER_PAGE, _COLUMNS, _TALL_COLUMNS = 8, 2, 1
_LINE_HEIGHT, _COUNT_SIZE, _DETAIL_SIZE = 46, 24, 17
_NAME_SIZE, _FEAT_SIZE, _LOCK_SHARE, _ROW_GAP = 21, 16, 0.36, 6
# A medal that has not been won is in the shade, and can still be made out.
_SHADE = (150, 156, 186)


@dataclass(eq=False, repr=False)
class WatchMedal(Request):
    medal: str


class MedalsPage(Page):
    title = words.MEDALS
    icon = "medal"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pager = pager.Pager(_PER_PAGE, _BACK, _NEXT)

    @property
    def _all(self) -> list[str]:
        """Those that are won, the latest first, and then the rest."""
        won = self.session.profile.medals
        return sorted(MEDALS, key=lambda medal: -1 - won[medal].when if medal in won else 0)

    def _count(self) -> str:
        won = self.session.profile.medals.keys() & MEDALS.keys()
        return _MEDALS_WON(won=len(won), total=len(MEDALS))

    def _details(self, medal: str) -> str:
        entry = self.session.profile.medals.get(medal)
        when = _MEDAL_WON_ON(date=figures.when(entry.when)) if entry else _MEDAL_NOT_WON()
        return spoken(MEDALS[medal].rarity(), when)

    def status(self) -> str:
        return spoken(self._count(), self._pager.status(self._all))

    def handle(self, action: Action) -> Destination | None:
        won = self.session.profile.medals
        if isinstance(action, WatchMedal) and action.medal in won:
            return Replay(self.context, Playthrough.of_entry(won[action.medal]))
        self._pager.handle(action, self._all)
        return None

    def buttons(self, body: Box, tall: bool) -> list[Button]:
        _, tiles, arrows = _areas(body, tall)
        buttons = []
        for medal, tile in zip(self._pager.shown(self._all), tiles, strict=False):
            said = spoken(MEDALS[medal].name(), MEDALS[medal].feat(), self._details(medal))
            buttons.append(Button(WatchMedal(medal), style=Style.DRAWN, box=tile, spoken=said))
        return [*buttons, *self._pager.buttons(arrows, self._all)]

    def draw(self, canvas: Canvas, body: Box) -> None:
        line, tiles, arrows = _areas(body, is_tall(canvas.size))
        if isinstance(pointed_at := self.context.controls.pointed_at, WatchMedal):
            canvas.paragraph(self._details(pointed_at.medal), line, _DETAIL_SIZE)
        else:
            canvas.letters(self._count(), line, _COUNT_SIZE)
        for medal, tile in zip(self._pager.shown(self._all), tiles, strict=False):
            canvas.part(_draw_medal, tile, medal, medal in self.session.profile.medals)
        self._pager.draw(canvas, arrows, self._all)


def _areas(body: Box, tall: bool) -> tuple[Box, list[Box], Box]:
    line, grid, arrows = body.rows([_LINE_HEIGHT, None, pager.HEIGHT], GAP)
    columns = _TALL_COLUMNS if tall else _COLUMNS
    return line, grid.grid(columns, _PER_PAGE // columns, _ROW_GAP), arrows


def _draw_medal(canvas: Canvas, tile: Box, medal_id: str, is_won: bool) -> None:
    medal, inner = MEDALS[medal_id], tile.inset(GAP, _ROW_GAP)
    emblem, text = inner.columns([inner.height, None], GAP)
    draw_tile(canvas, tile)
    canvas.picture(artwork.medal(medal_id), emblem, WHITE if is_won else _SHADE)
    if not is_won:
        side = emblem.width * _LOCK_SHARE
        draw_badge(canvas, "lock", Box(emblem.right - side, emblem.bottom - side, side, side))
    colour = canvas.theme.gold if is_won else None
    draw_titled(canvas, text, medal.name(), medal.feat(), _NAME_SIZE, _FEAT_SIZE, colour=colour)
