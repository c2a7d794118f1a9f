"""The words of the statistics, the medals and the history."""

from war.text.board import Addressed
from war.text.language import Phrase, Plural

STATISTICS = Phrase("Statistics")
MEDALS = Phrase("Medals")
HISTORY = Phrase("History")

# Translators: beside a large figure, which is the count.
WINS = Plural("win", "wins")
WHAT_COUNTS = Phrase(
    "Games of one person against the computer count. "
    "Records need a full deck, two seats and no limit."
)
WATCH = Phrase("Watch it")

MEDALS_WON = Phrase("{won} of {total} medals")
MEDAL_WON_ON = Phrase("Won: {date}. Press it to watch that game.")
MEDAL_NOT_WON = Phrase("Not won yet")

NO_GAMES_YET = Phrase("Your games will be listed here.")
# Translators: the result of a past game.
WON = Addressed(Phrase("You won"), Phrase("Winner: {name}"))
UNFINISHED = Phrase("Unfinished")
NEWER = Phrase("Newer")
OLDER = Phrase("Older")
PAGE = Phrase("Page {number} of {total}")

RESET = Phrase("Reset")
RESET_QUESTION = Phrase("Reset?")
RESET_MEANS = Phrase(
    "“Statistics” clears the statistics, the records, the history and the tallies of games won. "
    "“Everything” also clears the medals, the ladder and the card backs won there. "
    "Options and unfinished games stay. This cannot be undone."
)
KEEP_ALL = Phrase("Keep it all")
RESET_EVERYTHING = Phrase("Everything", "what to reset")
