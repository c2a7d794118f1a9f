"""What the table says while a game is played."""

from war.text.addressed import Addressed, AddressedPlural
from war.text.controls import LABELLED
from war.text.language import Phrase, Plural

# Translators: the rounds have run out with the scores level, so the next lead wins.
SUDDEN_DEATH = Phrase("Sudden death!")
NEXT_LEAD_WINS = Phrase("The scores are level: the next lead wins")
TIME_IS_UP = Phrase("Time!", "the last round has been played")

AT_STAKE = Plural("{count} card at stake", "{count} cards at stake")
_WARS = {1: Phrase("War!"), 2: Phrase("Double war!"), 3: Phrase("Triple war!")}
_DEEPER_WAR = Phrase("War ×{depth}!")
JOKER = Phrase("Joker!")
# Translators: a shout, when a rival's rule lets a court card beat the rank above it.
UPSTART = Phrase("Upstart!")
# Translators: a shout, when the deck's lowest card beats an Ace.
UNDERDOG = Phrase("Underdog!")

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
# Translators: spoken as a card turns, such as "Anna: King".
SHOWS = Phrase("{name}: {card}")
NOBODY_CAN_FIGHT = Phrase("Nobody can fight on: the larger pile wins")
CARDS_GO_BACK = Phrase("Nobody can fight on: the cards go back")

IN_A_ROW = Plural("{count} in a row!", "{count} in a row!")
BACK_IN_FRONT = Phrase("Back in front!")

FAST_FORWARD = Phrase("Fast forward")
SKIPPED = Plural("{count} round skipped", "{count} rounds skipped")


def war_name(depth: int) -> str:
    return _WARS[depth]() if depth in _WARS else _DEEPER_WAR(depth=depth)


def says(name: Phrase, line: Phrase) -> str:
    return LABELLED(label=name(), value=line())
