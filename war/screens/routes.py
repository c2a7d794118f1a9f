"""The state machine: an action goes to the top screen, and the game goes where that says.

All but the title is imported late, so that the first frame need not wait for it.
"""

from importlib import import_module

from war.animation.timing import NOTICE_MIDDLING
from war.screens.context import Context
from war.screens.destinations import Destination, Go
from war.screens.screen import Screen
from war.screens.title.title import Title
from war.text.language import Phrase
from war.ui.commands import Action, Command
from war.ui.input.targets import Device

_LOADED_AHEAD = (
    "shortcuts",
    "board.boards",
    "results.results",
    "results.childrens_end",
    "rewards.due",
)

_GAME_LEFT = Phrase("You left a game at round {number}. Press {key} to go back to it.")
_GAME_LEFT_SEE_MENU = Phrase("You left a game at round {number}. The menu can bring it back.")


def load_ahead() -> None:
    """Import now what would otherwise hold up a frame in the middle of a game."""
    for name in _LOADED_AHEAD:
        import_module(f"war.screens.{name}")


def perform(context: Context, action: Action) -> None:
    from war.screens.shortcuts import SHORTCUTS

    left_before = context.session.games.just_left
    destination = context.stack.top.handle(action)
    if destination is None and action in SHORTCUTS:
        destination = SHORTCUTS[action](context)
    go(context, destination)
    _follow_the_deal(context)
    if context.session.games.just_left is not left_before:
        tell_of_game_left(context)


def go(context: Context, destination: Destination | None) -> None:
    match destination:
        case None:
            pass
        case Screen():
            context.stack.push(destination)
        case Go.CLOSE:
            context.stack.pop()
        case Go.TITLE:
            context.stack.show(Title(context))
        case Go.BOARD | Go.RESULTS:
            _show_current_game(context, destination)
    if context.session.profile.unseen:
        from war.screens.rewards.due import unveil_next

        unveil_next(context)


def tell_of_game_left(context: Context) -> None:
    games = context.session.games
    # In the children's game no key goes back, and nothing needs reading.
    if (left := games.just_left) and not (games.current and games.current.table.for_children):
        if context.controls.device is Device.KEYBOARD:
            news = _GAME_LEFT(number=left.round_on_table, key=Command.EARLIER_GAME.keys[0])
        else:
            news = _GAME_LEFT_SEE_MENU(number=left.round_on_table)
        context.notices.tell(news, NOTICE_MIDDLING)


def _show_current_game(context: Context, destination: Go) -> None:
    from war.screens.board.boards import board_for

    stack, games = context.stack, context.session.games
    current, waiting = games.current, stack.waiting
    if current is None:
        stack.show(Title(context))
    elif destination is Go.BOARD and waiting and waiting.playthrough is current:
        stack.show(waiting)
    elif current.outcome is None:
        stack.waiting = board_for(context, current)
        stack.show(stack.waiting)
    else:
        from war.screens.results.childrens_end import ChildrensEnd
        from war.screens.results.results import Results

        stack.waiting = None
        ending = ChildrensEnd if current.table.for_children else Results
        stack.show(ending(context, current, fanfare=games.can_continue))


def _follow_the_deal(context: Context) -> None:
    """A game that has not begun is dealt again when its table changes."""
    stack, current = context.stack, context.session.games.current
    if current and stack.scene is stack.waiting and stack.scene.playthrough is not current:
        from war.screens.board.boards import board_for

        stack.waiting = board_for(context, current)
        stack.swap_scene(stack.waiting)
