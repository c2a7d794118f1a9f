"""The words of the title, the results and the ending."""

from war.save.counting import Uncounted
from war.text.board import Addressed
from war.text.language import Phrase, Plural

# Translators: the game's name, as players of this language know it. It is only spoken.
GAME_NAME = Phrase("War", "the card game")
PLAY = Phrase("Play")
CONTINUE = Phrase("Continue")
MOTTO = Phrase("High card wins. A tie means war.")
SEE_THE_END = Phrase("Continue to see how your game ends.")
# Translators: {deal} is like "Deal #123".
GAME_UNDER_WAY = Phrase("{deal}, round {number}")
# Translators: {table} lists the players and the house rules.
YOUR_TABLE = Phrase("Your table: {table}")
BACK_TO_CLASSIC = Phrase("Back to classic")
NAMES_WILL_GO = Phrase("The names at your table will be cleared.")
HOW_TO_MOVE = Phrase("Tab goes from button to button, and Enter presses one.")

WINS = Addressed(Phrase("You win!"), Phrase("{name} wins!"))
DRAW = Phrase("A draw")
# Translators: where a player finished: second, third or fourth. Players may share a place.
PLACE = Phrase("Place {number}")
OUT_IN_ROUND = Phrase("Out in round {number}")
CARDS = Plural("{count} card", "{count} cards")
REMATCH = Phrase("Rematch")
NEXT_RIVAL = Phrase("Next rival")
RESULTS = Phrase("Results")
NEW_MEDAL = Phrase("New medal: {medal}")
NEW_MEDALS = Plural("{count} new medal", "{count} new medals")
# Translators: {records} lists their names, such as "Best time".
NEW_RECORD = Phrase("New record: {records}")
LOOK_UNLOCKED = Phrase("This rival's colours and card back are now yours, in Options.")
UNCOUNTED = {
    Uncounted.TYPED_CARDS: Phrase("A game from your own cards does not count."),
    Uncounted.REPEAT: Phrase("This deal was played before, so it does not count again."),
}

CHAMPION = Phrase("Champion!")
COURT_BOWS = Phrase("The whole court bows to you. The throne is yours.")
CLIMBS = Plural(
    "The ladder has been climbed {count} time.", "The ladder has been climbed {count} times."
)
CLIMB_AGAIN = Phrase("Climb again")
