"""The ladder and its ending."""

from functools import partial

import pygame

from tools.puppet import Puppet
from tools.saves import seasoned
from tools.tour.stops import Stop, against_rival, route
from war.game.rivals import RIVALS
from war.screens.ladder.ladder import Challenge


def _point_at_a_late_rival(puppet: Puppet) -> None:
    route("g", wait=0)(puppet)
    box = puppet.box_of(Challenge(len(RIVALS) - 2))
    puppet.mouse(pygame.MOUSEMOTION, (box.centre_x, box.centre_y))
    puppet.settle()


STOPS = (
    Stop(
        "ending",
        None,
        against_rival(11, route("e", wait=3)),
        save=partial(seasoned, rivals_beaten=11),
    ),
    Stop("rivals", None, route("g")),
    Stop("rivals-locked", None, _point_at_a_late_rival),
)
