"""Everything can be reached by the keyboard alone, the mouse alone and a pad alone."""

import pygame
import pytest

from tools.tour import STOPS
from war.ui.commands import Command, Cycle, TurnCard
from war.ui.drawing.canvas import is_tall

# The table's other states have the same buttons as these.
BOARDS = ("board-ready", "board-four-ready", "board-only-computers")
SCREENS = [stop for stop in STOPS if stop.name in BOARDS or not stop.name.startswith("board")]
WIDE, TALL = (640, 480), (720, 1280)
MOVES = {
    "pad": [
        lambda game, name=name: game.press_on_pad(name) for name in ("Up", "Down", "Left", "Right")
    ],
    "tab": [lambda game: game.press("tab")],
    "shift tab": [lambda game: game.press("shift tab")],
}


def focus_graph(game, moves):
    """For each place of the focus, the places one move away."""
    controls, graph, frontier = game.app.controls, {}, [None]
    while frontier:
        start = frontier.pop()
        graph[start] = set()
        for move in moves:
            controls.focus = start
            move(game)
            graph[start].add(controls.focus)
        frontier += graph[start] - graph.keys() - set(frontier)
    return graph


def reachable(graph, start):
    reached, frontier = set(), {start}
    while frontier:
        reached |= frontier
        frontier = {place for source in frontier for place in graph[source]} - reached
    return reached - {None}


def needs_the_focus(action):
    """A pile has its own key and pad button, and Left does what a stepper's left arrow does."""
    return not isinstance(action, TurnCard) and not (isinstance(action, Cycle) and action.step < 0)


@pytest.mark.parametrize("stop", SCREENS, ids=lambda stop: stop.name)
def test_every_button_can_be_reached_from_every_other_by_each_device(tmp_path, monkeypatch, stop):
    game = stop.visit(tmp_path, WIDE)
    try:
        # The screen must stay as it is, whatever is pressed.
        monkeypatch.setattr(game.app.director, "handle", lambda action: None)
        for size in (WIDE, TALL):
            game.resize(size)
            game.app.canvas.fit_window()
            assert is_tall(game.app.canvas.size) == (size == TALL)
            buttons = game.buttons
            monkeypatch.setattr(game.top, "buttons", lambda size, buttons=buttons: buttons)
            wanted = {item.action for item in buttons if needs_the_focus(item.action)}
            for device, moves in MOVES.items():
                graph = focus_graph(game, moves)
                for start in graph:
                    assert reachable(graph, start) == wanted, (size, device, start)
            for item in buttons:
                game.mouse(pygame.MOUSEMOTION, (item.box.centre_x, item.box.centre_y))
                assert game.app.controls.pointer.hovered == item.action, size
            monkeypatch.delattr(game.top, "buttons")
    finally:
        game.close()


def test_every_command_has_a_button_somewhere(launch):
    game, offered = launch(29778), set()
    for keys in ("", "b", "d", "escape e e", "r", "escape escape"):
        game.press(*keys.split())
        offered |= {item.action for item in game.buttons}
    ways_to_a_button = {"SELECT", "FOCUS_NEXT", "FOCUS_PREVIOUS", "LEFT", "RIGHT", "UP", "DOWN"}
    assert {command.name for command in Command if command not in offered} == ways_to_a_button
