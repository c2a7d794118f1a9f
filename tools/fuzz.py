"""Feeds mangled cards and names to their readers, and mangled files to the save.

Usage: python -m tools.fuzz [CASES [SEED]]
"""

import json
import random
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tools.saves import finish
from war.engine.cards import EVERY_CARD, FEWEST_SEATS, LAST_DEAL, MOST_SEATS, Piles
from war.engine.notation import NotationError, format_piles, parse_deal_number, parse_piles
from war.game.house_rules import EVERY_RULE, HOUSE_RULES
from war.game.playthrough import Playthrough
from war.game.session import Session
from war.game.tables import COLOURS, FACES, Player, Table
from war.save.folder import BACKUP_NAME, SAVE_NAME
from war.save.spelling import parse_player, player_text
from war.save.store import Store
from war.text.names import BadName, clean_name

FIXTURES = Path(__file__).parent.parent / "tests" / "save" / "fixtures"
SAMPLE_SAVES = [path.read_bytes() for path in sorted(FIXTURES.glob("version-*.json"))]
SAMPLE_CARDS = [
    "AS 10H 4 / kd, t 7♣",
    "XB 2 / joker 14 / Queen of Hearts / 3S",
    "['QH', '3S']\n['8D', 'AC']",
]
SAMPLE_NAMES = ["Ann", "Zoë O’Neil", "Миша", "cpu red QH"]
CARD_PIECES = [
    *"123456789TJQKAXcdhs/ ,;#.'[]\t\n♠♥♦♣ßſ²½٣\0\ufe0f\u00a0\ud800\U0001f0a1",
    *("10", " / ", " A ", " XR ", " of "),
]
NAME_PIECES = [
    *"aZéЖї:+<&%{}\"'\\ \t\n\0…ẞ\u0301\u200d\u2028\ufe0f\ud800Ω中\U0001f0a1",
    "cpu ",
    ": ",
]
ODD_VALUES: list[Any] = [
    *(None, True, False, 0, 1, 2, 3, -1, 0.5, 57, 999_999_999, 10**9, 10**400, 1e308),
    *(float("nan"), float("-inf"), "", "1", "shuffled", "A / K", "A / K / Q", "king-spades"),
    *("blue", "cpu red XX", "red: 中", "\ud800", "x" * 5000),
    *([], [[]], ["a"], ["blue", "red", "cpu green"], {}, {"id": 1}, {"\0": 1}),
]
ADDED_KEYS = ["unknown", "\ud800\0", "cards", "deal", "players", "rival", "game", *EVERY_RULE]

TEXTS_PER_SAVE = 10
MOST_EDITS = 3
TYPED_CARDS_PER_SEAT = 5
# The shares of saves that are mangled as bytes, of edits that delete, and of games that are typed.
BYTES_SHARE, DELETED_SHARE, TYPED_SHARE = 0.2, 0.2, 0.3
# The share of house rules that a table sets.
RULE_SHARE = 0.5
# How many bytes are cut out of a save, or put in.
BYTE_RUNS = (0, 1, 2, 9, 999)


def mangled_text(generator: random.Random, samples: list[str], pieces: list[str]) -> str:
    text = list(generator.choice(samples))
    for _ in range(generator.randint(1, MOST_EDITS)):
        at = generator.randrange(len(text))
        text[at : at + generator.randint(0, 2)] = [generator.choice(pieces)]
    return "".join(text)


def try_cards(generator: random.Random) -> bool:
    """Returns whether the text was good cards."""
    try:
        assert 1 <= parse_deal_number("".join(generator.choices(CARD_PIECES, k=2))) <= LAST_DEAL
    except NotationError as error:
        assert str(error).isprintable()
    try:
        position = parse_piles(mangled_text(generator, SAMPLE_CARDS, CARD_PIECES))
    except NotationError as error:
        assert str(error).isprintable()
        return False
    assert len(set(b"".join(position))) == sum(map(len, position))
    assert parse_piles(format_piles(position)) == position
    return True


def try_name(generator: random.Random) -> str | None:
    """Returns the name as it is kept, unless it was refused."""
    try:
        name = clean_name(mangled_text(generator, SAMPLE_NAMES, NAME_PIECES))
    except BadName as error:
        assert str(error).isprintable()
        return None
    assert clean_name(name) == name
    players = (Player(False, "blue", name=name), Player(True, "red", FACES[0], name))
    assert tuple(parse_player(player_text(player)) for player in players) == players
    return name


