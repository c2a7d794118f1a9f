"""The boards of Tactics, of the rivals' duels and of the children's game."""

import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import pygame

from tools.puppet import Puppet
from tools.tour.stops import TWO_PEOPLE, Route, Stop, no_save, sit_down
from war.animation.frame import Frame
from war.engine.skills import steady
from war.game.presets import CHILDRENS_RULES
from war.game.rivals import RIVALS
from war.game.tables import CLASSIC, Table, seated
from war.screens.board.tactics import TacticsBoard

TACTICS = {"hand": 3, "limit": 20}
_STEP = 1 / 20
_FILMED_RIVAL, _FILMED_DEAL, _PAUSE_FOR_THOUGHT = 2, 29, 0.9


def play_until(
    reached: Callable[[TacticsBoard, Frame], object],
    wait: float = 0.5,
    table: Table | None = None,
    deal: int = 1,
) -> Route:
    """Every person plays as `steady` does, by the number keys."""

    def go(puppet: Puppet) -> None:
        if table:
            sit_down(puppet, deal, table)
        board = puppet.table
        assert isinstance(board, TacticsBoard)
        while not reached(board, board.frame()):
            assert puppet.top is board, "that moment never came"
            if board.is_choosing:
                puppet.press(str(_steadys_place(board) + 1))
            puppet.wait(_STEP)
        puppet.wait(wait)

    return go


def _steadys_place(board: TacticsBoard) -> int:
    view = board.position.view()
    return view.hands[view.seat].index(steady(view))


def leading(board: TacticsBoard, _: Frame) -> bool:
    return board.is_choosing and board.position.led is None


def answering(board: TacticsBoard, _: Frame) -> bool:
    return board.is_choosing and any(mark.icon == "check" for mark in board.marks())


def _can_force_a_war(board: TacticsBoard, frame: Frame) -> bool:
    return leading(board, frame) and any(mark.word for mark in board.marks())


def matching(board: TacticsBoard, _: Frame) -> bool:
    return board.is_choosing and bool(board.position.matches)


def choosing_in_a_war(board: TacticsBoard, _: Frame) -> bool:
    return board.is_choosing and board.position.ties > 0


def _war_won(_: TacticsBoard, frame: Frame) -> bool:
    return bool(frame.tag and frame.heat) and all(sprite.turn == 1 for sprite in frame.sprites)


def _at(table: Table, *keys: str) -> Route:
    def go(puppet: Puppet) -> None:
        sit_down(puppet, 7, table)
        for key in keys:
            puppet.settle()
            puppet.press(key)
        puppet.settle()

    return go


_TWO_CHILDREN = Table(
    seated(["Zoë", "Миша"]), CHILDRENS_RULES._replace(head_start=2), for_children=True
)

STOPS = (
    Stop("tactics-first-lead", 1, play_until(leading), TACTICS, save=no_save),
    Stop("tactics-lead", 1, play_until(_can_force_a_war), TACTICS),
    Stop("tactics-five-lead", 2, play_until(_can_force_a_war), {"hand": 5, "limit": 20}),
    Stop("tactics-answer", 1, play_until(answering), TACTICS),
    Stop("tactics-match", 1, play_until(matching), TACTICS),
    Stop("tactics-war", 1, play_until(choosing_in_a_war), TACTICS),
    Stop("tactics-war-won", 1, play_until(_war_won, 0.3), TACTICS),
    Stop("tactics-five", 2, play_until(answering), {"hand": 5} | TWO_PEOPLE),
    Stop("tactics-five-match", 2, play_until(matching), {"hand": 5, "limit": 20}),
    Stop("duel-greeting", None, play_until(leading, table=RIVALS[-1].choosing_table)),
    Stop("duel-war", None, play_until(choosing_in_a_war, 0.1, RIVALS[-2].choosing_table)),
    Stop("duel-tilted", None, _at(RIVALS[6].flipping_table(tilt=2))),
    Stop("children-ready", None, _at(_TWO_CHILDREN)),
    Stop("children-awaited", None, _at(_TWO_CHILDREN, "a")),
    Stop(
        "children-alone", None, _at(CLASSIC._replace(rules=CHILDRENS_RULES, for_children=True), "k")
    ),
)


def film_a_war(size: tuple[int, int], interval: float) -> Iterator[pygame.Surface]:
    """A forced match in a rival's place, and the war that the player then wins."""
    table = RIVALS[_FILMED_RIVAL].choosing_table
    stop = Stop("", None, play_until(matching, 0, table, _FILMED_DEAL))
    with tempfile.TemporaryDirectory() as folder:
        puppet = stop.visit(Path(folder), size)
        puppet.session.prefer("taught", ("lead", "answer", "match"))
        board, waited = puppet.table, 0.0
        assert isinstance(board, TacticsBoard)
        number = puppet.round
        while puppet.round == number or not board.is_choosing:
            waited = waited + interval if board.is_choosing else 0
            if waited > _PAUSE_FOR_THOUGHT:
                is_on_it = board.marks()[_steadys_place(board)].lift
                puppet.press("space" if is_on_it else "right")
                waited /= 2
            puppet.wait(interval)
            yield puppet.picture()
        puppet.close()
