"""What the player can set, and the values each setting takes."""

from typing import Any, NamedTuple

from war.engine.rules import HOUSE_RULES, STANDARD, Pickup, Rules, Short

SPEEDS = (0.5, 1, 2, 4, 8)


class Settings(NamedTuple):
    speed: float = 1
    volume: int = 80
    muted: bool = False
    reduced_motion: bool = False
    four_colour: bool = False
    stake: int = STANDARD.stake
    pickup: Pickup = STANDARD.pickup
    short: Short = STANDARD.short

    @property
    def rules(self) -> Rules:
        return Rules(self.stake, self.pickup, self.short)


CHOICES: dict[str, tuple[Any, ...]] = {
    "speed": SPEEDS,
    "volume": (20, 40, 60, 80, 100),
    "muted": (False, True),
    "reduced_motion": (False, True),
    "four_colour": (False, True),
    "stake": tuple(HOUSE_RULES["stake"].choices),
    "pickup": tuple(Pickup),
    "short": tuple(Short),
}
