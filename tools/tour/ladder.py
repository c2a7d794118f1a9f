"""The ladder and its ending."""

from itertools import cycle
from typing import Any

import pygame

from tools.puppet import Puppet
from tools.tour.stops import Route, Stop, no_save, route
from war.game.ladder import Ladder
from war.game.rivals import RIVALS
from war.screens.ladder.ending import Coronation
from war.screens.ladder.ladder import Challenge

_LAST = len(RIVALS) - 1
_SOME_FEATS: tuple[tuple[int, ...], ...] = ((1, 2), (1,), (1, 2), (2,))


def climbed(rungs: int, **more: Any) -> Ladder:
    """With a few feats done on the way."""
    beaten = tuple(rival.face for rival in RIVALS[:rungs])
    feats = dict(zip(beaten[1:], cycle(_SOME_FEATS)))
    return Ladder(rungs % len(RIVALS), beaten, rungs // len(RIVALS), feats, **more)


def stand_on(puppet: Puppet, ladder: Ladder, chooses: bool = True) -> None:
    puppet.session.prefer("chooses", chooses)
    puppet.session.prefer("choosing_ladder" if chooses else "flipping_ladder", ladder)


def _look_at(ladder: Ladder, chooses: bool = True, rung: int | None = None) -> Route:
    def go(puppet: Puppet) -> None:
        stand_on(puppet, ladder, chooses)
        route("g", wait=0)(puppet)
        if rung is not None:
            box = puppet.box_of(Challenge(rung))
            puppet.mouse(pygame.MOUSEMOTION, (box.centre_x, box.centre_y))
        puppet.settle()

    return go


def _ending(seconds: float) -> Route:
    def go(puppet: Puppet) -> None:
        stand_on(puppet, climbed(len(RIVALS)))
        puppet.stack.push(Coronation(puppet.top.context))
        puppet.wait(seconds)

    return go


STOPS = (
    Stop("rivals-first", None, route("g"), save=no_save),
    Stop("rivals", None, _look_at(climbed(6))),
    Stop("rivals-locked", None, _look_at(climbed(4), rung=_LAST - 1)),
    Stop("rivals-tilted", None, _look_at(climbed(2, losses={"jack-hearts": 2}), chooses=False)),
    Stop("rivals-final", None, _look_at(climbed(_LAST, losses={"king-spades": 1}, final=(1, 1)))),
    Stop("rivals-champion", None, _look_at(climbed(len(RIVALS)), rung=7)),
    Stop("ending-procession", None, _ending(9.5)),
    Stop("ending", None, _ending(21)),
)
