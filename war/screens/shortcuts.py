"""What an action does anywhere, if the top screen has no use of its own for it."""

from collections.abc import Callable
from functools import partial

from war.animation.timing import NOTICE_MIDDLING
from war.game.presets import TACTICS
from war.game.settings import SETTINGS, SPEEDS
from war.game.tables import CLASSIC
from war.screens import figures, openers, words
from war.screens.context import Context
from war.screens.destinations import Destination, Go
from war.screens.question import Question, confirm
from war.screens.screen import Screen
from war.screens.title.title import Title
from war.text import controls
from war.text.aloud import switch_state
from war.text.language import Phrase
from war.ui.commands import Action, Command, Confirmed

# Translators: {game} is like "Deal #123, round 8".
_BACK_TO_GAME = Phrase("Back to your game: {game}")
_NO_EARLIER_GAME = Phrase("There is no earlier game to go back to.")
# Translators: {deal} is like "Deal #123".
_COPIED = Phrase("Copied: {deal}")
_NOTHING_TO_COPY = Phrase("There is no deal number to copy.")
_CLIPBOARD_BUSY = Phrase("The clipboard is busy. Try again.")
_SOUND = Phrase("Sound")
_LEAVE_THE_GAME = Phrase("Leave this game?")
_LEAVE_THE_GAME_MEANS = Phrase(
    "A new game will be dealt. This one waits among the unfinished games."
)
_QUIT_UNSAVED = Phrase("Quit without saving?")
_QUIT_UNSAVED_MEANS = Phrase("The game cannot be saved, so your latest games will be lost.")


def _toggle(opener: Callable[[Context], Screen], context: Context) -> None:
    """An overlay's key opens it in place of any other, and closes it again."""
    overlay = opener(context)
    was_open = any(type(other) is type(overlay) for other in context.stack.overlays)
    context.stack.swap_overlays(*([] if was_open else [overlay]))


def _ask_to_quit(context: Context) -> Destination | None:
    if not context.session.keeper.failure:
        _quit(context)
        return None
    # macOS sends Cmd+Q twice, so asking again is no answer.
    if isinstance(top := context.stack.top, Question) and top.heading is _QUIT_UNSAVED:
        return None
    return confirm(context, Command.QUIT, _QUIT_UNSAVED, _QUIT_UNSAVED_MEANS, words.CANCEL)


def _quit(context: Context) -> None:
    context.wants_to_quit = True


def _ask_for_new_game(context: Context) -> Destination | None:
    games = context.session.games
    game = games.current
    # A game is under way for its players until they have seen its last cards.
    if not (game and game.round and games.can_continue and game.table.has_company) or game.skipped:
        return _new_game(context)
    if isinstance(context.stack.top, Question):
        return None
    return confirm(
        context, Command.NEW_GAME, _LEAVE_THE_GAME, _LEAVE_THE_GAME_MEANS, words.KEEP_PLAYING
    )


def _new_game(context: Context) -> Destination:
    session, game = context.session, context.stack.scene.playthrough
    # Or a held Space would start on the new deal.
    context.controls.release_all()
    is_at_the_table = game is not None and game is session.games.current
    session.deal(table=session.table_after(game) if game and is_at_the_table else None)
    return Go.BOARD


def _play_tactics(context: Context) -> Destination:
    """The table for new deals is left alone, so that the plain game stays one press away."""
    session, game = context.session, context.session.games.current
    is_tactics = game and game.table.rules.hand and not game.table.rival
    if not (is_tactics and session.games.can_continue):
        context.controls.release_all()
        session.deal(table=CLASSIC._replace(rules=TACTICS, skill=session.settings.table.skill))
    return Go.BOARD


def _open_profiles(context: Context) -> Destination:
    """Always above the title, since any other scene belongs to one profile."""
    if isinstance(context.stack.scene, Title):
        context.stack.swap_overlays()
    else:
        context.stack.show(Title(context))
    return openers.profiles(context)


