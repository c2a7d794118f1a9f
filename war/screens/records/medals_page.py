"""The medals, and the story of whichever one is pointed at."""

import math
from dataclasses import dataclass

from war.game.medals import MEDALS
from war.game.playthrough import Playthrough
from war.screens import figures, words
from war.screens.book import Page
from war.screens.destinations import Destination
from war.screens.overlay import GAP
from war.screens.replay import Replay
from war.text.aloud import spoken
from war.text.language import Phrase
from war.ui.commands import Action, Request
from war.ui.drawing import artwork, shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import LEFT, Canvas, is_tall
from war.ui.drawing.colour import WHITE
from war.ui.drawing.fitting import shortened
from war.ui.widgets.buttons import Button, Style

_MEDALS_WON = Phrase("{won} of {total} medals")
_MEDAL_WON_ON = Phrase("Won: {date}. Press it to watch that game.")
_MEDAL_NOT_WON = Phrase("Not won yet")


_COUNT_HEIGHT, _DETAIL_HEIGHT, _TALL_DETAIL_HEIGHT = 30, 190, 230
_WIDE_ROWS, _TALL_ROWS = 2, 4
_EMBLEM, _TALL_EMBLEM = 160, 130
_COUNT_SIZE, _NAME_SIZE, _TALL_NAME_SIZE, _FEAT_SIZE, _SMALL_SIZE = 19, 28, 20, 20, 17
_NAME_HEIGHT, _SMALL_HEIGHT = 44, 64


@dataclass(frozen=True)
class WatchMedal(Request):
    medal: str


class MedalsPage(Page):
    title = words.MEDALS
    icon = "medal"

    @property
    def shown(self) -> str:
        """The one pointed at, or else the latest to be won, or else the easiest."""
        pointed_at, won = self.context.controls.pointed_at, self.session.profile.medals
        if isinstance(pointed_at, WatchMedal):
            return pointed_at.medal
        newest_first = sorted(
            won.keys() & MEDALS.keys(),
            key=lambda medal: (won[medal].when, MEDALS[medal].one_in),
            reverse=True,
        )
        return next(iter([*newest_first, *MEDALS]))

    def status(self) -> str:
        won = self.session.profile.medals.keys() & MEDALS.keys()
        return _MEDALS_WON(won=len(won), total=len(MEDALS))

    def _when_won(self, medal: str) -> str:
        entry = self.session.profile.medals.get(medal)
        return _MEDAL_WON_ON(date=figures.when(entry.when)) if entry else _MEDAL_NOT_WON()

    def handle(self, action: Action) -> Destination | None:
        if isinstance(action, WatchMedal) and (
            entry := self.session.profile.medals.get(action.medal)
        ):
            return Replay(self.context, Playthrough.of_entry(entry))
        return None

    def buttons(self, body: Box, tall: bool) -> list[Button]:
        return [
            Button(
                WatchMedal(medal.id),
                style=Style.DRAWN,
                box=cell,
                spoken=spoken(medal.name(), medal.feat(), medal.rarity(), self._when_won(medal.id)),
            )
            for medal, cell in zip(MEDALS.values(), _cells(body, tall), strict=False)
        ]

    def draw(self, canvas: Canvas, body: Box) -> None:
        tall, won = is_tall(canvas.size), self.session.profile.medals
        count, _, detail = _areas(body, tall)
        canvas.text(self.status(), count, _COUNT_SIZE, canvas.theme.mist)
        for medal, cell in zip(MEDALS, _cells(body, tall), strict=False):
            canvas.part(_draw_emblem, cell.inset(GAP / 2, GAP / 2), medal, medal in won)
        canvas.part(_draw_detail, detail, self.shown, self.shown in won, self._when_won(self.shown))


def _areas(body: Box, tall: bool) -> list[Box]:
    return body.rows([_COUNT_HEIGHT, None, _TALL_DETAIL_HEIGHT if tall else _DETAIL_HEIGHT], GAP)


def _cells(body: Box, tall: bool) -> list[Box]:
    rows, (_, grid, _) = _TALL_ROWS if tall else _WIDE_ROWS, _areas(body, tall)
    return [cell.fitting(1) for cell in grid.grid(math.ceil(len(MEDALS) / rows), rows, GAP / 2)]


def _draw_emblem(canvas: Canvas, box: Box, medal: str, is_won: bool) -> None:
    canvas.picture(artwork.medal(medal), box, WHITE if is_won else canvas.theme.locked)
    if not is_won:
        side = box.width / 4
        canvas.picture(
            artwork.icon("lock"),
            Box(box.right - side, box.bottom - side, side, side),
            canvas.theme.mist,
        )


def _draw_detail(canvas: Canvas, box: Box, medal_id: str, is_won: bool, when_won: str) -> None:
    theme, medal, tall = canvas.theme, MEDALS[medal_id], is_tall(canvas.size)
    shapes.panel(canvas, box, theme.slate, cut=2 * GAP)
    emblem, words = box.inset(2 * GAP, GAP).columns(
        [_TALL_EMBLEM if tall else _EMBLEM, None], 2 * GAP
    )
    canvas.picture(artwork.medal(medal_id), emblem.fitting(1))
    name, feat, small = words.rows([_NAME_HEIGHT, None, _SMALL_HEIGHT])
    size = _TALL_NAME_SIZE if tall else _NAME_SIZE
    canvas.letters(
        shortened(medal.name(), size, name.width),
        name,
        size,
        theme.gold if is_won else theme.paper,
        LEFT,
    )
    canvas.paragraph(medal.feat(), feat, _FEAT_SIZE, align=LEFT)
    canvas.paragraph(f"{medal.rarity()}\n{when_won}", small, _SMALL_SIZE, theme.mist, LEFT)
