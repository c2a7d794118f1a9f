"""The panels for typing into."""

from tools.puppet import Puppet
from tools.tour.stops import Stop, route
from war.screens.set_up.players_page import EditName


def _mistype_a_deal(puppet: Puppet) -> None:
    puppet.press("d")
    puppet.type("12 34x")
    puppet.press("return")
    puppet.settle()


def _mistype_a_name(puppet: Puppet) -> None:
    route("t", EditName(0), wait=0)(puppet)
    puppet.type("Zoë 名")
    puppet.settle()


STOPS = (
    Stop("name-entry", None, _mistype_a_name),
    Stop("deal-entry", None, _mistype_a_deal),
)
