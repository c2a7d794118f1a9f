"""The records."""

from tools.tour.stops import Stop, no_save, route
from war.screens.book import TurnTo

STOPS = (
    Stop("statistics", None, route("s")),
    Stop("medals", None, route("s", TurnTo(1))),
    Stop("history", 1, route("s", TurnTo(2), after_round=40)),
    Stop("history-empty", None, route("s", TurnTo(2)), save=no_save),
)
