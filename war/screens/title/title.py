"""The title: the name, one obvious way to play, and then the table, the rivals and the records."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from war.animation.easing import ease_in_out, progress
from war.animation.timing import TITLE_ALIVE, TITLE_ENTRANCE, TITLE_SETTLE
from war.engine.rules import STANDARD
from war.game.seats import Cast, cast_of
from war.game.tables import CLASSIC
from war.screens import figures, window_title, words
from war.screens.console import console_buttons, draw_console, small_print
from war.screens.context import Context
from war.screens.destinations import Destination, Go
from war.screens.question import Ask, Question
from war.screens.screen import Scene
from war.screens.table.backdrop import Ground, Mood
from war.screens.table.scene_layout import scene_layout
from war.screens.title.art import draw_hands, draw_logo
from war.text.aloud import spoken, with_key
from war.text.language import Phrase
from war.ui.commands import Action, Command, Request
from war.ui.drawing.artwork import LOGO_ASPECT
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import Canvas
from war.ui.drawing.card_painter import Spot
from war.ui.drawing.fitting import shortened_text
from war.ui.widgets.buttons import Button, Style, in_row

# Translators: the game's name, as players of this language know it. It is only spoken.
_GAME_NAME = Phrase("War", "the card game")
_CONTINUE = Phrase("Continue")
_MOTTO = Phrase("High card wins. A tie means war.")
_SEE_THE_END = Phrase("Continue to see how your game ends.")
# Translators: {table} lists the players and the house rules.
_YOUR_TABLE = Phrase("Your table: {table}")
_BACK_TO_CLASSIC = Phrase("Back to classic")
_NAMES_WILL_GO = Phrase("The names at your table will be cleared.")


_WIDEST, _TALLEST_WIDE, _TALLEST = 1300, 720, 1000
_STATUS_HEIGHT, _START_HEIGHT, _ROW_HEIGHT, _TABLE_HEIGHT, _GAP = 28, 68, 46, 38, 12
_STATUS_SIZE, _TABLE_SIZE = 21, 18
_START_PADDING = 70
_LOGO_SHARE = 0.53
# A hand's room, in widths of its cards: down a tall window, and across and down a wide one.
_TALL_HAND_HEIGHT, _HANDS_WIDTH, _HAND_HEIGHT = 1.75, 3.75, 1.9
_TALL_HANDS_WIDTH, _TALL_HAND_OFFSET = 4, 0.6
_SWAY_PER_SPIN = 5


@dataclass(frozen=True)
class BackToClassic(Request):
    is_sure: bool = False


_NAMES_QUESTION = Ask(
    _BACK_TO_CLASSIC,
    _NAMES_WILL_GO,
    words.CANCEL,
    answers=((_BACK_TO_CLASSIC, BackToClassic(is_sure=True)),),
)


class _Layout(NamedTuple):
    logo: Box
    # The front card of the left hand; the right one mirrors it.
    hand: Spot
    status: Box
    start: Box
    others: Box
    table: Box
    way_back: Box


@lru_cache(maxsize=4)
def _layout(size: Size, names_table: bool) -> _Layout:
    scene = scene_layout(size)
    body = scene.body.inset(0, 2 * _GAP).at_most(_WIDEST, _TALLEST if scene.tall else _TALLEST_WIDE)
    table_heights = [_STATUS_HEIGHT, _TABLE_HEIGHT] if names_table else [0, 0]
    hero, status, start, others, foot = body.rows(
        [None, _STATUS_HEIGHT, _START_HEIGHT, _ROW_HEIGHT, sum(table_heights)], _GAP
    )
    if scene.tall:
        logo, cards = hero.rows([min(hero.width / LOGO_ASPECT, hero.height / 2), None])
        width = min(cards.height / _TALL_HAND_HEIGHT, hero.width / _TALL_HANDS_WIDTH)
        hand = Spot(cards.centre_x - width * _TALL_HAND_OFFSET, cards.centre_y, width)
    else:
        logo = hero.at_most(hero.width * _LOGO_SHARE).fitting(LOGO_ASPECT)
        width = min((hero.width - logo.width) / _HANDS_WIDTH, hero.height / _HAND_HEIGHT)
        hand = Spot(logo.x - width / 2, hero.centre_y + 2 * _GAP, width)
    return _Layout(
        logo.fitting(LOGO_ASPECT), hand, status, start, others, *foot.rows(table_heights)
    )


class Title(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._age = TITLE_ENTRANCE if self.session.settings.reduced_motion else 0.0
        self._since_input = 0.0
        # A clock that slows to a stop, so that everything it drives comes to rest gently.
        self._sway = 0.0

    @property
    def window_title(self) -> str:
        return window_title.GAME

    @property
    def cast(self) -> Cast:
        return self.session.cast(CLASSIC)

    @property
    def moving(self) -> bool:
        return self._age < TITLE_ENTRANCE or self._liveliness > 0

    @property
    def _liveliness(self) -> float:
        if self.session.settings.reduced_motion:
            return 0
        return 1 - ease_in_out(progress(self._since_input, TITLE_ALIVE, TITLE_SETTLE))

    @property
    def _is_classic(self) -> bool:
        return self.session.settings.table == CLASSIC

    def announcement(self) -> str:
        start = self._start_button()
        how_to_start = with_key(start.label, start.key)
        to_help = with_key(Command.HELP.label(), self.context.prompts.key(Command.HELP))
        return spoken(
            _GAME_NAME(), self._about_the_game(), how_to_start, to_help, words.HOW_TO_MOVE()
        )

    def status(self) -> str:
        return "" if self._is_classic else self._about_the_table()

    def notice_input(self) -> None:
        self._since_input = 0.0

    def step(self, seconds: float) -> Destination | None:
        self._age += seconds
        self._sway += seconds * self._liveliness
        self._since_input += seconds
        return None

    def handle(self, action: Action) -> Destination | None:
        if isinstance(action, BackToClassic):
            has_names = any(player.name for player in self.session.settings.table.players)
            if has_names and not action.is_sure:
                return Question(self.context, _NAMES_QUESTION)
            self.session.set_table(CLASSIC)
            self.context.narrator.say(figures.CLASSIC_RULES())
        elif action is Command.PLAY:
            if self.session.games.can_continue:
                # A saved game that has not begun moves to this run's table, which is on show here.
                self.session.set_table(self.session.settings.table)
            else:
                self.session.deal()
            return Go.BOARD
        return None

    def _start_button(self) -> Button:
        label = _CONTINUE if self.session.games.can_continue else words.PLAY
        return self.context.prompts.button(Command.PLAY, Style.PRIMARY, label())

    def buttons(self, size: Size) -> list[Button]:
        layout, prompts = _layout(size, not self._is_classic), self.context.prompts
        others = [
            prompts.button(item) for item in (Command.SET_TABLE, Command.RIVALS, Command.STATISTICS)
        ]
        buttons = [
            *in_row([self._start_button()], layout.start, padding=_START_PADDING),
            *in_row(others, layout.others),
        ]
        if not self._is_classic:
            way_back = Button(BackToClassic(), _BACK_TO_CLASSIC(), icon="undo")
            buttons += in_row([way_back], layout.way_back)
        first = [Command.HELP, Command.OPTIONS]
        if self.session.games.can_continue:
            first.insert(0, Command.NEW_GAME)
        groups = (
            [prompts.button(item, Style.QUIET) for item in group]
            for group in (first, (Command.MENU, Command.QUIT))
        )
        return [*buttons, *console_buttons(size, *groups)]

    def mood(self, canvas: Canvas, ahead: float) -> Mood:
        return Mood(
            grounds=tuple(map(Ground, canvas.theme.liveries)),
            edges=(canvas.whole.centre_x,),
            centre_y=_layout(canvas.size, not self._is_classic).logo.centre_y,
            spin=(self._sway + ahead * self._liveliness) / _SWAY_PER_SPIN,
        )

    def draw(self, canvas: Canvas, ahead: float) -> None:
        layout = _layout(canvas.size, not self._is_classic)
        entrance = progress(self._age + ahead, 0, TITLE_ENTRANCE)
        sway = self._sway + ahead * self._liveliness
        draw_hands(canvas, layout.hand, entrance, sway)
        draw_logo(canvas, layout.logo, entrance, sway)

        canvas.text(self._about_the_game(), layout.status, _STATUS_SIZE)
        if not self._is_classic:
            table = shortened_text(self._about_the_table(), _TABLE_SIZE, layout.table.width)
            canvas.text(table, layout.table, _TABLE_SIZE, canvas.theme.gold_lit)
        draw_console(canvas, small_print(self.session, CLASSIC, self.cast))

    def _about_the_game(self) -> str:
        current = self.session.games.current
        if current is None or not self.session.games.can_continue:
            return _MOTTO()
        if current.outcome:
            return _SEE_THE_END()
        # No counts: the player may have left before the last round's cards had shown them.
        return words.GAME_UNDER_WAY(
            deal=figures.deal_name(current.deal_number), number=current.round
        )

    def _about_the_table(self) -> str:
        table = self.session.settings.table
        names = ", ".join(
            words.COMPUTER() if player.computer and not player.given_name else player.name
            for player in cast_of(table, None)
        )
        parts = [names] if table.rules == STANDARD else [names, figures.house_rules(table.rules)]
        return _YOUR_TABLE(table=figures.BETWEEN.join(parts))
