"""The title, and the panels that open from it."""

from tools.tour.stops import (
    ALL_HOUSE_RULES,
    FAMILY,
    TWO_PEOPLE,
    WIDEST_NAMES,
    Stop,
    newer_save,
    no_save,
    route,
)
from war.engine.rules import Pickup
from war.screens.book import TurnTo

STOPS = (
    Stop("title", None, route()),
    Stop("title-first-launch", None, route(), save=no_save),
    Stop("title-continue", 999_999_999, route("escape", "tab", after_round=12)),
    Stop("title-own-table", None, route(), FAMILY | ALL_HOUSE_RULES),
    Stop("title-damaged-save", None, route(), save=lambda: '{"version": 1, "sta'),
    Stop("menu", 1, route("b", "m", "tab")),
    Stop("question", 1, route("n", after_round=2), TWO_PEOPLE),
    Stop("set-up", None, route("t")),
    Stop("set-up-four", None, route("t"), WIDEST_NAMES | {"jokers": True}),
    Stop("set-up-rules", None, route("t", TurnTo(1)), {"jokers": True, "limit": 100}),
    Stop("set-up-more-rules", None, route("t", TurnTo(2)), {"pickup": Pickup.PLAYER_FIRST}),
    Stop("help", None, route("h")),
    Stop("help-keys", None, route("h", TurnTo(1))),
    Stop("help-house-rules", None, route("h", TurnTo(2)), ALL_HOUSE_RULES),
    Stop("options", 1, route("o", "tab", "up")),
    Stop("options-cannot-save", None, route("o", wait=0), save=newer_save),
)
