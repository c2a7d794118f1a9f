"""The results, the rewards and the replay."""

from collections.abc import Sequence
from functools import partial
from itertools import count

from tools.puppet import Puppet
from tools.saves import seasoned
from tools.tour.stops import (
    FAMILY,
    THREE_SEATS,
    WHOLE_DECK,
    WIDEST_NAMES,
    Route,
    Stop,
    no_save,
    route,
)
from war.engine.dealing import deal
from war.engine.game import play_out
from war.engine.master import master
from war.engine.moves import FLIP, Move
from war.engine.position import Position
from war.engine.rules import Pickup
from war.engine.skills import Skill, flip, played_by, steady
from war.game.playthrough import Playthrough
from war.game.presets import CHILDRENS_RULES, TACTICS
from war.game.rivals import RIVALS
from war.game.tables import CLASSIC, Table, seated
from war.screens import routes
from war.screens.destinations import Go
from war.ui.commands import Action

TACTICS_TABLE = CLASSIC._replace(rules=TACTICS)
CHILDRENS_TABLE = CLASSIC._replace(rules=CHILDRENS_RULES, for_children=True)

_SECONDS_A_MOVE = 1.7


def play_unseen(puppet: Puppet, table: Table, skill: Skill, winner: int, after: int = 100) -> None:
    """Play the first deal which that seat wins, with every person choosing as `skill` does."""
    people, computer = played_by([skill] * table.seats), Playthrough(table, 1).choose

    def choose(position: Position) -> Move:
        if not table.rules.hand:
            return FLIP
        return (people if position.to_move[0] in table.people else computer)(position)

    def is_theirs(number: int) -> bool:
        outcome = play_out(deal(number, table.seats, table.rules), table.rules, choose).outcome
        return outcome is not None and outcome.winner == winner

    game = puppet.session.deal(next(filter(is_theirs, count(after + 1))), table)
    while not game.outcome:
        game.play(choose(game.game.position))
        game.tick(_SECONDS_A_MOVE)


def results_of(
    table: Table, *steps: str | Action, skill: Skill = steady, winners: Sequence[int] = (0,)
) -> Route:
    """One game for each of `winners`, and then `steps` from the results of the last."""

    def go(puppet: Puppet) -> None:
        for index, winner in enumerate(winners, start=1):
            play_unseen(puppet, table, skill, winner, after=100 * index)
        routes.go(puppet.app.context, Go.RESULTS)
        puppet.wait(2)
        route(*steps, wait=2.5)(puppet)

    return go


def _medals_left_unseen(puppet: Puppet) -> None:
    puppet.session.deal(29778).skip()
    route("n", "escape")(puppet)


def _shared_medals(puppet: Puppet) -> None:
    puppet.session.rename(puppet.session.profile, "Zoë")
    puppet.session.profiles.add("Миша")
    results_of(Table(seated(["Zoë", "Миша"])), winners=[1])(puppet)


_IVY, _CLOVER = RIVALS[4], RIVALS[0]
_ONE_TO_GO = partial(seasoned, rivals_beaten=len(RIVALS) - 1)
_FIVE_CARDS = Table(seated(["Zoë", "Миша"]), TACTICS._replace(hand=5))

STOPS = (
    Stop("results-victory", 29778, route("e", wait=2.4)),
    Stop("results-arriving", 35628, route("e", wait=0.5)),
    Stop("results-first-win", 29778, route("e"), save=no_save),
    Stop("results-loss", 35628, route("e")),
    Stop("results-again", 1001, route("e")),
    Stop("results-loop", 18, route("e"), {"pickup": Pickup.PLAYER_FIRST}),
    Stop("results-exhausted", WHOLE_DECK, route("e")),
    Stop("results-three", 4, route("e"), THREE_SEATS),
    Stop("results-four", 3, route("e"), FAMILY),
    Stop("results-widest-names", 5, route("e"), WIDEST_NAMES | {"limit": 25}),
    Stop("results-shared-medals", None, _shared_medals, save=no_save),
    Stop("results-rival", None, results_of(_IVY.flipping_table())),
    Stop("results-rival-tilt", None, results_of(_IVY.flipping_table(), winners=[1])),
    Stop("results-duel", None, results_of(_CLOVER.choosing_table), save=no_save),
    Stop("results-duel-tip", None, results_of(_IVY.choosing_table, skill=flip, winners=[1])),
    Stop("results-final", None, results_of(RIVALS[-1].flipping_table()), save=_ONE_TO_GO),
    Stop(
        "results-final-won",
        None,
        results_of(RIVALS[-1].flipping_table(), winners=[0, 1, 0]),
        save=_ONE_TO_GO,
    ),
    Stop("results-tactics", None, results_of(TACTICS_TABLE, skill=flip, winners=[1])),
    Stop("results-children", None, results_of(CHILDRENS_TABLE, winners=[1])),
    Stop("reward-card-back", None, results_of(_IVY.flipping_table(), "space")),
    Stop("reward-card-back-on", None, results_of(_IVY.flipping_table(), "space", "a")),
    Stop("reward-medals", None, _medals_left_unseen, save=no_save),
    Stop("replay", 999_999_999, route("e", "r", "page down", "page down", "space", "left")),
    Stop("replay-four", 3, route("e", "r", "home", "right", "right"), FAMILY),
    Stop("replay-slip", None, results_of(TACTICS_TABLE, "r", skill=flip, winners=[1])),
    Stop("replay-slip-five", None, results_of(_FIVE_CARDS, "r", skill=flip)),
    Stop("replay-fine-move", None, results_of(TACTICS_TABLE, "r", skill=master)),
)
