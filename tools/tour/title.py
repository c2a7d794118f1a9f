"""The title, and the panels that open from it."""

from collections.abc import Sequence

from tools.puppet import Puppet
from tools.tour.stops import (
    ALL_HOUSE_RULES,
    FAMILY,
    TWO_PEOPLE,
    WIDEST_NAMES,
    Route,
    Stop,
    newer_save,
    no_save,
    route,
)
from war.engine.rules import Pickup
from war.game.contents import MOST_PROFILES
from war.game.ladder import Ladder
from war.game.tables import FACES
from war.screens.book import TurnTo
from war.screens.children.way_in import Favour, SeatPeople
from war.screens.menu import ShowTheRest
from war.screens.options import AskToReset
from war.screens.profiles.profiles import AddProfile, DeleteProfile
from war.screens.set_up.players_page import EditName
from war.screens.typing_panel import Press
from war.ui.commands import Command

_FEW = ("Zoë", "Миша", "Grandpa")
_MOST = (*WIDEST_NAMES["players"], *["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"])[
    :MOST_PROFILES
]
_TO_PROFILES = ("o", Command.PROFILES)


def household(names: Sequence[str], then: Route) -> Route:
    """The first of them is the one who is playing."""

    def go(puppet: Puppet) -> None:
        session, (first, *others) = puppet.session, names
        own = session.profile
        session.rename(own, first)
        for name, face in zip(others, FACES, strict=False):
            session.switch_to(session.profiles.add(name))
            session.prefer("face", face)
        session.switch_to(own)
        then(puppet)

    return go


def _as_champion(puppet: Puppet) -> None:
    puppet.session.prefer("flipping_ladder", Ladder(climbs=1))
    puppet.settle()


STOPS = (
    Stop("title", None, route()),
    Stop("title-first-launch", None, route(), save=no_save),
    Stop("title-continue", 999_999_999, route("escape", "tab", after_round=12)),
    Stop("title-continue-four", 7, route("escape", after_round=9), WIDEST_NAMES),
    Stop("title-continue-tactics", None, route("x", "1", "1", "escape")),
    Stop("title-own-table", None, route(), FAMILY | ALL_HOUSE_RULES),
    Stop("title-household", None, household(_FEW, _as_champion)),
    Stop("title-damaged-save", None, route(), save=lambda: '{"version": 1, "sta'),
    Stop("menu", 1, route("b", "tab", after_round=3)),
    Stop("menu-more", 1, route("b", ShowTheRest(), "m", "tab")),
    Stop("menu-children", None, route("j", "space", "escape")),
    Stop("question", 1, route("n", after_round=2), TWO_PEOPLE),
    Stop("children", None, route("j")),
    Stop("children-two", None, route("j", SeatPeople(2), Favour(2))),
    Stop("profiles-first", None, route(*_TO_PROFILES)),
    Stop("profiles-own-name", None, route(*_TO_PROFILES, AddProfile(), Press("A"), "return")),
    Stop("profiles", None, household(_FEW, route(*_TO_PROFILES))),
    Stop("profiles-full", None, household(_MOST, route(*_TO_PROFILES))),
    Stop("profiles-delete", None, household(_FEW, route(*_TO_PROFILES, DeleteProfile()))),
    Stop("set-up", None, route("t")),
    Stop("set-up-tactics", None, route("t"), {"hand": 3, "limit": 20, "skill": "master"}),
    Stop("set-up-four", None, route("t"), WIDEST_NAMES | {"jokers": True}),
    Stop("set-up-who", None, household(_FEW, route("t", EditName(0))), FAMILY),
    Stop("set-up-who-full", None, household(_MOST, route("t", EditName(1))), TWO_PEOPLE),
    Stop("set-up-rules", None, route("t", TurnTo(1)), FAMILY | {"jokers": True, "head_start": 2}),
    Stop("set-up-more-rules", None, route("t", TurnTo(2)), {"pickup": Pickup.PLAYER_FIRST}),
    Stop("help", None, route("h")),
    Stop("help-keys", None, route("h", TurnTo(1))),
    Stop("help-tactics", None, route("h", TurnTo(2))),
    Stop("help-house-rules", None, route("h", TurnTo(3)), ALL_HOUSE_RULES),
    Stop("options", 1, route("o", "tab", "up")),
    Stop("options-cannot-save", None, route("o", wait=0), save=newer_save),
    Stop("reset", None, route("o", AskToReset())),
)
