"""The words of the panels for the table, names, deals, rivals and options."""

from war.engine.notation import Fault
from war.text.language import Phrase, Plural

CANCEL = Phrase("Cancel")
DONE = Phrase("Done")

SET_THE_TABLE = Phrase("Set the table")
PLAYERS = Phrase("Players")
HOUSE_RULES = Phrase("House rules")
MORE_RULES = Phrase("More rules")
PERSON = Phrase("Person")
COMPUTER = Phrase("Computer")
ADD_PLAYER = Phrase("Add a player")
PAD_JOINS = Phrase("A gamepad joins by pressing a button")
TABLE_IS_FULL = Phrase("Every seat already has a gamepad.")
PAD_SEATED = Phrase("{name}: gamepad connected")
# Translators: the next six are spoken, for the buttons of a seat.
SEAT_IS = Phrase("Seat {number}: {kind}")
SEAT_NAME = Phrase("Name of seat {number}: {name}")
SEAT_COLOUR = Phrase("Colour of seat {number}: {colour}")
SEAT_FACE = Phrase("Face of seat {number}: {face}")
REMOVE_SEAT = Phrase("Remove seat {number}")
ANY_FACE = Phrase("Picked by the deal")

NAME = Phrase("Name", "of a player")
NAME_HINT = Phrase("Leave it empty to go by the usual name.")
# Translators: the capitals of your alphabet, with the accented ones that names need. At most 40.
ALPHABET = Phrase("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
NOTHING_TO_PASTE = Phrase("There is no text to paste.")

DEAL_HINT = Phrase("Any number from 1 to {last}. The same number always deals the same cards.")
TYPE_A_NUMBER = Phrase("Type a number first.")
DEAL_FAULTS = {
    Fault.NOT_A_NUMBER: Phrase("That is not a whole number. Deals go from 1 to {last}."),
    Fault.OUT_OF_RANGE: Phrase("There is no such deal. Deals go from 1 to {last}."),
    Fault.TOO_LONG: Phrase("That is too long. Deals go from 1 to {last}."),
}

# Translators: a button. {name} is a rival's name, which cannot be declined.
CHALLENGE = Phrase("Challenge: {name}")
RIVAL_NUMBER = Phrase("Rival {number} of {total}")
# Translators: said of a rival, who may be a man or a woman.
BEATEN = Phrase("You have won here")
NEXT_UP = Phrase("Next up")
LOCKED = Phrase("Beat the rivals before this one first")
WITH_ALLIES = Plural("{count} ally joins the table.", "{count} allies join the table.")
STANDARD_GAME = Phrase("The classic game, with no house rules.")

SYSTEM_LANGUAGE = Phrase("Automatic", "language")
USUAL_LOOK = Phrase("Classic", "card back")
NO_LOOKS_YET = Phrase("Beat a rival to win their colours and card back.")
