"""Feeds mangled text to the card parser and mangled files to the save reader.

Usage: python -m tools.fuzz [CASES [SEED]]
"""

import json
import random
import sys
import tempfile
from pathlib import Path
from typing import Any

from war.engine.notation import NotationError, format_position, parse_deal_number, parse_position
from war.play.session import Session
from war.save.store import Store

SAMPLE_SAVE = Path(__file__).parent.parent / "tests" / "saves" / "version-1.json"
PIECES = [
    *"23456789TJQKAcdhs/ ,;#.'\t\n♠♥♦♣ßſ²½٣\0\ufe0f\u00a0\ud800\U0001f0a1",
    "10",
    " / ",
    " A ",
]
ODD_VALUES: list[Any] = [
    *(None, True, False, 0, 1, 2, -1, 0.5, 57, 10**9, 10**400, 1e308, float("nan"), float("-inf")),
    *("", "1", "shuffled", "A / K", "\ud800", "x" * 5000, [], [[]], ["a"], {}, {"id": 1}),
]


def fuzz_parsers(generator: random.Random) -> bool:
    """Returns whether the text was good cards."""
    text = list("AS 10H 4 / kd, t 7♣")
    for _ in range(generator.randint(1, 4)):
        at = generator.randrange(len(text))
        text[at : at + generator.randint(0, 2)] = [generator.choice(PIECES)]
    try:
        assert 1 <= parse_deal_number("".join(generator.choices(PIECES, k=2))) <= 999_999_999
    except NotationError as error:
        str(error).encode()
    try:
        position = parse_position("".join(text))
    except NotationError as error:
        str(error).encode()
        return False
    assert len(set(b"".join(position))) == sum(map(len, position))
    assert parse_position(format_position(position)) == position
    return True


def mangled_save(generator: random.Random) -> bytes:
    data = bytearray(SAMPLE_SAVE.read_bytes())
    if generator.random() < 0.3:
        at = generator.randrange(len(data))
        data[at : at + generator.choice([0, 1, 9, 999])] = generator.randbytes(
            generator.randint(0, 2)
        )
        return bytes(data)
    document = json.loads(data)
    sections = [document, *(value for value in document.values() if isinstance(value, dict))]
    for section in generator.choices(sections, k=generator.randint(1, 3)):
        key = generator.choice([*section, "unknown"])
        section[key] = generator.choice(ODD_VALUES)
        if generator.random() < 0.2:
            del section[key]
    return json.dumps(document).encode()


def fuzz_save(generator: random.Random, folder: Path) -> bool:
    """Returns whether the save opened without a notice."""
    for path in folder.iterdir():
        path.unlink()
    (folder / "save.json").write_bytes(data := mangled_save(generator))
    if generator.random() < 0.5:
        backup = mangled_save(generator) if generator.random() < 0.3 else SAMPLE_SAVE.read_bytes()
        (folder / "save.backup.json").write_bytes(backup)

    session = Session(Store(folder), {})
    stats, clean = session.stats, not session.store.notices
    assert 0 <= stats.streak <= stats.best_streak <= stats.won <= stats.played
    if any("save.json" in notice for notice in session.store.notices):
        assert data in [path.read_bytes() for path in folder.iterdir()]
    session.skip_to_end(session.deal(29778))
    session.close()
    if not session.store.failure:
        reopened = Store(folder)
        assert (reopened.contents.stats.played, list(reopened.notices)) == (stats.played + 1, [])
    return clean


def fuzz(cases: int, seed: int, folder: Path) -> tuple[int, int]:
    """Runs ten texts for each save. Returns how many of each were accepted as they were."""
    generator = random.Random(seed)
    texts = sum(fuzz_parsers(generator) for _ in range(10 * cases))
    return texts, sum(fuzz_save(generator, folder) for _ in range(cases))


def main(cases: int = 20_000, seed: int = 1) -> None:
    with tempfile.TemporaryDirectory() as folder:
        texts, saves = fuzz(cases, seed, Path(folder))
    print(f"{10 * cases:,} texts ({texts:,} good), {cases:,} saves ({saves:,} good), no fault")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