def _earlier_game(context: Context) -> Destination | None:
    game = context.session.games.earlier_game()
    if game is None:
        context.notices.tell(_NO_EARLIER_GAME())
        return None
    where = words.GAME_UNDER_WAY(deal=figures.deal_name(game.deal_number), number=game.round)
    context.notices.tell_on_arrival(_BACK_TO_GAME(game=where))
    return Go.BOARD


def _back(context: Context) -> Destination | None:
    if context.display.full_screen:
        context.display.toggle_full_screen()
        return None
    return None if isinstance(context.stack.scene, Title) else Go.TITLE


def _toggle_full_screen(context: Context) -> None:
    context.display.toggle_full_screen()
    context.narrator.say(switch_state(Command.FULL_SCREEN.label(), context.display.full_screen))


def _toggle_sound(context: Context) -> None:
    was_muted = context.session.settings.muted
    context.session.choose("muted", not was_muted)
    _tell_of(context, _SOUND, controls.on_or_off(was_muted))


def _toggle_speech(context: Context) -> None:
    speaks = not context.session.settings.speech
    context.session.choose("speech", speaks)
    _tell_of(context, SETTINGS["speech"].title, controls.on_or_off(speaks))


def _change_speed(notches: int, context: Context) -> None:
    session = context.session
    index = SPEEDS.index(session.settings.speed) + notches
    if 0 <= index < len(SPEEDS):
        session.choose("speed", SPEEDS[index])
    _tell_of(context, SETTINGS["speed"].title, figures.speed(session.settings.speed))


def _tell_of(context: Context, setting: Phrase, value: str) -> None:
    context.notices.tell(controls.LABELLED(label=setting(), value=value))


def _say_score(context: Context) -> None:
    scene = context.stack.scene
    if context.narrator.is_on:
        context.narrator.say(scene.score())
        context.narrator.say(scene.status())
    elif scene.playthrough:
        context.notices.tell(scene.score(), NOTICE_MIDDLING)


def _copy_deal(context: Context) -> None:
    game = context.game_at_hand
    if game is None or game.deal_number is None:
        context.notices.tell(_NOTHING_TO_COPY())
    elif context.display.copy(str(game.deal_number)):
        context.notices.tell(_COPIED(deal=figures.deal_name(game.deal_number)))
    else:
        context.notices.tell(_CLIPBOARD_BUSY())


def _paste_a_deal(context: Context) -> None:
    if not context.stack.top.takes_text:
        _toggle(openers.deal_entry, context)
        context.stack.top.handle(Command.PASTE)


SHORTCUTS: dict[Action, Callable[[Context], Destination | None]] = {
    Command.MENU: partial(_toggle, openers.menu),
    Command.SET_TABLE: partial(_toggle, openers.set_up),
    Command.TACTICS: _play_tactics,
    Command.RIVALS: openers.ladder,
    Command.CHILDREN: partial(_toggle, openers.childrens_game),
    Command.PROFILES: _open_profiles,
    Command.STATISTICS: partial(_toggle, openers.records),
    Command.HELP: partial(_toggle, openers.how_to_play),
    Command.OPTIONS: partial(_toggle, openers.options),
    Command.CHOOSE_DEAL: partial(_toggle, openers.deal_entry),
    Command.TITLE: lambda _: Go.TITLE,
    Command.BACK: _back,
    Command.NEW_GAME: _ask_for_new_game,
    Confirmed(Command.NEW_GAME): _new_game,
    Command.EARLIER_GAME: _earlier_game,
    Command.FULL_SCREEN: _toggle_full_screen,
    Command.MUTE: _toggle_sound,
    Command.SPEECH: _toggle_speech,
    Command.SLOWER: partial(_change_speed, -1),
    Command.FASTER: partial(_change_speed, 1),
    Command.SAY_SCORE: _say_score,
    Command.COPY_DEAL: _copy_deal,
    Command.PASTE: _paste_a_deal,
    Command.QUIT: _ask_to_quit,
    Confirmed(Command.QUIT): _quit,
}
