"""The statistics in full. A record opens the game that set it."""

from dataclasses import dataclass

from war.game.playthrough import Playthrough
from war.game.skill_words import SKILL_WORDS
from war.game.stats import GAME_RECORDS, Stats
from war.screens import figures, words
from war.screens.book import Page
from war.screens.destinations import Destination
from war.screens.replay import Replay
from war.screens.tiles import GAP, draw_rule_picture, draw_tile
from war.text import controls
from war.text.aloud import NONE_YET, clocks_in_words, spoken
from war.text.language import Phrase, Plural, figure
from war.ui.commands import Action, Command, Request
from war.ui.drawing import artwork, lettering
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
# Translators: how many games were won, of those played.
_WON_OF = Phrase("Won {won} of {played}")


_ICONS = {
    "best_time": "clock",
    "fewest_rounds": "speed",
    "longest_game": "history",
    "deepest_war": "cards",
}
_WINS_HEIGHT, _WINS_SHARE, _LINE_HEIGHT, _RECORDS_HEIGHT = 104, 0.38, 74, 144
_HEADING_HEIGHT, _HEADING_SIZE, _BAR_HEIGHT, _NOTE_HEIGHT = 28, 20, 10, 40
_SKILL_SIZE, _SKILL_WORDS_HEIGHT = 20, 48
_WINS_SIZE, _WINS_LABEL_SIZE, _FIGURE_SIZE, _RECORD_SIZE = 76, 24, 26, 20
_LABEL_SIZE, _NOTE_SIZE = 17, 16
_ICON, _WATCH_ICON = 30, 18


@dataclass(eq=False, repr=False)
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
        tactics = self.session.profile.tactics
        skills = [
            (SKILL_WORDS[skill].name(), _won_of(tactics[skill]))
            for skill in SKILL_WORDS
            if skill in tactics
        ]
        named += [(f"{Command.TACTICS.label()}, {name}", won) for name, won in skills]
        return spoken(
            *(
                controls.LABELLED(label=label, value=clocks_in_words(value))
                for label, value in dict(named).items()
                if value != NONE_YET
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
        wins, line, _, heading, skills, note = _areas(body, is_tall(canvas.size))
        canvas.part(_draw_wins, wins, profile.stats)
        canvas.part(_draw_line, line, profile.stats)
        canvas.letters(Command.TACTICS.label(), heading, _HEADING_SIZE)
        tiles = skills.grid(*((2, 2) if is_tall(canvas.size) else (len(SKILL_WORDS), 1)), GAP)
        for skill, tile in zip(SKILL_WORDS, tiles, strict=True):
            canvas.part(_draw_skill, tile, skill, profile.tactics.get(skill, Stats()))
        for name, cell in _record_cells(body, is_tall(canvas.size)).items():
            canvas.part(_draw_record, cell, profile.stats, name, name in profile.record_games)
        if failure:
            canvas.paragraph(failure.worded(), note, _NOTE_SIZE, canvas.theme.alarm)
        else:
            canvas.paragraph(_WHAT_COUNTS(), note, _NOTE_SIZE)


def _named_record(stats: Stats, name: str) -> tuple[str, str]:
    return figures.RECORD_NAMES[name](), figures.record(stats, name)


def _won_of(stats: Stats) -> str:
    return _WON_OF(won=stats.won, played=stats.played)


def _areas(body: Box, tall: bool) -> list[Box]:
    """The wins, the other figures, the records, Tactics' heading and tiles, and the note."""
    below = [_RECORDS_HEIGHT, _HEADING_HEIGHT, None, _NOTE_HEIGHT]
    if tall:
        return body.rows([_WINS_HEIGHT, _LINE_HEIGHT, *below], 2 * GAP)
    top, *rest = body.rows([_WINS_HEIGHT, *below], GAP)
    wins, line = top.columns([top.width * _WINS_SHARE, None], GAP)
    return [wins, line.at_most(line.width, _LINE_HEIGHT), *rest]


def _record_cells(body: Box, tall: bool) -> dict[str, Box]:
    _, _, area, *_ = _areas(body, tall)
    columns = 2
    return dict(
        zip(GAME_RECORDS, area.grid(columns, len(GAME_RECORDS) // columns, GAP), strict=True)
    )


def _draw_wins(canvas: Canvas, box: Box, stats: Stats) -> None:
    theme, wins, label = canvas.theme, figure(stats.won), _WINS(stats.won)
    label_width = lettering.width_of(label, _WINS_LABEL_SIZE)
    width = lettering.width_of(wins, _WINS_SIZE, raised=True) + 2 * GAP + label_width
    number, word = box.at_most(width).columns([None, label_width], 2 * GAP)
    canvas.headline(wins, number, _WINS_SIZE, theme.gold)
    canvas.letters(label, word.moved(0, (_WINS_SIZE - _WINS_LABEL_SIZE) / 2), _WINS_LABEL_SIZE)


def _draw_skill(canvas: Canvas, tile: Box, skill: str, stats: Stats) -> None:
    theme = canvas.theme
    picture, text, bar = tile.inset(2 * GAP, GAP).rows(
        [None, _SKILL_WORDS_HEIGHT, _BAR_HEIGHT], GAP / 2
    )
    name, won = text.grid(1, 2)
    draw_tile(canvas, tile)
    draw_rule_picture(canvas, f"skill-{skill}", picture)
    canvas.text(SKILL_WORDS[skill].name(), name, _SKILL_SIZE)
    canvas.text(_won_of(stats) if stats.played else NONE_YET, won, _LABEL_SIZE, theme.mist)
    canvas.fill(bar, theme.slate)
    if stats.win_rate:
        canvas.fill(bar._replace(width=bar.width * min(stats.win_rate, 100) / 100), theme.chosen)


def _draw_line(canvas: Canvas, box: Box, stats: Stats) -> None:
    played, _, win_rate, streak, best_streak, _ = figures.six_statistics(stats)
    named = (played, win_rate, streak, best_streak)
    for (label, value), cell in zip(named, box.columns([None] * len(named), GAP), strict=True):
        upper, lower = cell.inset(0, GAP / 2).rows([None, _LABEL_SIZE + GAP / 2])
        canvas.letters(shortened(value, _FIGURE_SIZE, upper.width), upper, _FIGURE_SIZE)
        canvas.text(label, lower, _LABEL_SIZE)


def _draw_record(canvas: Canvas, cell: Box, stats: Stats, name: str, can_watch: bool) -> None:
    theme, (label, value) = canvas.theme, _named_record(stats, name)
    draw_tile(canvas, cell)
    icon, words, watch = cell.inset(GAP + 4, GAP / 2).columns([_ICON, None, _WATCH_ICON], GAP)
    canvas.picture(artwork.icon(_ICONS[name]), icon.fitting(1), theme.chosen)
    upper, lower = words.at_most(words.width, _LABEL_SIZE + _RECORD_SIZE + 2 * GAP).rows(
        [_LABEL_SIZE + 4, None]
    )
    canvas.text(label, upper, _LABEL_SIZE, theme.mist, LEFT)
    canvas.letters(shortened(value, _RECORD_SIZE, lower.width), lower, _RECORD_SIZE, align=LEFT)
    if can_watch:
        canvas.picture(artwork.icon("play"), watch.fitting(1), theme.paper)
