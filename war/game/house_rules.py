"""The house rules in a player's words. Each field of `Rules` has an entry in `HOUSE_RULES`.

The flags, the set-up screen, the help and the save all read that table.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple

from war.engine.rules import LONGEST_LIMIT, NO_LIMIT, STANDARD, Pickup, Short, War
from war.text.language import Phrase, Plural


def spelled(value: Any) -> str:
    """A rule's value as the command line writes it."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value.value if isinstance(value, Enum) else value)


class Choice(NamedTuple):
    """One value of a rule, in a player's words. A `Plural` counts the value itself."""

    label: Phrase | Plural
    meaning: Phrase | Plural


@dataclass(frozen=True)
class HouseRule:
    """A rule whose every value is on offer."""

    name: str
    title: Phrase
    # What the set-up screen offers, the standard value first.
    choices: Mapping[Any, Choice]
    # For the flag, and so in English.
    help: str
    # Few tables change it, so it is shown after the others.
    rare: bool = False

    @property
    def standard(self) -> Any:
        return getattr(STANDARD, self.name)

    @property
    def allowed(self) -> Collection[Any]:
        return tuple(self.choices)

    def label(self, value: Any) -> str:
        """A word or two, for a button."""
        return _worded(self._choice(value).label, value)

    def meaning(self, value: Any) -> str:
        """One short sentence, which stands on its own."""
        return _worded(self._choice(value).meaning, value)

    def picture(self, value: Any) -> str:
        """The stem of its picture's file name."""
        return f"{self.name}-{spelled(value)}"

    def _choice(self, value: Any) -> Choice:
        return self.choices[value]


class LimitRule(HouseRule):
    """The limit offers a few numbers of rounds, but allows any."""

    @property
    def allowed(self) -> Collection[int]:
        return range(LONGEST_LIMIT + 1)

    def picture(self, value: int) -> str:
        return super().picture(value != NO_LIMIT)

    def _choice(self, value: int) -> Choice:
        return self.choices.get(value, _SOME_ROUNDS)


def _worded(message: Phrase | Plural, value: Any) -> str:
    return message(value) if isinstance(message, Plural) else message()


_SOME_CARDS = Plural("{count} card", "{count} cards")
_SOME_ROUNDS = Choice(
    Plural("{count} round", "{count} rounds"),
    Plural(
        "Whoever has most cards after {count} round wins.",
        "Whoever has most cards after {count} rounds wins.",
    ),
)
_SOME_STAKE = Choice(
    _SOME_CARDS,
    Plural(
        "In a war, each player lays {count} card face down.",
        "In a war, each player lays {count} cards face down.",
    ),
)

_DECK = HouseRule(
    name="deck",
    title=Phrase("Deck"),
    choices={
        52: Choice(_SOME_CARDS, Phrase("The deck runs from Twos up to Aces.")),
        36: Choice(_SOME_CARDS, Phrase("The deck starts at the Sixes, as in Russia.")),
        32: Choice(_SOME_CARDS, Phrase("The deck starts at the Sevens, as in Germany.")),
    },
    help="cards in the deck: Twos, Sixes or Sevens and up",
)
_JOKERS = HouseRule(
    name="jokers",
    title=Phrase("Jokers"),
    choices={
        False: Choice(Phrase("No Jokers"), Phrase("There are no Jokers in the deck.")),
        True: Choice(Phrase("Two Jokers"), Phrase("Two Jokers beat every other card.")),
    },
    help="add two Jokers, which beat every other card",
)
_UNDERDOG = HouseRule(
    name="underdog",
    # Translators: the house rule by which the deck's lowest card beats an Ace.
    title=Phrase("Underdog"),
    choices={
        False: Choice(Phrase("Ace wins"), Phrase("An Ace beats a King and every card below it.")),
        True: Choice(Phrase("Low beats Ace"), Phrase("The deck's lowest card beats an Ace.")),
    },
    help="the deck's lowest rank beats an Ace",
)
_LIMIT = LimitRule(
    name="limit",
    title=Phrase("Game length"),
    choices={
        NO_LIMIT: Choice(Phrase("To the end"), Phrase("Play until one player has every card.")),
        25: _SOME_ROUNDS,
        50: _SOME_ROUNDS,
        100: _SOME_ROUNDS,
        200: _SOME_ROUNDS,
    },
    help=f"most cards wins after N rounds, up to {LONGEST_LIMIT}; {NO_LIMIT} is no limit",
)
_STAKE = HouseRule(
    name="stake",
    title=Phrase("Cards at stake"),
    choices={3: _SOME_STAKE, 2: _SOME_STAKE, 1: _SOME_STAKE},
    help="face-down cards in a war",
    rare=True,
)
_WAR = HouseRule(
    name="war",
    title=Phrase("Who goes to war"),
    choices={
        War.TIED: Choice(Phrase("Those who tie"), Phrase("Only the players who tie go to war.")),
        War.EVERYONE: Choice(Phrase("Everyone"), Phrase("A tie sends every player to war.")),
    },
    help="who fights a war, with three or four seats",
    rare=True,
)
_SHORT = HouseRule(
    name="short",
    title=Phrase("Short of cards"),
    choices={
        Short.LAST_CARD: Choice(
            Phrase("Last card"), Phrase("Too few cards for a war? Your last card fights.")
        ),
        Short.FORFEIT: Choice(
            # Translators: a player with too few cards for a war gives it up.
            Phrase("Forfeit"),
            Phrase("Too few cards for a war? You lose them all."),
        ),
    },
    help="what a seat does with too few cards for a war",
    rare=True,
)
_PICKUP = HouseRule(
    name="pickup",
    title=Phrase("Picking up cards"),
    choices={
        Pickup.WINNER_FIRST: Choice(
            Phrase("Winner first"), Phrase("The winner's own card goes under the pile first.")
        ),
        Pickup.PLAYER_FIRST: Choice(
            Phrase("Seat order"), Phrase("The first player's card always goes under first.")
        ),
        Pickup.SHUFFLED: Choice(
            Phrase("Shuffled"), Phrase("Won cards are shuffled before they go under the pile.")
        ),
    },
    help="the order in which won cards go under the pile",
    rare=True,
)

# In the order to show a player.
HOUSE_RULES: dict[str, HouseRule] = {
    rule.name: rule for rule in (_DECK, _JOKERS, _UNDERDOG, _LIMIT, _STAKE, _WAR, _SHORT, _PICKUP)
}
