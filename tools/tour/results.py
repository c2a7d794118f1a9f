"""The results and the replay."""

from tools.tour.stops import FAMILY, WHOLE_DECK, WIDEST_NAMES, Stop, against_rival, no_save, route
from war.engine.rules import Pickup

STOPS = (
    Stop("results-victory", 29778, route("e", wait=2.4)),
    Stop("results-first-win", 29778, route("e"), save=no_save),
    Stop("results-loss", 35628, route("e")),
    Stop("results-again", 1001, route("e")),
    Stop("results-loop", 18, route("e"), {"pickup": Pickup.PLAYER_FIRST}),
    Stop("results-exhausted", WHOLE_DECK, route("e")),
    Stop("results-four", 3, route("e"), FAMILY),
    Stop("results-widest-names", 5, route("e"), WIDEST_NAMES | {"limit": 25}),
    Stop("results-rival", None, against_rival(4, route("e"))),
    Stop("replay", 999_999_999, route("e", "r", "page down", "page down", "space", "left")),
    Stop("replay-four", 3, route("e", "r", "home", "right", "right"), FAMILY),
)
