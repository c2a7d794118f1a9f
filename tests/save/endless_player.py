"""Finishes games at each kind of table, and prints each game's id once it is saved.

Usage: python -m tests.save.endless_player FOLDER GAMES [resume]
"""

import random
import sys
from pathlib import Path

from war.engine.notation import parse_piles
from war.engine.rules import Rules
from war.game import contents
from war.game.rivals import RIVALS
from war.game.session import IDLE_CHECKPOINT_SECONDS, Session
from war.game.tables import CLASSIC, Table, seated
from war.save.store import Store

FAMILY = Table(seated(["Zoë", "Миша", None]), Rules(limit=10))


def next_game(session):
    rival = RIVALS[session.profile.ladder.next]
    table = random.choice([CLASSIC, FAMILY, rival.table, None])
    if table is None:
        return session.begin_typed(parse_piles("A K Q / 2 3 4"))
    return session.deal(table=table)


def main(folder, games, resumes=False):
    # With every game in the history, the rest of the save can be checked against it.
    contents.KEPT_GAMES = contents.KEPT_TYPED_GAMES = sys.maxsize
    session = Session(Store(Path(folder)), {})
    print(flush=True)
    for _ in range(int(games)):
        game = (
            session.games.current if resumes and session.games.can_continue else next_game(session)
        )
        session.play_round(game)
        session.games.step(IDLE_CHECKPOINT_SECONDS)
        game.skip()
        while not game.ready:
            session.games.step(0)
        session.games.scores.reveal()
        session.keeper.wait()
        assert not session.keeper.failure
        print(game.id, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
