"""Carries out actions: those common to every screen itself, and the rest through the top one."""

from war.animation.timing import NOTICE_MIDDLING
from war.engine.cards import Position
from war.game.settings import SETTINGS, SPEEDS
from war.screens import figures, words
from war.screens.board.board import Board
from war.screens.deal_entry import DealEntry
from war.screens.destinations import Ask, Go
from war.screens.help.help import Help
from war.screens.ladder.ladder import Rivals
from war.screens.menu import Menu
from war.screens.navigator import Navigator
from war.screens.options import Options
from war.screens.overlay import Overlay
from war.screens.question import Question
from war.screens.records.records import Records
from war.screens.set_up.set_up import SetUp
from war.screens.stage import Stage
from war.screens.table_scene import TableScene
from war.screens.title.title import Title
from war.text import controls
from war.text.aloud import switch_state
from war.text.language import Phrase
from war.ui.commands import Action, Command, Confirmed
from war.ui.input.targets import Device

_GAME_LEFT = Phrase("You left a game at round {number}. Press {key} to go back to it.")
_GAME_LEFT_SEE_MENU = Phrase("You left a game at round {number}. The menu can bring it back.")
# Translators: {game} is like "Deal #123, round 8".
_BACK_TO_GAME = Phrase("Back to your game: {game}")
_NO_EARLIER_GAME = Phrase("There is no earlier game to go back to.")
# Translators: {deal} is like "Deal #123".
_COPIED = Phrase("Copied: {deal}")
_NOTHING_TO_COPY = Phrase("There is no deal number to copy.")
_CLIPBOARD_BUSY = Phrase("The clipboard is busy. Try again.")
_SOUND = Phrase("Sound")
_KEEP_PLAYING = Phrase("Keep playing")
_END_THE_GAME = Phrase("Skip to the end?")
_END_THE_GAME_MEANS = Phrase("The rest of this game will play itself, for everyone at the table.")
_LEAVE_THE_GAME = Phrase("Leave this game?")
_LEAVE_THE_GAME_MEANS = Phrase(
    "A new game will be dealt. This one waits among the unfinished games."
)
_QUIT_UNSAVED = Phrase("Quit without saving?")
_QUIT_UNSAVED_MEANS = Phrase("The game cannot be saved, so your latest games will be lost.")


_OVERLAYS: dict[Action, type[Overlay]] = {
    Command.MENU: Menu,
    Command.SET_TABLE: SetUp,
    Command.RIVALS: Rivals,
    Command.STATISTICS: Records,
    Command.HELP: Help,
    Command.OPTIONS: Options,
    Command.CHOOSE_DEAL: DealEntry,
}
_GUARDS = {
    Command.PLAY_TO_END: (_END_THE_GAME, _END_THE_GAME_MEANS, _KEEP_PLAYING),
    Command.NEW_GAME: (_LEAVE_THE_GAME, _LEAVE_THE_GAME_MEANS, _KEEP_PLAYING),
    Command.QUIT: (_QUIT_UNSAVED, _QUIT_UNSAVED_MEANS, words.CANCEL),
}


