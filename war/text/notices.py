"""Passing notices, and the questions that guard what cannot be undone."""

from war.text.language import Phrase

GAME_LEFT = Phrase("You left a game at round {number}. Press {key} to go back to it.")
GAME_LEFT_SEE_MENU = Phrase("You left a game at round {number}. The menu can bring it back.")
# Translators: {game} is like "Deal #123, round 8".
BACK_TO_GAME = Phrase("Back to your game: {game}")
NO_EARLIER_GAME = Phrase("There is no earlier game to go back to.")
FINISHED_ELSEWHERE = Phrase("That game has been finished in another window.")
# Translators: {deal} is like "Deal #123".
COPIED = Phrase("Copied: {deal}")
NOTHING_TO_COPY = Phrase("There is no deal number to copy.")
CLIPBOARD_BUSY = Phrase("The clipboard is busy. Try again.")
SOUND = Phrase("Sound")
SPEECH_NOT_INSTALLED = Phrase("To hear the game speak, install its speech extra: {command}")
NO_VOICE = Phrase(
    "No voice was found. Start a screen reader or, on Linux, install speech-dispatcher."
)
NOT_SAVED = Phrase("Not saved")

KEEP_PLAYING = Phrase("Keep playing")
END_THE_GAME = Phrase("Skip to the end?")
END_THE_GAME_MEANS = Phrase("The rest of this game will play itself, for everyone at the table.")
LEAVE_THE_GAME = Phrase("Leave this game?")
LEAVE_THE_GAME_MEANS = Phrase(
    "A new game will be dealt. This one waits among the unfinished games."
)
QUIT_UNSAVED = Phrase("Quit without saving?")
QUIT_UNSAVED_MEANS = Phrase("The game cannot be saved, so your latest games will be lost.")
