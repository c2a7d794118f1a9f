"""The headlines that can tell a finished game."""

from war.text.language import Phrase, Plural

# Translators: a headline, as are those that follow. Each stands under "NAME wins" and tells what
# the winner did. The winner may be anyone, so use no person or gender. Keep to about 28 letters.
BACK_FROM_ONE = Phrase("Back from the last card!")
# Translators: a headline. The winner once had only two cards left.
BACK_FROM_TWO = Phrase("Back from two cards!")
# Translators: a headline. The winner once had only this many cards left.
BACK_FROM = Plural("Back from {count} card!", "Back from {count} cards!")
# Translators: a headline. For this many rounds, the winner had fewer cards than someone else.
LONG_BEHIND = Plural("Won after {count} round behind!", "Won after {count} rounds behind!")
# Translators: a headline. Nobody ever had more cards than the winner.
NEVER_BEHIND = Phrase("Never once behind!")
# Translators: a headline. The winner had the most cards after every round.
ALWAYS_AHEAD = Phrase("Ahead from start to finish!")
# Translators: a headline. The winner took the lead in this round, and kept it.
AHEAD_FROM = Phrase("In front from round {round} on!")
# Translators: a headline.
SEESAW = Plural("The lead changed {count} time!", "The lead changed {count} times!")
# Translators: a headline, for a very short game.
LIGHTNING = Plural("All over in {count} round!", "All over in {count} rounds!")
# Translators: a headline, for a very long game.
MARATHON = Plural("A marathon of {count} round!", "A marathon of {count} rounds!")
# Translators: a headline.
RUN = Plural("Won {count} round in a row!", "Won {count} rounds in a row!")
# Translators: a headline.
CLOSING_RUN = Plural("Won the last {count} round!", "Won the last {count} rounds!")
# Translators: a headline. A double war is two ties in one round.
DOUBLE_WAR = Phrase("Won a double war!")
# Translators: a headline. A triple war is three ties in one round.
TRIPLE_WAR = Phrase("Won a triple war!")
# Translators: a headline. Equal cards came up this many times in one round: four or more.
DEEP_WAR = Plural("Won a war of {count} tie!", "Won a war of {count} ties!")
# Translators: a headline. The game's last round was a double war.
DOUBLE_WAR_FINISH = Phrase("A double war to finish!")
# Translators: a headline. The game's last round was a triple war.
TRIPLE_WAR_FINISH = Phrase("A triple war to finish!")
# Translators: a headline. The count is three or more.
EVERY_WAR = Plural("Won all {count} war!", "Won all {count} wars!")
# Translators: a headline. There were {count} wars, and the winner took most of them.
MOST_WARS = Plural("Won {won} out of {count} war!", "Won {won} out of {count} wars!")
# Translators: a headline. The winner lost more than half of the wars, but won the game.
FEW_WARS = Phrase("Lost most wars, yet won!")
# Translators: a headline. The game had no war at all.
NO_WAR = Phrase("Not a single war!")
# Translators: a headline. The winner captured them from the other players.
ACES_CAPTURED = Plural("Took {count} Ace in one war!", "Took {count} Aces in one war!")
# Translators: a headline. The winner began the game with no Ace.
NO_ACE = Phrase("Dealt no Ace, and still won!")
# Translators: a headline. The winner began with one Ace, and the loser with three.
ONE_ACE = Phrase("One Ace against three!")
# Translators: a headline. The winner began the game with them.
EVERY_ACE = Phrase("Dealt all four Aces!")
# Translators: a headline. The winner began with no Joker, and the loser with both.
NO_JOKER = Phrase("Won against both Jokers!")
# Translators: a headline. A Joker won the game's last round.
JOKER_FINISH = Phrase("A Joker has the last laugh!")
# Translators: a headline. In the game's last round, the deck's lowest card beat an Ace.
UNDERDOG_FINISH = Phrase("An Ace toppled to finish!")
# Translators: a headline. The winner put two players out of the game in one round.
TWO_OUT = Phrase("Two knocked out at once!")
# Translators: a headline. The winner put three players out of the game in one round.
THREE_OUT = Phrase("Three knocked out at once!")
# Translators: a headline. The score was level at the round limit, so play went on.
SUDDEN_DEATH = Phrase("Won in sudden death!")
# Translators: a headline. The winner took the lead only in the last round before the limit.
LAST_GASP = Phrase("Snatched in the last round!")
# Translators: a headline. At the round limit, the winner had this many more than the next best.
NARROW_MARGIN = Plural("Won by just {count} card!", "Won by just {count} cards!")
# Translators: a headline. At the round limit, the winner had this many more than the next best.
MARGIN = Plural("Time's up: {count} card ahead!", "Time's up: {count} cards ahead!")
# Translators: a headline, for a draw. The same cards would come round for ever.
LOOP = Phrase("Stuck in an endless loop!")
# Translators: a headline, for a draw. The players ran out of cards in the middle of a war.
EXHAUSTED = Phrase("A war nobody could finish!")
