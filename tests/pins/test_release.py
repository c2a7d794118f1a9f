"""Games play out, and `simulate` prints them, as in version 1.0.0. See `record.py`."""

import json
from pathlib import Path

import pytest

from tests.pins.record import COMMANDS, DEALS, RULE_SETS, digest, flags_for, printed
from war.engine.dealing import deal
from war.engine.game import play_out
from war.engine.rules import Pickup, Rules, Short
from war.simulate import figures

RELEASE = json.loads(Path(__file__).with_name("release.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("stake", "pickup", "short"), RULE_SETS)
def test_every_result_and_final_pile_is_as_released(stake, pickup, short):
    rules = Rules(stake, Pickup(pickup), Short(short))
    lines = (json.dumps(figures.of_game(play_out(deal(number), rules))) for number in DEALS)
    assert digest(lines) == RELEASE["digests"][flags_for(stake, pickup, short)]


@pytest.mark.parametrize("command", COMMANDS)
def test_simulate_prints_the_released_json(command):
    assert printed(command) == RELEASE["commands"][command]
