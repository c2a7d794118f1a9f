"""The sentences that several screens share. Any other stands beside its one user."""

from war.text.addressed import Addressed
from war.text.language import Phrase, Plural

KEYS = Phrase("Keys")
AUTOPLAY = Phrase("Autoplay")
CANCEL = Phrase("Cancel")
HOUSE_RULES = Phrase("House rules")
COMPUTER = Phrase("Computer")
NAME = Phrase("Name", "of a player")
STATISTICS = Phrase("Statistics")
MEDALS = Phrase("Medals")
PLAY = Phrase("Play")
THE_GAME = Phrase("The game")
MORE = Phrase("More")
# Translators: {deal} is like "Deal #123".
GAME_UNDER_WAY = Phrase("{deal}, round {number}")
HOW_TO_MOVE = Phrase("Tab goes from button to button, and Enter presses one.")
DRAW = Phrase("A draw")
# Translators: something that a rival says.
QUOTED = Phrase("“{words}”")
ROUND = Phrase("Round {number}")
ROUNDS_LEFT = Plural("{count} round left", "{count} rounds left")
CHART = Phrase("The chart of the game")
KEEP_PLAYING = Phrase("Keep playing")
# Translators: heads a group of commands.
WAYS_TO_PLAY = Phrase("Ways to play")
# Translators: spoken, to say whose profile is in use.
PLAYING_AS = Phrase("{name} is playing")
NO_SEAT_FOR_A_PAD = Phrase("Every seat already has a gamepad.")
CONTINUE = Phrase("Continue")
DEALT_EVERY_ACE = Addressed(
    Phrase("You are dealt all four Aces."), Phrase("{name} is dealt all four Aces.")
)
CARDS = Plural("{count} card", "{count} cards")
