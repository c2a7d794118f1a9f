"""The statistics in full. A record opens the game that set it."""

from dataclasses import dataclass

from war.game.playthrough import Playthrough
from war.game.stats import GAME_RECORDS, Stats
from war.screens import figures, words
from war.screens.book import Page
from war.screens.destinations import Destination
from war.screens.overlay import GAP
from war.screens.replay import Replay
from war.text import controls
from war.text.aloud import clocks_in_words, spoken
from war.text.language import Phrase, Plural, figure
from war.ui.commands import Action, Request
from war.ui.drawing import artwork, lettering, shapes
from war.ui.drawing.box import Box
from war.ui.drawing.canvas import LEFT, Canvas, is_tall
from war.ui.drawing.fitting import shortened
from war.ui.widgets.buttons import Button, Style

# Translators: beside a large figure, which is the count.
_WINS = Plural("win", "wins")
_WHAT_COUNTS = Phrase(
    "Games of one person against the computer count. "
    "Records need a full deck, two seats and no limit."
)
_WATCH = Phrase("Watch it")


_ICONS = {
    "best_time": "clock",
    "fewest_rounds": "speed",
    "longest_game": "history",
    "deepest_war": "cards",
}
_WINS_HEIGHT, _BAR_HEIGHT, _LINE_HEIGHT, _NOTE_HEIGHT = 124, 18, 74, 44
_WINS_SIZE, _WINS_LABEL_SIZE, _FIGURE_SIZE, _RECORD_SIZE = 84, 26, 26, 22
_LABEL_SIZE, _NOTE_SIZE = 17, 16
_ICON, _WATCH_ICON = 34, 18


@dataclass(frozen=True)
class WatchRecord(Request):
    name: str


class StatisticsPage(Page):
    title = words.STATISTICS
    icon = "records"

    def status(self) -> str:
        stats = self.session.profile.stats
        named = [
            *figures.six_statistics(stats),
            *(_named_record(stats, name) for name in GAME_RECORDS),
        ]
        return spoken(
            *(
                controls.LABELLED(label=label, value=clocks_in_words(value))
                for label, value in dict(named).items()
                if value != figures.NONE_YET
            )
        )

    def handle(self, action: Action) -> Destination | None:
        if isinstance(action, WatchRecord):
            return Replay(
                self.context, Playthrough.of_entry(self.session.profile.record_games[action.name])
            )
        return None

    def buttons(self, body: Box, tall: bool) -> list[Button]:
        profile = self.session.profile
        buttons = []
        for name, cell in _record_cells(body, tall).items():
            if name in profile.record_games:
                label, value = _named_record(profile.stats, name)
                value = clocks_in_words(value)
                said = spoken(controls.LABELLED(label=label, value=value), _WATCH())
                buttons.append(Button(WatchRecord(name), style=Style.DRAWN, box=cell, spoken=said))
        return buttons

    def draw(self, canvas: Canvas, body: Box) -> None:
        profile, failure = self.session.profile, self.session.keeper.failure
        wins, bar, line, _, note = _areas(body)
        canvas.part(_draw_wins, wins, bar, profile.stats)
        canvas.part(_draw_line, line, profile.stats)
        for name, cell in _record_cells(body, is_tall(canvas.size)).items():
            canvas.part(_draw_record, cell, profile.stats, name, name in profile.record_games)
        if failure:
            canvas.paragraph(failure.worded(), note, _NOTE_SIZE, canvas.theme.alarm)
        else:
            canvas.paragraph(_WHAT_COUNTS(), note, _NOTE_SIZE, canvas.theme.mist)


def _named_record(stats: Stats, name: str) -> tuple[str, str]:
    return figures.RECORD_NAMES[name](), figures.record(stats, name)


def _areas(body: Box) -> list[Box]:
    return body.rows([_WINS_HEIGHT, _BAR_HEIGHT, _LINE_HEIGHT, None, _NOTE_HEIGHT], GAP)


def _record_cells(body: Box, tall: bool) -> dict[str, Box]:
    _, _, _, area, _ = _areas(body)
    columns = 1 if tall else 2
    return dict(
        zip(GAME_RECORDS, area.grid(columns, len(GAME_RECORDS) // columns, GAP), strict=True)
    )


def _draw_wins(canvas: Canvas, box: Box, bar: Box, stats: Stats) -> None:
    theme, wins, label = canvas.theme, figure(stats.won), _WINS(stats.won)
    label_width = lettering.width_of(label, _WINS_LABEL_SIZE)
    width = lettering.width_of(wins, _WINS_SIZE, raised=True) + 2 * GAP + label_width
    number, word = box.at_most(width).columns([None, label_width], 2 * GAP)
    canvas.headline(wins, number, _WINS_SIZE, theme.gold)
    canvas.letters(label, word.moved(0, (_WINS_SIZE - _WINS_LABEL_SIZE) / 2), _WINS_LABEL_SIZE)
    shapes.plate(canvas, bar, theme.slate)
    if stats.win_rate:
        shapes.plate(
            canvas, bar._replace(width=bar.width * min(stats.win_rate, 100) / 100), theme.chosen
        )


def _draw_line(canvas: Canvas, box: Box, stats: Stats) -> None:
    played, _, win_rate, streak, best_streak, _ = figures.six_statistics(stats)
    named = (played, win_rate, streak, best_streak)
    for (label, value), cell in zip(named, box.columns([None] * len(named), GAP), strict=True):
        upper, lower = cell.inset(0, GAP / 2).rows([None, _LABEL_SIZE + GAP / 2])
        canvas.letters(shortened(value, _FIGURE_SIZE, upper.width), upper, _FIGURE_SIZE)
        canvas.text(label, lower, _LABEL_SIZE, canvas.theme.mist)


def _draw_record(canvas: Canvas, cell: Box, stats: Stats, name: str, can_watch: bool) -> None:
    theme, (label, value) = canvas.theme, _named_record(stats, name)
    shapes.panel(canvas, cell, theme.slate)
    icon, words, watch = cell.inset(2 * GAP, GAP).columns([_ICON, None, _WATCH_ICON], 2 * GAP)
    canvas.picture(artwork.icon(_ICONS[name]), icon.fitting(1), theme.chosen)
    upper, lower = words.at_most(words.width, _LABEL_SIZE + _RECORD_SIZE + 2 * GAP).rows(
        [_LABEL_SIZE + 4, None]
    )
    canvas.text(label, upper, _LABEL_SIZE, theme.mist, LEFT)
    canvas.letters(shortened(value, _RECORD_SIZE, lower.width), lower, _RECORD_SIZE, align=LEFT)
    if can_watch:
        canvas.picture(artwork.icon("play"), watch.fitting(1), theme.paper)
