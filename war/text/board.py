"""What the table says while a game is played."""

from typing import NamedTuple

from war.text.language import Phrase, Plural


class Addressed(NamedTuple):
    """A sentence about a player, who may be the one that the game calls "you"."""

    you: Phrase
    other: Phrase

    def __call__(self, name: str, is_you: bool) -> str:
        return self.you() if is_you else self.other(name=name)


class AddressedPlural(NamedTuple):
    you: Plural
    other: Plural

    def __call__(self, name: str, is_you: bool, count: int) -> str:
        return self.you(count) if is_you else self.other(count, name=name)


HIGHER_CARD_WINS = Phrase("The higher card takes both")
HIGHEST_CARD_WINS = Phrase("The highest card takes them all")
PRESS_OR_CLICK = Phrase("Press {key}, or click your pile")
CLICK_PILE = Phrase("Click your pile")
PRESS_TO_PLAY = Phrase("Press {key} to play a round")
EACH_TURNS = Phrase("Each of you turns your own card")
# Translators: on a small tag under a face-down card, beside its key. Keep it very short.
TURN_IT = Phrase("Turn it!")
# Translators: versus, in two or three letters.
VERSUS = Phrase("VS")
# Translators: something that a rival says.
QUOTED = Phrase("“{words}”")

READY = Phrase("Ready")
ROUND = Phrase("Round {number}")
ROUNDS_LEFT = Plural("{count} round left", "{count} rounds left")
# Translators: the rounds have run out with the scores level, so the next lead wins.
SUDDEN_DEATH = Phrase("Sudden death!")
NEXT_LEAD_WINS = Phrase("The scores are level: the next lead wins")
TIME_IS_UP = Phrase("Time!", "the last round has been played")

AT_STAKE = Plural("{count} card at stake", "{count} cards at stake")
# Translators: under a large figure, which is the count.
AT_STAKE_LABEL = Plural("card at stake", "cards at stake")
_WARS = {1: Phrase("War!"), 2: Phrase("Double war!"), 3: Phrase("Triple war!")}
_DEEPER_WAR = Phrase("War ×{depth}!")
JOKER = Phrase("Joker!")
JOKER_RULE = Phrase("A Joker beats every other card")
# Translators: a shout, when the deck's lowest card beats an Ace.
UNDERDOG = Phrase("Underdog!")
UNDERDOG_RULE = Phrase("The lowest card of the deck beats an Ace")

# Translators: in every sentence with {name}, the player may be of any gender, and the name cannot
# be declined. Keep it the subject, in the present tense, or set it apart with a colon.
TAKES = AddressedPlural(
    Plural("You take {count} card", "You take {count} cards"),
    Plural("{name} takes {count} card", "{name} takes {count} cards"),
)
CARDS_LEFT = AddressedPlural(
    Plural("You have {count} card left", "You have {count} cards left"),
    Plural("{name} has {count} card left", "{name} has {count} cards left"),
)
CANNOT_FIGHT = Addressed(
    Phrase("You have too few cards to fight"), Phrase("{name} has too few cards to fight")
)
IS_OUT = Addressed(Phrase("You are out!"), Phrase("{name} is out!"))
TURN_YOUR_CARD = Addressed(Phrase("Turn your card"), Phrase("{name}, turn your card"))
HOLDS = AddressedPlural(
    Plural("You have {count} card", "You have {count} cards"),
    Plural("{name} has {count} card", "{name} has {count} cards"),
)
# Translators: spoken as a card turns, such as "Anna: King".
SHOWS = Phrase("{name}: {card}")
NOBODY_CAN_FIGHT = Phrase("Nobody can fight on: the larger pile wins")
CARDS_GO_BACK = Phrase("Nobody can fight on: the cards go back")

IN_A_ROW = Plural("{count} in a row!", "{count} in a row!")
BACK_IN_FRONT = Phrase("Back in front!")
ONLY_COMPUTERS = Phrase("Only computers are left. “{button}” skips ahead.")

FAST_FORWARD = Phrase("Fast forward")
SKIPPED = Plural("{count} round skipped", "{count} rounds skipped")

THE_DEAL = Phrase("The deal", "the start of a replay")
REPLAY_HINT = Phrase("Replay: click or drag on the chart to go to any round")
# Translators: starts a replay moving.
RESUME = Phrase("Play", "a replay")
PAUSE = Phrase("Pause")
NO_EARLIER_WAR = Phrase("There is no war before this round.")
NO_LATER_WAR = Phrase("There is no war after this round.")

# Translators: these four label the chart, and must be short.
CHART_LEAD = Phrase("Lead", "chart")
CHART_SHARES = Phrase("Cards", "chart")
CHART_WAR = Phrase("war", "chart")
CHART_TURNING_POINT = Phrase("Turning point")
CHART = Phrase("The chart of the game")


def war_name(depth: int) -> str:
    return _WARS[depth]() if depth in _WARS else _DEEPER_WAR(depth=depth)
