"""E, in a game that is too long to be played out in one frame."""

from war.engine.rules import Pickup

# With deal 45, a game of 19,960 rounds.
LONG_RULES = {"stake": 1, "pickup": Pickup.PLAYER_FIRST}


def test_it_goes_on_over_several_frames_whatever_is_pressed_and_counts_once(dealt):
    game = dealt(45, **LONG_RULES)
    board = game.table
    game.press("e", "space", "e")
    assert game.top is board
    assert 0 < board.playthrough.round < 5000
    game.wait(2)
    assert game.title == "War - CPU won"
    stats = game.saved()["stats"]
    assert (stats["played"], stats["longest_game"]) == (1, 19_960)
