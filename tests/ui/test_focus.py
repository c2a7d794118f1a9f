"""Everything can be reached by the keyboard alone, the mouse alone and a pad alone."""

import pygame
import pytest

from tests.sweeps import sampled
from tools.tour import STOPS
from war.screens import routes
from war.ui.commands import Command, Cycle, PickCard, Seek, TurnCard
from war.ui.drawing.canvas import is_tall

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
    """Cards and fields have keys of their own, and Left does what a stepper's left arrow does."""
    has_keys = isinstance(action, TurnCard | PickCard | Seek) or action is Command.PLAY
    return not has_keys and not (isinstance(action, Cycle) and action.step < 0)


@pytest.mark.parametrize("stop", sampled(STOPS, 3, name=lambda stop: stop.name))
def test_every_button_can_be_reached_from_every_other_by_each_device(tmp_path, monkeypatch, stop):
    game = stop.visit(tmp_path, WIDE)
    try:
        # The screen must stay as it is, whatever is pressed.
        monkeypatch.setattr(routes, "perform", lambda context, action: None)
        for size in (WIDE, TALL):
            game.resize(size)
            game.app.canvas.fit_window()
            assert is_tall(game.app.canvas.size) == (size == TALL)
            buttons = game.buttons
            monkeypatch.setattr(game.top, "buttons", lambda size, buttons=buttons: buttons)
            wanted = {
                item.action for item in buttons if item.takes_focus or needs_the_focus(item.action)
            }
            for device, moves in MOVES.items():
                if device != "pad" and pygame.KSCAN_TAB in game.top.keys_by_place:
                    continue  # In the children's game every key flips, and Esc opens the menu.
                graph = focus_graph(game, moves)
                for start in graph:
                    assert reachable(graph, start) == wanted, (size, device, start)
            pointed_at = set()
            for item in buttons:
                game.mouse(pygame.MOUSEMOTION, (item.box.centre_x, item.box.centre_y))
                pointed_at.add(game.app.controls.pointer.hovered)
            assert pointed_at == {item.action for item in buttons}, size
            monkeypatch.delattr(game.top, "buttons")
    finally:
        game.close()


@pytest.mark.slow
def test_every_command_has_a_button_somewhere(tmp_path):
    offered = set()
    for stop in STOPS:
        (tmp_path / stop.name).mkdir()
        game = stop.visit(tmp_path / stop.name, WIDE)
        offered |= {item.action for item in game.buttons}
        game.close()
    ways_to_a_button = {"SELECT", "FOCUS_NEXT", "FOCUS_PREVIOUS", "LEFT", "RIGHT", "UP", "DOWN"}
    # A field's key for erasing is an edit, and a replay's scrubber does the work of six keys.
    scrubbing = {
        "STEP_BACK",
        "STEP_FORWARD",
        "PREVIOUS_WAR",
        "NEXT_WAR",
        "FIRST_ROUND",
        "LAST_ROUND",
    }
    without = {command.name for command in Command if command not in offered}
    assert without == {*ways_to_a_button, *scrubbing, "ERASE"}
