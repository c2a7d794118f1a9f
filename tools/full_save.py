"""The most that a save can hold: twelve profiles, with every list full of the bulkiest games."""

import random
from functools import cache
from itertools import combinations
from typing import Any

from war.engine.cards import LAST_DEAL, MOST_SEATS
from war.engine.rules import LONGEST_LIMIT, Pickup, Rules, Short, War
from war.engine.skills import SKILLS
from war.engine.tactics import Tactics
from war.game.contents import MOST_PROFILES, Contents
from war.game.keeping import KEPT_GAMES, KEPT_MOVES, KEPT_SHELVED, KEPT_UNFINISHED
from war.game.ladder import Ladder
from war.game.limits import LARGEST
from war.game.medals import MEDALS
from war.game.playthrough import Playthrough
from war.game.profile import Profile
from war.game.rivals import RIVAL_BY_FACE
from war.game.stats import GAME_RECORDS, Stats
from war.game.tables import Table, seated
from war.game.tallies import KEPT_TALLIES, Tally
from war.text.names import LONGEST_NAME

_NOW, _YEAR = 1_798_300_000, 365 * 24 * 60 * 60
_CYRILLIC = "абвгдежзиклмнопрстуфхцчшщэюя"
_NO_STANDARD_RULE = Rules(
    1, Pickup.PLAYER_FIRST, Short.FORFEIT, 36, True, True, War.EVERYONE, 3, head_start=1
)
_ENDLESS_TABLE = Table(seated(["", ""]), Rules(stake=1, jokers=True, hand=5))


@cache
def full_contents() -> Contents:
    """The profiles have the same games. Each is packed alone, so that makes the file no smaller."""
    generator = random.Random(1)
    names = ["".join(generator.choices(_CYRILLIC, k=LONGEST_NAME)) for _ in range(MOST_PROFILES)]
    groups = generator.sample(list(combinations(names, MOST_SEATS)), KEPT_TALLIES)
    full = _full_profile(generator, names)
    return Contents(
        profiles=tuple(
            full._replace(id=str(number), name=name) for number, name in enumerate(names)
        ),
        tallies=tuple(Tally(dict.fromkeys(group, LARGEST), {}) for group in groups),
    )


def endless_game(generator: random.Random, rounds: int = LONGEST_LIMIT) -> Playthrough:
    """Two people play Tactics for that many rounds. Whoever is ahead plays to lose."""
    while True:
        game = Playthrough(_ENDLESS_TABLE, generator.randint(1, LAST_DEAL))
        position = game.game.position
        assert isinstance(position, Tactics)
        while not position.outcome and position.rounds < rounds:
            lead = len(position.piles[position.mover]) - len(position.piles[1 - position.mover])
            cards = sorted(position.legal_moves)
            to_draw_level = cards[0] if lead > 0 else cards[-1]
            position.play(to_draw_level if lead else generator.choice(cards))
        if position.rounds == rounds:
            return game


def _full_profile(generator: random.Random, names: list[str]) -> Profile:
    def among_company(rounds: int | None = None) -> Playthrough:
        table = Table(seated(generator.sample(names, MOST_SEATS)), _NO_STANDARD_RULE)
        game = Playthrough(table, generator.randint(1, LAST_DEAL))
        game.skip(rounds)
        return game

    def dated(games: list[Any]) -> tuple[Any, ...]:
        generator.shuffle(games)
        times = sorted((_NOW - generator.randrange(_YEAR) for _ in games), reverse=True)
        return tuple(
            game._replace(when=when, seconds=round(generator.uniform(100, 9999), 2))
            for game, when in zip(games, times, strict=True)
        )

    unfinished = [
        endless_game(generator, LONGEST_LIMIT - 1).bookmark for _ in range(KEPT_UNFINISHED)
    ]
    history = []
    room = KEPT_MOVES - sum(len(game.moves) for game in unfinished)
    while len((entry := endless_game(generator).entry).moves) <= room:
        history.append(entry)
        room -= len(entry.moves)
    history += [among_company().entry for _ in range(KEPT_GAMES - len(history))]
    medal_games = dated([among_company().entry for _ in MEDALS])
    stats, faces = Stats(99_999, 9_999, 9, 99, 61.5, 9, 19_000, 5), tuple(RIVAL_BY_FACE)
    ladder = Ladder(len(faces) - 1, faces, 9, dict.fromkeys(faces, (1, 2)), dict.fromkeys(faces, 1))
    return Profile(
        stats=stats,
        tactics=dict.fromkeys(SKILLS, stats),
        history=dated(history),
        unfinished=dated(unfinished),
        shelved=dated([among_company(rounds=1).bookmark for _ in range(KEPT_SHELVED)]),
        medals=dict(zip(MEDALS, medal_games, strict=True)),
        record_games=dict(zip(GAME_RECORDS, medal_games, strict=False)),
        flipping_ladder=ladder,
        choosing_ladder=ladder,
    )
