"""The house rules in a player's words. Each field of `Rules` has an entry in `EVERY_RULE`.

The flags, the set-up screen, the help and the save all read that table.
"""

from collections.abc import Collection, Mapping
from enum import Enum
from typing import Any, NamedTuple

from war.engine.cards import KING, MOST_SEATS, QUEEN
from war.engine.rules import LONGEST_LIMIT, NO_LIMIT, STANDARD, Pickup, Short, War
from war.text.language import Phrase, Plural

MOST_TILT = 6


def spelled(value: Any) -> str:
    """A rule's value as the command line writes it."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value.value if isinstance(value, Enum) else value)


class Choice(NamedTuple):
    """One value of a rule, in a player's words. A `Plural` counts the value itself."""

    label: Phrase | Plural
    meaning: Phrase | Plural


class HouseRule(NamedTuple):
    name: str
    title: Phrase
    # The standard value comes first.
    choices: Mapping[Any, Choice]
    # For the flag, and so in English.
    help: str
    # Few tables change it, so it is shown after the others.
    rare: bool = False
    # Values that only a rival's table has. No flag or screen offers them.
    rivals_only: Collection[Any] = ()

    @property
    def flag(self) -> str:
        return self.name.replace("_", "-")

    @property
    def standard(self) -> Any:
        return getattr(STANDARD, self.name)

    @property
    def offered(self) -> tuple[Any, ...]:
        """In the set-up."""
        return tuple(value for value in self.choices if value not in self.rivals_only)

    @property
    def allowed(self) -> Collection[Any]:
        """On the command line, and at the player's own table."""
        return self.offered

    def label(self, value: Any) -> str:
        """A word or two, for a button."""
        return _worded(self._choice(value).label, value)

    def meaning(self, value: Any) -> str:
        """One short sentence, which stands on its own."""
        return _worded(self._choice(value).meaning, value)

    def picture(self, value: Any) -> str:
        """The stem of its picture's file name."""
        return f"{self.flag}-{spelled(value)}"

    def _choice(self, value: Any) -> Choice:
        return self.choices[value]


class AmountRule(HouseRule):
    """Every value but 0 has the same picture."""

    def picture(self, value: int) -> str:
        return super().picture(bool(value))


class LimitRule(AmountRule):
    """The limit offers a few numbers of rounds, but allows any."""

    @property
    def allowed(self) -> Collection[int]:
        return range(LONGEST_LIMIT + 1)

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
        20: _SOME_ROUNDS,
        50: _SOME_ROUNDS,
        100: _SOME_ROUNDS,
        200: _SOME_ROUNDS,
    },
    help=f"most cards wins after N rounds, up to {LONGEST_LIMIT}; {NO_LIMIT} is no limit",
)
_STAKE = HouseRule(
    name="stake",
    title=Phrase("Cards at stake"),
    choices=dict.fromkeys((3, 2, 1, 5), _SOME_STAKE),
    help="face-down cards in a war",
    rare=True,
    rivals_only=(5,),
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

_SOME_HAND = Choice(
    Plural("Hand of {count}", "Hand of {count}"),
    Plural("Choose your card from a hand of {count}.", "Choose your card from a hand of {count}."),
)
_HAND = HouseRule(
    name="hand",
    # Translators: the name of the kind of game in which you choose your card.
    title=Phrase("Tactics"),
    choices={
        0: Choice(Phrase("No hand"), Phrase("Everyone flips their top card.")),
        3: _SOME_HAND,
        5: _SOME_HAND,
    },
    help="play Tactics: two seats choose from open hands of this size",
)

_FAVOURED = Choice(
    Plural("Player {count}", "Player {count}"),
    Plural("Player {count} is dealt all four Aces.", "Player {count} is dealt all four Aces."),
)
_HEAD_START = AmountRule(
    name="head_start",
    # Translators: an advantage that is given to a younger player.
    title=Phrase("Head start"),
    choices={
        0: Choice(
            Phrase("Nobody"), Phrase("Give a younger player all four Aces, to even things up.")
        ),
        **dict.fromkeys(range(1, MOST_SEATS + 1), _FAVOURED),
    },
    help="the seat that is dealt every Ace; 0 is none",
)

_UPSTART = HouseRule(
    name="upstart",
    # Translators: a rule by which a court card beats the rank above it.
    title=Phrase("Upstart"),
    choices={
        0: Choice(Phrase("Nobody"), Phrase("The higher card takes both")),
        QUEEN: Choice(Phrase("Queen beats King"), Phrase("A Queen beats a King.")),
        KING: Choice(Phrase("King beats Ace"), Phrase("A King beats an Ace.")),
    },
    help="",
    rivals_only=(QUEEN, KING),
)

_SOME_TILT = Choice(
    _SOME_CARDS,
    Plural(
        "You are dealt {count} of your rival's best cards.",
        "You are dealt {count} of your rival's best cards.",
    ),
)
_TILT = AmountRule(
    name="tilt",
    # Translators: help that is given after a loss: the next deal is made in your favour.
    title=Phrase("Helping hand"),
    choices=dict.fromkeys(range(MOST_TILT + 1), _SOME_TILT),
    help="",
    rivals_only=range(1, MOST_TILT + 1),
)

# In the order to show a player.
_ON_OFFER = (_HAND, _LIMIT, _HEAD_START, _DECK, _JOKERS, _UNDERDOG, _STAKE, _WAR, _SHORT, _PICKUP)
HOUSE_RULES: dict[str, HouseRule] = {rule.name: rule for rule in _ON_OFFER}
EVERY_RULE = HOUSE_RULES | {rule.name: rule for rule in (_UPSTART, _TILT)}
