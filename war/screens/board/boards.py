"""Which kind of board a game is played on."""

from war.game.playthrough import Playthrough
from war.screens.board.board import Board
from war.screens.board.children import ChildrensBoard
from war.screens.board.classic import ClassicBoard
from war.screens.board.tactics import TacticsBoard
from war.screens.context import Context


def board_for(context: Context, playthrough: Playthrough) -> Board:
    table = playthrough.table
    kind = (
        TacticsBoard if table.rules.hand else ChildrensBoard if table.for_children else ClassicBoard
    )
    return kind(context, playthrough)
