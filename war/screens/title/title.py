"""The title: the name, one obvious way to play, and then the other ways."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from war.animation.easing import ease_in_out, progress
from war.animation.timing import TITLE_ALIVE, TITLE_ENTRANCE, TITLE_SETTLE
from war.engine.rules import STANDARD
from war.game.playthrough import Playthrough
from war.game.seats import cast_of
from war.game.tables import CLASSIC
from war.screens import figures, window_title, words
from war.screens.console import console_buttons, draw_console, draw_console_with_record
from war.screens.context import Context
from war.screens.destinations import Destination, Go
from war.screens.profiles.roster import character_of
from war.screens.screen import Scene
from war.screens.table.backdrop import Ground, Mood
from war.screens.table.scene_layout import scene_layout
from war.screens.tiles import draw_face
from war.screens.title.art import draw_hands, draw_logo
from war.screens.title.modes import draw_modes, mode_buttons, next_rivals
from war.screens.title.standing import draw_standing, glimpse_of
from war.text.aloud import BETWEEN, spoken, with_key
from war.text.language import Phrase
from war.ui.commands import Action, Command, Request
from war.ui.drawing.artwork import LOGO_ASPECT
from war.ui.drawing.box import Box, Size
from war.ui.drawing.canvas import Canvas, is_tall
from war.ui.drawing.card_painter import Spot
from war.ui.drawing.fitting import shortened_text
from war.ui.widgets.buttons import Button, Style, content_width, in_row
from war.ui.widgets.prompts import Prompts
from war.ui.widgets.stepper import cycled

# Translators: the game's name, as players of this language know it. It is only spoken.
_GAME_NAME = Phrase("War", "the card game")
_MOTTO = Phrase("High card wins. A tie means war.")
# Translators: {table} lists the players and the house rules.
_YOUR_TABLE = Phrase("Your table: {table}")
# Translators: deals a game of standard War, in place of another kind.
_CLASSIC_GAME = Phrase("Classic game")
_BACK_TO_CLASSIC = Phrase("Back to classic")
_NAMES_WILL_GO = Phrase("The names at your table will be cleared.")


_WIDEST, _TALLEST_WIDE, _TALLEST, _GAP = 1300, 720, 1060, 10
_CAPTION_HEIGHT, _STANDING_HEIGHT, _START_HEIGHT, _SECOND_HEIGHT = 28, 76, 68, 46
_MODES_HEIGHT, _TALL_MODES_HEIGHT = 160, 300
_CAPTION_SIZE, _NAME_SIZE, _START_PADDING = 21, 19, 64
_BADGE_FACE, _BADGE_TOP, _BADGE_PADDING, _LONGEST_NAME = 64, 18, 20, 130
_LOGO_SHARE = 0.53
# A hand's room, in widths of its cards: down a tall window, and across and down a wide one.
_TALL_HAND_HEIGHT, _HANDS_WIDTH, _HAND_HEIGHT = 2.05, 3.75, 1.9
_TALL_HANDS_WIDTH, _TALL_HAND_OFFSET = 4, 0.6
_SWAY_PER_SPIN = 5
# In seconds: when all but the name begins to show, and how long that takes.
_THE_REST_ARRIVES = (0.04, 0.18)


@dataclass(eq=False, repr=False)
class BackToClassic(Request):
    is_sure: bool = False


class _Layout(NamedTuple):
    # The face of whoever is playing.
    badge: Box
    logo: Box
    # The front card of the left hand; the right one mirrors it.
    hand: Spot
    caption: Box
    standing: Box
    start: Box
    modes: Box


@lru_cache(maxsize=4)
def _layout(size: Size, shows_standing: bool) -> _Layout:
    scene = scene_layout(size)
    body = scene.body.inset(0, _GAP).at_most(_WIDEST, _TALLEST if scene.tall else _TALLEST_WIDE)
    standing = _STANDING_HEIGHT if shows_standing else 0
    modes = _TALL_MODES_HEIGHT if scene.tall else _MODES_HEIGHT
    hero, *rows = body.rows([None, _CAPTION_HEIGHT, standing, _START_HEIGHT, modes], _GAP)
    if scene.tall:
        _, logo, cards = hero.rows([_SECOND_HEIGHT, None, None])
        width = min(cards.height / _TALL_HAND_HEIGHT, hero.width / _TALL_HANDS_WIDTH)
        hand = Spot(cards.centre_x - width * _TALL_HAND_OFFSET, cards.centre_y, width)
    else:
        logo = hero.at_most(hero.width * _LOGO_SHARE).fitting(LOGO_ASPECT)
        width = min((hero.width - logo.width) / _HANDS_WIDTH, hero.height / _HAND_HEIGHT)
        hand = Spot(logo.x - width / 2, hero.centre_y + 4 * _GAP, width)
    badge = Box(scene.body.x, _BADGE_TOP, _BADGE_FACE, _BADGE_FACE)
    return _Layout(badge, logo.fitting(LOGO_ASPECT), hand, *rows)


@lru_cache(maxsize=1)
def _steady_buttons(size: Size, modes: Box, prompts: Prompts) -> list[Button]:
    """Those that are the same whatever has been played."""
    groups = (
        [prompts.button(item, Style.QUIET) for item in group]
        for group in ((Command.STATISTICS, Command.HELP), (Command.OPTIONS, Command.MENU))
    )
    return [*mode_buttons(modes, is_tall(size), prompts), *console_buttons(size, *groups)]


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
    def moving(self) -> bool:
        return self._age < TITLE_ENTRANCE or self._liveliness > 0

    @property
    def _liveliness(self) -> float:
        if self.session.settings.reduced_motion:
            return 0
        return 1 - ease_in_out(progress(self._since_input, TITLE_ALIVE, TITLE_SETTLE))

    @property
    def _is_classic(self) -> bool:
        """The skill changes nothing in the classic game."""
        return self.session.settings.table._replace(skill=CLASSIC.skill) == CLASSIC

    @property
    def _under_way(self) -> Playthrough | None:
        games = self.session.games
        return (
            games.current if games.current and games.can_continue and games.current.round else None
        )

    @property
    def _has_household(self) -> bool:
        return len(self.session.contents.profiles) > 1

    def announcement(self) -> str:
        start = self._start_button()
        how_to_start = with_key(start.label, start.key)
        to_help = with_key(Command.HELP.label(), self.context.prompts.key(Command.HELP))
        return spoken(
            _GAME_NAME(), self._about_the_game(), how_to_start, to_help, words.HOW_TO_MOVE()
        )

    def status(self) -> str:
        who = words.PLAYING_AS(name=character_of(self.session.profile).name)
        return spoken(
            who if self._has_household else "", "" if self._is_classic else self._about_the_table()
        )

    def note_motion(self) -> None:
        """Its buttons and its pictures stay as they are."""

    def notice_input(self) -> None:
        self._since_input = 0.0

    def step(self, seconds: float) -> Destination | None:
        self._age += seconds
        self._sway += seconds * self._liveliness
        self._since_input += seconds
        return None

    def handle(self, action: Action) -> Destination | None:
        session = self.session
        match action:
            case BackToClassic(is_sure=False) if self._would_clear_names():
                return self._ask_about_names()
            case BackToClassic():
                session.set_table(CLASSIC._replace(skill=session.settings.table.skill))
                return self._play(may_continue=False)
            case Command.PLAY:
                return self._play(may_continue=True)
            case Command.NEXT_PROFILE if self._has_household:
                session.switch_to(cycled(session.contents.profiles, session.profile, 1))
        return None

    def _would_clear_names(self) -> bool:
        names = (player.name for player in self.session.settings.table.players)
        return any(name and not self.session.contents.named(name) for name in names)

    def _ask_about_names(self) -> Destination:
        from war.screens.question import Ask, Question

        answers = ((_BACK_TO_CLASSIC, BackToClassic(is_sure=True)),)
        return Question(self.context, Ask(_BACK_TO_CLASSIC, _NAMES_WILL_GO, words.CANCEL, answers))

    def _play(self, may_continue: bool) -> Destination:
        session, games = self.session, self.session.games
        if self._under_way and may_continue:
            return Go.BOARD
        # A game that has not begun keeps its deal, and moves to the table that is on show here.
        session.set_table(session.settings.table)
        game = games.current
        if game is None or game.round or game.table.rival or game.table.for_children:
            session.deal()
        return Go.BOARD

    def _start_button(self) -> Button:
        label = words.CONTINUE if self._under_way else words.PLAY
        return self.context.prompts.button(Command.PLAY, Style.PRIMARY, label())

    def _way_to_the_plain_game(self) -> Button | None:
        """For when Space is not that."""
        if not self._is_classic:
            return Button(BackToClassic(), _CLASSIC_GAME(), icon="undo")
        if game := self._under_way:
            is_plain = game.table._replace(skill=CLASSIC.skill) == CLASSIC
            label = "" if is_plain else _CLASSIC_GAME()
            return self.context.prompts.button(Command.NEW_GAME, label=label)
        return None

    def _start_buttons(self, row: Box) -> list[Button]:
        start, second = self._start_button(), self._way_to_the_plain_game()
        if second is None:
            return in_row([start], row, padding=_START_PADDING)
        widths = [
            content_width(start, row.height) + _START_PADDING,
            content_width(second, _SECOND_HEIGHT) + _START_PADDING / 2,
        ]
        left, right = row.at_most(sum(widths) + _GAP).columns([None, widths[1]], _GAP)
        return [start.at(left), second.at(right.at_most(right.width, _SECOND_HEIGHT))]

    def _profile_buttons(self, badge: Box) -> list[Button]:
        name, prompts = character_of(self.session.profile).name, self.context.prompts
        label = shortened_text(name, _NAME_SIZE, _LONGEST_NAME)
        button = prompts.button(Command.NEXT_PROFILE, label=label)
        button = button._replace(icon="", spoken=Command.NEXT_PROFILE.label())
        width = content_width(button, _SECOND_HEIGHT) + 2 * _BADGE_PADDING
        box = badge._replace(x=badge.right, width=width).at_most(width, _SECOND_HEIGHT)
        return [button.at(box), Button(Command.NEXT_PROFILE, style=Style.UNSEEN, box=badge)]

    def make_buttons(self, size: Size) -> list[Button]:
        layout, prompts = _layout(size, bool(self._under_way)), self.context.prompts
        return [
            *self._start_buttons(layout.start),
            *_steady_buttons(size, layout.modes, prompts),
            *(self._profile_buttons(layout.badge) if self._has_household else ()),
        ]

    def mood(self, canvas: Canvas, ahead: float) -> Mood:
        return Mood(
            grounds=tuple(map(Ground, canvas.theme.liveries)),
            edges=(canvas.whole.centre_x,),
            centre_y=_layout(canvas.size, bool(self._under_way)).logo.centre_y,
            spin=(self._sway + ahead * self._liveliness) / _SWAY_PER_SPIN,
        )

    def button_opacity(self, ahead: float) -> float:
        return self._opacity_of_the_rest(ahead)

    def _opacity_of_the_rest(self, ahead: float) -> float:
        """All else comes in after the name, so that the first frame need not wait for it."""
        return progress(self._age + ahead, *_THE_REST_ARRIVES)

    def draw(self, canvas: Canvas, ahead: float) -> None:
        layout = _layout(canvas.size, bool(self._under_way))
        entrance = progress(self._age + ahead, 0, TITLE_ENTRANCE)
        sway = self._sway + ahead * self._liveliness
        canvas.part(draw_hands, layout.hand, entrance, sway)
        draw_logo(canvas, layout.logo, entrance, sway)
        shown = self._opacity_of_the_rest(ahead)
        if shown < 1:
            draw_console(canvas, ())
        if shown:
            with canvas.faded(shown):
                canvas.part(self._draw_pictures, layout, self.revision)
                draw_console_with_record(canvas, self.session, CLASSIC, self.cast)

    def _draw_pictures(self, canvas: Canvas, layout: _Layout, _revision: int) -> None:
        game, profile = self._under_way, self.session.profile
        if self._has_household or profile.is_champion:
            canvas.part(draw_face, character_of(profile), layout.badge)
        caption = _MOTTO() if self._is_classic else self._about_the_table()
        if game:
            glimpse = glimpse_of(self.context, game)
            caption = glimpse.caption
            canvas.part(draw_standing, layout.standing, glimpse)
        caption = shortened_text(caption, _CAPTION_SIZE, layout.caption.width)
        canvas.text(caption, layout.caption, _CAPTION_SIZE)
        canvas.part(draw_modes, layout.modes, is_tall(canvas.size), next_rivals(profile))

    def _about_the_game(self) -> str:
        game = self._under_way
        return glimpse_of(self.context, game).spoken() if game else _MOTTO()

    def _about_the_table(self) -> str:
        table = self.session.settings.table
        names = ", ".join(
            words.COMPUTER() if player.computer and not player.given_name else player.name
            for player in cast_of(table, None)
        )
        parts = [names] if table.rules == STANDARD else [names, figures.kind_of_game(table)]
        return _YOUR_TABLE(table=BETWEEN.join(parts))
