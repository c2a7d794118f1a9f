"""Games play out, and `simulate` prints them, as in each release. See the `record_` files."""

import json
import random
from pathlib import Path

import pytest

from tests.pins import record_1, record_2
from war.cli.simulate import figures
from war.engine.dealing import deal
from war.engine.game import play_out
from war.engine.rules import Pickup, Rules, Short

VERSION_1, VERSION_2 = (
    json.loads(Path(__file__).with_name(f"version-{number}.json").read_bytes()) for number in (1, 2)
)
EVERY_TABLE = range(len(record_2.TABLES))


def sampled(cases, quick):
    """The default run takes those that are `quick`."""
    return [pytest.param(case, marks=() if quick(case) else pytest.mark.slow) for case in cases]


@pytest.mark.parametrize(
    "rule_set", sampled(record_1.RULE_SETS, lambda rules: rules[:2] == (3, "winner-first")), ids=str
)
def test_every_result_and_final_pile_is_as_in_version_1(rule_set):
    stake, pickup, short = rule_set
    rules = Rules(stake, Pickup(pickup), Short(short))
    games = (figures.of_game(play_out(deal(number), rules)) for number in record_1.DEALS)
    pinned = VERSION_1["digests"][record_1.flags_for(*rule_set)]
    assert record_1.digest(map(json.dumps, games)) == pinned


@pytest.mark.parametrize("command", sampled(record_1.COMMANDS, lambda text: "2000" not in text))
def test_simulate_prints_the_json_of_version_1(command):
    assert record_1.printed(command) == VERSION_1["commands"][command]


@pytest.mark.parametrize(
    "command", sampled(record_2.COMMANDS, lambda text: "--games 200" not in text)
)
def test_simulate_prints_what_version_2_did(command):
    printed = [record_2.printed(command), record_2.printed(f"--json {command}")]
    assert printed == VERSION_2["commands"][command]


@pytest.mark.parametrize(
    "tables",
    [
        pytest.param(random.Random(1).sample(EVERY_TABLE, 50), id="sample"),
        pytest.param(EVERY_TABLE, id="all", marks=pytest.mark.slow),
    ],
)
def test_every_kind_of_table_plays_as_in_version_2(tables):
    pinned = VERSION_2["digests"].split()
    assert [record_2.TABLES[n] for n in tables if record_2.digest(n) != pinned[n]] == []
