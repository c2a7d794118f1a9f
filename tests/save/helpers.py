"""Short ways to play games into a save, and to read and edit its files."""

import json
import threading
from pathlib import Path

from war.engine.cards import EVERY_CARD, LAST_DEAL
from war.engine.rules import Pickup, Rules, Short, War
from war.game.contents import Contents
from war.game.entries import Bookmark, Entry
from war.game.ladder import Ladder
from war.game.limits import LARGEST
from war.game.medals import MEDALS
from war.game.profile import KEPT_GAMES, KEPT_TYPED_GAMES, KEPT_UNFINISHED
from war.game.session import IDLE_CHECKPOINT_SECONDS, Session
from war.game.stats import GAME_RECORDS, Stats
from war.game.tables import COLOURS, FACES, Player, Table
from war.game.tallies import KEPT_TALLIES, Tally
from war.save.store import Store
from war.text.names import LONGEST_NAME

FIXTURES = Path(__file__).parent / "fixtures"
VERSION_1 = (FIXTURES / "version-1.json").read_text(encoding="utf-8")
VERSION_2 = (FIXTURES / "version-2.json").read_text(encoding="utf-8")
VERSION_1_STATS = Stats(3, 2, 2, 2, best_time=9, fewest_rounds=9, longest_game=118, deepest_war=3)

# Deals at the classic table, of 9, 154, 8 and 1,531 rounds.
QUICK_WIN, SLOW_WIN, QUICK_LOSS, LONG_LOSS = 29778, 10, 22844, 35628
# This deal takes 19,960 rounds under these rules.
LONGEST_DEAL, LONGEST_RULES = 45, {"stake": 1, "pickup": Pickup.PLAYER_FIRST}


def opened(folder, **flags):
    """A window that has done all that it does to the save at launch."""
    session = Session(Store(folder), flags)
    session.keeper.wait()
    return session


def contents_of(folder):
    return opened(folder).contents


def work_out(session, game):
    while not game.ready:
        session.games.step(0)
    return game


def finish(session, deal=None, table=None):
    """Skip a new deal, or else the current game, to its end and see the result."""
    game = session.deal(deal, table) if deal else session.games.current
    game.skip()
    work_out(session, game)
    session.games.scores.reveal()
    session.keeper.wait()
    return game


def play_rounds(session, rounds, deal=None, table=None):
    """Play on in a new deal, or else the current game, and stay until it is saved."""
    game = session.deal(deal, table) if deal else session.games.current
    for _ in range(rounds):
        session.play_round(game)
    session.games.step(IDLE_CHECKPOINT_SECONDS)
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
    for thread in threading.enumerate():
        if thread.name == "save":
            thread.join()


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


def fullest_contents(letter="Ж"):
    """Every list at its limit, with the longest names, the most seats and no standard rule."""
    rules = Rules(1, Pickup.PLAYER_FIRST, Short.FORFEIT, 36, True, True, War.EVERYONE, 999)
    names = [letter * (LONGEST_NAME - 1) + last for last in "АБВГ"]
    players = tuple(
        Player(seat > 0, COLOURS[seat], FACES[seat], name) for seat, name in enumerate(names)
    )
    table = Table(players, rules)
    duel = Table(players[:2], rules._replace(deck=52, limit=0))
    cards = tuple(bytes(EVERY_CARD[seat::4]) for seat in range(4))
    when = 1_800_000_000

    def entry(number, table):
        deal, typed = (None, cards) if number < KEPT_TYPED_GAMES else (LAST_DEAL - number, None)
        return Entry(f"{number:012x}", when, deal, typed, table, 0, 1000, 1234.56)

    def tally(number):
        return Tally({name[2:] + letter + chr(0x410 + number): LARGEST for name in names}, {})

    return Contents(
        history=tuple(entry(number, table) for number in range(KEPT_GAMES)),
        unfinished=tuple(
            Bookmark(f"b{number:011x}", when, None, cards, table, 1, 1234.56)
            for number in range(KEPT_UNFINISHED + 1)
        ),
        medals=dict.fromkeys(MEDALS, entry(KEPT_GAMES, duel)),
        record_games=dict.fromkeys(GAME_RECORDS, entry(KEPT_GAMES, duel)),
        ladder=Ladder(len(FACES) - 1, FACES, LARGEST),
        tallies=tuple(map(tally, range(KEPT_TALLIES))),
    )


def write_contents(folder, contents):
    store = Store(folder)
    store.change("everything", lambda _: contents)
    assert store.close() == ()
