"""Short ways to play games into a save, and to read and edit its files."""

import json
from pathlib import Path
from weakref import WeakSet

from tools import saves
from war.engine.notation import format_piles
from war.game.open_games import REFRESH_SECONDS
from war.game.presets import TACTICS
from war.game.session import Session
from war.game.stats import Stats
from war.game.tables import CLASSIC
from war.game.tallies import wins_at
from war.save.store import Store

FIXTURES = Path(__file__).parent / "fixtures"
VERSION_1 = (FIXTURES / "version-1.json").read_text(encoding="utf-8")
VERSION_2 = (FIXTURES / "version-2.json").read_text(encoding="utf-8")
VERSION_3 = (FIXTURES / "version-3.json").read_text(encoding="utf-8")
SAMPLES = {1: VERSION_1, 2: VERSION_2, 3: VERSION_3}
VERSION_1_STATS = Stats(3, 2, 2, 2, best_time=9, fewest_rounds=9, longest_game=118, deepest_war=3)

# Deals at the classic table, of 9, 154, 8 and 1,531 rounds.
QUICK_WIN, SLOW_WIN, QUICK_LOSS, LONG_LOSS = 29778, 10, 22844, 35628
TACTICS_TABLE = CLASSIC._replace(rules=TACTICS)

_STORES = WeakSet()


def opened(folder, **flags):
    """A window that has done all that it does to the save at launch."""
    _STORES.add(store := Store(folder))
    session = Session(store, flags)
    session.keeper.wait()
    return session


def contents_of(folder):
    return opened(folder).contents


def profile_in(folder):
    return opened(folder).profile


def tally(session, table):
    return wins_at(table, session.contents.tallies)


def piles_of(game):
    return format_piles(tuple(map(bytes, game.game.position.piles)))


def finish(session, deal=None, table=None):
    """As the tools do, but it stays until the result is saved."""
    game = saves.finish(session, deal, table)
    session.keeper.wait()
    return game


def win(session, table, seat=0):
    """Finish a deal that this seat wins, and that nobody has played."""
    played = [game.deal or 0 for each in session.contents.profiles for game in each.history]
    return finish(session, saves.winning_deal(table, max(played, default=0), seat), table)


def choose_cards(game, moves):
    """Play the last legal card each time, as no skill would."""
    for _ in range(moves):
        game.play(game.game.position.legal_moves[-1])
    return game


def play_rounds(session, rounds, deal=None, table=None):
    """Play on in a new deal, or else the current game, and stay until it is saved."""
    game = session.deal(deal, table) if deal else session.games.current
    game.skip(rounds)
    session.games.step(REFRESH_SECONDS)
    session.keeper.wait()
    return game


def play(folder, deal=QUICK_WIN):
    """Launch, finish a game and quit."""
    session = opened(folder)
    finish(session, deal)
    session.close()
    return session


def settle():
    """Let the writes that have begun end. Unlike `Store.wait`, this starts none."""
    for store in _STORES:
        store._worker.wait()


def on_disk(folder):
    return json.loads((folder / "save.json").read_bytes())


def set_aside(folder, kind="damaged"):
    return [path.read_bytes() for path in sorted(folder.glob(f"save.{kind}-*.json"))]


ABSENT = object()


def edited(text, place, value):
    """A save with another value, or `ABSENT`, at a place such as "history[2].deal"."""
    document = parent = json.loads(text)
    keys = place.replace("[", ".").replace("]", "").split(".")
    *path, last = (int(key) if key.isdigit() else key for key in keys)
    for key in path:
        parent = parent[key]
    if value is ABSENT:
        del parent[last]
    else:
        parent[last] = value
    return json.dumps(document).encode()


def write_contents(folder, contents):
    store = Store(folder)
    store.change("everything", lambda _: contents)
    assert store.close() == ()
