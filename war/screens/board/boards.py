"""Which kind of board a game is played on."""

from war.game.playthrough import Playthrough
from war.screens.board.board import Board
from war.screens.board.classic import ClassicBoard
from war.screens.context import Context


def board_for(context: Context, playthrough: Playthrough) -> Board:
    return ClassicBoard(context, playthrough)
