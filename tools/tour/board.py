"""The board of classic War."""

from functools import partial

from tools.puppet import Puppet
from tools.saves import seasoned
from tools.tour.stops import (
    ALL_HOUSE_RULES,
    FAMILY,
    FOUR_SEATS,
    THREE_SEATS,
    TWO_PEOPLE,
    WHOLE_DECK,
    WIDEST_NAMES,
    Stop,
    ace_risen,
    against_rival,
    banner,
    during_round,
    newer_save,
    route,
    stakes_shown,
)
from war.animation.frame import Frame
from war.engine.rules import War


def _all_face_up(frame: Frame) -> bool:
    return frame.piles == (0, 0) and all(sprite.turn == 1 for sprite in frame.sprites)


def _fast_forward(puppet: Puppet) -> None:
    puppet.press("e")
    puppet.wait(0.45)


STOPS = (
    Stop("board-dealing", 1, route(wait=0.5)),
    Stop("board-ready", 1, route()),
    Stop("board-at-rest", 1, route(after_round=60)),
    Stop("board-war", 34, during_round(1, banner, 1.5)),
    Stop("board-war-awaited", 34, during_round(1, lambda frame: frame.awaited, 1, keys="q")),
    Stop("board-war-won", 29778, during_round(3, stakes_shown, 0.4)),
    Stop("board-ace-captured", 49, during_round(1, ace_risen, 0.5)),
    Stop("board-triple-war", 1665, during_round(1, stakes_shown, 0.3), {"four_colour": True}),
    Stop("board-six-wars", 17944, during_round(97, stakes_shown, 0.3)),
    Stop("board-whole-deck", WHOLE_DECK, during_round(1, _all_face_up, 0.5)),
    Stop("board-last-cards", 1, route(after_round=116)),
    Stop("board-joker", 75, during_round(1, banner, 0.7), {"jokers": True}),
    Stop("board-underdog", 71, during_round(1, banner, 0.6), {"deck": 36, "underdog": True}),
    Stop("board-in-a-row", 25, during_round(7, banner, 1)),
    Stop("board-back-in-front", 19, during_round(17, banner, 1)),
    Stop("board-sudden-death", 1, route(after_round=4), {"limit": 4}),
    Stop("board-house-rules", 999_999_999, route(), ALL_HOUSE_RULES),
    Stop("board-game-left", 999_999_999, route("n", after_round=3, wait=0)),
    Stop("board-top-speed", 1, route("a", wait=0.3), {"speed": 8}),
    Stop("board-fast-forward", 35628, _fast_forward),
    Stop("board-rival", None, against_rival(4, route())),
    Stop("board-own-look", 7, route(after_round=9), save=partial(seasoned, look="jack-diamonds")),
    Stop("board-cannot-save", 1, route(after_round=2, wait=10), save=newer_save),
    Stop("board-two-people", 1, route("q", after_round=3), TWO_PEOPLE),
    Stop("board-three", 8, route(after_round=12), THREE_SEATS),
    Stop(
        "board-three-deepest",
        1048,
        during_round(5, stakes_shown, 0.3),
        THREE_SEATS | {"war": War.EVERYONE},
    ),
    Stop("board-three-to-two", 8, route(after_round=18), THREE_SEATS),
    Stop("board-four-ready", 52, route(), FAMILY),
    Stop("board-four", 3, route(after_round=9), FAMILY),
    Stop(
        "board-four-awaited",
        52,
        during_round(1, lambda frame: frame.heat and frame.awaited, 1, "q l v"),
        FAMILY,
    ),
    Stop("board-four-triple-war", 311, during_round(1, stakes_shown, 0.3), FOUR_SEATS),
    Stop(
        "board-four-deepest",
        3811,
        during_round(11, stakes_shown, 0.3),
        FOUR_SEATS | {"war": War.EVERYONE},
    ),
    Stop("board-four-seat-out", 3, during_round(13, banner, 0.5), WIDEST_NAMES),
    Stop("board-four-to-two", 29, route(after_round=23), FOUR_SEATS),
    Stop("board-four-unopposed", 406615091, route(after_round=29), FOUR_SEATS),
    Stop("board-only-computers", 12, route(after_round=6), FOUR_SEATS),
)
