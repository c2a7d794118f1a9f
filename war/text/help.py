"""The words of the help."""

from war.text.language import Phrase, Plural

HOW_TO_PLAY = Phrase("How to play")
THE_GAME = Phrase("The game")
KEYS = Phrase("Keys")

RANKS = Phrase("Cards go from low to high. Suits never matter.")
A_ROUND = Phrase("A round")
ROUND_RULE = Phrase("Everyone turns up a card. The highest takes them all.")
A_WAR = Phrase("A war")
WAR_RULE = Plural(
    "A tie is a war: lay {count} card face down and turn up one more. The higher takes the lot.",
    "A tie is a war: lay {count} cards face down and turn up one more. The higher takes the lot.",
)
LOOP_RULE = Phrase("If the piles ever repeat themselves, the game is a draw.")

PLAY_OR_HOLD = Phrase("Play a round; hold to play on")
OWN_CARD = Phrase("Turn your own card")
AUTOPLAY = Phrase("Autoplay")
PICK_AND_PRESS = Phrase("Pick and press a button")
CLOSE_OR_BACK = Phrase("Close, or go back")
GAMEPAD = Phrase(
    "Gamepad: A plays, B goes back, Y is autoplay, the shoulders set the speed, "
    "and a press on the right stick opens the menu."
)