class Director:
    def __init__(self, stage: Stage, navigator: Navigator) -> None:
        self.wants_to_quit = False
        self._stage = stage
        self._session = stage.session
        self._navigator = navigator
        self._has_warned_of_quitting = False

    def quit(self) -> None:
        self.wants_to_quit = True

    def begin(self, start: int | Position) -> None:
        """Open on the board, with a deal number or typed piles."""
        if isinstance(start, int):
            self._session.deal(start)
        else:
            self._session.begin_typed(start)
        self._navigator.go(Go.BOARD)
        self._navigator.cut()
        self._tell_of_game_left()

    def handle(self, action: Action) -> None:
        navigator = self._navigator
        if isinstance(navigator.top, Question) and navigator.top.is_answered_by(action):
            navigator.go(Go.CLOSE)
        if isinstance(action, Confirmed):
            self._carry_out(action.command)
        elif isinstance(action, Command) and self._needs_asking(action):
            self._ask_first(action)
        else:
            self._carry_out(action)

    def _needs_asking(self, command: Command) -> bool:
        if command is Command.QUIT:
            return self._session.saving_fails and not self._has_warned_of_quitting
        if command not in _GUARDS or not self._company_is_playing:
            return False
        top = self._navigator.top
        if command is Command.PLAY_TO_END:
            return isinstance(top, Board) and not (top.only_computers_left or top.is_skipping)
        return True

    @property
    def _company_is_playing(self) -> bool:
        """A game is under way for its players until they have seen its last cards."""
        game = self._session.current
        if game is None or len(game.table.people) <= 1:
            return False
        return game.cursor > 0 and not game.skipped and self._session.can_continue

    def _ask_first(self, command: Command) -> None:
        if command is Command.QUIT:
            self._has_warned_of_quitting = True
        elif isinstance(self._navigator.top, Question):
            return
        self._navigator.go(Ask(*_GUARDS[command], answers=((command.label, Confirmed(command)),)))

    def _carry_out(self, action: Action) -> None:
        navigator, settings = self._navigator, self._session.settings
        match action:
            case Command.QUIT:
                self.quit()
            case Command.NEW_GAME:
                self._new_game()
            case Command.TAKE_BACK:
                self._take_back()
            case Command.BACK:
                self._back()
            case Command.TITLE:
                navigator.go(Go.TITLE)
            case Command.FULL_SCREEN:
                self._toggle_full_screen()
            case Command.MUTE:
                self._session.choose("muted", not settings.muted)
                self._tell_of(_SOUND, controls.on_or_off(settings.muted))
            case Command.SPEECH:
                self._session.choose("speech", not settings.speech)
                self._tell_of(SETTINGS["speech"].title, controls.on_or_off(not settings.speech))
            case Command.SLOWER | Command.FASTER:
                self._change_speed(1 if action is Command.FASTER else -1)
            case Command.SAY_SCORE:
                self._say_score()
            case Command.COPY_DEAL:
                self._copy_deal()
            case Command.PASTE if not navigator.top.takes_text:
                navigator.toggle(DealEntry)
                navigator.top.handle(action)
            case _ if action in _OVERLAYS:
                navigator.toggle(_OVERLAYS[action])
            case _:
                self._pass_on(action)

    def _pass_on(self, action: Action) -> None:
        left_before = self._session.just_left
        self._navigator.go(self._navigator.top.handle(action))
        self._navigator.follow_the_deal()
        if self._session.just_left is not left_before:
            self._tell_of_game_left()

    def _back(self) -> None:
        if destination := self._navigator.top.handle(Command.BACK):
            self._navigator.go(destination)
        elif self._stage.display.full_screen:
            self._stage.display.toggle_full_screen()
        elif not isinstance(self._navigator.scene, Title):
            self._navigator.go(Go.TITLE)

    def _new_game(self) -> None:
        # Or a held Space would start on the new deal.
        self._stage.controls.release_all()
        game = self._stage.game_on_show
        if game and game is self._session.current:
            self._session.deal(table=self._session.table_after(game))
        else:
            self._session.deal()
        self._navigator.go(Go.BOARD)
        self._tell_of_game_left()

    def _tell_of_game_left(self) -> None:
        if left := self._session.just_left:
            if self._stage.controls.device is Device.KEYBOARD:
                news = _GAME_LEFT(number=left.round, key=Command.TAKE_BACK.keys[0])
            else:
                news = _GAME_LEFT_SEE_MENU(number=left.round)
            self._stage.notices.tell(news, NOTICE_MIDDLING)

    def _take_back(self) -> None:
        game = self._session.take_back()
        if game is None:
            self._stage.notices.tell(_NO_EARLIER_GAME())
            return
        self._navigator.go(Go.BOARD)
        where = words.GAME_UNDER_WAY(deal=figures.deal_name(game.deal_number), number=game.cursor)
        self._stage.notices.tell(_BACK_TO_GAME(game=where))

    def _toggle_full_screen(self) -> None:
        display = self._stage.display
        display.toggle_full_screen()
        self._stage.narrator.say(switch_state(Command.FULL_SCREEN.label(), display.full_screen))

    def _change_speed(self, notches: int) -> None:
        index = SPEEDS.index(self._session.settings.speed) + notches
        if 0 <= index < len(SPEEDS):
            self._session.choose("speed", SPEEDS[index])
        self._tell_of(SETTINGS["speed"].title, figures.speed(self._session.settings.speed))

    def _tell_of(self, setting: Phrase, value: str) -> None:
        self._stage.notices.tell(controls.LABELLED(label=setting(), value=value))

    def _say_score(self) -> None:
        score = self._navigator.scene.score()
        if self._stage.narrator.is_on:
            self._stage.narrator.say(score)
            self._stage.narrator.say(self._navigator.scene.status())
        elif isinstance(self._navigator.scene, TableScene):
            self._stage.notices.tell(score, NOTICE_MIDDLING)

    def _copy_deal(self) -> None:
        game = self._stage.game_at_hand
        if game is None or game.deal_number is None:
            self._stage.notices.tell(_NOTHING_TO_COPY())
        elif self._stage.display.copy(str(game.deal_number)):
            self._stage.notices.tell(_COPIED(deal=figures.deal_name(game.deal_number)))
        else:
            self._stage.notices.tell(_CLIPBOARD_BUSY())
