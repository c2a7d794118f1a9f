"""What the player can set. Options, the flags and the save all read the one table here."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from war.game.placement import Placement
from war.game.tables import CLASSIC, FACES, Table
from war.text.language import LANGUAGES, Phrase

SPEEDS = (0.5, 1, 2, 4, 8)
OFF_OR_ON = (False, True)
TABLE_CHOICES = CLASSIC.choices.keys()
KEPT_COMPANIES = 50


class Settings(NamedTuple):
    speed: float = 1
    volume: int = 80
    muted: bool = False
    reduced_motion: bool = False
    four_colour: bool = False
    # A language's code, or "" for the system's.
    language: str = ""
    speech: bool = False
    # The table for new deals.
    table: Table = CLASSIC
    window: Placement | None = None
    # By company, oldest first, and then by seat: the identity of the pad that sits there, or "".
    pad_seats: Mapping[str, tuple[str, ...]] = {}

    def choosing(self, name: str, value: Any) -> "Settings":
        """`name` is a field, or one of `TABLE_CHOICES`."""
        if name in TABLE_CHOICES:
            return self._replace(table=self.table.choosing(name, value))
        return self._replace(**{name: value})

    def with_pads(self, company: str, seating: tuple[str, ...]) -> "Settings":
        others = [entry for entry in self.pad_seats.items() if entry[0] != company]
        latest = [(company, seating)] if seating else []
        return self._replace(pad_seats=dict((others + latest)[-KEPT_COMPANIES:]))


class Setting(NamedTuple):
    """A field of `Settings` that takes one of a few plain values."""

    name: str
    title: Phrase
    meaning: Phrase
    icon: str
    # What Options offers.
    choices: tuple[Any, ...]
    # What a save may hold, where that is more than the choices.
    also_allowed: Sequence[Any] = ()

    @property
    def allowed(self) -> Sequence[Any]:
        return self.also_allowed or self.choices


_DECLARED = (
    Setting(
        "speed",
        Phrase("Speed"),
        Phrase("How fast the cards move"),
        icon="speed",
        choices=SPEEDS,
    ),
    Setting(
        "volume",
        Phrase("Volume"),
        Phrase("How loud the sounds are"),
        icon="sound",
        choices=(20, 40, 60, 80, 100),
        also_allowed=range(101),
    ),
    Setting(
        "muted",
        Phrase("Mute", "setting"),
        Phrase("Play with no sound at all"),
        icon="mute",
        choices=OFF_OR_ON,
    ),
    Setting(
        "reduced_motion",
        Phrase("Reduced motion"),
        Phrase("No shaking, flashes or confetti"),
        icon="motion",
        choices=OFF_OR_ON,
    ),
    Setting(
        "four_colour",
        Phrase("Four-colour deck"),
        Phrase("Each suit has a colour of its own"),
        icon="suits",
        choices=OFF_OR_ON,
    ),
    Setting(
        "language",
        Phrase("Language"),
        Phrase("The language that the game is in"),
        icon="language",
        choices=("", *LANGUAGES),
    ),
    Setting(
        "speech",
        Phrase("Speech"),
        Phrase("Read the cards and the screens aloud"),
        icon="speech",
        choices=OFF_OR_ON,
    ),
)
SETTINGS = {setting.name: setting for setting in _DECLARED}
# Options offers this too, but each profile has its own.
LOOK = Setting(
    "look",
    Phrase("Your cards"),
    Phrase("The colours and back of a rival you have beaten"),
    icon="cards",
    choices=("", *FACES),
)
