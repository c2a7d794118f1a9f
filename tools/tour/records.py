"""The records."""

from tools.puppet import Puppet
from tools.saves import play_through
from tools.tour.stops import Route, Stop, no_save, route
from war.game.presets import TACTICS
from war.game.tables import CLASSIC
from war.screens.book import TurnTo


def _after_some_tactics(then: Route) -> Route:
    def go(puppet: Puppet) -> None:
        for number in range(1, 10):
            skill = ("flip", "steady", "sharp")[number % 3]
            play_through(puppet.session, number, CLASSIC._replace(rules=TACTICS, skill=skill))
        then(puppet)

    return go


STOPS = (
    Stop("statistics-tactics", None, _after_some_tactics(route("s"))),
    Stop("medals-locked", None, route("s", TurnTo(1), "page down", "page down")),
    Stop("history-tactics", None, _after_some_tactics(route("s", TurnTo(2)))),
    Stop("statistics", None, route("s")),
    Stop("medals", None, route("s", TurnTo(1))),
    Stop("history", 1, route("s", TurnTo(2), after_round=40)),
    Stop("history-empty", None, route("s", TurnTo(2)), save=no_save),
)
