"""Plays at each kind of table, and prints each game and each chosen card once it is saved.

Usage: python -m tests.save.endless_player FOLDER PROFILE GAMES [resume]
"""

import random
import sys
from pathlib import Path

from war.engine.moves import FLIP
from war.engine.notation import parse_piles
from war.engine.rules import Rules
from war.game import keeping, profile
from war.game.open_games import REFRESH_SECONDS
from war.game.presets import TACTICS
from war.game.rivals import RIVALS
from war.game.session import Session
from war.game.tables import CLASSIC, Table, seated
from war.save.store import Store

NAMES = ("Zoë", "Миша")
FAMILY = Table(seated([*NAMES, None]), Rules(limit=10))
TABLES = (CLASSIC, FAMILY, CLASSIC._replace(rules=TACTICS), RIVALS[0].choosing_table)


def next_game(session):
    table = random.choice(
        [*TABLES, RIVALS[session.profile.flipping_ladder.next].flipping_table(), None]
    )
    return session.deal(table=table) if table else session.begin_typed(parse_piles("A K Q / 2 3 4"))


def tell_once_saved(session, game):
    """A line has the game's id, and its moves so far or else "over"."""
    session.keeper.wait()
    assert not session.keeper.failure
    print(game.id, "over" if game.outcome else bytes(game.game.moves).hex(), flush=True)


def main(folder, name, games, resumes=False):
    # With every game in the history, the rest of the save can be checked against it.
    for limit in ("KEPT_GAMES", "KEPT_TYPED_GAMES", "KEPT_SHELVED", "KEPT_MOVES"):
        setattr(keeping, limit, 10**9)
    profile.KEPT_GAMES = keeping.KEPT_GAMES
    session = Session(Store(Path(folder)), {"profile": name} if name else {})
    print(flush=True)
    for _ in range(int(games)):
        goes_on = resumes and session.games.can_continue
        game = session.games.current if goes_on else next_game(session)
        for _ in range(2):
            if not game.outcome:
                # As the skip would: two windows that part ways in one game make it a second try.
                game.play(game.choose(game.game.position) if game.table.rules.hand else FLIP)
            if not game.table.rules.hand:
                session.games.step(REFRESH_SECONDS)
            tell_once_saved(session, game)
        if not game.outcome:
            game.skip()
        session.games.scores.reveal()
        tell_once_saved(session, game)


if __name__ == "__main__":
    main(*sys.argv[1:])
