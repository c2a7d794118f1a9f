"""Reading a screen as a player would."""

from tests.labels import words_on
from war.animation.timing import SCENE_CHANGE


def read(game):
    """Its words, once it has faded in."""
    game.wait(SCENE_CHANGE)
    return words_on(game)
