import pytest

from tests.sweeps import sampled
from war.engine.rules import STANDARD, Pickup, Rules
from war.game.forecast import Forecast
from war.game.presets import PRESETS

FRAMES_IN_THREE_SECONDS = 180


def worked_out(rules, seats=2):
    forecast = Forecast(seats, rules)
    for _ in range(FRAMES_IN_THREE_SECONDS):
        forecast.work()
    assert forecast.done
    return forecast


def test_it_says_nothing_until_it_is_done():
    forecast = Forecast(2, STANDARD)
    forecast.work()
    assert (forecast.done, forecast.length(), forecast.warning()) == (False, "", "")


@pytest.mark.parametrize(
    ("seats", "rules", "length"),
    [
        (2, STANDARD, "about 4 minutes"),
        (2, Rules(limit=100), "about 2 minutes"),
        (4, Rules(limit=50), "about 1 minute"),
        (2, Rules(hand=3, limit=20), "about 2 minutes"),
        (2, Rules(limit=1), "less than a minute"),
        (2, Rules(stake=1, pickup=Pickup.PLAYER_FIRST), "about 30 minutes"),
    ],
)
def test_it_tells_the_length(seats, rules, length):
    assert worked_out(rules, seats).length() == f"A game takes {length}."


@pytest.mark.parametrize(
    ("seats", "rules", "loops", "drags"),
    [
        (2, Rules(stake=1, pickup=Pickup.PLAYER_FIRST), True, True),
        (2, Rules(deck=36, stake=2, pickup=Pickup.PLAYER_FIRST), True, False),
        (4, Rules(jokers=True, underdog=True, pickup=Pickup.PLAYER_FIRST), False, True),
        (2, Rules(stake=1, pickup=Pickup.PLAYER_FIRST, limit=200), False, False),
    ],
)
def test_it_warns_of_loops_and_of_very_long_games(seats, rules, loops, drags):
    warning = worked_out(rules, seats).warning()
    assert ("loop" in warning, "thousands" in warning) == (loops, drags)


@pytest.mark.parametrize("preset", sampled(PRESETS, 2, name=lambda preset: preset.name()))
def test_no_preset_needs_a_warning(preset):
    assert worked_out(preset.rules).warning() == ""