def places_in(part: Any) -> Iterator[tuple[Any, Any]]:
    """Every object or list in some JSON, with each of its keys."""
    for key in part if isinstance(part, dict) else range(len(part)):
        yield part, key
        if isinstance(part[key], dict | list):
            yield from places_in(part[key])


def mangled_save(generator: random.Random, sample: bytes) -> bytes:
    if generator.random() < BYTES_SHARE:
        at = generator.randrange(len(sample))
        cut, added = generator.choices(BYTE_RUNS, k=2)
        return sample[:at] + generator.randbytes(added) + sample[at + cut :]
    document = json.loads(sample)
    for _ in range(generator.randint(1, MOST_EDITS)):
        part, key = generator.choice(list(places_in(document)))
        if generator.random() < DELETED_SHARE:
            del part[key]
            continue
        if isinstance(part, dict):
            key = generator.choice([key, key, generator.choice(ADDED_KEYS)])
        part[key] = json.loads(json.dumps(generator.choice(ODD_VALUES)))
    return json.dumps(document).encode()


def random_table(generator: random.Random) -> Table:
    players = tuple(
        Player(generator.choice([False, True]), colour, name=try_name(generator) or "")
        for colour in generator.sample(COLOURS, generator.randint(FEWEST_SEATS, MOST_SEATS))
    )
    table = Table(players)
    for name, rule in HOUSE_RULES.items():
        if generator.random() < RULE_SHARE:
            table = table.choosing(name, generator.choice(rule.offered))
    return table


def random_cards(generator: random.Random, seats: int) -> Piles:
    cards = generator.sample(EVERY_CARD, seats * TYPED_CARDS_PER_SEAT)
    return tuple(bytes(cards[seat::seats]) for seat in range(seats))


def use(generator: random.Random, session: Session) -> None:
    """In one of its profiles, open a game of each kind that the save holds, and add one."""
    session.switch_to(profile := generator.choice(session.contents.profiles))
    if entries := [*profile.history, *profile.medals.values(), *profile.record_games.values()]:
        assert Playthrough.of_entry(generator.choice(entries)).outcome
    if bookmarks := [*profile.unfinished, *profile.shelved]:
        assert session.games.resume(generator.choice(bookmarks).id)
        assert finish(session).outcome
    session.set_table(table := random_table(generator))
    if generator.random() < TYPED_SHARE:
        game = session.begin_typed(random_cards(generator, table.seats))
    else:
        game = session.deal(generator.randint(1, LAST_DEAL))
    finish(session)
    assert session.profile.history[0] == game.entry


def try_save(generator: random.Random, folder: Path) -> bool:
    """Returns whether the save opened without a notice."""
    for path in folder.iterdir():
        path.unlink()
    sample = generator.choice(SAMPLE_SAVES)
    (folder / SAVE_NAME).write_bytes(data := mangled_save(generator, sample))
    backups = [None, sample, mangled_save(generator, sample), generator.choice(SAMPLE_SAVES)]
    if backup := generator.choice(backups):
        (folder / BACKUP_NAME).write_bytes(backup)

    session = Session(store := Store(folder), {})
    store.wait()
    stats, notices = session.profile.stats, session.take_notices()
    assert 0 <= stats.streak <= stats.best_streak <= stats.won <= stats.played
    assert all(notice.isprintable() for notice in notices)
    if any(SAVE_NAME in notice for notice in notices):
        assert data in [path.read_bytes() for path in folder.iterdir()]

    use(generator, session)
    if warning := session.close():
        assert "newer version" in warning
    else:
        reopened = Store(folder)
        assert (reopened.contents, list(reopened.notices)) == (session.contents, [])
    return not notices


def fuzz(cases: int, seed: int, folder: Path) -> tuple[int, int]:
    """Returns how many texts of cards, and how many saves, were accepted as they were."""
    generator = random.Random(seed)
    texts = sum(try_cards(generator) for _ in range(TEXTS_PER_SAVE * cases))
    return texts, sum(try_save(generator, folder) for _ in range(cases))


def fuzz_names(cases: int, seed: int) -> int:
    """Returns how many names were accepted."""
    generator = random.Random(seed)
    return sum(try_name(generator) is not None for _ in range(cases))


def main(cases: int = 5000, seed: int = 1) -> None:
    texts = TEXTS_PER_SAVE * cases
    with tempfile.TemporaryDirectory() as folder:
        good_cards, good_saves = fuzz(cases, seed, Path(folder))
    print(f"{texts:,} texts of cards ({good_cards:,} good)")
    print(f"{texts:,} names ({fuzz_names(texts, seed):,} good)")
    print(f"{cases:,} saves ({good_saves:,} good)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
