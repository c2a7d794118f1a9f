"""What the set-up screen says about the games that a table will give."""

from war.text.language import Phrase, Plural

UNDER_A_MINUTE = Phrase("A game takes less than a minute.")
MINUTES = Plural("A game takes about {count} minute.", "A game takes about {count} minutes.")
OVER_AN_HOUR = Phrase("A game takes more than an hour.")

DRAGS = Phrase("These rules can run to thousands of rounds.")
# Translators: in a loop the same cards come round for ever, and the game is a draw.
LOOPS = Phrase("These rules often end in an endless loop.")
DRAGS_AND_LOOPS = Phrase("These rules often loop, or run to thousands of rounds.")
